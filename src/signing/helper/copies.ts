import { mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import path, { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { changedWhileRead, SignstepError } from '../../base/errors.js';
import { fileAt, sha256Of } from '../../base/files/content.js';
import {
  displayPath,
  foldName,
  nameProblem,
  pathKey,
  TEMPORARY_PREFIX,
} from '../../base/files/paths.js';
import { placeFiles, type Placement } from '../../base/files/place.js';
import type { Scratch, Workspace } from '../../base/files/scratch.js';
import type { LocalFile } from '../../base/files/select.js';
import { listLines } from '../../base/text.js';
import {
  describeProblems,
  identify,
  isSignatureFile,
  overwriteIn,
  type FileReport,
  type FormatName,
} from '../../inspect/index.js';
import { execute } from '../execute.js';
import type { Host, SetupPlan } from '../options/plan.js';
import type { RequestReport } from '../plan.js';
import type { JobMemory } from '../request/ledger.js';
import type { Choices } from './choices.js';

/** The helper signs copies, so that one caller's files cannot spoil a request that others share. */
export interface Copy {
  original: LocalFile;
  path: string;
  sha256: string;
  /** The name that it is sent under, unless another file of its request has that name too. */
  name: string;
}

/** The formats that packagers hand over under temporary names. */
const EXTENSIONS: Partial<Record<FormatName, string>> = { pe: '.exe', msi: '.msi', cab: '.cab' };
const TEMPORARY_ENDING = /^(\.te?mp)?$/i;

export async function makeCopy(original: LocalFile, { scratch, signal }: Workspace): Promise<Copy> {
  const path = scratch.next();
  await copyFile(original.path, path);
  // The copy is replaced when it is signed, which Windows refuses for a read-only file.
  await chmod(path, 0o600);
  const sha256 = await sha256Of({ path, size: original.size }, signal);
  const { format } = await identify({ path, name: original.name });
  return { original, path, sha256, name: nameToSend(original.name, format, sha256) };
}

/**
 * An artifact configuration selects files by extension, and a re-run finds its request by the names
 * that were sent. A name such as makensis's `makensisa1B2c3` would defeat both.
 */
function nameToSend(name: string, format: FormatName | undefined, sha256: string): string {
  const extension = format && EXTENSIONS[format];
  if (extension && TEMPORARY_ENDING.test(posix.extname(name)))
    return `unnamed-${shortHash(sha256)}${extension}`;
  const isUnfit = name.includes('\\') || name.startsWith(TEMPORARY_PREFIX) || nameProblem(name);
  return isUnfit ? `file-${name.replace(/[^\w.-]/g, '_')}` : name;
}

function shortHash(sha256: string): string {
  return sha256.slice(0, 12);
}

/**
 * One copy for each key, under a name that no other has. Namesakes get their hash before the
 * extension. The outcome does not depend on the order in which the calls arrived.
 */
export function layOut(copies: readonly Copy[], keyOf: (copy: Copy) => string): Map<string, Copy> {
  const byKey = new Map<string, Copy>();
  for (const copy of copies.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    if (!byKey.has(keyOf(copy))) byKey.set(keyOf(copy), copy);
  }
  const namesakes = groupBy([...byKey.values()], ({ name }) => foldName(name));
  const folders = new Set([...namesakes.keys()].flatMap(foldersAbove));
  for (const [key, copy] of byKey) {
    const folded = foldName(copy.name);
    if (namesakes.get(folded)?.length === 1 && !folders.has(folded)) continue;
    const { dir, name, ext } = posix.parse(copy.name);
    byKey.set(key, { ...copy, name: posix.join(dir, `${name}-${shortHash(copy.sha256)}${ext}`) });
  }
  return byKey;
}

function foldersAbove(name: string): string[] {
  const folder = posix.dirname(name);
  return folder === '.' ? [] : [folder, ...foldersAbove(folder)];
}

/** What the setup step has decided. The helper keeps signed files in the plan's `tempFolder`. */
export interface Setup {
  plan: SetupPlan;
  host: Host;
}

/** What came back for one content. Its files stay with the helper, for any later call. */
export interface SignedCopy {
  file: FileReport;
  /** The files that the service added beside it, such as `.sig`. */
  additions: FileReport[];
  /** False where the service gave the file back as it was, and added nothing. */
  isSigned: boolean;
  requests: RequestReport[];
  reused: boolean;
}

/** Moves copies into a new folder, each under its name. */
export function stage(copies: readonly Copy[], { plan }: Setup): string {
  const folder = mkdtempSync(path.join(plan.tempFolder, 'files-'));
  for (const copy of copies) {
    const target = path.join(folder, copy.name);
    mkdirSync(path.dirname(target), { recursive: true });
    renameSync(copy.path, target);
  }
  return folder;
}

interface Staged {
  folder: string;
  copies: readonly Copy[];
  choices: Choices;
  memory: JobMemory;
}

/** Runs the pipeline on staged copies. Gives each result by the name that it was sent under. */
export async function signCopies(
  { folder, copies, choices, memory }: Staged,
  { plan, host }: Setup,
  context: Context,
): Promise<Map<string, SignedCopy>> {
  const renamed = copies
    .filter(({ name, original }) => name !== original.name)
    .map(({ name, original }) => `${displayPath(plan.cwd, original.path)} is sent as ${name}.`);
  if (renamed.length > 0) log(context, 'info', listLines(renamed));

  const { artifactConfigurationSlug, parameters, archive } = choices;
  const outcome = await execute(
    {
      ...plan,
      warnings: [],
      cwd: folder,
      source: { kind: 'files', lines: [folder], root: folder, archive },
      submission: { ...plan.submission, artifactConfigurationSlug, parameters },
      skipSigned: false,
    },
    host,
    context,
    { memory },
  );
  if (outcome.kind !== 'signing') throw new SignstepError('internal', 'Nothing was signed.');
  const { files, requests, reused = false } = outcome.result;

  const unclaimed = new Map(files.map((file) => [pathKey(file.path), file]));
  const byPath = new Map<string, SignedCopy>();
  const byName = new Map<string, SignedCopy>();
  for (const { name, sha256 } of copies) {
    const key = pathKey(path.join(folder, name));
    const file = unclaimed.get(key);
    if (!file) throw new SignstepError('bad-result', `The result lacks ${name}, which was sent.`);
    unclaimed.delete(key);
    const isSigned = file.sha256 !== sha256;
    const signed = { file, additions: [], isSigned, requests, reused };
    byPath.set(key, signed);
    byName.set(name, signed);
  }

  for (const added of unclaimed.values()) {
    for (const owner of ownersOf(added.path, byPath)) {
      owner.additions.push(added);
      owner.isSigned = true;
    }
  }
  return byName;
}

/** `app.tar.gz.sig` belongs to `app.tar.gz`. A file that is named after none belongs to all. */
function ownersOf(added: string, byPath: ReadonlyMap<string, SignedCopy>): SignedCopy[] {
  for (let end = added.length - 1; end > path.dirname(added).length; end--) {
    const owner = byPath.get(pathKey(added.slice(0, end)));
    if (owner) return [owner];
  }
  return [...byPath.values()];
}

/** Replaces a caller's files with their signed forms: all of them, or none. */
export async function deliver(
  results: ReadonlyMap<Copy, SignedCopy>,
  scratch: Scratch,
  context: Context,
): Promise<FileReport[]> {
  const placements = new Map<string, Placement>();
  const reports: FileReport[] = [];
  for (const [copy, { file, additions }] of results) {
    const { path: target, mode } = copy.original;
    // Another call may have placed the result already, and a new build can have the old size and time.
    const onDisk = fileAt(target);
    const present = onDisk && (await sha256Of(onDisk, context.signal));
    if (present !== file.sha256) {
      if (present !== copy.sha256) throw changedWhileRead(target);
      placements.set(target, { source: file.path, target, mode });
    }
    reports.push({ ...file, path: target });
    for (const added of additions) {
      // The file may have been sent under another name.
      const beside = added.path.startsWith(file.path)
        ? target + added.path.slice(file.path.length)
        : path.join(path.dirname(target), path.basename(added.path));
      if (placements.has(beside)) continue;
      await refuseOverwriting(beside, added, context.signal);
      placements.set(beside, { source: added.path, target: beside, mode: undefined });
      reports.push({ ...added, path: beside });
    }
  }
  await placeFiles([...placements.values()], scratch, context);
  return reports;
}

/** The pipeline has seen only the helper's own folder, and not what lies beside the caller's file. */
async function refuseOverwriting(
  target: string,
  report: FileReport,
  signal: AbortSignal,
): Promise<void> {
  const added = { name: path.basename(target), path: report.path, size: report.size };
  const problems = await overwriteIn(target, added, await isSignatureFile(added, signal), signal);
  if (problems.length === 0) return;
  throw new SignstepError('verification', listLines(describeProblems(problems)), {
    hint: 'No file was changed. Move that file away and repeat the call, which needs no new request.',
  });
}
