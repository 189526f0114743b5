import { displayPath } from '../../base/files/paths.js';
import type { LocalFile } from '../../base/files/select.js';
import { findStale, type StaleFile } from '../../manifests/index.js';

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
  selected: readonly LocalFile[],
  { root, cwd }: { root: string | undefined; cwd: string },
  signal: AbortSignal,
): Promise<Manifests> {
  const changing = new Set(selected.map(({ path }) => path));
  const layout = { cwd, root, outputFolder: undefined };
  const signing = { selected, changing, replaced: [], refresh: undefined, layout };
  const found = await findStale(signing, signal);
  const namesOf = (isWanted: (file: StaleFile) => boolean): string[] =>
    found.filter(isWanted).map(({ path }) => displayPath(cwd, path));
  return {
    refresh: namesOf(({ remedy }) => remedy !== 'make again').sort(),
    needingKey: namesOf(({ remedy }) => remedy === 'refresh with the Tauri key'),
    warnings: namesOf(({ remedy }) => remedy === 'make again').map(
      (name) => `Signing will make ${name} stale. Make it again, with the tool that made it.`,
    ),
  };
}
