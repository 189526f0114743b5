// The `checksums` input: a new checksum file for the result.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../base/errors.js';
import { nameBelow } from '../base/files/paths.js';
import { checkWritable } from '../base/files/place.js';
import { statIfThere } from '../base/files/walk.js';
import { decodeText } from '../base/text-file.js';
import type { RefreshList } from './list.js';
import { LARGEST_MANIFEST_BYTES } from './manifest.js';
import { writeChecksumLine } from './text/checksum-line.js';

/** A digest first, as GNU tools write it, or last, as BSD's do. */
const CHECKSUM_LINE = /^\s*($|[#;]|\\?[\da-f]{32,128}(\s|$))|\)\s*=\s*[\da-f]{32,128}\s*$/i;

/** Names start from the file's own folder, which is where `sha256sum -c` is run. */
export function checksumFile(
  target: string,
  files: readonly { target: string; sha256: string }[],
): Buffer {
  const lines = files
    .map((file) => ({ name: nameBelow(path.dirname(target), file.target), sha256: file.sha256 }))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, sha256 }) => writeChecksumLine(sha256, name));
  return Buffer.from(lines.join(''));
}

export function checkChecksumsTarget(target: string, list: RefreshList): void {
  if (list.covers(target)) {
    throw new SignstepError('usage', `checksums names ${target}, which refresh names too.`, {
      hint: 'Keep it in refresh to update its lines, or only in checksums to write it anew.',
    });
  }
  refuseOverwriting(target, target);
  checkWritable([target]);
}

/** Only an earlier checksum file is replaced. Its content is at `source`. */
export function refuseOverwriting(target: string, source: string): void {
  const stats = statIfThere(source);
  if (!stats) return;
  if (stats.isFile() && stats.size <= LARGEST_MANIFEST_BYTES) {
    const lines = decodeText(readFileSync(source)).text.split(/[\r\n]+/);
    if (lines.every((line) => CHECKSUM_LINE.test(line))) return;
  }
  const what = stats.isDirectory() ? 'a folder' : 'not a checksum file, and would be overwritten';
  throw new SignstepError('usage', `checksums names ${target}, which is ${what}.`, {
    hint: 'Give the path of the checksum file to write, such as dist/SHA256SUMS.',
  });
}
