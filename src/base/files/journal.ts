import { existsSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Clock } from '../context.js';
import { messageOf, orUndefined, systemCode } from '../errors.js';

/** What placing is about to do, written down so that another process can undo it after a kill. */
export interface Journal {
  swaps: Swap[];
  /** Deepest last. */
  newFolders: string[];
}

export interface Swap {
  target: string;
  /** The new content, beside the target. */
  staged: string;
  /** The old content, if the target exists. */
  backup?: string | undefined;
}

/** No target changes before `swapping`; all have changed by `done`. */
const PHASES = ['draft', 'staging', 'swapping', 'done'] as const;
type Phase = (typeof PHASES)[number];

const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const BUSY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800, 1500, 2000];

// The phase is in the file's name, since a rename works on a full disk.
const journalPath = (folder: string, phase: Phase): string => path.join(folder, `journal.${phase}`);

export function startJournal(folder: string, journal: Journal): void {
  writeFileSync(journalPath(folder, 'draft'), JSON.stringify(journal));
  renameSync(journalPath(folder, 'draft'), journalPath(folder, 'staging'));
}

export function advanceJournal(folder: string, from: Phase, to: Phase): void {
  renameSync(journalPath(folder, from), journalPath(folder, to));
}

/** Virus scanners hold new files open for a moment, which blocks renaming them on Windows. */
export async function whenNotBusy(change: () => void, clock: Clock): Promise<void> {
  for (const delayMs of BUSY_DELAYS_MS) {
    try {
      change();
      return;
    } catch (error) {
      if (!BUSY.includes(systemCode(error) ?? '')) throw error;
      await clock.sleep(delayMs, new AbortController().signal);
    }
  }
  change();
}

export interface Settlement {
  /** Whether originals had to be put back. */
  rolledBack: boolean;
  /** What could not be put right, a sentence each. */
  problems: string[];
}

/** Undoes an unfinished placing, and removes the temporary files of any. */
export async function settleJournal(folder: string, clock: Clock): Promise<Settlement> {
  const phase = PHASES.slice(1).find((each) => existsSync(journalPath(folder, each)));
  const problems: string[] = [];
  if (!phase) return { rolledBack: false, problems };
  const journal = JSON.parse(readFileSync(journalPath(folder, phase), 'utf8')) as Journal;
  const remove = (file: string): Promise<void> =>
    whenNotBusy(() => rmSync(file, { force: true }), clock);

  for (const { target, staged, backup } of journal.swaps) {
    try {
      if (phase === 'swapping' && !existsSync(staged)) {
        if (backup === undefined) await remove(target);
        else if (existsSync(backup)) await whenNotBusy(() => renameSync(backup, target), clock);
      }
      if (phase !== 'done' && existsSync(staged)) await remove(staged);
      if (backup !== undefined) await remove(backup);
    } catch (error) {
      const kept = backup === undefined ? '' : ` Its earlier content is in ${backup}.`;
      problems.push(`Could not tidy up at ${target}: ${messageOf(error)}.${kept}`);
    }
  }
  for (const made of phase === 'done' ? [] : journal.newFolders.toReversed()) {
    // It may never have been made, or something else has been put in it since.
    orUndefined(() => rmdirSync(made));
  }
  rmSync(journalPath(folder, phase));
  return { rolledBack: phase === 'swapping', problems };
}
