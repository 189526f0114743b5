export * from './functions.js';
export { SignstepError, type ErrorCode } from '../base/errors.js';
export { createClient, parseWebhook } from '../service/index.js';

export type * from './options.js';
export type { SignstepEvent } from '../base/context.js';
export type { CheckResult, Finding } from '../signing/index.js';
export type { FileReport, SignatureReport, VerificationResult } from '../inspect/index.js';
export type { ProblemKind, ReportedSignature as Signature } from '../inspect/index.js';
export type { Sandbox, SandboxOptions } from '../sandbox/index.js';
export type { ClientOptions, SignPathClient } from '../service/index.js';
export type { AuditEvent, Certificate, Organization, Policy, Project } from '../service/index.js';
export type { Origin, RequestStatus, Submission } from '../service/index.js';
export type { SigningRequest, SigningRequestSummary } from '../service/index.js';
export type { WebhookCall, WebhookNotification } from '../service/index.js';
export type { RequestReport, SigningResult } from '../signing/index.js';
