import type { Context } from '../../base/context.js';
import { readWebLink } from '../../service/index.js';
import type { UnsignedArtifact } from '../artifact.js';
import type { Signing } from '../signing.js';
import { reuseRequest } from './reuse.js';
import { submit } from './submit.js';
import { track } from './track.js';
import { announce, type TrackedRequest } from './tracked.js';

/** Gives the request for an artifact. From here on, all requests take the same way. */
export async function obtainRequest(
  unsigned: UnsignedArtifact,
  index: number,
  signing: Signing,
  context: Context,
): Promise<TrackedRequest> {
  const request =
    unsigned.kind === 'collected'
      ? track(
          { signingRequestId: unsigned.id, webLink: unsigned.webLink },
          index,
          'collected',
          signing,
        )
      : ((await reuseRequest(unsigned, index, signing, context)) ??
        (await submit(unsigned, index, signing, context)));
  await learnLink(request, signing, context);
  return request;
}

/** The connector's Status gives the link itself. */
async function learnLink(
  request: TrackedRequest,
  { api, gateway }: Signing,
  context: Context,
): Promise<void> {
  if (request.webLink || !api || gateway.fetchesFromRun) return;
  request.webLink = await readWebLink(api.briefly(context), request.id).catch(() => undefined);
  if (request.webLink) announce(request, context);
}
