import { broken } from '../problem.js';
import type { Range, Reader } from '../reader.js';

export const ARCHIVE_MARK = '!<arch>\n';
const HEADER_BYTES = 60;
/** The name, then the time, owner and mode, then the size. */
const HEADER = /^(.{16}).{32}(\d[\d ]{9})`\n$/;
const MOST_MEMBERS = 64;

export interface Member {
  name: string;
  range: Range;
}

/** The members of the `ar` archive that a Debian package is. */
export async function readMembers(
  file: Reader,
): Promise<{ content: Member[]; signatures: Member[] }> {
  const content: Member[] = [];
  const signatures: Member[] = [];
  let position = ARCHIVE_MARK.length;
  while (position < file.size) {
    const header = await file.read(position, HEADER_BYTES);
    const [, paddedName, size] = HEADER.exec(header.toString('latin1')) ?? [];
    const start = position + HEADER_BYTES;
    const end = start + Number(size);
    if (!paddedName || !(end <= file.size) || content.length + signatures.length === MOST_MEMBERS) {
      throw broken('the package is damaged');
    }
    const name = paddedName.trimEnd().replace(/\/$/, '');
    (name.startsWith('_gpg') ? signatures : content).push({ name, range: [start, end] });
    position = end + (end % 2);
  }
  return { content, signatures };
}
