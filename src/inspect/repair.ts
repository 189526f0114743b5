import { isAscii, isUtf8 } from 'node:buffer';
import { writeFileSync } from 'node:fs';
import type { Workspace } from '../base/files/scratch.js';
import { listNames } from '../base/text.js';
import { listZip, type ZipEntry } from '../base/zip/reader.js';
import { writeZip, type FileToZip } from '../base/zip/writer.js';
import { createProblem, type Problem } from './problems.js';
import { isRepacked, matchNames, type FileNode, type LocatedFile } from './tree.js';
import { checkRecordSize, updateRecord } from './wheel.js';

// The service packs a zip anew. That can lose its modes, its links, its empty folders and the bytes
// of its names, and it makes a wheel's RECORD false.

const TYPE_BITS = { file: 0o100000, folder: 0o040000, link: 0o120000 };
const USUAL_MODE = { file: 0o644, folder: 0o755, link: 0o777 };

/**
 * Repairs each zip among the verified files. A zip that is covered by a signature cannot be
 * repaired.
 */
export async function repairZips(
  files: readonly FileNode[],
  folder: string,
  workspace: Workspace,
): Promise<{ files: FileNode[]; problems: Problem[] }> {
  const problems: Problem[] = [];

  async function repairAll(
    siblings: readonly FileNode[],
    prefix: string,
    containers: FileNode[],
  ): Promise<FileNode[]> {
    const signed = new Set(siblings.map(({ pairing }) => pairing?.signs));
    const repaired: FileNode[] = [];
    for (const file of siblings) {
      const isSealed =
        signed.has(file.name) || containers.some((each) => each.format ?? each.pairing);
      const name =
        (containers.length === 0 ? file.selected?.name : undefined) ?? prefix + file.name;
      repaired.push(await repairZip({ file, name, containers }, isSealed));
    }
    return repaired;
  }

  async function repairZip(zip: LocatedFile, isSealed: boolean): Promise<FileNode> {
    const { file, name, containers } = zip;
    const { sent, entries } = file;
    if (!sent?.entries || !entries || !isRepacked(file)) return file;
    const inner = await repairAll(entries, `${name}/`, [...containers, file]);
    // A package is what its format says, with or without modes.
    if (sent.format) return file;
    problems.push(...checkRecordSize(zip));
    const contents = await updateRecord(inner, workspace);
    const comparison = compareEntries(await listZip(file), sent.path ? await listZip(sent) : []);
    const { lostModes, renamed, droppedFolders } = comparison;
    const rewritten = contents.filter((each, index) => each !== entries[index]);
    if ([lostModes, renamed, droppedFolders, rewritten].flat().length === 0) return file;

    const hasSignedRecord = entries.some((each) =>
      /\.dist-info\/RECORD\.(jws|p7s)$/.test(each.name),
    );
    if (isSealed || file.format || hasSignedRecord) {
      problems.push(...reportUnrepairable(zip, rewritten, comparison));
      return file;
    }
    const { scratch, signal } = workspace;
    const written = await writeZip(
      planEntries(comparison, contents, workspace),
      scratch.next(),
      signal,
    );
    return { ...file, ...written, entries: contents };
  }

  return { files: await repairAll(files, folder, []), problems };
}

interface Comparison {
  returned: readonly ZipEntry[];
  /** What each returned entry was sent as. */
  originals: ReadonlyMap<ZipEntry, ZipEntry>;
  /** These three hold entries as they were sent. */
  lostModes: ZipEntry[];
  renamed: ZipEntry[];
  droppedFolders: ZipEntry[];
}

const isFolder = ({ kind }: ZipEntry): boolean => kind === 'folder';
const isNoFolder = (entry: ZipEntry): boolean => !isFolder(entry);

function compareEntries(returned: readonly ZipEntry[], sent: readonly ZipEntry[]): Comparison {
  const originals = new Map([
    ...matchNames(returned.filter(isNoFolder), sent.filter(isNoFolder)),
    ...matchNames(returned.filter(isFolder), sent.filter(isFolder)),
  ]);
  const kept = new Set(originals.values());
  const findOriginals = (differs: (entry: ZipEntry, original: ZipEntry) => boolean): ZipEntry[] =>
    [...originals].filter((pair) => differs(...pair)).map(([, original]) => original);
  return {
    returned,
    originals,
    lostModes: findOriginals(hasLostMode),
    renamed: findOriginals(isEncodedAnew),
    droppedFolders: sent.filter((entry) => isFolder(entry) && !kept.has(entry)),
  };
}

function hasLostMode({ kind, mode }: ZipEntry, original: ZipEntry): boolean {
  return original.mode !== undefined && (original.kind !== kind || original.mode !== mode);
}

/** An ASCII name reads the same in every encoding. */
function isEncodedAnew({ name, storedName }: ZipEntry, original: ZipEntry): boolean {
  const before = original.storedName;
  if (isAscii(before.bytes)) return false;
  const isSame = before.bytes.equals(storedName.bytes) && before.isUtf8 === storedName.isUtf8;
  return !isSame || name !== original.name;
}

/** Returns the entries of the repaired zip. `contents` are the returned files, in their order. */
function planEntries(
  { returned, originals, droppedFolders }: Comparison,
  contents: readonly FileNode[],
  { scratch }: Workspace,
): FileToZip[] {
  const nothing = { path: scratch.next(), size: 0 };
  writeFileSync(nothing.path, '');
  const remaining = contents.values();
  return [...returned, ...droppedFolders].map((entry) => {
    const original = originals.get(entry) ?? entry;
    const { kind, mode = USUAL_MODE[kind] } = original.mode === undefined ? entry : original;
    const { path, size } = isFolder(entry) ? nothing : (remaining.next().value ?? nothing);
    const { name, storedName } = original;
    return { path, size, name, storedName, mtimeMs: entry.mtimeMs, mode: TYPE_BITS[kind] | mode };
  });
}

/** Returns the harm that stays in a zip that something signs, as far as its users would notice. */
function reportUnrepairable(
  zip: LocatedFile,
  rewritten: readonly FileNode[],
  { lostModes, renamed }: Comparison,
): Problem[] {
  const garbled = renamed.filter(({ storedName }) => !isUtf8(storedName.bytes));
  const harmed = [...rewritten, ...lostModes.filter(isRunOnUnix), ...garbled].map(
    ({ name }) => name,
  );
  const why = `the service has left ${listNames(harmed, 3)} false, or without its mode, link or name, and mending that would break the signature on the zip. Sign the zip in a later step.`;
  return harmed.length > 0 ? [createProblem('unusable', zip, { reason: why })] : [];
}

/** Tools on Windows mark programs as executable too, where that means nothing. */
function isRunOnUnix({ name, kind, mode = 0 }: ZipEntry): boolean {
  if (kind !== 'file') return kind === 'link';
  return (mode & 0o100) !== 0 && !/\.(exe|dll|pyd|bat|cmd|com|ps1)$/i.test(name);
}
