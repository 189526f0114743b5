import path from 'node:path';
import { SignstepError } from '../core/errors.js';
import type { Pattern } from '../files/pattern.js';
import { exclusionsOf, noMatch, parseLines } from '../files/select.js';
import { findFiles } from '../files/walk.js';
import { readManifest, type Manifest } from './refresh.js';

/** What `refresh` names. */
export interface RefreshList {
  /** Those that are on the disk before signing. */
  manifests: Manifest[];
  /** Whether it names a file that comes with the result. */
  covers(file: string): boolean;
  /** Throws if a line names no file, on the disk or among `arriving`. */
  requireMatches(arriving: readonly string[]): void;
}

/** With `isLocal`, every line must match now. Otherwise a manifest can come with the result. */
export async function findManifests(
  refresh: readonly string[],
  cwd: string,
  isLocal: boolean,
): Promise<RefreshList> {
  const lines = await parseLines(refresh, cwd);
  const includes = lines.flatMap(({ pattern, excludes }, index) =>
    excludes ? [] : [{ pattern, exclusions: exclusionsOf(lines, index) }],
  );
  const covers = (file: string): boolean =>
    includes.some(
      ({ pattern, exclusions }) =>
        pattern.covers(file) && !exclusions.some((each) => each.covers(file)),
    );

  const found = new Map<Pattern, string[]>(
    includes.map(({ pattern }) => [pattern, [...findFiles(pattern)].map((file) => file.path)]),
  );
  const requireMatches = (arriving: readonly string[]): void => {
    const unmatched = [...found]
      .filter(([pattern, files]) => !files.length && !arriving.some((file) => pattern.covers(file)))
      .map(([pattern]) => pattern);
    if (unmatched.length > 0) throw noMatch('refresh', unmatched, cwd);
  };
  if (isLocal) requireMatches([]);

  const paths = new Set([...found.values()].flat().filter(covers));
  const manifests = await Promise.all([...paths].map((file) => readManifest(file)));
  for (const manifest of manifests) requireClaims(manifest);
  return { manifests, covers, requireMatches };
}

function requireClaims(manifest: Manifest): void {
  const name = path.basename(manifest.path);
  if (manifest.file.text.includes('-----BEGIN PGP SIGNED MESSAGE-----')) throw signedManifest(name);
  if (manifest.claims.length > 0) return;
  throw new SignstepError(
    'usage',
    `${name}, named in refresh, holds no hash to bring up to date.`,
    {
      hint: "Name only checksum files and electron-builder's latest*.yml files in refresh.",
    },
  );
}

export function signedManifest(name: string): SignstepError {
  return new SignstepError(
    'usage',
    `${name}, named in refresh, is signed, and rewriting it would break its signature.`,
    {
      hint: 'Refresh it first, and sign it in a later step.',
    },
  );
}
