// Goes on with the request that an earlier attempt of the workflow run made for the same content.
import { log, type Context } from '../../base/context.js';
import { httpStatusOf, messageOf, throwIfAborted } from '../../base/errors.js';
import { option } from '../../base/spelling.js';
import { isResultKept, webLinkFrom, type ApiConnection } from '../../service/index.js';
import type { NewArtifact } from '../artifact.js';
import type { Signing } from '../signing.js';
import { canStillSign, findCandidates, searchApi } from './candidates.js';
import type { Candidate } from './earlier.js';
import { fingerprintOf, heldFingerprint, isSameContent } from './fingerprint.js';
import { track } from './track.js';
import type { TrackedRequest } from './tracked.js';

/** GitHub lets a run be re-run for 30 days. */
const HORIZON_MS = 35 * 86_400_000;

/** Undefined if a new request is needed. A first attempt makes no call. */
export async function reuseRequest(
  unsigned: NewArtifact,
  index: number,
  signing: Signing,
  context: Context,
): Promise<TrackedRequest | undefined> {
  const { plan, api, outlastsJob } = signing;
  if (!plan.reusesRequest || !outlastsJob || !plan.run?.id || !(Number(plan.run.attempt) > 1))
    return undefined;

  let found: Candidate | string =
    `the connector cannot list requests; that takes ${option('api-url')}.`;
  try {
    if (api) found = await findEarlier(unsigned, searchApi(api, context), signing);
  } catch (error) {
    throwIfAborted(context.signal);
    found = `earlier requests cannot be read. ${messageOf(error)}`;
  }
  if (typeof found === 'string') {
    if (!signing.earlier.said.has(found))
      log(context, 'info', `Submitting a new request, because ${found}`);
    signing.earlier.said.add(found);
    return undefined;
  }
  log(
    context,
    'info',
    'Reusing the request that an earlier attempt of this run made for the same content.',
  );
  const created = { signingRequestId: found.signingRequestId, webLink: webLinkFrom(found.webLink) };
  return track(created, index, 'reused', signing);
}

/** The request, or a clause that says why there is none. */
async function findEarlier(
  unsigned: NewArtifact,
  api: ApiConnection,
  signing: Signing,
): Promise<Candidate | string> {
  signing.earlier.candidates ??= findCandidates(api, signing, HORIZON_MS);
  const { found, isComplete, knowsConfiguration } = await signing.earlier.candidates;
  const alive = found.filter(canStillSign);
  const none = isComplete
    ? 'no earlier attempt of this run has left a usable request for the same content and settings.'
    : 'none of the most recent requests is an earlier attempt for the same content and settings.';
  if (alive.length === 0) return none;

  const ours = await fingerprintOf(unsigned, api, signing);
  const holdsOurs = async ({ signingRequestId: id }: Candidate): Promise<boolean> => {
    try {
      return isSameContent(ours, await heldFingerprint(id, api, signing));
    } catch (error) {
      if ([400, 404, 410].includes(httpStatusOf(error) ?? 0)) return false;
      throw error;
    }
  };
  // A completed request needs no further approval, so it goes first.
  for (const request of alive.sort((a, b) => Number(b.isFinalStatus) - Number(a.isFinalStatus))) {
    const { signingRequestId: id, artifactConfigurationSlug: slug } = request;
    if (signing.requestIds.has(id) || !(await holdsOurs(request))) continue;
    for (const other of knowsConfiguration ? [] : found) {
      if (other.artifactConfigurationSlug === slug || !(await holdsOurs(other))) continue;
      return `this run sent the same content with several artifact configurations. Set ${option('artifact-configuration-slug')}.`;
    }
    if (request.isFinalStatus && !(await isResultKept(api, id))) continue;
    // Another file of this signing may have taken it meanwhile.
    if (signing.requestIds.has(id)) continue;
    signing.requestIds.add(id);
    return request;
  }
  return none;
}
