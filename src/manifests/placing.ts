// What placing needs to keep a release true: refreshed files, a checksum file, and what stays stale.
import { existsSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  haveSameBytes,
  sha256InMemory,
  statIfThere,
  type NamedFile,
  type SizedFile,
} from '../base/files/content.js';
import { displayPath, nameBelow, pathKey, SIGNATURE_NAME } from '../base/files/paths.js';
import type { Placement } from '../base/files/place.js';
import type { Workspace } from '../base/files/scratch.js';
import { option } from '../base/spelling.js';
import { isIntact, locate, type FileNode } from '../inspect/index.js';
import { checksumFile, earlierChecksums } from './checksums.js';
import {
  asRewritten,
  asUnchanged,
  formOnDisk,
  nameFolders,
  realPathOf,
  targetOf,
  type DescribedFile,
  type Layout,
} from './described.js';
import { refuseSealed } from './kinds/sealed.js';
import type { Manifest } from './manifest.js';
import { readNamed, requireMatches, rewriteAll, type Refresh, type Rewritten } from './refresh.js';
import { listFolder } from './search.js';
import { searchStale, type StaleFile } from './stale.js';

/** A file of the result that is about to be placed. `path` is where it is until then. */
export interface Arriving extends NamedFile {
  target: string;
  sha256: string;
  mode: number | undefined;
  /** The local file that it is the signed form of. */
  original?: SizedFile | undefined;
  /** Its unsigned form, local or fetched. */
  sent: SizedFile | undefined;
  /** Undefined where verification is off. */
  node?: FileNode | undefined;
}

export interface Refreshing {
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
interface OwnFile {
  target: string;
  bytes: Buffer;
  earlier: Buffer;
  mode?: number | undefined;
  isInPlace?: boolean;
}

/** The folders to lock, so that no other command changes a named file between reading and placing. */
export function foldersToLock(
  files: readonly Arriving[],
  { list }: Refresh,
  layout: Layout,
): string[] {
  const targets = [
    ...list.find().map((file) => targetOf(file, layout)),
    ...files.map(({ target }) => target).filter((target) => list.covers(target)),
  ];
  return targets.map((file) => path.dirname(realPathOf(file)));
}

/** Reads the named files as they are now, and writes their new forms as scratch files. */
export async function refreshFor(
  files: readonly Arriving[],
  refresh: Refresh,
  layout: Layout,
  { scratch, signal }: Workspace,
): Promise<Refreshing> {
  const { checksums } = layout;
  const named = files.filter((file) => !file.original && refresh.list.covers(file.target));
  const arrived = new Map(named.map((file) => [file.target, file]));
  const signed = files.filter(({ target }) => !arrived.has(target) && target !== checksums);
  const described = signed.flatMap((file) => describeInside(file, signal));
  for (const file of signed) described.push(await describe(file, signal));

  const manifests = await readAll(named, files, refresh, layout);
  const all = [...described, ...signedEarlier(manifests, described, layout, signal)];
  const tools = { keyring: refresh.keyring, signal };
  const rewritten = await rewriteAll(manifests, all, nameFolders(layout), tools);
  const own = rewritten.map((each) => toOwn(each, arrived.get(each.manifest.path), signed, layout));
  const shown = (file: string): string => displayPath(layout.cwd, file);
  const notes = own.map(({ target, bytes, earlier }) =>
    earlier.equals(bytes) ? `${shown(target)} is unchanged.` : `Refreshed ${shown(target)}.`,
  );
  if (checksums !== undefined) {
    const source = files.find(({ target }) => target === checksums)?.path ?? checksums;
    const earlier = earlierChecksums(checksums, source);
    const refreshed = own.map(({ target, bytes }) => ({ target, sha256: sha256InMemory(bytes) }));
    const bytes = checksumFile(checksums, [...signed, ...refreshed], earlier, layout.cwd);
    own.push({ target: checksums, bytes, earlier });
    notes.push(`Wrote ${shown(checksums)}.`);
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
        (clause) => `${shown(manifest.path)}, named in ${option('refresh')}, ${clause}`,
      ),
    ),
    staleFiles,
  };
}

async function describe(file: Arriving, signal: AbortSignal): Promise<DescribedFile> {
  const { target, sent, node } = file;
  const isSame = node ? node.change === 'unchanged' : sent && (await haveSameBytes(sent, file));
  const now = formOnDisk(file, signal, file.sha256);
  const before = isSame ? now : sent && formOnDisk(sent, signal);
  return { target, original: file.original?.path, now, before, isChanged: !isSame };
}

/** The files of a container that it had when it was sent, too. */
function describeInside({ target, node }: Arriving, signal: AbortSignal): DescribedFile[] {
  return locate(node?.entries ?? []).flatMap(({ file, name }) => {
    const place = path.join(target, name);
    const itself = { ...asUnchanged(place, formOnDisk(file, signal)), isInner: true };
    if (file.change === 'unchanged') return itself;
    return file.sent ? { ...itself, before: formOnDisk(file.sent, signal), isChanged: true } : [];
  });
}

/** Whether the service may have made it, as a signature or an attestation of the signed files. */
function mayBeNewSignature({ name, sent, node }: Arriving): boolean {
  if (node?.change === 'added') return true;
  const isSigned = node !== undefined && isIntact(node);
  if (!SIGNATURE_NAME.test(name)) return isSigned && !sent;
  return isSigned || !sent || node?.change === 'changed';
}

/** A named file that comes with the result takes the place of one on the disk. */
async function readAll(
  named: readonly Arriving[],
  files: readonly Arriving[],
  { list }: Refresh,
  layout: Layout,
): Promise<Manifest[]> {
  const targets = named.map(({ target }) => target);
  requireMatches(list, targets, layout.cwd);
  const onDisk = list.find();
  const originals = onDisk.filter((file) => targetOf(file, layout) !== file);
  const copies = originals.map((file) => targetOf(file, layout));
  const replaced = new Set([...copies, ...files.map(({ target }) => target)].map(pathKey));

  const manifests: Manifest[] = [];
  for (const file of onDisk)
    if (!replaced.has(pathKey(file))) manifests.push(await readNamed(file));
  for (const file of named) manifests.push(await readNamed(file.target, file.path));
  return manifests;
}

/**
 * The files that other commands have signed into the output folder. A new copy of a manifest starts
 * from the original, and would otherwise undo their updates.
 */
function signedEarlier(
  manifests: readonly Manifest[],
  files: readonly DescribedFile[],
  layout: Layout,
  signal: AbortSignal,
): DescribedFile[] {
  const { root, outputFolder } = layout;
  const copies = manifests.map((manifest) => targetOf(manifest.path, layout));
  if (root === undefined || outputFolder === undefined || !copies.some(existsSync)) return [];
  const ours = [...copies, ...files.filter(({ isInner }) => !isInner).map(({ target }) => target)];
  const isOurs = new Set(ours.map(pathKey));
  const folders = [...new Set(ours.map((file) => path.dirname(file)))];
  return folders
    .flatMap((folder) => listFolder(folder).files)
    .filter((target) => !isOurs.has(pathKey(target)))
    .flatMap((target) => {
      const original = path.join(root, nameBelow(outputFolder, target));
      const before = statIfThere(original);
      const now = statIfThere(target);
      if (!before?.isFile() || !now || now.size === before.size || now.mtimeMs < before.mtimeMs)
        return [];
      return {
        target,
        original,
        before: formOnDisk({ path: original, size: before.size }, signal),
        now: formOnDisk({ path: target, size: now.size }, signal),
        isChanged: true,
      };
    });
}

function toOwn(
  { manifest, bytes }: Rewritten,
  arrived: Arriving | undefined,
  signed: readonly Arriving[],
  layout: Layout,
): OwnFile {
  const differs = !bytes.equals(manifest.bytes);
  if (differs) {
    const isItsSignature = (file: Arriving): boolean =>
      !file.sent && file.target.startsWith(`${manifest.path}.`) && mayBeNewSignature(file);
    const isSignedNow = arrived && (isIntact(arrived.node ?? {}) || signed.some(isItsSignature));
    refuseSealed(manifest, isSignedNow);
  }
  const target = targetOf(manifest.path, layout);
  return {
    target,
    bytes,
    earlier: manifest.bytes,
    mode: arrived ? arrived.mode : statSync(manifest.path).mode & 0o7777,
    isInPlace: !differs && !arrived && target === manifest.path,
  };
}
