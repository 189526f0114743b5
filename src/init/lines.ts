import { existsSync } from 'node:fs';
import path from 'node:path';
import { displayPath, resolveTyped } from '../files/paths.js';
import { parsePattern } from '../files/pattern.js';
import { findFiles } from '../files/walk.js';
import { versionPatterns } from '../preflight/configuration/versions.js';

/** Lines of `files` or `refresh` as a workflow needs them: relative, and fit for any version. */
export async function generalizeLines(lines: readonly string[], cwd: string): Promise<string[]> {
  const general: string[] = [];
  for (const line of lines) {
    const mark = line.startsWith('!') && !existsSync(resolveTyped(cwd, line)) ? '!' : '';
    general.push(mark + (await generalize(relativeLine(line.slice(mark.length).trim(), cwd), cwd)));
  }
  return [...new Set(general)];
}

export function relativeLine(line: string, cwd: string): string {
  const typed = line.replaceAll('\\', '/');
  return path.isAbsolute(line) ? displayPath(cwd, path.resolve(typed)) : typed;
}

/** Takes the plainest pattern that matches nothing but the line's files, in any version. */
async function generalize(line: string, cwd: string): Promise<string> {
  const isLiteral = existsSync(resolveTyped(cwd, line));
  const escape = (text: string): string => (isLiteral ? text.replace(/[*?[{]/g, '[$&]') : text);
  const patterns = versionPatterns(line, escape);
  if (patterns.length === 1) return line;

  const own = await kindsMatchedBy(line, cwd);
  for (const pattern of patterns) {
    const matched = await kindsMatchedBy(pattern, cwd);
    if (matched.size === own.size && [...matched].every((kind) => own.has(kind))) return pattern;
  }
  return line;
}

/** The paths that a line matches, with their versions taken out. */
async function kindsMatchedBy(line: string, cwd: string): Promise<Set<string | undefined>> {
  const files = [...findFiles(await parsePattern(line, cwd))];
  return new Set(files.map((file) => versionPatterns(file.path, String)[0]));
}
