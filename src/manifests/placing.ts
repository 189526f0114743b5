// What placing needs to keep a release true: refreshed files, a checksum file, and what stays stale.
import { existsSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  haveSameBytes,
  computeSha256InMemory,
  statIfExists,
  type NamedFile,
  type SizedFile,
} from '../base/files/content.js';
import { formatPath, toRelativeName, toPathKey, SIGNATURE_NAME } from '../base/files/paths.js';
import type { Placement } from '../base/files/place.js';
import type { Workspace } from '../base/files/scratch.js';
import { spellOption } from '../base/spelling.js';
import { isIntact, flattenTree, type FileNode } from '../inspect/index.js';
import { renderChecksumFile, readExistingChecksums } from './checksums.js';
import {
  asRewritten,
  asUnchanged,
  describeOnDisk,
  listBaseFolders,
  getRealPathIfExists,
  getTargetPath,
  type DescribedFile,
  type FolderLayout,
} from './described.js';
import { refuseSealed } from './kinds/sealed.js';
import type { Manifest } from './manifest.js';
import {
  readNamed,
  requireMatches,
  rewriteAll,
  type RefreshPlan,
  type RewrittenManifest,
} from './refresh.js';
import { listFolder } from './search.js';
import { searchStale, type StaleFile } from './stale.js';

/** A file of the result that is about to be placed. `path` is where it is until then. */
export interface IncomingFile extends NamedFile {
  target: string;
  sha256: string;
  mode: number | undefined;
  /** The local file that it is the signed form of. */
  original?: SizedFile | undefined;
  /** Its unsigned form, local or fetched. */
  sent: SizedFile | undefined;
  /** It is undefined where verification is off. */
  node?: FileNode | undefined;
}

export interface RefreshResult {
  /** The files that `refresh` and `checksums` add to the result. */
  targets: string[];
  /** Those of them that are not in place already. */
  placements: Placement[];
  /** To be said once the files are in place. */
  notes: string[];
  warnings: string[];
  staleFiles: StaleFile[];
}

/** A file that signstep writes beside the signed ones. */
interface GeneratedFile {
  target: string;
  bytes: Buffer;
  earlier: Buffer;
  mode?: number | undefined;
  isInPlace?: boolean;
}

/** The folders to lock, so that no other command changes a named file between reading and placing. */
export function listFoldersToLock(
  files: readonly IncomingFile[],
  { list }: RefreshPlan,
  layout: FolderLayout,
): string[] {
  const targets = [
    ...list.find().map((file) => getTargetPath(file, layout)),
    ...files.map(({ target }) => target).filter((target) => list.covers(target)),
  ];
  return targets.map((file) => path.dirname(getRealPathIfExists(file)));
}

/** Reads the named files as they are now, and writes their new forms as scratch files. */
export async function refreshManifests(
  files: readonly IncomingFile[],
  refresh: RefreshPlan,
  layout: FolderLayout,
  { scratch, signal }: Workspace,
): Promise<RefreshResult> {
  const { checksums } = layout;
  const named = files.filter((file) => !file.original && refresh.list.covers(file.target));
  const arrived = new Map(named.map((file) => [file.target, file]));
  const signed = files.filter(({ target }) => !arrived.has(target) && target !== checksums);
  const described = signed.flatMap((file) => describeInside(file, signal));
  for (const file of signed) described.push(await describe(file, signal));

  const manifests = await readAll(named, files, refresh, layout);
  const all = [...described, ...findSignedEarlier(manifests, described, layout, signal)];
  const tools = { keyring: refresh.keyring, signal };
  const rewritten = await rewriteAll(manifests, all, listBaseFolders(layout), tools);
  const own = rewritten.map((each) =>
    toGeneratedFile(each, arrived.get(each.manifest.path), signed, layout),
  );
  const formatName = (file: string): string => formatPath(layout.cwd, file);
  const notes = own.map(({ target, bytes, earlier }) =>
    earlier.equals(bytes)
      ? `${formatName(target)} is unchanged.`
      : `Refreshed ${formatName(target)}.`,
  );
  if (checksums !== undefined) {
    const source = files.find(({ target }) => target === checksums)?.path ?? checksums;
    const earlier = readExistingChecksums(checksums, source);
    const refreshed = own.map(({ target, bytes }) => ({
      target,
      sha256: computeSha256InMemory(bytes),
    }));
    const bytes = renderChecksumFile(checksums, [...signed, ...refreshed], earlier, layout.cwd);
    own.push({ target: checksums, bytes, earlier });
    notes.push(`Wrote ${formatName(checksums)}.`);
  }

  const search = {
    selected: described,
    written: own.map(({ target, earlier, bytes }) => asRewritten(target, earlier, bytes)),
    upToDate: signed.filter(mayBeNewSignature).map(({ target }) => target),
  };
  const staleFiles = await searchStale(search, layout, signal);
  return {
    targets: own.map(({ target }) => target),
    placements: own
      .filter(({ isInPlace }) => !isInPlace)
      .map(({ target, bytes, mode }) => {
        const source = scratch.next();
        writeFileSync(source, bytes);
        return { source, target, mode };
      }),
    notes,
    warnings: rewritten.flatMap(({ manifest, isMatched, warnings = [] }) =>
      (isMatched ? warnings : ['lists none of the signed files.']).map(
        (clause) => `${formatName(manifest.path)}, named in ${spellOption('refresh')}, ${clause}`,
      ),
    ),
    staleFiles,
  };
}

async function describe(file: IncomingFile, signal: AbortSignal): Promise<DescribedFile> {
  const { target, sent, node } = file;
  const isSame = node ? node.change === 'unchanged' : sent && (await haveSameBytes(sent, file));
  const now = describeOnDisk(file, signal, file.sha256);
  const before = isSame ? now : sent && describeOnDisk(sent, signal);
  return { target, original: file.original?.path, now, before, isChanged: !isSame };
}

/** Returns the files of a container that it had when it was sent, too. */
function describeInside({ target, node }: IncomingFile, signal: AbortSignal): DescribedFile[] {
  return flattenTree(node?.entries ?? []).flatMap(({ file, name }) => {
    const place = path.join(target, name);
    const itself = { ...asUnchanged(place, describeOnDisk(file, signal)), isInner: true };
    if (file.change === 'unchanged') return itself;
    return file.sent
      ? { ...itself, before: describeOnDisk(file.sent, signal), isChanged: true }
      : [];
  });
}

/** Whether the service may have made it, as a signature or an attestation of the signed files. */
function mayBeNewSignature({ name, sent, node }: IncomingFile): boolean {
  if (node?.change === 'added') return true;
  const isSigned = node !== undefined && isIntact(node);
  if (!SIGNATURE_NAME.test(name)) return isSigned && !sent;
  return isSigned || !sent || node?.change === 'changed';
}

/** A named file that comes with the result takes the place of one on the disk. */
async function readAll(
  named: readonly IncomingFile[],
  files: readonly IncomingFile[],
  { list }: RefreshPlan,
  layout: FolderLayout,
): Promise<Manifest[]> {
  const targets = named.map(({ target }) => target);
  requireMatches(list, targets, layout.cwd);
  const onDisk = list.find();
  const originals = onDisk.filter((file) => getTargetPath(file, layout) !== file);
  const copies = originals.map((file) => getTargetPath(file, layout));
  const replaced = new Set([...copies, ...files.map(({ target }) => target)].map(toPathKey));

  const manifests: Manifest[] = [];
  for (const file of onDisk)
    if (!replaced.has(toPathKey(file))) manifests.push(await readNamed(file));
  for (const file of named) manifests.push(await readNamed(file.target, file.path));
  return manifests;
}

/**
 * Returns the files that other commands have signed into the output folder. A new copy of a
 * manifest starts from the original, and would otherwise undo their updates.
 */
function findSignedEarlier(
  manifests: readonly Manifest[],
  files: readonly DescribedFile[],
  layout: FolderLayout,
  signal: AbortSignal,
): DescribedFile[] {
  const { root, outputFolder } = layout;
  const copies = manifests.map((manifest) => getTargetPath(manifest.path, layout));
  if (root === undefined || outputFolder === undefined || !copies.some(existsSync)) return [];
  const ours = [...copies, ...files.filter(({ isInner }) => !isInner).map(({ target }) => target)];
  const isOurs = new Set(ours.map(toPathKey));
  const folders = [...new Set(ours.map((file) => path.dirname(file)))];
  return folders
    .flatMap((folder) => listFolder(folder).files)
    .filter((target) => !isOurs.has(toPathKey(target)))
    .flatMap((target) => {
      const original = path.join(root, toRelativeName(outputFolder, target));
      const before = statIfExists(original);
      const now = statIfExists(target);
      if (!before?.isFile() || !now || now.size === before.size || now.mtimeMs < before.mtimeMs)
        return [];
      return {
        target,
        original,
        before: describeOnDisk({ path: original, size: before.size }, signal),
        now: describeOnDisk({ path: target, size: now.size }, signal),
        isChanged: true,
      };
    });
}

function toGeneratedFile(
  { manifest, bytes }: RewrittenManifest,
  arrived: IncomingFile | undefined,
  signed: readonly IncomingFile[],
  layout: FolderLayout,
): GeneratedFile {
  const differs = !bytes.equals(manifest.bytes);
  if (differs) {
    const isItsSignature = (file: IncomingFile): boolean =>
      !file.sent && file.target.startsWith(`${manifest.path}.`) && mayBeNewSignature(file);
    const isSignedNow = arrived && (isIntact(arrived.node ?? {}) || signed.some(isItsSignature));
    refuseSealed(manifest, isSignedNow);
  }
  const target = getTargetPath(manifest.path, layout);
  return {
    target,
    bytes,
    earlier: manifest.bytes,
    mode: arrived ? arrived.mode : statSync(manifest.path).mode & 0o7777,
    isInPlace: !differs && !arrived && target === manifest.path,
  };
}
