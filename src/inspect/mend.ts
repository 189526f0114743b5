// The service packs a zip anew, and so loses its modes and links, and makes a wheel's RECORD false.
import { writeFileSync } from 'node:fs';
import type { Workspace } from '../base/files/scratch.js';
import { listNames } from '../base/text.js';
import { listZip, type ZipEntry } from '../base/zip/listing.js';
import { writeZip } from '../base/zip/writer.js';
import { problem, type Problem } from './problems.js';
import { isRepacked, type FileNode, type Located } from './tree.js';
import { withTrueRecord } from './wheel.js';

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
