import * as v from 'valibot';
import { isSameName, type Entity, type Organization } from '../organization.js';
import { isFinal, STATUSES, getStatus, type SigningRequest } from '../request.js';
import {
  download,
  replyWithJson,
  HttpProblem,
  readJson,
  replyWithText,
  validate,
  type Call,
  type Reply,
  type Route,
} from '../server.js';
import type { SandboxOrigin } from '../types.js';
import type { StateChange, Workflow } from '../workflow.js';
import { replyWithCertificate, replyWithGpgKey } from './account.js';
import { createApiRoute, longText, allowNull, slug, type ApiCall } from './route.js';

const NO_FIELDS = v.strictObject({});
const DENIAL = v.strictObject({ denyReason: allowNull(longText) });
type Decision = v.GenericSchema<unknown, { denyReason?: string }>;

/** Returns the routes that read or decide one signing request. */
export function createRequestRoutes(organization: Organization, workflow: Workflow): Route[] {
  const find = (call: ApiCall): SigningRequest => {
    const id = call.segment('id');
    if (/^[0-]+$/.test(id)) throw new HttpProblem(400, 'The signing request id is an empty GUID.');
    return workflow.find(id);
  };
  const read = (path: string, answer: (request: SigningRequest, call: ApiCall) => Reply): Route =>
    createApiRoute(organization, `GET SigningRequests/:id${path}`, (call) =>
      answer(find(call), call),
    );
  const decide = (
    path: string,
    schema: Decision,
    act: (request: SigningRequest, reason?: string) => void,
  ): Route =>
    createApiRoute(organization, `POST SigningRequests/:id${path}`, async (call) => {
      act(find(call), validate(schema, await readJson(call.message)).denyReason);
      return { status: 204 };
    });

  return [
    read('', (request, call) => replyWithJson(requestModel(call, request))),
    read('/Status', (request) => replyWithJson(toStatusModel(request))),
    read('/SignedArtifact', replyWithSignedArtifact),
    read('/UnsignedArtifact', ({ submission, unsigned }) => {
      if (!unsigned) throw new HttpProblem(404, 'The signing request has no artifact.');
      return download(submission.fileName, unsigned);
    }),
    read('/BuildSettingsFile', ({ submission }) => {
      const file = submission.origin?.buildSettingsFile;
      if (!file) throw new HttpProblem(404, 'The signing request has no build settings file.');
      return download(file.name, Buffer.from(file.text));
    }),
    read('/X509Certificate', ({ policy }) => replyWithCertificate(policy.key)),
    read('/GpgPublicKey', ({ policy }) => replyWithGpgKey(policy.key)),
    decide('/Approve', NO_FIELDS, (request) => workflow.approve(request)),
    decide('/Deny', DENIAL, (request, reason) => workflow.deny(request, reason)),
    decide('/Cancel', NO_FIELDS, (request) => workflow.cancel(request)),
  ];
}

/**
 * Returns the page at `buildWebLink`: as on the service, the only place that says why a request
 * failed.
 */
export function createWebPageRoute(organization: Organization, workflow: Workflow): Route {
  return {
    method: 'GET',
    path: `/Web/${organization.id}/SigningRequests/:id`,
    handle: (call) => {
      const request = workflow.find(call.segment('id'));
      const lines = [
        `Signing request ${request.id} in the signstep sandbox`,
        `Artifact: ${request.submission.fileName}`,
        `Policy: ${organization.project.slug}/${request.policy.slug}`,
        `Status: ${getStatus(request)} (${request.workflowStatus})`,
      ];
      if (request.failureReason) lines.push(`Reason: ${request.failureReason}`);
      return replyWithText(`${lines.join('\n')}\n`);
    },
  };
}

export function requestLink(call: ApiCall, request: SigningRequest): string {
  return `${call.base}/SigningRequests/${request.id}`;
}

export function buildWebLink(call: Call, request: SigningRequest): string {
  return `${call.url.origin}/Web/${call.segment('organization')}/SigningRequests/${request.id}`;
}

function toStatusModel(request: SigningRequest): object {
  return {
    signingRequestId: request.id,
    status: getStatus(request),
    workflowStatus: request.workflowStatus,
    isFinalStatus: isFinal(request),
  };
}

export function requestModel(call: ApiCall, request: SigningRequest): object {
  const { description, parameters, origin } = request.submission;
  const link = requestLink(call, request);
  return {
    ...toStatusModel(request),
    ...toSharedMembers(request),
    description,
    parameters,
    origin: origin && toOriginModel(origin, link),
    unsignedArtifactLink: `${link}/UnsignedArtifact`,
    signedArtifactLink: `${link}/SignedArtifact`,
    webLink: buildWebLink(call, request),
  };
}

function listItemModel(organization: Organization, call: ApiCall, request: SigningRequest): object {
  return {
    signingRequestId: request.id,
    status: getStatus(request),
    ...toSharedMembers(request),
    ...toReference('certificate', request.policy.key),
    submittedAt: request.submittedAt,
    submittedById: organization.user.id,
    submittedByName: organization.user.name,
    signingRequestDetailsLink: requestLink(call, request),
  };
}

export function replyWithSignedArtifact(request: SigningRequest): Reply {
  if (request.signed) return download(request.submission.fileName, request.signed);
  if (isFinal(request)) throw new HttpProblem(404, 'The signing request has no signed artifact.');
  throw new HttpProblem(400, 'The signing request is still being processed.');
}

function toSharedMembers(request: SigningRequest): object {
  return {
    ...toReference('project', request.project),
    ...toReference('artifactConfiguration', request.configuration),
    ...toReference('signingPolicy', request.policy),
    cancellationTimeoutInSeconds: request.submission.cancellationTimeoutInSeconds,
    cancellationReason: request.cancellationReason,
  };
}

function toReference(kind: string, { id, slug }: Entity): object {
  return { [`${kind}Id`]: id, [`${kind}Slug`]: slug, [`${kind}Name`]: slug };
}

function toOriginModel(origin: SandboxOrigin, link: string): object {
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

// Small, so that a client which ignores paging is soon found out.
const PAGE_SIZE = 10;

const time = v.optional(
  v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d/), v.transform(Date.parse), v.finite()),
);
/** The position, in the whole list, of the page's first item. */
const cursor = v.optional(v.pipe(v.string(), v.digits(), v.transform(Number)));

const REQUEST_FILTER = v.strictObject({
  projectSlug: v.optional(slug),
  signingPolicySlug: v.optional(slug),
  artifactConfigurationSlug: v.optional(slug),
  certificateSlug: v.optional(slug),
  signingRequestStatus: v.array(v.picklist(STATUSES)),
  submittedAfter: time,
  submittedBefore: time,
  cursor,
});
const EVENT_FILTER = v.strictObject({ startTime: time, cursor });

export function listRoutes(organization: Organization, workflow: Workflow): Route[] {
  const listRequests = (call: ApiCall): Reply => {
    const query = call.url.searchParams;
    const filter = validate(REQUEST_FILTER, {
      ...Object.fromEntries(query),
      signingRequestStatus: query.getAll('signingRequestStatus'),
    });
    const { signingRequestStatus: statuses, submittedAfter = 0, submittedBefore } = filter;
    const all = workflow.listAll();
    const isWanted = (request: SigningRequest): boolean =>
      fits(request.project, filter.projectSlug) &&
      fits(request.policy, filter.signingPolicySlug) &&
      fits(request.configuration, filter.artifactConfigurationSlug) &&
      fits(request.policy.key, filter.certificateSlug) &&
      (statuses.length === 0 || statuses.includes(getStatus(request))) &&
      request.submittedAt.getTime() >= submittedAfter &&
      request.submittedAt.getTime() < (submittedBefore ?? Infinity);
    const newestFirst = all.slice(0, (filter.cursor ?? all.length) + 1).reverse();
    const { items, nextLink } = paginate(call.url, all, newestFirst.filter(isWanted));
    const signingRequests = items.map((request) => listItemModel(organization, call, request));
    return replyWithJson({ signingRequests, pagination: { nextLink } });
  };

  const listEvents = ({ url }: ApiCall): Reply => {
    const filter = validate(EVENT_FILTER, Object.fromEntries(url.searchParams));
    const { history } = workflow;
    const wanted = history
      .slice(filter.cursor)
      .filter((change) => change.time.getTime() >= (filter.startTime ?? 0));
    const { items, ...pagination } = paginate(url, history, wanted);
    const auditLogEvents = items.map((change) => toEventModel(organization, change));
    return replyWithJson({ auditLogEvents, pagination });
  };

  return [
    createApiRoute(organization, 'GET SigningRequests', listRequests),
    // Only requests change in the sandbox, so both logs hold the same events.
    createApiRoute(organization, 'GET AuditLog/Events', listEvents, { version: 'v1-pre' }),
    createApiRoute(organization, 'GET AuditLog/SigningRequestEvents', listEvents, {
      version: 'v1-pre',
    }),
  ];
}

function fits(entity: { slug: string }, wanted: string | undefined): boolean {
  return wanted === undefined || isSameName(entity.slug, wanted);
}

function paginate<T>(
  url: URL,
  all: T[],
  wanted: T[],
): { items: T[]; nextCursor?: string; nextLink?: string } {
  const next = wanted[PAGE_SIZE];
  if (next === undefined) return { items: wanted };
  const nextCursor = String(all.indexOf(next));
  const link = new URL(url);
  link.searchParams.set('cursor', nextCursor);
  return { items: wanted.slice(0, PAGE_SIZE), nextCursor, nextLink: link.href };
}

function toEventModel(organization: Organization, { request, state, time }: StateChange): object {
  return {
    metadata: {
      actor: { type: 'System', id: null },
      eventName: `SigningRequest${state}`,
      eventVersion: 1,
      organizationId: organization.id,
      entityId: request.id,
      timestamp: time,
    },
    entityMetadata: {
      projectSlug: organization.project.slug,
      signingPolicySlug: request.policy.slug,
    },
    data: { workflowStatus: state, fileName: request.submission.fileName },
  };
}
