import type { ApiConnection } from '../api/connection.js';
import type { CreatedRequest } from '../api/signing-routes.js';
import type { Context } from '../core/context.js';
import type { Scratch } from '../files/scratch.js';
import type { Gateway } from './gateway.js';
import type { Job } from './job.js';
import { announce, type TrackedRequest } from './request.js';

/** What the requests of one job share. */
export interface Run {
  job: Job;
  gateway: Gateway;
  /** The REST API, unless the route forbids calling it. */
  api: ApiConnection | undefined;
  scratch: Scratch;
  context: Context;
  /** Filled as they become known. */
  requests: TrackedRequest[];
  /** The errors with which submitting has failed. */
  failedSubmits: Set<unknown>;
  /** Settles when submitting may begin. */
  checked: Promise<unknown>;
  firstWaitAt?: number;
}

export function track(
  created: CreatedRequest,
  index: number,
  isOwn: boolean,
  run: Run,
): TrackedRequest {
  const { job, gateway, api } = run;
  const { signingRequestId: id, webLink } = created;
  const request = {
    index,
    id,
    webLink,
    downloadUrl: gateway.downloadUrl(id),
    isOwn,
    cancelIfAbandoned: isOwn && job.cancelAbandoned && job.wait && api !== undefined,
    isSubmitted: !isOwn,
    status: undefined,
  };
  run.requests.push(request);
  announce(request, run.context);
  return request;
}
