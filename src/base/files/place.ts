// Puts files in place, all or none, with a journal against a kill and a lock against other commands.
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { yieldPeriodically, log, type Clock, type Context } from '../context.js';
import { addHint, getMessage, SignstepError, getSystemCode, toSignstepError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { spellOption } from '../spelling.js';
import { statIfExists } from './content.js';
import { IS_WINDOWS, toPathKey, TEMPORARY_PREFIX } from './paths.js';
import type { Scratch } from './scratch.js';

export interface Placement {
  /** A scratch file, which is moved. Any other file is copied. */
  source: string;
  target: string;
  mode: number | undefined;
}

export interface PlacingOptions {
  /** Folders to make even if no file goes into them. */
  folders?: readonly string[];
  /** Called just before the first file is replaced. It throws to leave every file as it is. */
  confirm?: () => void;
}

/** Puts every file in place, or none. */
export async function placeFiles(
  placements: readonly Placement[],
  scratch: Scratch,
  context: Context,
  { folders = [], confirm }: PlacingOptions = {},
): Promise<void> {
  const { clock, signal } = context;
  const swaps = planSwaps(placements);
  const newFolders = planFolders(swaps, folders);
  let current: string | undefined = scratch.folder;

  try {
    startJournal(scratch.folder, { swaps, newFolders });
    for (current of newFolders) fs.mkdirSync(current, { recursive: true });
    for (const [index, swap] of swaps.entries()) {
      await yieldPeriodically(index, signal);
      current = swap.target;
      await retryWhileBusy(() => stage(swap, scratch), clock);
      if (swap.mode !== undefined) keepMode(swap.staged, swap.mode);
      if (swap.backup !== undefined) backUp(swap.target, swap.backup);
    }
    current = undefined;
    confirm?.();
    advanceJournal(scratch.folder, 'staging', 'swapping');
    for (const { staged, target } of swaps) {
      current = target;
      await retryWhileBusy(() => fs.renameSync(staged, target), clock);
    }
    advanceJournal(scratch.folder, 'swapping', 'done');
  } catch (cause) {
    const { problems } = await recoverFromJournal(scratch.folder, clock);
    const { code, hint } = toSignstepError(cause);
    const message = (current ? `Could not place ${current}: ` : '') + getMessage(cause);
    const outcome = problems.join('\n') || 'No file was changed.';
    throw addHint(new SignstepError(code, message, { hint, cause }), outcome);
  }
  const { problems } = await recoverFromJournal(scratch.folder, clock);
  for (const problem of problems) log(context, 'warning', problem);
}

function planSwaps(placements: readonly Placement[]): (Swap & Placement)[] {
  const run = `${TEMPORARY_PREFIX}${randomBytes(4).toString('hex')}`;
  const taken = new Set<string>();
  return placements.map((placement, index) => {
    const existing = statIfExists(placement.target);
    if (existing?.isDirectory())
      throw createBlockedError(placement.target, 'a folder has that name');
    // A link keeps leading to the file, which is the one that gets replaced.
    const target = existing ? fs.realpathSync.native(placement.target) : placement.target;
    if (taken.has(toPathKey(target)))
      throw createBlockedError(target, 'two files of the result would go there');
    taken.add(toPathKey(target));
    const beside = path.join(path.dirname(target), `${run}-${index}`);
    return { ...placement, target, staged: `${beside}.new`, backup: existing && `${beside}.old` };
  });
}

/** Returns the folders that have to be made, deepest last. */
function planFolders(swaps: readonly Swap[], empty: readonly string[]): string[] {
  const needed = [...new Set([...empty, ...swaps.map(({ target }) => path.dirname(target))])];
  const files = new Set(swaps.map(({ target }) => toPathKey(target)));
  const missing = [...new Set(needed.flatMap(listMissingFolders))].sort();
  for (const folder of new Set([...needed.map(findNearestExisting), ...missing])) {
    if (files.has(toPathKey(folder)))
      throw createBlockedError(folder, 'the result has a file and a folder of that name');
    if (statIfExists(folder)?.isDirectory() === false) {
      throw createBlockedError(folder, 'the result has a folder of that name, and a file is there');
    }
  }
  return missing;
}

function createBlockedError(target: string, reason: string): SignstepError {
  return new SignstepError('file-system', `Could not place ${target}: ${reason}.`, {
    hint: `No file was changed. Move what is in the way, or give the result a folder of its own with ${spellOption('output-artifact-directory')}.`,
  });
}

/** `folder` and those above it, as far as they do not exist. */
function listMissingFolders(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder || fs.existsSync(folder) ? [] : [...listMissingFolders(parent), folder];
}

export function findNearestExisting(folder: string): string {
  const [highestMissing] = listMissingFolders(folder);
  return highestMissing === undefined ? folder : path.dirname(highestMissing);
}

function stage({ source, staged }: Swap & Placement, scratch: Scratch): void {
  if (path.dirname(source) === scratch.folder) {
    try {
      fs.renameSync(source, staged);
      return;
    } catch (error) {
      if (getSystemCode(error) !== 'EXDEV') throw error;
    }
  }
  fs.copyFileSync(source, staged);
}

function keepMode(file: string, mode: number): void {
  try {
    fs.chmodSync(file, mode);
  } catch (error) {
    // FAT and some network shares have no modes.
    if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes(getSystemCode(error) ?? '')) throw error;
  }
}

function backUp(target: string, backup: string): void {
  try {
    fs.linkSync(target, backup);
  } catch {
    fs.copyFileSync(target, backup);
  }
}

/** Finds, before a signature is spent, what would surely stop `targets` from being placed. */
export function checkWritable(targets: readonly string[], folders: readonly string[] = []): void {
  // Placing replaces the file that a link leads to.
  const real = targets.map((each) => (fs.existsSync(each) ? fs.realpathSync.native(each) : each));
  const parents = new Set([...folders, ...real.map((target) => path.dirname(target))]);
  // Elsewhere, replacing a read-only file needs only its folder to be writable.
  const files = IS_WINDOWS ? targets.filter((target) => fs.existsSync(target)) : [];
  for (const folder of new Set([...parents].map(findNearestExisting))) {
    if (!fs.statSync(folder).isDirectory())
      throw createUnwritableError(folder, 'it is a file, not a folder');
    requireWriteAccess(folder);
  }
  for (const file of files) requireWriteAccess(file);
}

function requireWriteAccess(target: string): void {
  try {
    fs.accessSync(target, fs.constants.W_OK);
  } catch (error) {
    throw createUnwritableError(target, `it is read-only (${getSystemCode(error) ?? 'no access'})`);
  }
}

function createUnwritableError(target: string, reason: string): SignstepError {
  return new SignstepError(
    'file-system',
    `The result could not be written to ${target}: ${reason}.`,
    {
      hint: `Make it writable, or set ${spellOption('output-artifact-directory')} to another folder. Nothing was signed.`,
    },
  );
}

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
const getJournalPath = (folder: string, phase: Phase): string =>
  path.join(folder, `journal.${phase}`);

function startJournal(folder: string, journal: Journal): void {
  writeFileSync(getJournalPath(folder, 'draft'), JSON.stringify(journal));
  renameSync(getJournalPath(folder, 'draft'), getJournalPath(folder, 'staging'));
}

function advanceJournal(folder: string, from: Phase, to: Phase): void {
  renameSync(getJournalPath(folder, from), getJournalPath(folder, to));
}

/** Virus scanners hold new files open for a moment, which blocks renaming them on Windows. */
async function retryWhileBusy(change: () => void, clock: Clock): Promise<void> {
  for (const delayMs of BUSY_DELAYS_MS) {
    try {
      change();
      return;
    } catch (error) {
      if (!BUSY.includes(getSystemCode(error) ?? '')) throw error;
      await clock.sleep(delayMs, new AbortController().signal);
    }
  }
  change();
}

export interface RecoveryResult {
  /** Whether originals had to be put back. */
  rolledBack: boolean;
  /** What could not be put right, a sentence each. */
  problems: string[];
}

/** Undoes an unfinished placing, and removes the temporary files of any. */
export async function recoverFromJournal(folder: string, clock: Clock): Promise<RecoveryResult> {
  const phase = PHASES.slice(1).find((each) => existsSync(getJournalPath(folder, each)));
  const problems: string[] = [];
  if (!phase) return { rolledBack: false, problems };
  const journal = JSON.parse(readFileSync(getJournalPath(folder, phase), 'utf8')) as Journal;
  const remove = (file: string): Promise<void> =>
    retryWhileBusy(() => rmSync(file, { force: true }), clock);

  for (const { target, staged, backup } of journal.swaps) {
    try {
      if (phase === 'swapping' && !existsSync(staged)) {
        if (backup === undefined) await remove(target);
        else if (existsSync(backup)) await retryWhileBusy(() => renameSync(backup, target), clock);
      }
      if (phase !== 'done' && existsSync(staged)) await remove(staged);
      if (backup !== undefined) await remove(backup);
    } catch (error) {
      const kept = backup === undefined ? '' : ` Its earlier content is in ${backup}.`;
      problems.push(`Could not tidy up at ${target}: ${getMessage(error)}.${kept}`);
    }
  }
  for (const made of phase === 'done' ? [] : journal.newFolders.toReversed()) {
    try {
      rmdirSync(made);
    } catch {
      // It may never have been made, or something else has been put in it since.
    }
  }
  rmSync(getJournalPath(folder, phase));
  return { rolledBack: phase === 'swapping', problems };
}

const PAUSE_MS = 50;
const ATTEMPTS_IN_SILENCE = 40;

/** Runs `work` while no other signstep command, here or in another process, locks any of `folders`. */
export async function withLock<T>(
  folders: readonly string[],
  context: Context,
  work: () => Promise<T>,
): Promise<T> {
  // All commands lock in one order, so that no two wait for each other.
  const [first, ...rest] = folders.toSorted((a, b) => (toPathKey(a) < toPathKey(b) ? -1 : 1));
  if (first === undefined) return work();
  const others = rest.filter((folder) => toPathKey(folder) !== toPathKey(first));
  const made = listMissingFolders(first);
  const release = await acquireLock(first, context);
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

async function acquireLock(folder: string, context: Context): Promise<() => Promise<void>> {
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
      if (!['ELOCKED', 'ENOENT'].includes(getSystemCode(error) ?? '')) throw error;
    }
    if (attempt === ATTEMPTS_IN_SILENCE) {
      log(context, 'info', `Waiting for another signstep command to finish in ${folder}.`);
    }
    await context.clock.sleep(PAUSE_MS, context.signal);
  }
}
