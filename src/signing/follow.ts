import type { ApiConnection } from '../api/connection.js';
import type { CreatedRequest } from '../api/signing-routes.js';
import { alsoStoppedBy, timed, type Context } from '../core/context.js';
import { SignstepError, throwIfAborted } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { Scratch } from '../files/scratch.js';
import type { Arrival } from './deliver.js';
import type { Sent } from './download.js';
import { refuseBadEnding } from './endings.js';
import type { Dispatch, Gateway, Payload } from './gateway.js';
import type { EarlierRequest, Job } from './job.js';
import { APPROVAL_ALLOWANCE_MS, DEFAULT_WAIT_MS } from './poll-schedule.js';
import { localFilesOf, refuseChanged } from './prepare.js';
import { announce, type TrackedRequest } from './request.js';
import { waitFor } from './wait.js';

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

export type Followed = (Arrival & { passed: boolean }) | undefined;

/** How long a call that makes a request may go on after the job has been told to stop. */
const CREATION_GRACE_MS = 2000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 100;

/** Takes one payload through a new request, as far as the job goes. */
export async function submitAndFollow(
  payload: Payload,
  index: number,
  run: Run,
  siblingFailed: AbortSignal,
): Promise<Followed> {
  const { job, gateway, scratch } = run;
  const context = alsoStoppedBy(run.context, siblingFailed);
  const dispatch = await timed(context, 'prepare', () =>
    gateway.prepare(payload, scratch, context),
  );
  try {
    const request = await submit(dispatch, index, run, context);
    if (job.wait || gateway.fetchesFromRun) await wait(request, dispatch, run, context);
    const sent = { payload, fetched: dispatch.fetched };
    return job.download ? await fetchResult(request, sent, run, context) : undefined;
  } finally {
    dispatch.end?.();
  }
}

export async function collect(
  { id, webLink }: EarlierRequest,
  index: number,
  run: Run,
  siblingFailed: AbortSignal,
): Promise<Followed> {
  const context = alsoStoppedBy(run.context, siblingFailed);
  const request = track({ signingRequestId: id, webLink }, index, false, run);
  await wait(request, undefined, run, context);
  if (!run.job.download) return undefined;
  return fetchResult(request, { payload: undefined, fetched: undefined }, run, context);
}

function track(created: CreatedRequest, index: number, isOwn: boolean, run: Run): TrackedRequest {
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

async function submit(
  dispatch: Dispatch,
  index: number,
  run: Run,
  context: Context,
): Promise<TrackedRequest> {
  const cancellationTimeoutInSeconds = backstopSeconds(run.job, dispatch.bytes);
  const submission = { ...run.job.submission, cancellationTimeoutInSeconds };
  const state: { request?: TrackedRequest; began?: boolean } = {};
  try {
    await run.checked;
    throwIfAborted(context.signal);
    state.began = true;
    await timed(context, 'submit', () =>
      dispatch.submit(submission, { context, creating: withGrace(context) }, (created) => {
        state.request = track(created, index, true, run);
      }),
    );
  } catch (error) {
    run.failedSubmits.add(error);
    const mayExist =
      state.began && error instanceof SignstepError && ['unclear', 'aborted'].includes(error.code);
    if (!mayExist) await dispatch.withdraw?.();
    throw error;
  }
  if (!state.request) throw new SignstepError('internal', 'The submit made no request.');
  state.request.isSubmitted = true;
  return state.request;
}

/** An attempt that is under way may finish, but no new one starts. */
function withGrace(context: Context): Context {
  const { signal, clock } = context;
  const later = new AbortController();
  const abortSoon = (): void =>
    clock.timeout(CREATION_GRACE_MS).addEventListener('abort', () => later.abort());
  signal.addEventListener('abort', abortSoon, { once: true });
  return {
    ...context,
    signal: later.signal,
    clock: { ...clock, sleep: (ms) => clock.sleep(ms, signal) },
  };
}

/** For a runner that vanishes. It lies past the point at which this process would give up. */
function backstopSeconds(job: Job, bytes: number): number | undefined {
  if (!job.cancelAbandoned || !job.wait) return undefined;
  const waitMs = job.waitLimitMs ?? DEFAULT_WAIT_MS + APPROVAL_ALLOWANCE_MS;
  const ms = waitMs + job.retryMs + bytes / SLOWEST_UPLOAD_BYTES_PER_MS + 60_000;
  return Math.min(Math.ceil(ms / 1000), LIMITS.cancellationSeconds);
}

async function wait(
  request: TrackedRequest,
  dispatch: Dispatch | undefined,
  run: Run,
  context: Context,
): Promise<void> {
  const { job, gateway } = run;
  const startedAt = (run.firstWaitAt ??= context.clock.now());
  let withdrawal: Promise<void> | undefined;
  try {
    await timed(context, 'wait', () =>
      waitFor(
        request,
        gateway,
        {
          limit: job.waitLimitMs === undefined ? undefined : { ms: job.waitLimitMs, startedAt },
          isEnough: (status) => !job.wait && status.hasFetchedArtifact !== false,
          onStatus(status) {
            if (status.hasFetchedArtifact || status.isFinalStatus)
              withdrawal ??= dispatch?.withdraw?.();
          },
        },
        context,
      ),
    );
  } finally {
    await withdrawal;
  }
  refuseBadEnding(request);
}

async function fetchResult(
  { id }: TrackedRequest,
  sent: Sent,
  run: Run,
  context: Context,
): Promise<Followed> {
  const { receive } = await import('./download.js');
  const received = await timed(context, 'download', () => receive(id, sent, run, context));
  refuseChanged(localFilesOf(sent.payload));
  if (run.job.verify === 'off') return { ...received, inspections: undefined, passed: true };
  const { verifyResult } = await import('./verify-result.js');
  const verified = await timed(context, 'verify', () => verifyResult(id, received, run, context));
  return { ...received, ...verified };
}
