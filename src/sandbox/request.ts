// A signing request, and the rules by which a submission becomes one.
import { resolveParameters } from './configuration.js';
import {
  findBySlug,
  listConfigurationNames,
  type Entity,
  type Organization,
  type Policy,
} from './organization.js';
import { createFieldProblem, HttpProblem } from './server.js';
import type { SandboxEnding, SandboxOrigin, SandboxRequest } from './types.js';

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
type Status = (typeof STATUS_OF)[WorkflowStatus];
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

export interface SigningRequest extends Target {
  id: string;
  submittedAt: Date;
  submission: Submission;
  workflowStatus: WorkflowStatus;
  unsigned?: Buffer;
  signed?: Buffer;
  failureReason?: string;
  cancellationReason?: 'ManualRequest' | 'Timeout';
}

export function getStatus(request: SigningRequest): Status {
  return STATUS_OF[request.workflowStatus];
}

export function isFinal(request: SigningRequest): boolean {
  return ['Completed', 'Failed', 'Denied', 'Canceled'].includes(getStatus(request));
}

export function takeSnapshot(request: SigningRequest): SandboxRequest {
  const { submission } = request;
  return {
    id: request.id,
    via: submission.via,
    projectSlug: request.project.slug,
    signingPolicySlug: request.policy.slug,
    artifactConfigurationSlug: request.configuration.slug,
    status: getStatus(request),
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

interface Target {
  project: Entity;
  policy: Policy;
  configuration: Entity;
}

/** Decides whether a submission may become a request. */
export function admit(organization: Organization, submission: Submission): Target {
  const target = findTarget(organization, submission);
  checkOrigin(organization.originRules, submission);
  const { configuration, quota } = organization;
  if (configuration && submission.parameters)
    resolveParameters(configuration, submission.parameters);
  quota.checkRoom('bytes', submission.size ?? 1);
  quota.checkRoom('signatures', 1);
  return target;
}

export function findTarget(
  organization: Organization,
  slugs: Pick<Submission, 'projectSlug' | 'signingPolicySlug' | 'artifactConfigurationSlug'>,
): Target {
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug = 'default' } = slugs;
  return {
    project: find([organization.project], 'projectSlug', projectSlug),
    policy: find(organization.policies, 'signingPolicySlug', signingPolicySlug),
    configuration: find(
      listConfigurationNames(organization, artifactConfigurationSlug),
      'artifactConfigurationSlug',
      artifactConfigurationSlug,
    ),
  };
}

function find<T extends Entity>(candidates: T[], field: string, slug: string): T {
  const found = findBySlug(candidates, slug);
  if (!found) throw createFieldProblem(field, `No entity with the slug '${slug}' was found.`);
  return found;
}

function checkOrigin(rules: Organization['originRules'], submission: Submission): void {
  const { origin, fromTrustedBuildSystem } = submission;
  if (origin && !fromTrustedBuildSystem) {
    throw createFieldProblem('origin', 'Only a trusted build system may send an origin.');
  }
  if (rules.requireTrustedBuildSystem && !fromTrustedBuildSystem) {
    throw new HttpProblem(403, 'The signing policy requires a trusted build system.');
  }
  if (!origin) {
    if (!rules.requireTrustedBuildSystem || !rules.verifiesOrigin) return;
    throw createFieldProblem(
      'origin',
      'The signing policy verifies the origin, but none was sent.',
    );
  }

  const { repositoryUrl, branch } = origin;
  if (
    !isAllowedBy(rules.repositoryUrls, (url) => normalizeUrl(url) === normalizeUrl(repositoryUrl))
  ) {
    const message = `The repository '${repositoryUrl}' is not one of the project's.`;
    throw createFieldProblem('origin.repositoryData.url', message);
  }
  if (
    !isAllowedBy(rules.allowedBranches, (pattern) => compileBranchPattern(pattern).test(branch))
  ) {
    const message = `The signing policy does not allow the branch '${branch}'.`;
    throw createFieldProblem('origin.repositoryData.branchName', message);
  }
}

function isAllowedBy(list: readonly string[], fits: (item: string) => boolean): boolean {
  return list.length === 0 || list.some(fits);
}

function normalizeUrl(url: string): string {
  return url.toLowerCase().replace(/(\.git)?\/?$/, '');
}

function compileBranchPattern(pattern: string): RegExp {
  const escaped = pattern.replace(/[$()+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${escaped.replace(/\*+/g, '.*')}$`);
}
