import { addHint, SignstepError } from '../core/errors.js';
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

  // A result that failed verification, or is no longer kept, is not worth collecting.
  const isWorthCollecting = error.code !== 'verification' && error.httpStatus !== 410;
  if (isWorthCollecting && signing.outlastsJob) notes.push(howToCollect(requests));
  return notes.filter(Boolean).reduce(addHint, error);
}
