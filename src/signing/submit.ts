import { timed, type Context } from '../core/context.js';
import { SignstepError, throwIfAborted } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import type { Dispatch } from './gateway.js';
import type { Job } from './job.js';
import { APPROVAL_ALLOWANCE_MS, DEFAULT_WAIT_MS } from './poll-schedule.js';
import type { TrackedRequest } from './request.js';
import { track, type Run } from './run.js';

/** How long a call that makes a request may go on after the job has been told to stop. */
const CREATION_GRACE_MS = 2000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 100;

export async function submit(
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
