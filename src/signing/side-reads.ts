// Reads that make a report better. They are tried once, briefly, and may fail.
import type { ApiConnection } from '../api/connection.js';
import { readStatus, readWebLink } from '../api/signing-routes.js';
import { alsoStoppedBy, type Context } from '../core/context.js';
import { announce, recordStatus, type TrackedRequest } from './request.js';
import type { Run } from './run.js';

const SIDE_READ_MS = 3000;

function briefly(api: ApiConnection, context: Context): ApiConnection {
  return api.within(alsoStoppedBy(context, context.clock.timeout(SIDE_READ_MS)), 0);
}

/** The connector's Status gives the link itself. */
export async function learnLink(
  request: TrackedRequest,
  { api, gateway }: Run,
  context: Context,
): Promise<void> {
  if (request.webLink || !api || gateway.fetchesFromRun) return;
  request.webLink = await readWebLink(briefly(api, context), request.id).catch(() => undefined);
  if (request.webLink) announce(request, context);
}

/** The connector says only "Failed", and the REST API may say more. */
export async function learnHowItFailed(
  request: TrackedRequest,
  { api, gateway }: Run,
  context: Context,
): Promise<void> {
  if (!api || !gateway.fetchesFromRun || request.status?.status !== 'Failed') return;
  const status = await readStatus(briefly(api, context), request.id).catch(() => undefined);
  if (status?.isFinalStatus && status.status === 'Failed') recordStatus(request, status, context);
}
