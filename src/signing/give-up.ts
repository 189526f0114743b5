// What becomes of a signing's requests when it fails, and what its user can do next.
import type { Context } from '../base/context.js';
import { addHint, hasCode, messageOf, SignstepError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { option, setting } from '../base/spelling.js';
import { listLines } from '../base/text.js';
import { clientFor, signingRoutes, webLinkFrom, type ApiConnection } from '../service/index.js';
import type { SignPlan } from './plan.js';
import {
  awaitsApproval,
  linkOf,
  settingsToCollect,
  type TrackedRequest,
} from './request/ledger.js';
import { CLOCK_SKEW_MS, searchRun } from './request/search.js';
import type { Signing, Start } from './signing.js';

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
  const { requests } = clientFor(api.within({ ...context, signal }, LIMITS.cancelMs * 0.8));
  try {
    await requests.cancel(id);
    return { endedAs: 'Canceled' };
  } catch (error) {
    const wasRefused = hasCode(error, 'refused');
    const status = wasRefused ? await requests.status(id).catch(() => undefined) : undefined;
    if (status?.isFinalStatus) return { endedAs: status.status };
    return { problem: signal.aborted ? 'The service gave no answer.' : messageOf(error) };
  }
}

/** Names the requests that a submit may have made, whose process was killed before the answer. */
export async function nameUnanswered(
  plan: SignPlan,
  api: ApiConnection | undefined,
  at: number,
  known: readonly string[],
): Promise<string> {
  const links: string[] = [];
  const search = api && searchRun(api, plan, at - CLOCK_SKEW_MS, (id) => known.includes(id));
  try {
    for await (const { found } of search ?? []) {
      links.push(...found.map((each) => webLinkFrom(each.webLink) ?? each.signingRequestId));
    }
  } catch {
    // The advice below does without the list.
  }
  const advice =
    links.length > 0
      ? `Its request may be one of these, which are left as they are:\n${listLines(links)}`
      : signingRoutes.howToFindRequest();
  return `signstep was killed while it submitted a request. ${advice}`;
}

/** Cancels what nobody will come back for, and adds to `error` what has become of it. */
export async function abandon(error: SignstepError, signing: Signing): Promise<SignstepError> {
  const { plan, prepared, ledger } = signing;
  const requests = ledger.requests();
  const ended = requests.find(({ id }) => id === error.requestId);
  const unsigned = ended && prepared.artifacts.length > 1 && prepared.artifacts[ended.index];
  if (unsigned && unsigned.kind === 'file') {
    addHint(error, `That request was for ${unsigned.file.name}.`);
  }
  if (requests.length === 1) error.requestId ??= requests[0]?.id;
  if (plan.cancelAbandoned === false) return error;

  const ranOutOfTime = ['timeout', 'unavailable'].includes(error.code);
  const isForGood = error.code === 'aborted' || (error.code === 'timeout' && plan.cancelAbandoned);
  const toCancel: TrackedRequest[] = [];
  for (const request of requests.filter(({ isOwn, status }) => isOwn && !status?.isFinalStatus)) {
    // Beside one that waits for its approver, a running request may have had its approval.
    const needsApprover = awaitsApproval(request) || (ended && awaitsApproval(ended));
    const wasToBeLeft = !plan.wait && prepared.artifacts.length === 1;
    if (!request.isSubmitted) toCancel.push(request);
    else if (ranOutOfTime && needsApprover && !plan.cancelAbandoned) ledger.leaveOpen(request);
    else if (!wasToBeLeft && (isForGood || !ledger.memory)) toCancel.push(request);
  }
  const notes = await Promise.all(toCancel.map((request) => cancel(request, signing)));
  return notes.filter(Boolean).reduce(addHint, error);
}

async function cancel(request: TrackedRequest, { api, ledger, context }: Signing): Promise<string> {
  const { endedAs, problem = '' } = api
    ? await cancelBriefly(api, request.id, context)
    : { problem: `The connector cannot cancel; that takes ${option('api-url')}.` };
  if (endedAs === undefined) {
    return `${problem}\nRequest ${request.id} was not cancelled. Cancel it on its page: ${linkOf(request)}`;
  }
  ledger.setStatus(request, { status: endedAs, isFinalStatus: true });
  return endedAs === 'Canceled' ? `Request ${request.id} was cancelled.` : '';
}

/** Adds to `error` how to get the result without signing again. */
export async function withNextSteps(error: SignstepError, start: Start): Promise<SignstepError> {
  const { plan, ledger } = start;
  if (plan.run?.id && plan.source.kind !== 'collect' && ledger.requests().length > 0) {
    if (error.code === 'timeout') addHint(error, await whatReRunDoes(start));
    if (error.code === 'verification') {
      addHint(error, 'A re-run of this job signs anew, if this result still fails.');
    }
  }
  return error.httpStatus === 410 ? error : howToCollect(error, start).reduce(addHint, error);
}

function howToCollect({ code }: SignstepError, { ledger, plan }: Start): string[] {
  const isRefused = code === 'verification';
  const requests = ledger
    .requests()
    .filter(({ obtained, isUnchanged }) => !isUnchanged && (isRefused || obtained !== 'collected'));
  const done = requests.filter(({ status }) => status?.status === 'Completed');
  const running = requests.filter(
    ({ status, isSubmitted }) => isSubmitted && !status?.isFinalStatus,
  );
  const lines: string[] = [];
  if (done.length > 0 && isRefused) {
    const source = setting('signing-request-id', done.map(({ id }) => id).join(', '));
    const settings = `${setting('verify', 'false')} and ${setting('output-artifact-directory', 'signed')}`;
    lines.push(`To get the result anyway, without signing again, use ${source} with ${settings}`);
  } else if (done.length > 0) {
    lines.push(
      `To fetch what was signed without signing again, use:\n${settingsToCollect(done, plan)}`,
    );
  }
  if (running.length > 0) {
    lines.push(`To collect what is still running later, use:\n${settingsToCollect(running, plan)}`);
  }
  return lines;
}

async function whatReRunDoes({ ledger, plan, api }: Start): Promise<string> {
  const requests = ledger.requests();
  const anew = 'A re-run of this job submits a new request';
  if (!plan.reusesRequest || !api) {
    const fix = api ? setting('reuse-request', 'true') : option('api-url');
    return `${anew}. To go on with an open one, set ${fix}.`;
  }
  if (requests.some(({ status }) => status?.status === 'Canceled')) {
    return `${anew} in place of a cancelled one. To keep it open, set ${setting('cancel-abandoned', 'false')}.`;
  }
  const obstacle = await whyNotFoundAgain(requests[0]?.id, plan, api.briefly(api.context));
  if (obstacle) return `The request stays open. ${anew}, because ${obstacle}.`;
  const first = requests.some(awaitsApproval) ? 'Approve it, then re-run' : 'Re-run';
  return `The request stays open. ${first} this job: with the same files, it goes on with this request.`;
}

/** Tries the search that a re-run would make, so that nobody approves a request in vain. */
async function whyNotFoundAgain(
  ours: string | undefined,
  plan: SignPlan,
  api: ApiConnection,
): Promise<string | undefined> {
  const search = searchRun(api, plan, Date.now() - LIMITS.searchedAgeMs, (id) => id !== ours);
  try {
    for await (const { found } of search) {
      if (found[0]?.isConfigurationKnown) return undefined;
      if (found[0])
        return `the token may not read the project. Set ${option('artifact-configuration-slug')}`;
    }
    return 'the list of requests does not show which run has made this one';
  } catch (error) {
    return hasCode(error, 'refused') ? 'the token may not list requests' : undefined;
  }
}
