import { existsSync } from 'node:fs';
import path from 'node:path';
import { formatPath, resolveUserPath } from '../../base/files/paths.js';
import { findFiles, parsePattern, selectFiles, splitMark } from '../../base/files/select.js';
import { escapeGlob, listReleasePatterns, listVersionPatterns } from '../../configuration/index.js';

const MOST_EXCLUSIONS = 5;

/** Lines of `files` or `refresh` as a workflow needs them: relative, and fit for any version and architecture. */
export async function generalizeLines(typed: readonly string[], cwd: string): Promise<string[]> {
  if (typed.length === 0) return [];
  const { files } = await selectFiles({ lines: typed, cwd });
  const selected = new Map(files.map((file) => [toVersionlessPattern(file.path, cwd), file.path]));
  const lines = typed.flatMap((line) => generalize(toRelativeLine(line, cwd), selected, cwd));
  return [...new Set(lines)];
}

export function toRelativeLine(line: string, cwd: string): string {
  const [mark, rest] = splitMark(line, cwd);
  const typed = rest.replaceAll('\\', '/');
  return mark + (path.isAbsolute(rest) ? formatPath(cwd, path.resolve(typed)) : typed);
}

/**
 * Returns the plainest wildcards that select nothing new but other versions. For `app-1.0.jar` that
 * is `app-*.jar`, or `app-[0-9]*.jar`, or the latter with `!app-*-sources.jar`. `selected` has a
 * file of each kind that is selected.
 */
function generalize(line: string, selected: ReadonlyMap<string, string>, cwd: string): string[] {
  const [mark, rest] = splitMark(line, cwd);
  const isLiteral = existsSync(resolveUserPath(cwd, rest));
  const patterns = listReleasePatterns(rest, isLiteral ? escapeGlob : String);
  if (patterns.length === 1) return [line];

  const own = listMatchedPatterns(rest, cwd);
  for (const pattern of patterns) {
    const matched = listMatchedPatterns(pattern, cwd);
    if ([...own].some((kind) => !matched.has(kind))) continue;
    const isHarmless = (kind: string): boolean =>
      own.has(kind) || selected.has(kind) === (mark === '');
    const others = [...matched].filter((kind) => !isHarmless(kind));
    if (others.length === 0) return [mark + pattern];
    if (pattern.includes('[0-9]') && mark === '' && canExclude(others, selected, cwd)) {
      return [pattern, ...others.map((kind) => `!${kind}`)];
    }
  }
  return [line];
}

function canExclude(kinds: string[], selected: ReadonlyMap<string, string>, cwd: string): boolean {
  if (kinds.length > MOST_EXCLUSIONS) return false;
  const exclusions = kinds.map((kind) => parsePattern(kind, cwd));
  return ![...selected.values()].some((file) => exclusions.some((each) => each.covers(file)));
}

function listMatchedPatterns(line: string, cwd: string): Set<string> {
  const files = findFiles(parsePattern(line, cwd));
  return new Set(files.map((file) => toVersionlessPattern(file.path, cwd)));
}

/** Returns the pattern that all versions of a file share. */
function toVersionlessPattern(file: string, cwd: string): string {
  return listVersionPatterns(formatPath(cwd, file), escapeGlob)[0] ?? file;
}
