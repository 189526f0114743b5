import { existsSync } from 'node:fs';
import path from 'node:path';
import { Minimatch } from 'minimatch';
import { expandHome, IS_WINDOWS, isInside, nameBelow, resolveTyped } from './paths.js';

/** One line of a list of files. */
export interface Pattern {
  line: string;
  /** The file or folder that the line names, or the folder where its wildcards start. */
  base: string;
  hasWildcards: boolean;
  /** Whether it matches a file, or a folder that the file is in. */
  covers(file: string): boolean;
  /** Whether it can cover anything in a folder. */
  reaches(folder: string): boolean;
  /** How far a folder's path gets through the line. Where it is equal, equal names are covered. */
  progressIn(folder: string): string;
}

const WILDCARD = /[*?]|\[.+\]|\{.*(,|\.\.).*\}/;

/** Braces and wildcards count, also for hidden files. Other signs are part of a name. */
export function globOf(glob: string, ignoresCase: boolean): Minimatch {
  const options = { dot: true, nocase: ignoresCase, noext: true, nonegate: true, nocomment: true };
  return new Minimatch(glob, options);
}

/** What exists under its very name is never read as a wildcard: `app[1].exe` is that file. */
export function parsePattern(line: string, cwd: string): Pattern {
  const literal = resolveTyped(cwd, line);
  if (!WILDCARD.test(line) || existsSync(literal)) {
    const isBelow = (target: string): boolean => isInside(literal, target);
    return {
      line,
      base: literal,
      hasWildcards: false,
      covers: isBelow,
      reaches: isBelow,
      progressIn: (folder) => (isInside(folder, literal) ? folder : String(isBelow(folder))),
    };
  }

  const segments = expandHome(line.replaceAll('\\', '/')).split('/');
  const prefix = (count: number): string =>
    path.resolve(
      cwd,
      segments
        .slice(0, count)
        .map((segment) => `${segment}/`)
        .join(''),
    );
  const first = segments.findIndex(
    (segment, index) => /[*?[{]/.test(segment) && !existsSync(prefix(index + 1)),
  );
  const base = prefix(first);
  const glob = segments.slice(first).join('/');

  const itself = globOf(glob, IS_WINDOWS);
  const contents = globOf(`${glob.replace(/\/+$/, '')}/**`, IS_WINDOWS);
  return {
    line,
    base,
    hasWildcards: true,
    covers(file) {
      const name = nameBelow(base, file);
      return isInside(base, file) && (itself.match(name) || contents.match(name));
    },
    reaches: (folder) => contents.match(nameBelow(base, folder), true),
    progressIn(folder) {
      if (isInside(folder, base)) return folder;
      const names = nameBelow(base, folder).split('/');
      const matchedStarts = contents.set.flatMap((parts) =>
        parts.map((_, index) => contents.matchOne(names, parts.slice(0, index + 1))),
      );
      return matchedStarts.join();
    },
  };
}

/** A line that selects files, with the "!" lines that take some of them out again. */
export interface Inclusion {
  pattern: Pattern;
  exclusions: Pattern[];
}

export function selects({ pattern, exclusions }: Inclusion, file: string): boolean {
  return pattern.covers(file) && !exclusions.some((exclusion) => exclusion.covers(file));
}
