import type { Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { option, setting } from '../../base/spelling.js';
import { formatDuration } from '../../base/text.js';
import { startWatchdog } from '../../base/watchdog.js';
import type { RequestStatus } from '../../service/index.js';
import type { Gateway } from '../gateways/gateway.js';
import {
  announce,
  awaitsApproval,
  describeState,
  linkOf,
  recordStatus,
  type TrackedRequest,
} from '../request/tracked.js';
import { defaultWaitLeftMs, pollGapMs } from './schedule.js';

/** The poll at the deadline gets this long to be answered. */
const LAST_POLL_MS = 1000;

export interface WaitRules {
  /** The user's limit, and when it began to run. Undefined for the default. */
  limit: { ms: number; startedAt: number } | undefined;
  isEnough(status: RequestStatus): boolean;
  onStatus(status: RequestStatus): void;
}

/** Polls until the request is final, or `isEnough`. */
export async function waitFor(
  request: TrackedRequest,
  gateway: Gateway,
  rules: WaitRules,
  context: Context,
): Promise<void> {
  const { clock, signal } = context;
  const { limit } = rules;
  const startedAt = clock.now();
  let polledAt = startedAt;
  let approvalMs = 0;
  const leftMs = (): number =>
    limit
      ? limit.startedAt + limit.ms - clock.now()
      : defaultWaitLeftMs(clock.now() - startedAt, approvalMs, awaitsApproval(request));
  const timedOut = (lastFault?: string): SignstepError =>
    timeoutError(request, limit?.ms ?? clock.now() - startedAt, lastFault);

  for (let polls = 0; ; polls++) {
    // A timeout of 0 asks for one look, however long that takes.
    const pollMs = limit?.ms === 0 ? Infinity : Math.max(leftMs(), LAST_POLL_MS);
    const status = await pollWithin(pollMs, request, gateway, context);
    if (typeof status === 'string') throw timedOut(status);

    if (awaitsApproval(request)) approvalMs += clock.now() - polledAt;
    polledAt = clock.now();
    if (!request.webLink && status.webLink) {
      request.webLink = status.webLink;
      announce(request, context);
    }
    recordStatus(request, status, context);
    rules.onStatus(status);
    if (status.isFinalStatus || rules.isEnough(status)) return;
    if (leftMs() <= 0) throw timedOut();
    const gapMs = pollGapMs(polls, polledAt - startedAt, clock.random());
    await clock.sleep(Math.min(gapMs, leftMs() + 1), signal);
  }
}

/** The status, or else what kept it from being read in time. */
async function pollWithin(
  limitMs: number,
  { id }: TrackedRequest,
  gateway: Gateway,
  context: Context,
): Promise<RequestStatus | string> {
  const watchdog = startWatchdog(limitMs, context.clock, context.signal);
  let lastFault = 'The last call for the status got no answer.';
  const onRetry = (reason: string): void => {
    lastFault = reason;
  };
  try {
    return await gateway.status(id, { ...context, onRetry, signal: watchdog.signal });
  } catch (error) {
    if (watchdog.expired()) return lastFault;
    throw error;
  } finally {
    watchdog.stop();
  }
}

function timeoutError(request: TrackedRequest, waitedMs: number, lastFault = ''): SignstepError {
  const state = `its status is ${describeState(request.status)}`;
  return new SignstepError(
    'timeout',
    `Timed out after ${formatDuration(waitedMs)} of waiting for the signing request; ${state}: ${linkOf(request)}\n${lastFault}`.trim(),
    {
      hint: `Raise ${option('wait-for-completion-timeout-in-seconds')}. For long approvals, set ${setting('wait-for-completion', 'false')}, and collect the result later with ${option('signing-request-id')}.`,
      requestId: request.id,
    },
  );
}
