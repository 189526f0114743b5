import { readdirSync, realpathSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { systemCode } from '../core/errors.js';
import { TEMPORARY_PREFIX } from './paths.js';
import type { Pattern } from './pattern.js';

export interface FoundFile {
  path: string;
  /** With links resolved. */
  realPath: string;
  stats: Stats;
}

/** Undefined where there is nothing, as at the end of a broken link. */
export function statIfThere(target: string): Stats | undefined {
  try {
    return statSync(target, { throwIfNoEntry: false });
  } catch (error) {
    if (['ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].includes(systemCode(error) ?? '')) return undefined;
    throw error;
  }
}

/** The files that a pattern covers, in order of name. Links are followed, but not in circles. */
export function* findFiles(pattern: Pattern): Generator<FoundFile> {
  const { base, hasWildcards } = pattern;

  function* visit(target: string, realPath: string, above: string[]): Generator<FoundFile> {
    const entries = readdirSync(target, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.startsWith(TEMPORARY_PREFIX)) continue;
      const child = path.join(target, entry.name);
      if (hasWildcards && entry.isFile() && !pattern.covers(child)) continue;
      const stats = statIfThere(child);
      if (!stats) continue;
      const isLink = entry.isSymbolicLink();
      const real = isLink ? realpathSync(child) : path.join(realPath, entry.name);
      if (stats.isDirectory()) {
        if (pattern.reaches(child) && !above.includes(real)) {
          yield* visit(child, real, [...above, real]);
        }
      } else if (stats.isFile() && (!isLink || pattern.covers(child))) {
        yield { path: child, realPath: real, stats };
      }
    }
  }

  const stats = statIfThere(base);
  if (!stats) return;
  const realPath = realpathSync(base);
  if (stats.isDirectory()) yield* visit(base, realPath, [realPath]);
  else if (stats.isFile() && !hasWildcards) yield { path: base, realPath, stats };
}
