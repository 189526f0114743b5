// Each contender writes a ticket into the folder, and holds the lock if it then sees no other.
// Tickets have names of their own, so removing a dead one can never remove a live one.
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../context.js';
import { systemCode } from '../errors.js';
import { pathKey, TEMPORARY_PREFIX } from './paths.js';
import { missingFolders } from './place.js';

const TICKET = `${TEMPORARY_PREFIX}lock-`;
const HEARTBEAT_MS = 2000;
/** A ticket that has not been touched for this long was left by a killed process. */
const ABANDONED_MS = 30_000;
const LONGEST_PAUSE_MS = 500;
const ATTEMPTS_IN_SILENCE = 12;

/** Runs `work` while no other signstep command, here or in another process, locks any of `folders`. */
export async function withLock<T>(
  folders: readonly string[],
  context: Context,
  work: () => Promise<T>,
): Promise<T> {
  if (folders.length === 0) return work();
  const name = TICKET + randomBytes(8).toString('hex');
  const distinct = [...new Map(folders.map((folder) => [pathKey(folder), folder])).values()];
  const tickets = distinct.map((folder) => path.join(folder, name));
  const made = distinct.flatMap(missingFolders).sort();
  const heartbeat = setInterval(() => tickets.forEach(touch), HEARTBEAT_MS).unref();
  try {
    for (let attempt = 1; ; attempt++) {
      const busy = tickets.find((ticket) => !isAlone(ticket));
      if (busy === undefined) break;
      for (const ticket of tickets) fs.rmSync(ticket, { force: true });
      if (attempt === ATTEMPTS_IN_SILENCE) {
        log(
          context,
          'info',
          `Waiting for another signstep command to finish in ${path.dirname(busy)}.`,
        );
      }
      // Not the clock's jitter, which a caller can fix: two contenders must not keep in step.
      const pauseMs = Math.min(5 * 2 ** attempt, LONGEST_PAUSE_MS) * (0.5 + Math.random());
      await context.clock.sleep(pauseMs, context.signal);
    }
    return await work();
  } finally {
    clearInterval(heartbeat);
    for (const ticket of tickets) quietly(() => fs.rmSync(ticket, { force: true }));
    // Only a folder that nothing was placed in can be removed.
    for (const folder of made.reverse()) quietly(() => fs.rmdirSync(folder));
  }
}

function isAlone(ticket: string): boolean {
  const folder = path.dirname(ticket);
  fs.mkdirSync(folder, { recursive: true });
  try {
    fs.writeFileSync(ticket, '');
  } catch (error) {
    // Another contender has just removed the empty folder.
    if (systemCode(error) === 'ENOENT' && !fs.existsSync(folder)) return false;
    throw error;
  }
  // The file system's time, since that of a network share can differ from this machine's.
  const now = fs.statSync(ticket).mtimeMs;
  return fs
    .readdirSync(folder)
    .filter((name) => name.startsWith(TICKET) && name !== path.basename(ticket))
    .every((name) => {
      const other = path.join(folder, name);
      const touchedAt = modifiedAt(other);
      if (touchedAt !== undefined && now - touchedAt < ABANDONED_MS) return false;
      if (touchedAt !== undefined) quietly(() => fs.rmSync(other, { force: true }));
      return true;
    });
}

/** Undefined for a ticket that is gone. Windows refuses to look at one that is being removed. */
function modifiedAt(ticket: string): number | undefined {
  try {
    return fs.statSync(ticket).mtimeMs;
  } catch {
    return undefined;
  }
}

/** It does not create a ticket that was withdrawn. */
function touch(ticket: string): void {
  quietly(() => fs.writeFileSync(ticket, '.', { flag: 'r+' }));
}

function quietly(change: () => void): void {
  try {
    change();
  } catch {
    // A ticket that stays is taken for abandoned later.
  }
}
