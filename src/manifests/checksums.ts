// The `checksums` input: a checksum file that lists the result.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../base/errors.js';
import { statIfExists } from '../base/files/content.js';
import { toRelativeName, toPathKey, resolveUserPath } from '../base/files/paths.js';
import { LIMITS } from '../base/limits.js';
import { spellOption } from '../base/spelling.js';
import { decodeText } from '../base/text-file.js';

/** A line with no comment, and no digest first, as GNU tools write it, or last, as BSD's do. */
const OTHER_LINE = /^(?![ \t]*($|[#;]|\\?[\da-f]{32,128}(\s|$))|.*\) *= *[\da-f]{32,128}[ \t]*$)/im;

export const isChecksumList = (text: string): boolean => !OTHER_LINE.test(text);

/** A line as GNU tools write it, or as BSD's do. A leading backslash says that the name is escaped. */
const NAMED_LINE = /^\s*(\\?)(?:[\da-f]{32,128}\s[ *]?(.+)|[\w/-]+ ?\((.+)\) *= *[\da-f]+\s*)$/i;

/**
 * As `sha256sum` writes it, after the lines of `earlier` that are about other files. Names start
 * from the file's own folder, where `-c` is run.
 */
export function renderChecksumFile(
  target: string,
  files: readonly { target: string; sha256: string }[],
  earlier: Buffer,
  cwd: string,
): Buffer {
  const folder = path.dirname(target);
  const ours = new Set([target, ...files.map((file) => file.target)].map(toPathKey));
  const isAboutOthers = (line: string): boolean => {
    const [, escape, gnuName, bsdName] = NAMED_LINE.exec(line) ?? [];
    const written = gnuName ?? bsdName;
    if (written === undefined) return /^\s*[#;]/.test(line);
    const name = escape ? unescapeName(written) : written;
    const beside = resolveUserPath(folder, name);
    // A list is often made in the working directory, and saved below it.
    return (
      !ours.has(toPathKey(beside)) &&
      (existsSync(beside) || !ours.has(toPathKey(resolveUserPath(cwd, name))))
    );
  };
  const kept = decodeText(earlier).text.split(/\r?\n/).filter(isAboutOthers);
  const lines = files
    .map((file) => ({ name: toRelativeName(folder, file.target), sha256: file.sha256 }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, sha256 }) => {
      const escaped = name.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
      return `${escaped === name ? '' : '\\'}${sha256}  ${escaped}`;
    });
  return Buffer.from([...kept, ...lines].map((line) => `${line}\n`).join(''));
}

function unescapeName(escaped: string): string {
  return escaped.replace(/\\(.)/g, (_, letter: string) => ({ n: '\n', r: '\r' })[letter] ?? letter);
}

/** What the checksum file says so far, which is at `source`. No other file is replaced. */
export function readExistingChecksums(target: string, source: string): Buffer {
  const stats = statIfExists(source);
  if (!stats) return Buffer.alloc(0);
  if (stats.isFile() && stats.size <= LIMITS.manifestBytes) {
    const bytes = readFileSync(source);
    if (isChecksumList(decodeText(bytes).text)) return bytes;
  }
  const what = stats.isDirectory() ? 'a folder' : 'not a checksum file, and would be overwritten';
  throw new SignstepError(
    'usage',
    `${spellOption('checksums')} names ${target}, which is ${what}.`,
    {
      hint: 'Give the path of the checksum file to write, such as dist/SHA256SUMS.',
    },
  );
}
