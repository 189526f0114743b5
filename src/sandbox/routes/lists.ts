import * as v from 'valibot';
import { validate } from '../server/problem.js';
import { json, type Reply } from '../server/reply.js';
import type { Route } from '../server/listen.js';
import { type Organization, sameName } from '../organization.js';
import { STATUSES, statusOf } from '../requests/request.js';
import type { Change, Workflow } from '../requests/workflow.js';
import { type ApiCall, apiRoute } from './api-route.js';
import { slug } from './fields.js';
import { listItemModel } from './request-model.js';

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
    const { items, nextLink } = page(
      call.url,
      all,
      all
        .slice(0, (filter.cursor ?? all.length) + 1)
        .reverse()
        .filter(
          (request) =>
            fits(organization.project, filter.projectSlug) &&
            fits(request.policy, filter.signingPolicySlug) &&
            fits(request.configuration, filter.artifactConfigurationSlug) &&
            fits(request.policy.key, filter.certificateSlug) &&
            (statuses.length === 0 || statuses.includes(statusOf(request))) &&
            request.submittedAt.getTime() >= submittedAfter &&
            request.submittedAt.getTime() < (submittedBefore ?? Infinity),
        ),
    );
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
