import type { FileFormat } from '../format.js';
import type { Reader } from '../reader.js';
import { hexDigestOf } from '../scan.js';
import { ARCHIVE_MARK, readMembers } from './members.js';

const MARK = `${ARCHIVE_MARK}debian-binary`;

/** Names and digests. The times and owners of members mean nothing to dpkg. */
async function listContent(file: Reader): Promise<string> {
  const lines: string[] = [];
  for (const { name, range } of (await readMembers(file)).content) {
    lines.push(`${name} ${await hexDigestOf('sha256', file.stream([range]))}`);
  }
  return lines.join('\n');
}

export const deb: FileFormat = {
  title: 'a Debian package',
  extensions: /\.deb$/i,
  isZip: false,
  element: 'deb-file',
  directive: 'debsigs-sign signature-type="origin"',
  detect: (probe) => probe.read(0, MARK.length).toString('latin1') === MARK,
  verify: async (file, keys) => (await import('./check.js')).checkDeb(file, keys),
  isSameContent: async (sent, signed) => (await listContent(sent)) === (await listContent(signed)),
  open: undefined,
  hasTimestamps: false,
};
