import { Problem } from '../server/problem.js';
import { download, type Reply } from '../server/reply.js';
import type { Call } from '../server/listen.js';
import type { Entity, Organization } from '../organization.js';
import { isFinal, type SigningRequest, statusOf } from '../requests/request.js';
import type { SandboxOrigin } from '../types.js';
import type { ApiCall } from './api-route.js';

export function requestLink(call: ApiCall, request: SigningRequest): string {
  return `${call.base}/SigningRequests/${request.id}`;
}

export function webLink(organization: Organization, call: Call, request: SigningRequest): string {
  return `${call.url.origin}/Web/${organization.id}/SigningRequests/${request.id}`;
}

export function statusModel(request: SigningRequest): object {
  return {
    signingRequestId: request.id,
    status: statusOf(request),
    workflowStatus: request.workflowStatus,
    isFinalStatus: isFinal(request),
  };
}

export function requestModel(
  organization: Organization,
  call: ApiCall,
  request: SigningRequest,
): object {
  const { description, parameters, origin } = request.submission;
  const link = requestLink(call, request);
  return {
    ...statusModel(request),
    ...sharedMembers(organization, request),
    description,
    parameters,
    origin: origin && originModel(origin, link),
    unsignedArtifactLink: `${link}/UnsignedArtifact`,
    signedArtifactLink: `${link}/SignedArtifact`,
    webLink: webLink(organization, call, request),
  };
}

export function listItemModel(
  organization: Organization,
  call: ApiCall,
  request: SigningRequest,
): object {
  return {
    signingRequestId: request.id,
    status: statusOf(request),
    ...sharedMembers(organization, request),
    ...reference('certificate', request.policy.key),
    submittedAt: request.submittedAt,
    submittedById: organization.user.id,
    submittedByName: organization.user.name,
    signingRequestDetailsLink: requestLink(call, request),
  };
}

export function signedArtifact(request: SigningRequest): Reply {
  if (request.signed) return download(request.submission.fileName, request.signed);
  if (isFinal(request)) throw new Problem(404, 'The signing request has no signed artifact.');
  throw new Problem(400, 'The signing request is still being processed.');
}

function sharedMembers(organization: Organization, request: SigningRequest): object {
  return {
    ...reference('project', organization.project),
    ...reference('artifactConfiguration', request.configuration),
    ...reference('signingPolicy', request.policy),
    cancellationTimeoutInSeconds: request.submission.cancellationTimeoutInSeconds,
    cancellationReason: request.cancellationReason,
  };
}

function reference(kind: string, { id, slug }: Entity): object {
  return { [`${kind}Id`]: id, [`${kind}Slug`]: slug, [`${kind}Name`]: slug };
}

function originModel(origin: SandboxOrigin, link: string): object {
  return {
    repositoryData: {
      sourceControlManagementType: origin.sourceControl,
      url: origin.repositoryUrl,
      branchName: origin.branch,
      commitId: origin.commit,
      isPublicRepository: origin.isPublicRepository,
      webUrl: origin.webUrl,
      commitWebUrl: origin.commitWebUrl,
    },
    buildData: {
      url: origin.buildUrl,
      buildSettingsFile: origin.buildSettingsFile && {
        fileName: origin.buildSettingsFile.name,
        downloadLink: `${link}/BuildSettingsFile`,
      },
    },
  };
}
