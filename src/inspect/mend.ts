import { isAscii, isUtf8 } from 'node:buffer';
import { readFileSync, writeFileSync } from 'node:fs';
import { hashFile } from '../base/files/content.js';
import type { Workspace } from '../base/files/scratch.js';
import { describeByteLimit, LIMITS } from '../base/limits.js';
import { listNames } from '../base/text.js';
import { listZip, type ZipEntry } from '../base/zip/reader.js';
import { writeZip, type FileToZip } from '../base/zip/writer.js';
import { problem, type Problem } from './problems.js';
import { isRepacked, matchNames, type FileNode, type Located } from './tree.js';

// The service packs a zip anew. That can lose its modes, its links, its empty folders and the bytes
// of its names, and it makes a wheel's RECORD false.

const TYPE_BITS = { file: 0o100000, folder: 0o040000, link: 0o120000 };
const USUAL_MODE = { file: 0o644, folder: 0o755, link: 0o777 };

/** The verified files, each zip among them mended. One that something signs cannot be. */
export async function mendZips(
  files: readonly FileNode[],
  folder: string,
  workspace: Workspace,
): Promise<{ files: FileNode[]; problems: Problem[] }> {
  const problems: Problem[] = [];

  async function mendAll(
    siblings: readonly FileNode[],
    prefix: string,
    containers: FileNode[],
  ): Promise<FileNode[]> {
    const signed = new Set(siblings.map(({ pairing }) => pairing?.signs));
    const mended: FileNode[] = [];
    for (const file of siblings) {
      const isSealed =
        signed.has(file.name) || containers.some((each) => each.format ?? each.pairing);
      const name =
        (containers.length === 0 ? file.selected?.name : undefined) ?? prefix + file.name;
      mended.push(await mend({ file, name, containers }, isSealed));
    }
    return mended;
  }

  async function mend(zip: Located, isSealed: boolean): Promise<FileNode> {
    const { file, name, containers } = zip;
    const { sent, entries } = file;
    if (!sent?.entries || !entries || !isRepacked(file)) return file;
    const inner = await mendAll(entries, `${name}/`, [...containers, file]);
    // A package is what its format says, with or without modes.
    if (sent.format) return file;
    problems.push(...checkRecordSize(zip));
    const contents = await withTrueRecord(inner, workspace);
    const comparison = compareEntries(await listZip(file), sent.path ? await listZip(sent) : []);
    const { lostModes, renamed, droppedFolders } = comparison;
    const rewritten = contents.filter((each, index) => each !== entries[index]);
    if ([lostModes, renamed, droppedFolders, rewritten].flat().length === 0) return file;

    const hasSignedRecord = entries.some((each) =>
      /\.dist-info\/RECORD\.(jws|p7s)$/.test(each.name),
    );
    if (isSealed || file.format || hasSignedRecord) {
      problems.push(...reportUnmendable(zip, rewritten, comparison));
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

  return { files: await mendAll(files, folder, []), problems };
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

/** The entries of the mended zip. `contents` are the returned files, in their order. */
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

/** The harm that stays in a zip that something signs, as far as its users would notice. */
function reportUnmendable(
  zip: Located,
  rewritten: readonly FileNode[],
  { lostModes, renamed }: Comparison,
): Problem[] {
  const garbled = renamed.filter(({ storedName }) => !isUtf8(storedName.bytes));
  const harmed = [...rewritten, ...lostModes.filter(isRunOnUnix), ...garbled].map(
    ({ name }) => name,
  );
  const why = `the service has left ${listNames(harmed, 3)} false, or without its mode, link or name, and mending that would break the signature on the zip. Sign the zip in a later step.`;
  return harmed.length > 0 ? [problem('unusable', zip, why)] : [];
}

/** Tools on Windows mark programs as executable too, where that means nothing. */
function isRunOnUnix({ name, kind, mode = 0 }: ZipEntry): boolean {
  if (kind !== 'file') return kind === 'link';
  return (mode & 0o100) !== 0 && !/\.(exe|dll|pyd|bat|cmd|com|ps1)$/i.test(name);
}

// A Python wheel is a zip whose RECORD lists the digest and the size of each of its files.

/** A row of CSV: the name, quoted or not, and then the algorithm and the digest. */
const ROW = /^(?:"((?:[^"\n]|"")+)"|([^",\n]+)),"?(\w+)=([\w-]+)[^\r\n]*/gm;

const isRecord = ({ name }: FileNode): boolean => /^[^/]+\.dist-info\/RECORD$/.test(name);

function recordIn(entries: readonly FileNode[]): FileNode | undefined {
  return entries.find((entry) => isRecord(entry) && entry.size <= LIMITS.manifestBytes);
}

function checkRecordSize({ file, name }: Located): Problem[] {
  const reason = `it is over ${describeByteLimit(LIMITS.manifestBytes)}`;
  return (file.entries ?? [])
    .filter((entry) => isRecord(entry) && entry.size > LIMITS.manifestBytes)
    .map((record) => problem('unchecked', `${name}/${record.name}`, reason));
}

function nameIn([, quoted, plain = '']: readonly (string | undefined)[]): string {
  return quoted?.replaceAll('""', '"') ?? plain;
}

/** The same entries, with a RECORD that is true of those that signing has changed or added. */
async function withTrueRecord(
  entries: readonly FileNode[],
  { scratch, signal }: Workspace,
): Promise<readonly FileNode[]> {
  const record = recordIn(entries);
  if (!record) return entries;
  const rows = new Map<string, string>();
  let added = '';
  for (const file of entries.filter(({ change }) => change !== 'unchanged')) {
    const digest = (await hashFile(file, 'sha256', signal)).toString('base64url');
    const name = /[",]/.test(file.name) ? `"${file.name.replaceAll('"', '""')}"` : file.name;
    const row = `${name},sha256=${digest},${file.size}`;
    rows.set(file.name, row);
    if (file.change === 'added') added += `${row}\n`;
  }
  const before = readFileSync(record.path, 'utf8');
  const after =
    added + before.replace(ROW, (...row: string[]) => rows.get(nameIn(row)) ?? row[0] ?? '');
  if (after === before) return entries;
  const path = scratch.next();
  writeFileSync(path, after);
  const mended = { ...record, path, size: Buffer.byteLength(after), sha256: undefined };
  return entries.map((each) => (each === record ? mended : each));
}

/** Another tool may have signed a file in a wheel, and left the RECORD as it was. */
export async function checkWheel(wheel: Located): Promise<Problem[]> {
  const { entries = [] } = wheel.file;
  if (!/\.whl$/i.test(wheel.name)) return [];
  const record = recordIn(entries);
  if (!record) return checkRecordSize(wheel);
  const byName = new Map(entries.map((file) => [file.name, file]));
  const wrong: string[] = [];
  for (const row of readFileSync(record.path, 'utf8').matchAll(ROW)) {
    const [, , , algorithm = '', digest] = row;
    const file = byName.get(nameIn(row));
    if (!file || !/^sha(256|384|512)$/.test(algorithm)) continue;
    if ((await hashFile(file, algorithm)).toString('base64url') !== digest) wrong.push(file.name);
  }
  const why = `its RECORD is false for ${listNames(wrong, 3)}. Build the wheel again, and have signstep sign inside it.`;
  return wrong.length > 0 ? [problem('unusable', wheel, why)] : [];
}
