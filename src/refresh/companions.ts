import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathKey } from '../files/paths.js';
import { readManifest, refreshOne } from './refresh.js';
import type { ChangedFile } from './subjects.js';

export interface StaleCompanion {
  path: string;
  /** How to make it again. */
  remedy: string;
}

const SIGN_AGAIN = 'Sign the signed file again with the tool that made it.';

/** By the ending that they add to the name of the file that they describe. */
const REMEDIES: Record<string, string> = {
  '.blockmap':
    'Make it again from the signed file (app-builder blockmap --input <file> --output <file>.blockmap), or delete it, and updates download the whole file.',
  '.sig':
    "Make it again from the signed file: for Tauri's updater with `tauri signer sign <file>`, and put the new value in latest.json.",
  '.asc': 'Make it again from the signed file: gpg --armor --detach-sign <file>.',
  '.minisig': 'Make it again from the signed file: minisign -Sm <file>.',
  '.zsync': 'Make it again from the signed file: zsyncmake <file>.',
  '.gpg': SIGN_AGAIN,
  '.p7s': SIGN_AGAIN,
  '.sigstore.json': SIGN_AGAIN,
  '.sigstore': SIGN_AGAIN,
};

const MANIFEST_NAME =
  /^(latest|beta|alpha).*\.ya?ml$|sums?(\.txt)?$|checksum|^(sha|md5)\d*sums|^RELEASES$|^(sha\d+|hashes)(\.txt)?$|\.(sha\d+|md5)(\.txt)?$/i;

export interface Surroundings {
  folders: readonly string[];
  /** Files that were made or rewritten along with the signing. */
  upToDate: readonly string[];
  /** Files that are about to be placed: where their content is now, by where it is going. */
  arriving: ReadonlyMap<string, string>;
}

/** Files that will still describe what `changed` were before signing. */
export async function findStaleCompanions(
  changed: readonly ChangedFile[],
  { folders, upToDate, arriving }: Surroundings,
): Promise<StaleCompanion[]> {
  const targets = changed.flatMap((file) => file.paths.slice(0, 1));
  const isChanged = setOf(targets);
  const isUpToDate = setOf(upToDate);
  const searched = new Set([...targets.map((file) => path.dirname(file)), ...folders]);
  const stale: StaleCompanion[] = [];

  for (const file of new Set([...[...searched].flatMap(filesIn), ...arriving.keys()])) {
    if (isUpToDate(file)) continue;
    const ending = /\.sigstore\.json$/i.exec(file)?.[0] ?? path.extname(file);
    const remedy = REMEDIES[ending.toLowerCase()];
    if (remedy !== undefined) {
      if (isChanged(file.slice(0, -ending.length))) stale.push({ path: file, remedy });
    } else if (
      MANIFEST_NAME.test(path.basename(file)) &&
      (await isStale(file, arriving.get(file), changed, folders))
    ) {
      stale.push({ path: file, remedy: 'Name it in refresh, or make it again after signing.' });
    }
  }
  return stale;
}

function setOf(paths: readonly string[]): (file: string) => boolean {
  const keys = new Set(paths.map(pathKey));
  return (file) => keys.has(pathKey(file));
}

// These files were not asked for, so one that cannot be read is no reason to fail.

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => path.join(folder, name));
  } catch {
    return [];
  }
}

async function isStale(
  file: string,
  source: string | undefined,
  changed: readonly ChangedFile[],
  folders: readonly string[],
): Promise<boolean> {
  try {
    const { manifest, bytes, staysStale } = await refreshOne(
      await readManifest(file, source),
      changed,
      folders,
    );
    return staysStale || !bytes.equals(manifest.bytes);
  } catch {
    return false;
  }
}
