// What becomes of a signing's requests when it fails.
import type { Context } from '../base/context.js';
import { addHint, hasCode, getMessage, SignstepError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { spellOption } from '../base/spelling.js';
import { listLines } from '../base/text.js';
import { createClientOn, signingRoutes, toWebLink, type ApiConnection } from '../service/index.js';
import type { SignPlan } from './plan.js';
import { getLink, type TrackedRequest } from './request/tracker.js';
import { CLOCK_SKEW_MS, searchRun } from './request/search.js';
import type { Signing } from './signing.js';

export interface Cancellation {
  /** The status in which the request has ended, by our doing or not. */
  endedAs?: string;
  /** Why it may still be running. */
  problem?: string;
}

/** Cancels a request within a few seconds, even though the work has been told to stop. */
export async function cancelBriefly(
  api: ApiConnection,
  id: string,
  context: Context,
): Promise<Cancellation> {
  const signal = context.clock.timeout(LIMITS.cancelMs);
  const { requests } = createClientOn(
    api.withContext({ ...context, signal }, LIMITS.cancelMs * 0.8),
  );
  try {
    await requests.cancel(id);
    return { endedAs: 'Canceled' };
  } catch (error) {
    const wasRefused = hasCode(error, 'refused');
    const status = wasRefused ? await requests.status(id).catch(() => undefined) : undefined;
    if (status?.isFinalStatus) return { endedAs: status.status };
    return { problem: signal.aborted ? 'The service gave no answer.' : getMessage(error) };
  }
}

/** Names the requests that a submit may have made, whose process was killed before the answer. */
export async function describeUnansweredSubmit(
  plan: SignPlan,
  api: ApiConnection | undefined,
  at: number,
  known: readonly string[],
): Promise<string> {
  const links: string[] = [];
  const search = api && searchRun(api, plan, at - CLOCK_SKEW_MS, (id) => known.includes(id));
  try {
    for await (const { found } of search ?? []) {
      links.push(...found.map((each) => toWebLink(each.webLink) ?? each.signingRequestId));
    }
  } catch {
    // The advice below does without the list.
  }
  const advice =
    links.length > 0
      ? `Its request may be one of these, which are left as they are:\n${listLines(links)}`
      : signingRoutes.explainFindingRequest();
  return `signstep was killed while it submitted a request. ${advice}`;
}

/** Cancels what nobody will come back for, and adds to `error` what has become of it. */
export async function abandon(error: SignstepError, signing: Signing): Promise<SignstepError> {
  const { plan, prepared, tracker } = signing;
  const requests = tracker.listRequests();
  const ended = requests.find(({ id }) => id === error.requestId);
  const unsigned = ended && prepared.artifacts.length > 1 && prepared.artifacts[ended.index];
  if (unsigned && unsigned.kind === 'file') {
    addHint(error, `That request was for ${unsigned.file.name}.`);
  }
  if (requests.length === 1) error.requestId ??= requests[0]?.id;
  if (plan.cancelAbandoned === false) return error;
  const notes = await Promise.all(
    chooseToCancel(error, signing).map((request) => cancel(request, signing)),
  );
  return notes.filter(Boolean).reduce(addHint, error);
}

/** A request that someone may yet approve, or has approved, is left open after a timeout. */
function chooseToCancel(error: SignstepError, signing: Signing): TrackedRequest[] {
  const { plan, prepared, checked, tracker } = signing;
  const requests = tracker.listRequests();
  const ranOutOfTime = ['timeout', 'unavailable'].includes(error.code);
  const isForGood = error.code === 'aborted' || (error.code === 'timeout' && plan.cancelAbandoned);
  // An approval can come between two polls, or in an earlier attempt, so it need not have been seen.
  const needsApprover =
    checked.needsApproval ||
    requests.some(
      ({ hasAwaitedApproval, obtained }) => hasAwaitedApproval || obtained === 'reused',
    );
  const toCancel: TrackedRequest[] = [];
  for (const request of requests.filter(({ isOwn, status }) => isOwn && !status?.isFinalStatus)) {
    const wasToBeLeft = !plan.wait && prepared.artifacts.length === 1;
    if (!request.isSubmitted) toCancel.push(request);
    else if (ranOutOfTime && needsApprover && !plan.cancelAbandoned) tracker.leaveOpen(request);
    else if (!wasToBeLeft && (isForGood || !tracker.memory)) toCancel.push(request);
  }
  return toCancel;
}

async function cancel(
  request: TrackedRequest,
  { api, tracker, context }: Signing,
): Promise<string> {
  const { endedAs, problem = '' } = api
    ? await cancelBriefly(api, request.id, context)
    : { problem: `The connector cannot cancel; that takes ${spellOption('api-url')}.` };
  if (endedAs === undefined) {
    return `${problem}\nRequest ${request.id} was not cancelled. Cancel it on its page: ${getLink(request)}`;
  }
  tracker.setStatus(request, { status: endedAs, isFinalStatus: true });
  return endedAs === 'Canceled' ? `Request ${request.id} was cancelled.` : '';
}
