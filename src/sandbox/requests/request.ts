import type { Entity, Policy } from '../organization.js';
import type { SandboxEnding, SandboxOrigin, SandboxRequest } from '../types.js';

const STATUS_OF = {
  WaitingForArtifactUpload: 'WaitingForArtifactUpload',
  Submitted: 'InProgress',
  RetrievingArtifact: 'InProgress',
  WaitingForApproval: 'WaitingForApproval',
  Processing: 'InProgress',
  Completed: 'Completed',
  ProcessingFailed: 'Failed',
  MalwareScanFailed: 'Failed',
  MalwareDetected: 'Failed',
  ArtifactRetrievalFailed: 'Failed',
  Denied: 'Denied',
  Canceled: 'Canceled',
} as const satisfies Record<SandboxEnding, string> & Record<string, string>;

export type WorkflowStatus = keyof typeof STATUS_OF;
export type Status = (typeof STATUS_OF)[WorkflowStatus];
export const STATUSES = [...new Set(Object.values(STATUS_OF))];

/** What a submit says, whichever route it took. */
export interface Submission {
  via: 'api' | 'connector';
  projectSlug: string;
  signingPolicySlug: string;
  artifactConfigurationSlug?: string;
  description?: string;
  /** Absent for a hash, to which the artifact configuration does not apply. */
  parameters?: Record<string, string>;
  fromTrustedBuildSystem: boolean;
  origin?: SandboxOrigin;
  cancellationTimeoutInSeconds?: number;
  fileName: string;
  /** The artifact's size, when it is known beforehand. */
  size?: number;
  declaredSha256?: string;
}

export interface SigningRequest {
  id: string;
  submittedAt: Date;
  submission: Submission;
  policy: Policy;
  configuration: Entity;
  workflowStatus: WorkflowStatus;
  unsigned?: Buffer;
  signed?: Buffer;
  failureReason?: string;
  cancellationReason?: 'ManualRequest' | 'Timeout';
}

export function statusOf(request: SigningRequest): Status {
  return STATUS_OF[request.workflowStatus];
}

export function isFinal(request: SigningRequest): boolean {
  return ['Completed', 'Failed', 'Denied', 'Canceled'].includes(statusOf(request));
}

export function snapshot(request: SigningRequest, projectSlug: string): SandboxRequest {
  const { submission } = request;
  return {
    id: request.id,
    via: submission.via,
    projectSlug,
    signingPolicySlug: request.policy.slug,
    artifactConfigurationSlug: request.configuration.slug,
    status: statusOf(request),
    workflowStatus: request.workflowStatus,
    description: submission.description,
    parameters: { ...submission.parameters },
    origin: submission.origin && { ...submission.origin },
    cancellationTimeoutInSeconds: submission.cancellationTimeoutInSeconds,
    fileName: submission.fileName,
    unsigned: request.unsigned,
    signed: request.signed,
    failureReason: request.failureReason,
  };
}
