import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, realpathSync, type Stats } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../errors.js';
import { statIfThere } from './content.js';
import { TEMPORARY_PREFIX } from './paths.js';
import { selects, type Inclusion, type Pattern } from './pattern.js';

export interface FoundFile {
  path: string;
  /** With links resolved. */
  realPath: string;
  stats: Stats;
}

/** The files that a pattern covers, in order of name. Links are followed, but not in circles. */
export function findFiles(pattern: Pattern): FoundFile[] {
  return [...walk({ pattern, exclusions: [] })].filter((file) => file !== undefined);
}

/**
 * `findFiles` step by step: it also yields for each folder, so that the caller can pause. Files
 * that `exclusions` cover are yielded too.
 */
export function* walk({ pattern, exclusions }: Inclusion): Generator<FoundFile | undefined> {
  const { base, hasWildcards } = pattern;
  const visited = new Set<string>();

  /** Links can lead to a folder by countless paths, most of which select the same files. */
  function isRepeat(folder: string, real: string): boolean {
    if (path.relative(base, folder) === path.relative(realBase, real)) return false;
    const key = [real, ...[pattern, ...exclusions].map((each) => each.progressIn(folder))].join(
      '\0',
    );
    if (visited.has(key)) return true;
    visited.add(key);
    return false;
  }

  function* visit(
    target: string,
    realPath: string,
    above: string[],
  ): Generator<FoundFile | undefined> {
    yield undefined;
    const entries = readdirSync(target, { withFileTypes: true });
    if (entries.some(({ name }) => name.includes('\uFFFD'))) {
      refuseUndecodable(Buffer.from(target), { pattern, exclusions });
    }
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.startsWith(TEMPORARY_PREFIX)) continue;
      const child = path.join(target, entry.name);
      if (hasWildcards && entry.isFile() && !pattern.covers(child)) continue;
      const stats = statIfThere(child);
      if (!stats) continue;
      const isLink = entry.isSymbolicLink();
      const real = isLink ? realpathSync(child) : path.join(realPath, entry.name);
      if (stats.isDirectory()) {
        if (pattern.reaches(child) && !above.includes(real) && !isRepeat(child, real)) {
          yield* visit(child, real, [...above, real]);
        }
      } else if (stats.isFile() && (!isLink || pattern.covers(child))) {
        yield { path: child, realPath: real, stats };
      }
    }
  }

  const stats = statIfThere(base);
  if (!stats) return;
  const realBase = realpathSync(base);
  if (stats.isDirectory()) yield* visit(base, realBase, [realBase]);
  else if (stats.isFile() && !hasWildcards) yield { path: base, realPath: realBase, stats };
}

/** No string can name a file whose path is not UTF-8, so it would be passed over in silence. */
function refuseUndecodable(folder: Buffer, line: Inclusion): void {
  for (const name of readdirSync(folder, { encoding: 'buffer' })) {
    const child = Buffer.concat([folder, Buffer.from(path.sep), name]);
    if (isUtf8(child)) continue;
    if (lstatSync(child).isDirectory()) {
      refuseUndecodable(child, line);
    } else if (statIfThere(child)?.isFile() && selects(line, child.toString())) {
      throw new SignstepError('usage', `The name of ${child.toString()} is not valid UTF-8.`, {
        hint: 'Rename it, or exclude it with a "!" line that has a * in place of each \uFFFD.',
      });
    }
  }
}
