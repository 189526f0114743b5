import { addHint, SignstepError } from '../base/errors.js';
import { option, setting } from '../base/spelling.js';
import { addCauses } from './prepare/checks.js';
import { abandon, howToCollect } from './request/abandon.js';
import type { TrackedRequest } from './request/tracked.js';
import type { Signing } from './signing.js';
import { failedInProcessing } from './wait/endings.js';

/** Cancels what is left running, and adds to `error` why it happened and what to do next. */
export async function giveUp(error: SignstepError, signing: Signing): Promise<SignstepError> {
  const { plan, api, requests, checks, context } = signing;
  const { artifacts } = signing.prepared;
  // A lone request that was to be left running is left running, unless it never got its files.
  const shouldCancel = ({ isSubmitted }: TrackedRequest): boolean =>
    plan.cancelAbandoned && (plan.wait || artifacts.length > 1 || !isSubmitted);
  const notes = await abandon(requests, shouldCancel, api, context);

  const ended = requests.find(({ id }) => id === error.requestId);
  const unsigned = ended && artifacts.length > 1 ? artifacts[ended.index] : undefined;
  if (unsigned?.kind === 'file') addHint(error, `That request was for ${unsigned.file.name}.`);
  if (error.code === 'refused' && signing.failedSubmits.has(error))
    await checks.explain(error, 'submit');
  else if (error.code === 'refused') addCauses(error);
  else if (ended && failedInProcessing(ended)) await checks.explain(error, 'processing');
  if (requests.length === 1) error.requestId ??= requests[0]?.id;

  if (!signing.outlastsJob) return notes.filter(Boolean).reduce(addHint, error);

  if (error.httpStatus !== 410) notes.push(howToCollect(requests, error.code === 'verification'));
  notes.push(whatReRunDoes(error, signing));
  return notes.filter(Boolean).reduce(addHint, error);
}

function whatReRunDoes({ code }: SignstepError, { plan, api, requests }: Signing): string {
  if (!plan.run?.id || plan.source.kind === 'collect') return '';
  const reuses = plan.reusesRequest && api !== undefined;
  if (code === 'verification' && reuses) {
    return `A re-run of this job takes the same result again. To sign anew, start a new run or set ${setting('reuse-request', 'false')}.`;
  }
  if (code !== 'timeout') return '';
  if (!reuses) {
    const fix = api ? `set ${setting('reuse-request', 'true')}` : `set ${option('api-url')}`;
    return `A re-run of this job submits a new request. To let it go on with one that is still waiting, ${fix}.`;
  }
  if (requests.some(({ status }) => status?.status === 'Canceled')) {
    return `A re-run of this job submits a new request in place of a cancelled one. To keep the request for a re-run to go on with, set ${setting('cancel-abandoned', 'false')}.`;
  }
  return 'A re-run of this job with the same files goes on with this request, and needs no new one.';
}
