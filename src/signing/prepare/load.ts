import path from 'node:path';
import { checkpoint } from '../../core/context.js';
import { sum } from '../../core/lists.js';
import { withFile } from '../../files/content.js';
import { displayPath } from '../../files/paths.js';
import type { LocalFile } from '../../files/select.js';
import { listZip } from '../../files/zip/listing.js';
import { peekEntry } from '../../files/zip/reader.js';
import { guessType, identify } from '../../formats/identify.js';
import type { Upload, UploadEntry } from '../../preflight/configuration/upload.js';
import type { Load } from '../../preflight/subject.js';
import { localFilesOf, type UnsignedArtifact } from '../artifact.js';

/** What `payloads` would put on the service, where they are local files. */
export function loadOf(
  artifacts: readonly UnsignedArtifact[],
  cwd: string,
  signal: AbortSignal,
  measureZip?: (files: readonly LocalFile[]) => Promise<number>,
): Load | undefined {
  const files = artifacts.flatMap(localFilesOf);
  if (files.length === 0) return undefined;
  const bytes = sum(files, ({ size }) => size);
  const [first] = artifacts;
  const folderName = (folder: string): string => displayPath(cwd, folder).replace(/^\.$/, '');

  async function uploads(): Promise<Upload[]> {
    const entries: UploadEntry[] = [];
    for (const file of files) {
      await checkpoint(entries.length, signal);
      entries.push(await entryOf(file, signal));
    }
    if (first?.kind === 'tree') {
      const rootFolder = folderName(first.root);
      return [
        { name: first.zipName, format: undefined, isZip: true, packed: true, rootFolder, entries },
      ];
    }
    return entries.map((entry, index) => ({
      ...entry,
      name: path.posix.basename(entry.name),
      packed: false,
      rootFolder: folderName(path.dirname(files[index]?.path ?? cwd)),
    }));
  }

  const sentBytes = async (): Promise<number | undefined> =>
    first?.kind === 'tree' ? measureZip?.(files) : bytes;
  return { requests: artifacts.length, bytes, sentBytes, uploads };
}

async function entryOf(file: LocalFile, signal: AbortSignal): Promise<UploadEntry> {
  const { name } = file;
  const type = await identify(file);
  // The inside of a zip that cannot be read is left unchecked.
  const entries = type.isZip ? await zipEntries(file, signal).catch(() => undefined) : undefined;
  return { name, ...type, ...(entries && { entries }) };
}

async function zipEntries(zip: LocalFile, signal: AbortSignal): Promise<UploadEntry[]> {
  const listed = await listZip(zip);
  return withFile(zip.path, 'r', async (file) => {
    const entries: UploadEntry[] = [];
    for (const entry of listed) {
      await checkpoint(entries.length, signal);
      const { name, kind } = entry;
      if (kind === 'folder') entries.push({ name: `${name}/`, format: undefined, isZip: false });
      else entries.push({ name, ...guessType(peekEntry(file, entry), name) });
    }
    return entries;
  });
}
