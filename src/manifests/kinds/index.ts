import type { Manifest, ManifestKind } from '../manifest.js';
import { BLOCKMAP } from './blockmap.js';
import { DIGESTS } from './digests.js';
import { DETACHED, SEALED } from './sealed.js';
import { TAURI } from './tauri.js';

/** The first kind that finds a manifest stale gives the remedy. */
const KINDS: readonly ManifestKind[] = [BLOCKMAP, SEALED, TAURI, DETACHED, DIGESTS];

export function detectKinds(manifest: Manifest): ManifestKind[] {
  return KINDS.filter((kind) => kind.fits(manifest));
}
