import { existsSync } from 'node:fs';
import path from 'node:path';
import { checkpoint } from '../context.js';
import { changedWhileRead, SignstepError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { formatCount } from '../text.js';
import { statIfThere } from './content.js';
import { commonFolder, isInside, nameBelow, pathKey, resolveTyped } from './paths.js';
import { parsePattern, type Inclusion, type Pattern } from './pattern.js';
import { walk, type FoundFile } from './walk.js';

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
  /** One line that names one file. */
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
  return line.startsWith(mark) && !existsSync(resolveTyped(cwd, line));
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
      await checkpoint(steps++, signal);
      if (!file) continue;
      matches++;
      if (exclusions.some((exclusion) => exclusion.covers(file.path))) continue;
      // A file that links also lead to is signed once, under its own name.
      const key = pathKey(file.realPath);
      if (!found.has(key) || file.path === file.realPath) found.set(key, file);
      if (found.size > LIMITS.files) throw tooManyFiles('files selects');
    }
    if (matches === 0) unmatched.push(pattern);
  }
  if (unmatched.length > 0) throw noMatch('files', unmatched, cwd);
  if (found.size === 0) {
    throw new SignstepError(
      'usage',
      'files selects nothing: its "!" and "#" lines leave no file.',
      {
        hint: 'Name at least one file that no "!" line covers.',
      },
    );
  }

  const rootFolder = root === undefined ? defaultRoot(includes) : resolveTyped(cwd, root);
  const files = [...found.values()].map((file) => toLocalFile(file, rootFolder));
  const isOneLine = parsed.length === 1 && parsed[0]?.exclusions.length === 0;
  const isLiteral = isOneLine && includes[0]?.base === files[0]?.path;
  return { root: rootFolder, files, isLiteral };
}

/** As actions/upload-artifact picks it: the common parent directory of the lines. */
function defaultRoot(includes: readonly Pattern[]): string {
  const folderOf = ({ base }: Pattern): string =>
    statIfThere(base)?.isDirectory() ? base : path.dirname(base);
  const root = commonFolder(includes.map(folderOf));
  if (root !== undefined) return root;
  throw new SignstepError('usage', 'files names files on different drives.', {
    hint: 'Copy them to one drive, or sign those of each drive in a step of their own.',
  });
}

function toLocalFile({ path: file, stats }: FoundFile, root: string): LocalFile {
  const name = nameBelow(root, file);
  if (!name || !isInside(root, file)) {
    throw new SignstepError('usage', `${file} is not below root (${root}).`, {
      hint: 'Set root to a folder that holds every file, or leave it out.',
    });
  }
  return { path: file, name, size: stats.size, mode: stats.mode & 0o7777, mtimeMs: stats.mtimeMs };
}

export function noMatch(input: string, patterns: readonly Pattern[], cwd: string): SignstepError {
  const problems = patterns.map(({ line, base, hasWildcards }) => {
    const searched = hasWildcards || statIfThere(base) ? base : path.dirname(base);
    const note = existsSync(searched) ? '' : ', which does not exist';
    return `The line "${line}" of ${input} matches no file. Searched in ${searched}${note}.`;
  });
  return new SignstepError('usage', problems.join('\n'), {
    hint: `Give one path, folder or glob a line, absolute or relative to ${cwd}.`,
  });
}

export function tooManyFiles(subject: string): SignstepError {
  const limit = formatCount(LIMITS.files);
  return new SignstepError('limit', `${subject} more than the limit of ${limit} files.`, {
    hint: 'Select only the files that are to be signed.',
  });
}

/** A result must not stand in for a file that is no longer the one that was sent. */
export function refuseChanged(files: readonly LocalFile[]): void {
  for (const file of files) {
    const now = statIfThere(file.path);
    if (now?.size !== file.size || now.mtimeMs !== file.mtimeMs) throw changedWhileRead(file.path);
  }
}
