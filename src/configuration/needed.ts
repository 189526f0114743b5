// Which files of a zip the artifact configuration names. The others need not be sent.
import { groupBy } from '../base/collections.js';
import { compileGlob } from '../base/files/select.js';
import type { Match, MatchResult } from './match.js';
import { REFERENCE } from './parse.js';
import type { Upload, UploadEntry } from './schema.js';
import { listVersionPatterns } from '../base/versions.js';

export interface NeededFiles {
  files: UploadEntry[];
  /** From the zip's root. They select those files, in this release and the next. */
  globs: string[];
}

export function findNeededFiles(
  upload: Upload | undefined,
  fit: MatchResult | undefined,
): NeededFiles | undefined {
  const [root, ...matches] = fit?.matches ?? [];
  // A directive on the zip itself covers every file in it.
  if (!upload?.packed || root?.rule.directives.length !== 0) return undefined;
  const entries = new Set(upload.entries);
  const outermost = matches.filter(({ file }) => entries.has(file));
  const files = new Set(outermost.map(({ file }) => file));
  if (files.size === 0 || files.size === entries.size) return undefined;

  const others = [...entries].filter((file) => !files.has(file));
  const groups = groupBy(outermost, ({ selector }) => selector.path);
  const globs = [...groups].flatMap(([path, group]) => chooseGlobs(path, group, others));
  return { files: [...files], globs: [...new Set(globs)] };
}

/** The configuration's own path fits later releases best. But it ignores case, and may start in a `<directory>`. */
function chooseGlobs(path: string, group: Match[], others: readonly UploadEntry[]): string[] {
  const names = group.map(({ file }) => file.name);
  function selectsOnly(glob: string, wanted: readonly string[]): boolean {
    const pattern = compileGlob(glob, false);
    return (
      wanted.every((name) => pattern.match(name)) && !others.some(({ name }) => pattern.match(name))
    );
  }
  const own = path.replace(REFERENCE, '*').replaceAll('\\', '/').replaceAll('{', '[{]');
  const shared = [own, `**/${own}`].find((glob) => selectsOnly(glob, names));
  if (shared !== undefined) return [shared];
  return names.map(
    (name) =>
      listVersionPatterns(name, escapeGlob).find((glob) => selectsOnly(glob, [name])) ??
      escapeGlob(name),
  );
}

export function escapeGlob(text: string): string {
  return text.replace(/[*?[{]/g, '[$&]').replace(/[\p{Cc}\u2028\u2029]|^\s|\s$/gu, '?');
}
