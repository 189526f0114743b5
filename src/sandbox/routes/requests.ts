import * as v from 'valibot';
import { sameName, type Entity, type Organization } from '../organization.js';
import { isFinal, STATUSES, statusOf, type SigningRequest } from '../request.js';
import {
  download,
  json,
  Problem,
  readJson,
  text,
  validate,
  type Call,
  type Reply,
  type Route,
} from '../server.js';
import type { SandboxOrigin } from '../types.js';
import type { Change, Workflow } from '../workflow.js';
import { certificateFile, gpgKeyFile } from './account.js';
import { apiRoute, longText, omissible, slug, type ApiCall } from './route.js';

const NO_FIELDS = v.strictObject({});
const DENIAL = v.strictObject({ denyReason: omissible(longText) });
type Decision = v.GenericSchema<unknown, { denyReason?: string }>;

/** The routes that read or decide one signing request. */
export function requestRoutes(organization: Organization, workflow: Workflow): Route[] {
  const find = (call: ApiCall): SigningRequest => {
    const id = call.segment('id');
    if (/^[0-]+$/.test(id)) throw new Problem(400, 'The signing request id is an empty GUID.');
    return workflow.find(id);
  };
  const read = (path: string, answer: (request: SigningRequest, call: ApiCall) => Reply): Route =>
    apiRoute(organization, `GET SigningRequests/:id${path}`, (call) => answer(find(call), call));
  const decide = (
    path: string,
    schema: Decision,
    act: (request: SigningRequest, reason?: string) => void,
  ): Route =>
    apiRoute(organization, `POST SigningRequests/:id${path}`, async (call) => {
      act(find(call), validate(schema, await readJson(call.message)).denyReason);
      return { status: 204 };
    });

  return [
    read('', (request, call) => json(requestModel(call, request))),
    read('/Status', (request) => json(statusModel(request))),
    read('/SignedArtifact', signedArtifact),
    read('/UnsignedArtifact', ({ submission, unsigned }) => {
      if (!unsigned) throw new Problem(404, 'The signing request has no artifact.');
      return download(submission.fileName, unsigned);
    }),
    read('/BuildSettingsFile', ({ submission }) => {
      const file = submission.origin?.buildSettingsFile;
      if (!file) throw new Problem(404, 'The signing request has no build settings file.');
      return download(file.name, Buffer.from(file.text));
    }),
    read('/X509Certificate', ({ policy }) => certificateFile(policy.key)),
    read('/GpgPublicKey', ({ policy }) => gpgKeyFile(policy.key)),
    decide('/Approve', NO_FIELDS, (request) => workflow.approve(request)),
    decide('/Deny', DENIAL, (request, reason) => workflow.deny(request, reason)),
    decide('/Cancel', NO_FIELDS, (request) => workflow.cancel(request)),
  ];
}

/** The page at `webLink`: as on the service, the only place that says why a request failed. */
export function webPageRoute(organization: Organization, workflow: Workflow): Route {
  return {
    method: 'GET',
    path: `/Web/${organization.id}/SigningRequests/:id`,
    handle: (call) => {
      const request = workflow.find(call.segment('id'));
      const lines = [
        `Signing request ${request.id} in the signstep sandbox`,
        `Artifact: ${request.submission.fileName}`,
        `Policy: ${organization.project.slug}/${request.policy.slug}`,
        `Status: ${statusOf(request)} (${request.workflowStatus})`,
      ];
      if (request.failureReason) lines.push(`Reason: ${request.failureReason}`);
      return text(`${lines.join('\n')}\n`);
    },
  };
}

export function requestLink(call: ApiCall, request: SigningRequest): string {
  return `${call.base}/SigningRequests/${request.id}`;
}

export function webLink(call: Call, request: SigningRequest): string {
  return `${call.url.origin}/Web/${call.segment('organization')}/SigningRequests/${request.id}`;
}

function statusModel(request: SigningRequest): object {
  return {
    signingRequestId: request.id,
    status: statusOf(request),
    workflowStatus: request.workflowStatus,
    isFinalStatus: isFinal(request),
  };
}

export function requestModel(call: ApiCall, request: SigningRequest): object {
  const { description, parameters, origin } = request.submission;
  const link = requestLink(call, request);
  return {
    ...statusModel(request),
    ...sharedMembers(request),
    description,
    parameters,
    origin: origin && originModel(origin, link),
    unsignedArtifactLink: `${link}/UnsignedArtifact`,
    signedArtifactLink: `${link}/SignedArtifact`,
    webLink: webLink(call, request),
  };
}

function listItemModel(organization: Organization, call: ApiCall, request: SigningRequest): object {
  return {
    signingRequestId: request.id,
    status: statusOf(request),
    ...sharedMembers(request),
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

function sharedMembers(request: SigningRequest): object {
  return {
    ...reference('project', request.project),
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
    const all = workflow.all();
    const isWanted = (request: SigningRequest): boolean =>
      fits(request.project, filter.projectSlug) &&
      fits(request.policy, filter.signingPolicySlug) &&
      fits(request.configuration, filter.artifactConfigurationSlug) &&
      fits(request.policy.key, filter.certificateSlug) &&
      (statuses.length === 0 || statuses.includes(statusOf(request))) &&
      request.submittedAt.getTime() >= submittedAfter &&
      request.submittedAt.getTime() < (submittedBefore ?? Infinity);
    const newestFirst = all.slice(0, (filter.cursor ?? all.length) + 1).reverse();
    const { items, nextLink } = page(call.url, all, newestFirst.filter(isWanted));
    const signingRequests = items.map((request) => listItemModel(organization, call, request));
    return json({ signingRequests, pagination: { nextLink } });
  };

  const listEvents = ({ url }: ApiCall): Reply => {
    const filter = validate(EVENT_FILTER, Object.fromEntries(url.searchParams));
    const { history } = workflow;
    const wanted = history
      .slice(filter.cursor)
      .filter((change) => change.time.getTime() >= (filter.startTime ?? 0));
    const { items, ...pagination } = page(url, history, wanted);
    const auditLogEvents = items.map((change) => eventModel(organization, change));
    return json({ auditLogEvents, pagination });
  };

  return [
    apiRoute(organization, 'GET SigningRequests', listRequests),
    // Only requests change in the sandbox, so both logs hold the same events.
    apiRoute(organization, 'GET AuditLog/Events', listEvents, { version: 'v1-pre' }),
    apiRoute(organization, 'GET AuditLog/SigningRequestEvents', listEvents, { version: 'v1-pre' }),
  ];
}

function fits(entity: { slug: string }, wanted: string | undefined): boolean {
  return wanted === undefined || sameName(entity.slug, wanted);
}

function page<T>(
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

function eventModel(organization: Organization, { request, state, time }: Change): object {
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
