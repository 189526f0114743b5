import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import { checkpoint, log, type Context } from '../context.js';
import { addHint, messageOf, SignstepError, systemCode, toSignstepError } from '../errors.js';
import { option } from '../spelling.js';
import { statIfThere } from './content.js';
import { advanceJournal, settleJournal, startJournal, whenNotBusy, type Swap } from './journal.js';
import { IS_WINDOWS, pathKey, TEMPORARY_PREFIX } from './paths.js';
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
      await checkpoint(index, signal);
      current = swap.target;
      await whenNotBusy(() => stage(swap, scratch), clock);
      if (swap.mode !== undefined) keepMode(swap.staged, swap.mode);
      if (swap.backup !== undefined) backUp(swap.target, swap.backup);
    }
    current = undefined;
    confirm?.();
    advanceJournal(scratch.folder, 'staging', 'swapping');
    for (const { staged, target } of swaps) {
      current = target;
      await whenNotBusy(() => fs.renameSync(staged, target), clock);
    }
    advanceJournal(scratch.folder, 'swapping', 'done');
  } catch (cause) {
    const { problems } = await settleJournal(scratch.folder, clock);
    const { code, hint } = toSignstepError(cause);
    const message = (current ? `Could not place ${current}: ` : '') + messageOf(cause);
    const outcome = problems.join('\n') || 'No file was changed.';
    throw addHint(new SignstepError(code, message, { hint, cause }), outcome);
  }
  const { problems } = await settleJournal(scratch.folder, clock);
  for (const problem of problems) log(context, 'warning', problem);
}

function planSwaps(placements: readonly Placement[]): (Swap & Placement)[] {
  const run = `${TEMPORARY_PREFIX}${randomBytes(4).toString('hex')}`;
  const taken = new Set<string>();
  return placements.map((placement, index) => {
    const existing = statIfThere(placement.target);
    if (existing?.isDirectory()) throw blocked(placement.target, 'a folder has that name');
    // A link keeps leading to the file, which is the one that gets replaced.
    const target = existing ? fs.realpathSync.native(placement.target) : placement.target;
    if (taken.has(pathKey(target))) throw blocked(target, 'two files of the result would go there');
    taken.add(pathKey(target));
    const beside = path.join(path.dirname(target), `${run}-${index}`);
    return { ...placement, target, staged: `${beside}.new`, backup: existing && `${beside}.old` };
  });
}

/** The folders that have to be made, deepest last. */
function planFolders(swaps: readonly Swap[], empty: readonly string[]): string[] {
  const needed = [...new Set([...empty, ...swaps.map(({ target }) => path.dirname(target))])];
  const files = new Set(swaps.map(({ target }) => pathKey(target)));
  const missing = [...new Set(needed.flatMap(missingFolders))].sort();
  for (const folder of new Set([...needed.map(nearestExisting), ...missing])) {
    if (files.has(pathKey(folder)))
      throw blocked(folder, 'the result has a file and a folder of that name');
    if (statIfThere(folder)?.isDirectory() === false) {
      throw blocked(folder, 'the result has a folder of that name, and a file is there');
    }
  }
  return missing;
}

function blocked(target: string, reason: string): SignstepError {
  return new SignstepError('file-system', `Could not place ${target}: ${reason}.`, {
    hint: `No file was changed. Move what is in the way, or give the result a folder of its own with ${option('output-artifact-directory')}.`,
  });
}

/** `folder` and those above it, as far as they do not exist. */
export function missingFolders(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder || fs.existsSync(folder) ? [] : [...missingFolders(parent), folder];
}

export function nearestExisting(folder: string): string {
  const [highestMissing] = missingFolders(folder);
  return highestMissing === undefined ? folder : path.dirname(highestMissing);
}

function stage({ source, staged }: Swap & Placement, scratch: Scratch): void {
  if (path.dirname(source) === scratch.folder) {
    try {
      fs.renameSync(source, staged);
      return;
    } catch (error) {
      if (systemCode(error) !== 'EXDEV') throw error;
    }
  }
  fs.copyFileSync(source, staged);
}

function keepMode(file: string, mode: number): void {
  try {
    fs.chmodSync(file, mode);
  } catch (error) {
    // FAT and some network shares have no modes.
    if (!['EPERM', 'ENOTSUP', 'ENOSYS'].includes(systemCode(error) ?? '')) throw error;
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
  for (const folder of new Set([...parents].map(nearestExisting))) {
    if (!fs.statSync(folder).isDirectory()) throw unwritable(folder, 'it is a file, not a folder');
    requireWriteAccess(folder);
  }
  for (const file of files) requireWriteAccess(file);
}

function requireWriteAccess(target: string): void {
  try {
    fs.accessSync(target, fs.constants.W_OK);
  } catch (error) {
    throw unwritable(target, `it is read-only (${systemCode(error) ?? 'no access'})`);
  }
}

function unwritable(target: string, reason: string): SignstepError {
  return new SignstepError(
    'file-system',
    `The result could not be written to ${target}: ${reason}.`,
    {
      hint: `Make it writable, or set ${option('output-artifact-directory')} to another folder. Nothing was signed.`,
    },
  );
}
