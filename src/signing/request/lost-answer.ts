// Looks for the request of a submit whose answer was lost, or was a 408 or a 5xx.
import { once } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { addHint, messageOf, toSignstepError } from '../../base/errors.js';
import {
  howToFindRequest,
  webLinkFrom,
  type ApiConnection,
  type CreatedRequest,
  type Evidence,
} from '../../service/index.js';
import type { NewArtifact } from '../artifact.js';
import type { Signing } from '../signing.js';
import { canStillSign, findCandidates, searchApi } from './candidates.js';
import type { Candidate, Fingerprint } from './earlier.js';
import { fingerprintOf, heldFingerprint, isSameContent } from './fingerprint.js';

/** How far the service's clock may be behind ours. */
const CLOCK_SKEW_MS = 15 * 60_000;
/** A proxy can pass a call on after it has answered, so the list must stay empty for a while. */
const SETTLE_MS = 5000;
const FIRST_GAP_MS = 500;
const LONGEST_GAP_MS = 15_000;

/** `submittedAt` is the time of day at which the first attempt began. */
export async function lookForRequest(
  unsigned: NewArtifact,
  submittedAt: number,
  signing: Signing,
  context: Context,
): Promise<{ result: CreatedRequest } | Evidence> {
  if (!signing.api) return 'cannot-look';
  const api = searchApi(signing.api, context);
  const { clock, signal } = context;
  const { retryMs } = signing.plan;
  const startedAt = clock.now();
  const ours = once(() => fingerprintOf(unsigned, api, signing));
  let hasSeenOne = false;

  for (let gapMs = FIRST_GAP_MS; ; gapMs = Math.min(gapMs * 2, LONGEST_GAP_MS)) {
    const waitedMs = clock.now() - startedAt;
    const found = await lookOnce(ours, submittedAt, api, signing);
    if (typeof found === 'object') {
      log(context, 'info', 'The submit got no clear answer, but the service has the request.');
      signing.requestIds.add(found.signingRequestId);
      return {
        result: { signingRequestId: found.signingRequestId, webLink: webLinkFrom(found.webLink) },
      };
    }
    if (found === 'cannot-look') return hasSeenOne ? 'may-have-acted' : found;
    hasSeenOne = found === 'may-have-acted';
    const patienceMs = hasSeenOne
      ? Math.max(retryMs / 2, SETTLE_MS)
      : Math.min(retryMs / 10, SETTLE_MS);
    if (waitedMs >= patienceMs) return found;
    try {
      await clock.sleep(Math.min(gapMs, patienceMs - waitedMs + 1), signal);
    } catch (error) {
      throw addHint(
        toSignstepError(error),
        `The request may have been made. ${howToFindRequest()}`,
      );
    }
  }
}

async function lookOnce(
  ours: () => Promise<Fingerprint>,
  submittedAt: number,
  api: ApiConnection,
  signing: Signing,
): Promise<Candidate | Evidence> {
  const horizonMs = Date.now() - submittedAt + CLOCK_SKEW_MS;
  const candidates = await findCandidates(api, signing, horizonMs).catch((error: unknown) => {
    log(api.context, 'info', `The request cannot be looked for. ${messageOf(error)}`);
  });
  if (!candidates) return 'cannot-look';

  let evidence: Evidence = candidates.isComplete ? 'not-acted' : 'cannot-look';
  for (const request of candidates.found) {
    const isNew = request.submittedAt >= submittedAt;
    if (!isNew && !canStillSign(request)) continue;
    try {
      const held = await heldFingerprint(request.signingRequestId, api, signing);
      const isFree = !signing.requestIds.has(request.signingRequestId);
      if (isSameContent(await ours(), held) && isFree) return request;
    } catch {
      // The service may have yet to fetch its artifact.
      if (canStillSign(request)) evidence = 'may-have-acted';
    }
  }
  return evidence;
}
