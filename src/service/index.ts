export {
  apiRoot,
  isVendorConnector,
  UUID_PATTERN,
  VENDOR_API_URL,
  VENDOR_CONNECTOR_URL,
  webLinkFrom,
} from './addresses.js';
export { clientFor, createClient, type ClientOptions, type SignPathClient } from './client.js';
export { ApiConnection, route } from './connection.js';
export { Connector, type RunArtifact } from './connector.js';
export {
  readMyPolicies,
  signHash,
  type HashSigningRequest,
  type SourceProcess,
  type SubmittablePolicy,
} from './hash-routes.js';
export { fileBody } from './http/body.js';
export type { LookUp } from './http/call.js';
export type { Download, DownloadTarget } from './http/download.js';
export { UnreachedError } from './http/fault.js';
export { parseJson } from './http/reply.js';
export { DEFAULT_RETRY_MS, type Evidence } from './http/retry.js';
export type { RequestStatus } from './request-status.js';
export type { ArtifactConfigurations } from './resources/artifact-configurations.js';
export type { AuditEvent } from './resources/audit-log.js';
export { certificateFiles, readXml } from './resources/calls.js';
export type { Certificate } from './resources/certificate-shapes.js';
export type { Organization, Quota } from './resources/organization.js';
export type { Policy } from './resources/policy-shapes.js';
export { projects, type Project } from './resources/projects.js';
export type {
  RequestFilter,
  SigningRequest,
  SigningRequestSummary,
} from './resources/request-shapes.js';
export { requests, type Requests } from './resources/requests.js';
export * as signingRoutes from './signing-routes.js';
export { howToFindRequest, type CreatedRequest } from './signing-routes.js';
export type { Origin, Submission } from './submission.js';
export { parseWebhook, type WebhookCall, type WebhookNotification } from './webhook.js';
