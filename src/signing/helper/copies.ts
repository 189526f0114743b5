import { mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { chmod, copyFile } from 'node:fs/promises';
import path, { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { computeSha256, type NamedFile } from '../../base/files/content.js';
import { findCommonFolder, formatPath, foldName } from '../../base/files/paths.js';
import { createScratch, type Workspace } from '../../base/files/scratch.js';
import { listLines } from '../../base/text.js';
import { identify, type VerificationPolicy } from '../../inspect/index.js';
import { execute } from '../execute.js';
import type { Host, SetupPlan } from '../options/plan.js';
import type { RequestReport, ResultFile, SelectedFile } from '../plan.js';
import type { SubmitCache } from '../request/tracker.js';
import { applyCallSettings, type CallSettings } from './call-settings.js';
import { chooseNameToSend, shortenHash } from './names.js';

/** The helper signs copies, so that one caller's files cannot spoil a request that others share. */
export interface Copy {
  original: SelectedFile;
  path: string;
  sha256: string;
  /** The name that it is sent under, unless another file of its request has that name too. */
  name: string;
}

export async function makeCopy(
  original: SelectedFile,
  { scratch, signal }: Workspace,
): Promise<Copy> {
  const path = scratch.next();
  await copyFile(original.path, path);
  // The copy is replaced when it is signed, which Windows refuses for a read-only file.
  await chmod(path, 0o600);
  const sha256 = await computeSha256({ path, size: original.size }, signal);
  const { format } = await identify({ path, name: original.name });
  return { original, path, sha256, name: chooseNameToSend(original.name, format, sha256) };
}

/**
 * Keeps one copy for each key, and gives each a unique name: a hash goes before the extension of
 * equal names. The result does not depend on the order in which the calls arrived.
 */
export function assignUniqueNames(
  copies: readonly Copy[],
  keyOf: (copy: Copy) => string,
): Map<string, Copy> {
  const byKey = new Map<string, Copy>();
  for (const copy of copies.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    if (!byKey.has(keyOf(copy))) byKey.set(keyOf(copy), copy);
  }
  const sameNamed = groupBy([...byKey.values()], ({ name }) => foldName(name));
  const folders = new Set([...sameNamed.keys()].flatMap(listParentFolders));
  for (const [key, copy] of byKey) {
    const folded = foldName(copy.name);
    if (sameNamed.get(folded)?.length === 1 && !folders.has(folded)) continue;
    const { dir, name, ext } = posix.parse(copy.name);
    byKey.set(key, { ...copy, name: posix.join(dir, `${name}-${shortenHash(copy.sha256)}${ext}`) });
  }
  return byKey;
}

function listParentFolders(name: string): string[] {
  const folder = posix.dirname(name);
  return folder === '.' ? [] : [folder, ...listParentFolders(folder)];
}

/** What the setup step has decided. The helper keeps signed files in the plan's `tempFolder`. */
export interface HelperSetup {
  plan: SetupPlan;
  host: Host;
}

/** What came back for one content. Its files stay with the helper, for any later call. */
export interface SignedCopy {
  /** The copy as it was sent. */
  sent: NamedFile;
  file: ResultFile;
  /** The files that the service added beside it, such as `.sig`. */
  additions: ResultFile[];
  /** It is false where the service gave the file back as it was, and added nothing. */
  isSigned: boolean;
  requests: RequestReport[];
  reused: boolean;
  policy: VerificationPolicy;
}

/** Moves copies into a new folder, each under its name. */
export function stage(copies: readonly Copy[], { plan }: HelperSetup): string {
  const folder = mkdtempSync(path.join(plan.tempFolder, 'files-'));
  for (const copy of copies) {
    const target = path.join(folder, copy.name);
    mkdirSync(path.dirname(target), { recursive: true });
    renameSync(copy.path, target);
  }
  return folder;
}

interface StagedBatch {
  folder: string;
  copies: readonly Copy[];
  callSettings: CallSettings;
  /** Whether several calls share the request. */
  isShared: boolean;
  memory: SubmitCache;
}

/** Runs the pipeline on staged copies. Returns each result by the name that it was sent under. */
export async function signCopies(
  { folder, copies, callSettings, isShared, memory }: StagedBatch,
  { plan, host }: HelperSetup,
  context: Context,
): Promise<Map<string, SignedCopy>> {
  const renamed = copies
    .filter(({ name, original }) => name !== original.name)
    .map(({ name, original }) => `${formatPath(plan.cwd, original.path)} is sent as ${name}.`);
  if (renamed.length > 0) log(context, 'info', listLines(renamed));

  const { archive } = callSettings;
  const files = new Map(
    copies.map(({ name, original: { selected } }) => [
      name,
      // One call's file must not stop a request that others need. That call fails by itself.
      isShared ? { ...selected, isAskedFor: false } : selected,
    ]),
  );
  const root =
    findCommonFolder(copies.map(({ original }) => path.dirname(original.path))) ?? plan.cwd;
  const outcome = await execute(
    {
      ...applyCallSettings(plan, callSettings),
      warnings: [],
      source: { kind: 'files', lines: [folder], root: folder, archive, originals: { root, files } },
    },
    host,
    context,
    { memory, scratch: createScratch(plan.tempFolder) },
  );
  if (outcome.kind !== 'signing' || !outcome.unplaced)
    throw new SignstepError('internal', 'Nothing was signed.');
  const { requests, reused = false } = outcome.result;
  const { policy } = outcome.unplaced;

  const unclaimed = new Map(outcome.unplaced.files.map((file) => [file.name, file]));
  const byName = new Map<string, SignedCopy>();
  for (const { name, sha256, original } of copies) {
    const file = unclaimed.get(name);
    if (!file) throw new SignstepError('bad-result', `The result lacks ${name}, which was sent.`);
    unclaimed.delete(name);
    const sent = { name, path: path.join(folder, name), size: original.size };
    const isSigned = file.sha256 !== sha256;
    byName.set(name, { sent, file, additions: [], isSigned, requests, reused, policy });
  }

  for (const added of unclaimed.values()) {
    for (const owner of findOwners(added.name, byName)) {
      owner.additions.push(added);
      owner.isSigned = true;
    }
  }
  return byName;
}

/** `app.tar.gz.sig` belongs to `app.tar.gz`. A file that is named after none belongs to all. */
function findOwners(added: string, byName: ReadonlyMap<string, SignedCopy>): SignedCopy[] {
  for (let end = added.length - 1; end > 0; end--) {
    const owner = byName.get(added.slice(0, end));
    if (owner) return [owner];
  }
  return [...byName.values()];
}
