import { endStage, type Context } from '../../base/context.js';
import { SignstepError, throwIfAborted } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import type { NewArtifact } from '../artifact.js';
import type { SignPlan } from '../plan.js';
import type { Signing } from '../signing.js';
import { APPROVAL_ALLOWANCE_MS, DEFAULT_WAIT_MS } from '../wait/schedule.js';
import { lookForRequest } from './lost-answer.js';
import { withRunMark } from './run-mark.js';
import { track } from './track.js';
import type { TrackedRequest } from './tracked.js';

/** How long a call that makes a request may go on after the job has been told to stop. */
const CREATION_GRACE_MS = 2000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 100;

/** Makes a new request. */
export async function submit(
  unsigned: NewArtifact,
  index: number,
  signing: Signing,
  context: Context,
): Promise<TrackedRequest> {
  const { plan, gateway, scratch, checks } = signing;
  const state: { request?: TrackedRequest; beganAt?: number } = {};
  const creating = withGrace(context);
  let submittedAt = Date.now();
  try {
    await gateway.submit(unsigned, {
      scratch,
      context,
      creating,
      lookUp: () => lookForRequest(unsigned, submittedAt, signing, creating),
      async begin(bytes) {
        if (plan.source.kind === 'files') await checks.done;
        throwIfAborted(context.signal);
        state.beganAt = context.clock.now();
        submittedAt = Date.now();
        return {
          ...plan.submission,
          description: withRunMark(
            plan.submission.description,
            plan.reusesRequest ? plan.run : undefined,
          ),
          cancellationTimeoutInSeconds: backstopSeconds(plan, bytes),
        };
      },
      onCreated(created) {
        state.request = track(created, index, 'submitted', signing);
      },
    });
  } catch (error) {
    const hasBegun = state.beganAt !== undefined;
    if (hasBegun) signing.failedSubmits.add(error);
    const isInDoubt = error instanceof SignstepError && ['unclear', 'aborted'].includes(error.code);
    if (!hasBegun || !isInDoubt) await gateway.withdraw?.(unsigned);
    throw error;
  } finally {
    if (state.beganAt !== undefined) endStage(context, 'submit', state.beganAt);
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
  if (signal.aborted) later.abort();
  signal.addEventListener('abort', abortSoon, { once: true });
  return {
    ...context,
    signal: later.signal,
    clock: { ...clock, sleep: (ms) => clock.sleep(ms, signal) },
  };
}

/** For a runner that vanishes. It lies past the point at which this process would give up. */
function backstopSeconds(plan: SignPlan, bytes: number): number | undefined {
  if (!plan.cancelAbandoned || !plan.wait) return undefined;
  const waitMs = plan.waitLimitMs ?? DEFAULT_WAIT_MS + APPROVAL_ALLOWANCE_MS;
  const ms = waitMs + plan.retryMs + bytes / SLOWEST_UPLOAD_BYTES_PER_MS + 60_000;
  return Math.min(Math.ceil(ms / 1000), LIMITS.cancellationSeconds);
}
