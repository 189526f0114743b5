export {
  check,
  collect,
  flush,
  resubmit,
  sign,
  signFileHashes,
  signHash,
  verify,
} from './functions.js';
export { startSandbox } from './sandbox.js';
export { createClient } from '../service/index.js';
export { parseWebhook } from '../service/index.js';
export { SignstepError } from '../base/errors.js';

export type { DeferOption, HashSignature } from './functions.js';
export type {
  CollectOptions,
  ResubmitOptions,
  SignFileHashesOptions,
  SignHashOptions,
  SignOptions,
  VerifyOptions,
} from './options.js';
export type { RequestReport, SigningResult } from '../signing/index.js';
export type { FileReport, SignatureReport, VerificationResult } from '../inspect/index.js';
export type { CheckResult, Finding } from '../base/finding.js';
export type { ProblemKind, ReportedSignature as Signature } from '../inspect/index.js';
export type { ErrorCode } from '../base/errors.js';
export type { SignstepEvent } from '../base/context.js';
export type { Sandbox, SandboxOptions } from '../sandbox/index.js';
export type { WebhookCall, WebhookNotification } from '../service/index.js';
export type { ClientOptions, SignPathClient } from '../service/index.js';
export type { Origin, Submission } from '../service/index.js';
export type { RequestStatus } from '../service/index.js';
export type { SigningRequest, SigningRequestSummary } from '../service/index.js';
export type { Project } from '../service/index.js';
export type { Policy } from '../service/index.js';
export type { Certificate } from '../service/index.js';
export type { Organization } from '../service/index.js';
export type { AuditEvent } from '../service/index.js';
