// The service packs a zip anew, and so loses its modes and links and makes a wheel's RECORD false.
import { readFileSync, writeFileSync } from 'node:fs';
import { hashFile, haveSameBytes } from '../base/files/content.js';
import type { Workspace } from '../base/files/scratch.js';
import { LIMITS } from '../base/limits.js';
import { applyEdits, decodeText, type Edit } from '../base/text-file.js';
import { listNames } from '../base/text.js';
import { listZip, type ZipEntry } from '../base/zip/listing.js';
import { writeZip } from '../base/zip/writer.js';
import { problem, type Problem } from './problems.js';
import { isRepacked, type FileNode, type Located } from './tree.js';

const RECORD = /^[^/]+\.dist-info\/RECORD$/;
const RECORD_LINE = /^("?)(.+)\1,(sha\d+)=[\w-]+,\d+(?=\r?$)/gm;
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
      const { kind, mode } =
        before.get(entry.name)?.mode === undefined ? entry : (before.get(entry.name) ?? entry);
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

/** A wheel's RECORD lists the digest and the size of each of its files. */
async function withTrueRecord(
  entries: readonly FileNode[],
  { scratch, signal }: Workspace,
): Promise<readonly FileNode[]> {
  const record = entries.find(({ name }) => RECORD.test(name));
  const news = new Map(
    entries.filter(({ change }) => change !== 'unchanged').map((each) => [each.name, each]),
  );
  if (!record || news.size === 0 || record.size > LIMITS.manifestBytes) return entries;
  const describe = async (file: FileNode, algorithm: string): Promise<string> =>
    `${algorithm}=${(await hashFile(file, algorithm, signal)).toString('base64url')},${file.size}`;

  const saved = decodeText(readFileSync(record.path));
  const edits: Edit[] = [];
  for (const match of saved.text.matchAll(RECORD_LINE)) {
    const [line, quote = '', name = '', algorithm = ''] = match;
    const file = news.get(name.replaceAll('""', '"'));
    if (!file) continue;
    news.delete(file.name);
    edits.push({
      start: match.index,
      length: line.length,
      text: `${quote}${name}${quote},${await describe(file, algorithm)}`,
    });
  }
  for (const file of [...news.values()].filter(({ change }) => change === 'added')) {
    edits.unshift({
      start: 0,
      length: 0,
      text: `"${file.name.replaceAll('"', '""')}",${await describe(file, 'sha256')}\n`,
    });
  }
  const bytes = saved.encode(applyEdits(saved.text, edits));
  const mended = { ...record, path: scratch.next(), size: bytes.length, sha256: undefined };
  writeFileSync(mended.path, bytes);
  return (await haveSameBytes(record, mended))
    ? entries
    : entries.map((each) => (each === record ? mended : each));
}
