import { existsSync } from 'node:fs';
import path from 'node:path';
import { displayPath, resolveTyped } from '../files/paths.js';
import { parsePattern } from '../files/pattern.js';
import { selectFiles } from '../files/select.js';
import { findFiles } from '../files/walk.js';
import { versionPatterns } from '../preflight/configuration/versions.js';

const MOST_EXCLUSIONS = 5;

/**
 * Lines of `files` or `refresh` as a workflow needs them: relative, and fit for any version. Each
 * line gets the plainest wildcards with which the same files are selected, versions aside.
 */
export async function generalizeLines(typed: readonly string[], cwd: string): Promise<string[]> {
  if (typed.length === 0) return [];
  // One entry for each typed line, which may become several.
  let groups = typed.map((line) => [relativeLine(line, cwd)]);
  const wanted = await kindsSelectedBy(groups.flat(), cwd);
  for (const [index, [line = '']] of [...groups.entries()]) {
    for await (const candidate of candidatesFor(line, wanted, cwd)) {
      const tried = groups.with(index, candidate);
      const selected = await kindsSelectedBy(tried.flat(), cwd).catch(() => new Set<string>());
      if (selected.size !== wanted.size || [...selected].some((kind) => !wanted.has(kind)))
        continue;
      groups = tried;
      break;
    }
  }
  return [...new Set(groups.flat())];
}

export function relativeLine(line: string, cwd: string): string {
  const [mark, rest] = splitMark(line, cwd);
  const typed = rest.replaceAll('\\', '/');
  return mark + (path.isAbsolute(rest) ? displayPath(cwd, path.resolve(typed)) : typed);
}

/** For `app-1.0.jar`: `app-*.jar`, then that with `!app-*-sources.jar`, then narrower patterns. */
async function* candidatesFor(
  line: string,
  wanted: ReadonlySet<string>,
  cwd: string,
): AsyncGenerator<string[]> {
  const [mark, rest] = splitMark(line, cwd);
  const isLiteral = existsSync(resolveTyped(cwd, rest));
  const [plain, fromDigit, ...narrower] = versionPatterns(rest, isLiteral ? escapeGlob : String);
  if (plain === undefined || fromDigit === undefined) return;
  yield [mark + plain];
  yield [mark + fromDigit];

  const matched = [...findFiles(await parsePattern(fromDigit, cwd))];
  const others = new Set(
    matched.map((file) => kindOf(file.path, cwd)).filter((kind) => !wanted.has(kind)),
  );
  if (mark === '' && others.size <= MOST_EXCLUSIONS) {
    yield [fromDigit, ...[...others].map((kind) => `!${kind}`)];
  }
  for (const pattern of narrower) yield [mark + pattern];
}

function splitMark(line: string, cwd: string): [mark: string, rest: string] {
  const excludes = line.startsWith('!') && !existsSync(resolveTyped(cwd, line));
  return excludes ? ['!', line.slice(1).trim()] : ['', line];
}

async function kindsSelectedBy(lines: string[], cwd: string): Promise<Set<string>> {
  const { files } = await selectFiles({ lines, cwd });
  return new Set(files.map((file) => kindOf(file.path, cwd)));
}

/** The pattern that all versions of a file share. */
function kindOf(file: string, cwd: string): string {
  return versionPatterns(displayPath(cwd, file), escapeGlob)[0] ?? file;
}

function escapeGlob(text: string): string {
  return text.replace(/[*?[{]/g, '[$&]');
}
