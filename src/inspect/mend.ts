import { readFileSync, writeFileSync } from 'node:fs';
import { hashFile } from '../base/files/content.js';
import type { Workspace } from '../base/files/scratch.js';
import { LIMITS } from '../base/limits.js';
import { listNames } from '../base/text.js';
import { listZip, type ZipEntry } from '../base/zip/reader.js';
import { writeZip } from '../base/zip/writer.js';
import { problem, type Problem } from './problems.js';
import { isRepacked, type FileNode, type Located } from './tree.js';

// The service packs a zip anew, and so loses its modes and links, and makes a wheel's RECORD false.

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
      mended.push(await mend({ file, name: prefix + file.name, containers }, isSealed));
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
    const contents = await withTrueRecord(inner, workspace);
    const before = new Map((sent.path ? await listZip(sent) : []).map((each) => [each.name, each]));
    const listed = await listZip(file);
    const lost = listed.flatMap(({ name, kind, mode }) => {
      const entry = before.get(name);
      return entry?.mode !== undefined && (entry.kind !== kind || entry.mode !== mode) ? entry : [];
    });
    const rewritten = contents.filter((each, index) => each !== entries[index]);
    if (lost.length === 0 && rewritten.length === 0) return file;

    const hasSignedRecord = entries.some((each) =>
      /\.dist-info\/RECORD\.(jws|p7s)$/.test(each.name),
    );
    if (isSealed || file.format || hasSignedRecord) {
      const harmed = [...rewritten, ...lost.filter(isRunOnUnix)].map((each) => each.name);
      const why = `the service has left ${listNames(harmed, 3)} false, or without its mode or link, and mending that would break the signature on the zip. Sign the zip in a later step.`;
      if (harmed.length > 0) problems.push(problem('unusable', zip, why));
      return file;
    }
    const remaining = [...contents];
    const toZip = listed.map((entry) => {
      const original = before.get(entry.name);
      const { kind, mode } = original?.mode === undefined ? entry : original;
      const common = { mtimeMs: entry.mtimeMs, mode: TYPE_BITS[kind] | (mode ?? USUAL_MODE[kind]) };
      const content = entry.kind === 'folder' ? undefined : remaining.shift();
      return {
        path: content?.path ?? empty(),
        size: content?.size ?? 0,
        name: content?.name ?? `${entry.name}/`,
        ...common,
      };
    });
    const written = await writeZip(toZip, workspace.scratch.next(), workspace.signal);
    return { ...file, ...written, entries: contents };
  }

  function empty(): string {
    const path = workspace.scratch.next();
    writeFileSync(path, '');
    return path;
  }

  return { files: await mendAll(files, folder, []), problems };
}

/** Tools on Windows mark programs as executable too, where that means nothing. */
function isRunOnUnix({ name, kind, mode = 0 }: ZipEntry): boolean {
  if (kind !== 'file') return kind === 'link';
  return (mode & 0o100) !== 0 && !/\.(exe|dll|pyd|bat|cmd|com|ps1)$/i.test(name);
}

// A Python wheel is a zip whose RECORD lists the digest and the size of each of its files.

/** A row of CSV: the name, quoted or not, and then the algorithm and the digest. */
const ROW = /^(?:"((?:[^"\n]|"")+)"|([^",\n]+)),"?(\w+)=([\w-]+)[^\r\n]*/gm;

function recordIn(entries: readonly FileNode[]): FileNode | undefined {
  return entries.find(
    ({ name, size }) => /^[^/]+\.dist-info\/RECORD$/.test(name) && size <= LIMITS.manifestBytes,
  );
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
  const record = /\.whl$/i.test(wheel.name) && recordIn(entries);
  if (!record) return [];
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
