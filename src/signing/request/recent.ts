import {
  requests,
  type ApiConnection,
  type RequestFilter,
  type SigningRequestSummary,
} from '../../service/index.js';

const MINUTE_MS = 60_000;
const WINDOW_GROWTH = 8;

/**
 * The requests of the last `horizonMs`, roughly the newest first. The list's own order is not
 * documented, so it is read in windows of time that reach further and further back.
 */
export async function* recentRequests(
  api: ApiConnection,
  filter: RequestFilter,
  horizonMs: number,
): AsyncGenerator<SigningRequestSummary> {
  const now = Date.now();
  const seen = new Set<string>();
  let submittedBefore: Date | undefined;
  for (let ageMs = 2 * MINUTE_MS; ; ageMs *= WINDOW_GROWTH) {
    const submittedAfter = new Date(now - Math.min(ageMs, horizonMs));
    for await (const request of requests(api).list({
      ...filter,
      submittedAfter,
      submittedBefore,
    })) {
      if (seen.has(request.signingRequestId)) continue;
      seen.add(request.signingRequestId);
      yield request;
    }
    if (ageMs >= horizonMs) return;
    // The windows overlap, since either end may be exclusive.
    submittedBefore = new Date(submittedAfter.getTime() + 1000);
  }
}
