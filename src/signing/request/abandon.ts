import type { Context } from '../../base/context.js';
import { messageOf, SignstepError } from '../../base/errors.js';
import { option, setting } from '../../base/spelling.js';
import { cancelRequest, readStatus, type ApiConnection } from '../../service/index.js';
import { linkOf, recordStatus, type TrackedRequest } from './tracked.js';

/** The runner kills a cancelled step 7.5 s after its first signal. */
const CANCEL_MS = 5000;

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
  const brief = api.within(
    { ...context, signal: context.clock.timeout(CANCEL_MS) },
    CANCEL_MS * 0.8,
  );
  try {
    await cancelRequest(brief, id);
    return { endedAs: 'Canceled' };
  } catch (error) {
    const wasRefused = error instanceof SignstepError && error.code === 'refused';
    const status = wasRefused ? await readStatus(brief, id).catch(() => undefined) : undefined;
    if (status?.isFinalStatus) return { endedAs: status.status };
    return {
      problem: brief.context.signal.aborted ? 'The service gave no answer.' : messageOf(error),
    };
  }
}

/** Cancels the requests that `shouldCancel` picks, and says what has become of them. */
export async function abandon(
  requests: readonly TrackedRequest[],
  shouldCancel: (request: TrackedRequest) => boolean,
  api: ApiConnection | undefined,
  context: Context,
): Promise<string[]> {
  const open = requests.filter(
    (request) =>
      request.obtained !== 'collected' && !request.status?.isFinalStatus && shouldCancel(request),
  );
  const notes = await Promise.all(
    open.map(async (request) => {
      const { endedAs, problem } = api
        ? await cancelBriefly(api, request.id, context)
        : { problem: `The connector cannot cancel; that takes ${option('api-url')}.` };
      if (endedAs === undefined) {
        return `${problem ?? ''} Request ${request.id} was not cancelled. Cancel it on its page: ${linkOf(request)}`;
      }
      recordStatus(
        request,
        { status: endedAs, workflowStatus: undefined, isFinalStatus: true },
        context,
      );
      return endedAs === 'Canceled' ? `Request ${request.id} was cancelled.` : '';
    }),
  );
  return notes.filter(Boolean);
}

export function howToCollect(all: readonly TrackedRequest[], failedVerification: boolean): string {
  const requests = all.filter(
    ({ obtained, isUnchanged }) => !isUnchanged && (failedVerification || obtained !== 'collected'),
  );
  const idsOf = (some: TrackedRequest[]): string => some.map(({ id }) => id).join(', ');
  const done = requests.filter(
    ({ status }) => status?.isFinalStatus && status.status === 'Completed',
  );
  const running = requests.filter(
    ({ status, isSubmitted }) => isSubmitted && !status?.isFinalStatus,
  );
  const lines: string[] = [];
  if (done.length > 0) {
    const source = `${setting('signing-request-id', idsOf(done))}`;
    lines.push(
      failedVerification
        ? `To get the result anyway, without signing again, use ${source} with ${setting('verify', 'false')} and ${setting('output-artifact-directory', 'signed')}`
        : `To fetch what was signed without signing again, use ${source}`,
    );
  }
  if (running.length > 0)
    lines.push(
      `To collect what is still running later, use ${setting('signing-request-id', idsOf(running))}`,
    );
  return lines.join('\n');
}
