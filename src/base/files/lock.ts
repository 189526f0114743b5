import { mkdirSync, rmdirSync } from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../context.js';
import { systemCode } from '../errors.js';
import { LIMITS } from '../limits.js';
import { pathKey, TEMPORARY_PREFIX } from './paths.js';
import { missingFolders } from './place.js';

const PAUSE_MS = 50;
const ATTEMPTS_IN_SILENCE = 40;

/** Runs `work` while no other signstep command, here or in another process, locks any of `folders`. */
export async function withLock<T>(
  folders: readonly string[],
  context: Context,
  work: () => Promise<T>,
): Promise<T> {
  // All commands lock in one order, so that no two wait for each other.
  const [first, ...rest] = folders.toSorted((a, b) => (pathKey(a) < pathKey(b) ? -1 : 1));
  if (first === undefined) return work();
  const others = rest.filter((folder) => pathKey(folder) !== pathKey(first));
  const made = missingFolders(first);
  const release = await acquire(first, context);
  try {
    return await withLock(others, context, work);
  } finally {
    try {
      await release();
      for (const folder of made.toReversed()) rmdirSync(folder);
    } catch {
      // A folder stays once a file is placed in it, and a lock that stays becomes stale.
    }
  }
}

async function acquire(folder: string, context: Context): Promise<() => Promise<void>> {
  const { lock } = (await import('proper-lockfile')).default;
  const options = {
    lockfilePath: path.join(folder, `${TEMPORARY_PREFIX}lock`),
    realpath: false,
    stale: LIMITS.staleLockMs,
    // By default it would end the process, in the middle of placing.
    onCompromised: () => log(context, 'warning', `The lock on ${folder} was lost.`),
  };
  for (let attempt = 1; ; attempt++) {
    try {
      mkdirSync(folder, { recursive: true });
      return await lock(folder, options);
    } catch (error) {
      // Another command may just have removed the folder, which it had made.
      if (!['ELOCKED', 'ENOENT'].includes(systemCode(error) ?? '')) throw error;
    }
    if (attempt === ATTEMPTS_IN_SILENCE) {
      log(context, 'info', `Waiting for another signstep command to finish in ${folder}.`);
    }
    await context.clock.sleep(PAUSE_MS, context.signal);
  }
}
