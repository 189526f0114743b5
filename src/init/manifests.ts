import type { LocalFile } from '../files/select.js';
import { hashFile } from '../files/content.js';
import { findStaleCompanions } from '../refresh/companions.js';

export interface Companions {
  /** The files that `refresh` can bring up to date. */
  refreshable: string[];
  /** The files that it cannot, each with what to do instead. */
  others: { path: string; remedy: string }[];
}

/** The checksum, updater and signature files that signing `files` would make stale. */
export async function findCompanions(
  files: readonly LocalFile[],
  folders: readonly string[],
  signal: AbortSignal,
): Promise<Companions> {
  const changed = files.map((file) => ({
    paths: [file.path],
    size: file.size,
    digest: () => Promise.resolve(Buffer.alloc(0)),
    digestBefore: (algorithm: string) => hashFile(file, algorithm, signal),
  }));
  const stale = await findStaleCompanions(changed, { folders, upToDate: [], arriving: new Map() });
  return {
    refreshable: stale.filter(({ remedy }) => remedy.includes('refresh')).map(({ path }) => path),
    others: stale.filter(({ remedy }) => !remedy.includes('refresh')),
  };
}
