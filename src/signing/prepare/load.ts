import path from 'node:path';
import { sum } from '../../base/collections.js';
import { checkpoint } from '../../base/context.js';
import { displayPath } from '../../base/files/paths.js';
import type { LocalFile } from '../../base/files/select.js';
import type { Inspector, Upload, UploadEntry } from '../../configuration/index.js';
import { localFilesOf } from '../artifact.js';
import type { Load } from '../checks/subject.js';
import type { Prepared } from './index.js';

/** What a signing would put on the service, where that is local files. */
export function loadOf(
  { artifacts, skipped }: Pick<Prepared, 'artifacts' | 'skipped'>,
  cwd: string,
  signal: AbortSignal,
  measureZip?: (files: readonly LocalFile[]) => Promise<number>,
): Load | undefined {
  const files = artifacts.flatMap(localFilesOf);
  if (files.length === 0) return undefined;
  const bytes = sum(files, ({ size }) => size);
  const [first] = artifacts;
  const folderName = (folder: string): string => displayPath(cwd, folder).replace(/^\.$/, '');

  async function describe(some: LocalFile[], inspector: Inspector): Promise<UploadEntry[]> {
    const entries: UploadEntry[] = [];
    for (const file of some) {
      await checkpoint(entries.length, signal);
      entries.push(await inspector.describe(file));
    }
    return entries;
  }

  async function uploads(inspector: Inspector): Promise<Upload[]> {
    const entries = await describe(files, inspector);
    if (first?.kind !== 'tree') {
      return entries.map((entry, index) => ({
        ...entry,
        name: path.posix.basename(entry.name),
        packed: false,
        rootFolder: folderName(path.dirname(files[index]?.path ?? cwd)),
      }));
    }
    const skippedFiles = skipped.map(({ file }) => file);
    const zip: Upload = {
      name: first.zipName,
      format: undefined,
      isZip: true,
      packed: true,
      rootFolder: folderName(first.root),
      entries,
      skipped: await describe(skippedFiles, inspector),
    };
    return [zip];
  }

  const sentBytes = async (): Promise<number | undefined> =>
    first?.kind === 'tree' ? measureZip?.(files) : bytes;
  return { requests: artifacts.length, bytes, sentBytes, uploads };
}
