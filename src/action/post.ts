import { existsSync } from 'node:fs';
import type { ApiConnection } from '../api/connection.js';
import { createContext, log, type Context } from '../core/context.js';
import { describeError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { mapConcurrently } from '../core/pool.js';
import { apiOf } from '../execute/connect.js';
import { settleJournal } from '../files/journal.js';
import { removeScratch } from '../files/scratch.js';
import { artifactStore } from '../github/artifacts.js';
import { chooseRoute } from '../options/route.js';
import { cancelBriefly } from '../signing/request/abandon.js';
import { readInputs } from './inputs.js';
import { createLog } from './log.js';
import { readLeftovers } from './state.js';

/** Tidies up after a step that failed or was killed. It only warns. */
export async function runPost(signal: AbortSignal): Promise<number> {
  const leftovers = readLeftovers();
  if (!leftovers) return 0;
  const { given, secrets } = readInputs();
  const write = createLog(secrets);
  const context = createContext(signal, (event) => {
    if (event.type === 'log') write(event.level, event.message);
  });
  const each = async <T>(items: readonly T[], tidy: (item: T) => Promise<void>): Promise<void> => {
    await mapConcurrently(items, LIMITS.concurrentRequests, (item) =>
      tidy(item).catch((error: unknown) => write('warning', describeError(error))),
    );
  };

  const store = artifactStore(process.env, { lent: () => undefined, deleted: () => undefined });
  const route = chooseRoute(given);
  // The sandbox has ended with the step, and its requests with it.
  const api = route.via === 'sandbox' || !route.apiToken ? undefined : apiOf(route, context);
  if (api) await each(leftovers.requests, (id) => cancel(id, api, context));
  await each(leftovers.scratchFolders.filter(existsSync), (folder) => restore(folder, context));
  const { cancelAbandoned = true, waitForCompletion = true } = given.options;
  // A request that is left running may have yet to fetch its artifact.
  if (cancelAbandoned && waitForCompletion)
    await each(leftovers.artifacts, (artifact) => store.delete(artifact, context));
  return 0;
}

async function cancel(id: string, api: ApiConnection, context: Context): Promise<void> {
  const { endedAs, problem = '' } = await cancelBriefly(api, id, context);
  if (endedAs === undefined) {
    log(context, 'warning', `${problem} Request ${id} was not cancelled. Cancel it on its page.`);
  } else if (endedAs === 'Completed') {
    log(
      context,
      'warning',
      `Request ${id} was completed after the step gave up. Collect it with signing-request-id.`,
    );
  } else {
    log(context, 'info', `The abandoned request ${id} has ended as ${endedAs}.`);
  }
}

async function restore(folder: string, context: Context): Promise<void> {
  const { rolledBack, problems } = await settleJournal(folder, context.clock);
  if (rolledBack)
    log(
      context,
      'warning',
      'The step was killed while placing files. The originals were put back.',
    );
  for (const problem of problems) log(context, 'warning', problem);
  removeScratch(folder);
}
