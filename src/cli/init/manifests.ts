import { displayPath } from '../../base/files/paths.js';
import type { LocalFile } from '../../base/files/select.js';
import { findCompanions, type StaleFile } from '../../manifests/index.js';

/** What to do about the checksum, updater and signature files that signing would make stale. */
export interface Manifests {
  /** The files for `refresh`. */
  refresh: string[];
  /** Those of them that can be refreshed only with Tauri's private key. */
  needingKey: string[];
  /** One for each file that `refresh` cannot bring up to date. */
  warnings: string[];
}

export async function findManifests(
  changed: readonly LocalFile[],
  { root, cwd }: { root: string | undefined; cwd: string },
  signal: AbortSignal,
): Promise<Manifests> {
  const found = await findCompanions(changed, [...new Set([root ?? cwd, cwd])], signal);
  const nameOf = ({ path }: StaleFile): string => displayPath(cwd, path);
  const refreshable = found.filter(({ canRefresh }) => canRefresh);
  return {
    refresh: refreshable.map(nameOf).sort(),
    needingKey: refreshable
      .filter(({ remedy }) => remedy.includes('tauri-private-key'))
      .map(nameOf),
    warnings: found
      .filter(({ canRefresh }) => !canRefresh)
      .map((file) => `Signing will make ${nameOf(file)} stale. ${file.remedy}`),
  };
}
