import { mkdirSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../context.js';
import { getMessage, tryOrUndefined, SignstepError } from '../errors.js';
import { formatBytes } from '../text.js';

/** A private folder for work in progress. */
export interface Scratch {
  folder: string;
  /** A path in it that has not been given out before. */
  next(): string;
}

/** Where files may be unpacked, and when to stop. */
export interface Workspace {
  scratch: Scratch;
  signal: AbortSignal;
}

/** The caller removes it. */
export function createScratch(parent: string): Scratch {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(path.join(parent, 'signstep-'));
  let count = 0;
  return { folder, next: () => `${folder}${path.sep}${count++}` };
}

export async function withScratch<T>(
  parent: string,
  context: Context,
  work: (scratch: Scratch) => Promise<T>,
): Promise<T> {
  const scratch = createScratch(parent);
  const { folder } = scratch;
  try {
    context.emit({ type: 'scratch', path: folder });
    return await work(scratch);
  } finally {
    try {
      removeScratch(folder);
    } catch (error) {
      log(context, 'warning', `Could not remove ${folder}: ${getMessage(error)}`);
    }
  }
}

export function removeScratch(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 100 });
}

export function getFreeBytes(folder: string): number {
  // Some file systems cannot say. A write to a full one still fails cleanly.
  const disk = tryOrUndefined(() => statfsSync(folder));
  return disk?.blocks ? disk.bavail * disk.bsize : Infinity;
}

export function createNoSpaceError(
  what: string,
  bytes: number,
  folder: string,
  free: number,
): SignstepError {
  const room = `the disk of ${folder} has ${formatBytes(free)} free`;
  return new SignstepError('limit', `${what} needs ${formatBytes(bytes)}, and ${room}.`, {
    hint: 'Free some disk space.',
  });
}
