export {
  check,
  collect,
  flush,
  resubmit,
  sign,
  signFileHashes,
  signHash,
  verify,
} from './library/functions.js';
export { startSandbox } from './library/sandbox.js';
export { createClient } from './api/client.js';
export { parseWebhook } from './api/webhook.js';
export { SignstepError } from './core/errors.js';

export type { DeferOption, HashSignature } from './library/functions.js';
export type {
  CollectOptions,
  ResubmitOptions,
  SignFileHashesOptions,
  SignHashOptions,
  SignOptions,
  VerifyOptions,
} from './library/options.js';
export type { RequestReport, SigningResult } from './signing/result.js';
export type { FileReport, SignatureReport, VerificationResult } from './verify/file-report.js';
export type { CheckResult, Finding } from './preflight/finding.js';
export type { Signature } from './formats/verdict.js';
export type { ErrorCode } from './core/errors.js';
export type { SignstepEvent } from './core/events.js';
export type { Sandbox, SandboxOptions } from './sandbox/types.js';
export type { WebhookCall, WebhookNotification } from './api/webhook.js';
export type { ClientOptions, SignPathClient } from './api/client.js';
export type { Origin, Submission } from './api/submission.js';
export type { RequestStatus } from './api/request-status.js';
export type { SigningRequest, SigningRequestSummary } from './api/resources/request-shapes.js';
export type { Project } from './api/resources/projects.js';
export type { Policy } from './api/resources/policy-shapes.js';
export type { Certificate } from './api/resources/certificate-shapes.js';
export type { Organization } from './api/resources/organization.js';
export type { AuditEvent } from './api/resources/audit-log.js';
