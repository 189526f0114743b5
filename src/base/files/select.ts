// Which files the lines of `files` or `refresh` stand for.
import { isUtf8 } from 'node:buffer';
import { existsSync, lstatSync, readdirSync, realpathSync, type Stats } from 'node:fs';
import path from 'node:path';
import { Minimatch } from 'minimatch';
import { yieldPeriodically } from '../context.js';
import { createFileChangedError, SignstepError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { formatCount } from '../text.js';
import { statIfExists } from './content.js';
import {
  findCommonFolder,
  expandHome,
  IS_WINDOWS,
  isInside,
  toRelativeName,
  toPathKey,
  resolveUserPath,
  TEMPORARY_PREFIX,
} from './paths.js';

export interface LocalFile {
  path: string;
  /** Below the selection's root, with forward slashes. */
  name: string;
  size: number;
  mode: number;
  mtimeMs: number;
}

export interface Selection {
  root: string;
  files: LocalFile[];
  /** Whether the list is a single line that names a single file. */
  isLiteral: boolean;
}

export interface FileList {
  /** Paths, folders or globs; `!` excludes what earlier lines selected, and `#` is a comment. */
  lines: readonly string[];
  root?: string | undefined;
  cwd: string;
}

export function parseLines(lines: readonly string[], cwd: string): Inclusion[] {
  const inclusions: Inclusion[] = [];
  // Those at the top would otherwise mean nothing, so they count for every line.
  const atTop: Pattern[] = [];
  for (const line of lines.filter((each) => !isMarked(each, '#', cwd))) {
    const [mark, rest] = splitMark(line, cwd);
    const pattern = parsePattern(rest, cwd);
    if (mark === '') inclusions.push({ pattern, exclusions: [...atTop] });
    else if (inclusions.length === 0) atTop.push(pattern);
    else for (const { exclusions } of inclusions) exclusions.push(pattern);
  }
  return inclusions;
}

export function splitMark(line: string, cwd: string): [mark: string, rest: string] {
  return isMarked(line, '!', cwd) ? ['!', line.slice(1).trim()] : ['', line];
}

function isMarked(line: string, mark: string, cwd: string): boolean {
  return line.startsWith(mark) && !existsSync(resolveUserPath(cwd, line));
}

export async function selectFiles(
  { lines, root, cwd }: FileList,
  signal: AbortSignal = new AbortController().signal,
): Promise<Selection> {
  const parsed = parseLines(lines, cwd);
  const includes = parsed.map(({ pattern }) => pattern);
  const found = new Map<string, FoundFile>();
  const unmatched: Pattern[] = [];
  let steps = 0;

  for (const { pattern, exclusions } of parsed) {
    let matches = 0;
    for (const file of walk({ pattern, exclusions })) {
      await yieldPeriodically(steps++, signal);
      if (!file) continue;
      matches++;
      if (exclusions.some((exclusion) => exclusion.covers(file.path))) continue;
      // A file that links also lead to is signed once, under its own name.
      const key = toPathKey(file.realPath);
      if (!found.has(key) || file.path === file.realPath) found.set(key, file);
      if (found.size > LIMITS.files) throw createTooManyFilesError('files selects');
    }
    if (matches === 0) unmatched.push(pattern);
  }
  if (unmatched.length > 0) throw createNoMatchError('files', unmatched, cwd);
  if (found.size === 0) {
    throw new SignstepError(
      'usage',
      'files selects nothing: its "!" and "#" lines leave no file.',
      {
        hint: 'Name at least one file that no "!" line covers.',
      },
    );
  }

  const rootFolder = root === undefined ? findDefaultRoot(includes) : resolveUserPath(cwd, root);
  const files = [...found.values()].map((file) => toLocalFile(file, rootFolder));
  const isOneLine = parsed.length === 1 && parsed[0]?.exclusions.length === 0;
  const isLiteral = isOneLine && includes[0]?.base === files[0]?.path;
  return { root: rootFolder, files, isLiteral };
}

/** Returns the common parent directory of the lines, as actions/upload-artifact does. */
function findDefaultRoot(includes: readonly Pattern[]): string {
  const getBaseFolder = ({ base }: Pattern): string =>
    statIfExists(base)?.isDirectory() ? base : path.dirname(base);
  const root = findCommonFolder(includes.map(getBaseFolder));
  if (root !== undefined) return root;
  throw new SignstepError('usage', 'files names files on different drives.', {
    hint: 'Copy them to one drive, or sign those of each drive in a step of their own.',
  });
}

function toLocalFile({ path: file, stats }: FoundFile, root: string): LocalFile {
  const name = toRelativeName(root, file);
  if (!name || !isInside(root, file)) {
    throw new SignstepError('usage', `${file} is not below root (${root}).`, {
      hint: 'Set root to a folder that holds every file, or leave it out.',
    });
  }
  return { path: file, name, size: stats.size, mode: stats.mode & 0o7777, mtimeMs: stats.mtimeMs };
}

export function createNoMatchError(
  input: string,
  patterns: readonly Pattern[],
  cwd: string,
): SignstepError {
  const problems = patterns.map(({ line, base, hasWildcards }) => {
    const searched = hasWildcards || statIfExists(base) ? base : path.dirname(base);
    const note = existsSync(searched) ? '' : ', which does not exist';
    return `The line "${line}" of ${input} matches no file. Searched in ${searched}${note}.`;
  });
  return new SignstepError('usage', problems.join('\n'), {
    hint: `Give one path, folder or glob a line, absolute or relative to ${cwd}.`,
  });
}

export function createTooManyFilesError(subject: string): SignstepError {
  const limit = formatCount(LIMITS.files);
  return new SignstepError('limit', `${subject} more than the limit of ${limit} files.`, {
    hint: 'Select only the files that are to be signed.',
  });
}

/** A result must not stand in for a file that is no longer the one that was sent. */
export function refuseChanged(files: readonly LocalFile[]): void {
  for (const file of files) {
    const now = statIfExists(file.path);
    if (now?.size !== file.size || now.mtimeMs !== file.mtimeMs)
      throw createFileChangedError(file.path);
  }
}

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
export function compileGlob(glob: string, ignoresCase: boolean): Minimatch {
  const options = { dot: true, nocase: ignoresCase, noext: true, nonegate: true, nocomment: true };
  return new Minimatch(glob, options);
}

/** What exists under its very name is never read as a wildcard: `app[1].exe` is that file. */
export function parsePattern(line: string, cwd: string): Pattern {
  const literal = resolveUserPath(cwd, line);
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
  const resolvePrefix = (count: number): string =>
    path.resolve(
      cwd,
      segments
        .slice(0, count)
        .map((segment) => `${segment}/`)
        .join(''),
    );
  const first = segments.findIndex(
    (segment, index) => /[*?[{]/.test(segment) && !existsSync(resolvePrefix(index + 1)),
  );
  const base = resolvePrefix(first);
  const glob = segments.slice(first).join('/');

  const itself = compileGlob(glob, IS_WINDOWS);
  const contents = compileGlob(`${glob.replace(/\/+$/, '')}/**`, IS_WINDOWS);
  return {
    line,
    base,
    hasWildcards: true,
    covers(file) {
      const name = toRelativeName(base, file);
      return isInside(base, file) && (itself.match(name) || contents.match(name));
    },
    reaches: (folder) => contents.match(toRelativeName(base, folder), true),
    progressIn(folder) {
      if (isInside(folder, base)) return folder;
      const names = toRelativeName(base, folder).split('/');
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

export function isSelectedBy({ pattern, exclusions }: Inclusion, file: string): boolean {
  return pattern.covers(file) && !exclusions.some((exclusion) => exclusion.covers(file));
}

export interface FoundFile {
  path: string;
  /** The path with all links resolved. */
  realPath: string;
  stats: Stats;
}

/**
 * Returns the files that a pattern covers, in order of name. Links are followed, but not in
 * circles.
 */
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
      const stats = statIfExists(child);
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

  const stats = statIfExists(base);
  if (!stats) return;
  const realBase = realpathSync(base);
  if (stats.isDirectory()) yield* visit(base, realBase, [realBase]);
  else if (stats.isFile() && !hasWildcards) yield { path: base, realPath: realBase, stats };
}

/** No string can name a file whose path is not UTF-8, so it would be skipped silently. */
function refuseUndecodable(folder: Buffer, line: Inclusion): void {
  for (const name of readdirSync(folder, { encoding: 'buffer' })) {
    const child = Buffer.concat([folder, Buffer.from(path.sep), name]);
    if (isUtf8(child)) continue;
    if (lstatSync(child).isDirectory()) {
      refuseUndecodable(child, line);
    } else if (statIfExists(child)?.isFile() && isSelectedBy(line, child.toString())) {
      throw new SignstepError('usage', `The name of ${child.toString()} is not valid UTF-8.`, {
        hint: 'Rename it, or exclude it with a "!" line that has a * in place of each \uFFFD.',
      });
    }
  }
}
