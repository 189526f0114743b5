// The `checksums` input: a new checksum file for the result.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../base/errors.js';
import { statIfThere } from '../base/files/content.js';
import { nameBelow } from '../base/files/paths.js';
import { LIMITS } from '../base/limits.js';
import { option } from '../base/spelling.js';
import { decodeText } from '../base/text-file.js';

/** A line with no comment, and no digest first, as GNU tools write it, or last, as BSD's do. */
const OTHER_LINE = /^(?![ \t]*($|[#;]|\\?[\da-f]{32,128}(\s|$))|.*\) *= *[\da-f]{32,128}[ \t]*$)/im;

export const isChecksumList = (text: string): boolean => !OTHER_LINE.test(text);

/** As `sha256sum` writes it. Names start from the file's own folder, where `-c` is run. */
export function checksumFile(
  target: string,
  files: readonly { target: string; sha256: string }[],
): Buffer {
  const lines = files
    .map((file) => ({ name: nameBelow(path.dirname(target), file.target), sha256: file.sha256 }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, sha256 }) => {
      const escaped = name.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
      return `${escaped === name ? '' : '\\'}${sha256}  ${escaped}\n`;
    });
  return Buffer.from(lines.join(''));
}

/** What the checksum file says so far, which is at `source`. No other file is replaced. */
export function earlierChecksums(target: string, source: string): Buffer {
  const stats = statIfThere(source);
  if (!stats) return Buffer.alloc(0);
  if (stats.isFile() && stats.size <= LIMITS.manifestBytes) {
    const bytes = readFileSync(source);
    if (isChecksumList(decodeText(bytes).text)) return bytes;
  }
  const what = stats.isDirectory() ? 'a folder' : 'not a checksum file, and would be overwritten';
  throw new SignstepError('usage', `${option('checksums')} names ${target}, which is ${what}.`, {
    hint: 'Give the path of the checksum file to write, such as dist/SHA256SUMS.',
  });
}
