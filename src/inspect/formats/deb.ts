import { LIMITS } from '../../base/limits.js';
import { computeStreamDigest } from '../crypto/digests.js';
import { checkOpenPgp, readSignatures, type SignedContent } from '../crypto/openpgp.js';
import type { Range, Reader } from '../reader.js';
import {
  createBrokenError,
  createUncheckedError,
  createOversizedError,
  type Signature,
} from '../verdict.js';
import type { FileFormat, KeySource } from './format.js';

const ARCHIVE_MARK = '!<arch>\n';
const HEADER_BYTES = 60;
/** The name, then the time, owner and mode, then the size. */
const HEADER = /^(.{16}).{32}(\d[\d ]{9})`\n$/;
const MOST_MEMBERS = 64;

export interface Member {
  name: string;
  range: Range;
}

/** Returns the members of the `ar` archive that a Debian package is. */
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
      throw createBrokenError('the package is damaged');
    }
    const name = paddedName.trimEnd().replace(/\/$/, '');
    (name.startsWith('_gpg') ? signatures : content).push({ name, range: [start, end] });
    position = end + (end % 2);
  }
  return { content, signatures };
}

const SIGNED_MEMBERS = /^debian-binary control\.tar(\.\w+)? data\.tar(\.\w+)?$/;

/** debsigs signs the three members of a package, joined, and adds each signature as a member. */
async function checkDeb(file: Reader, keys: KeySource): Promise<Signature[]> {
  const members = await readMembers(file);
  if (members.signatures.length === 0) return [];
  if (!SIGNED_MEMBERS.test(members.content.map(({ name }) => name).join(' '))) {
    throw createBrokenError('the package has other members than the three that a signature covers');
  }

  const ranges = members.content.map(({ range }) => range);
  const streamContent = (): AsyncGenerator<Buffer> => file.stream(ranges);
  const signed: SignedContent[] = [];
  for (const { range } of members.signatures) {
    const [start, end] = range;
    if (end - start > LIMITS.openPgpBytes) throw createOversizedError();
    const bytes = await file.read(start, end - start);
    if (bytes.includes('-----BEGIN PGP SIGNED MESSAGE-----')) {
      throw createUncheckedError('the signatures of dpkg-sig are not supported');
    }
    signed.push(
      ...readSignatures(bytes).map((signature) => ({ signature, content: streamContent })),
    );
  }
  return checkOpenPgp(signed, keys);
}

const MARK = `${ARCHIVE_MARK}debian-binary`;

/** Names and digests. The times and owners of members mean nothing to dpkg. */
async function listContent(file: Reader): Promise<string> {
  const lines: string[] = [];
  for (const { name, range } of (await readMembers(file)).content) {
    lines.push(
      `${name} ${(await computeStreamDigest('sha256', file.stream([range]))).toString('hex')}`,
    );
  }
  return lines.join('\n');
}

export const deb: FileFormat = {
  title: 'a Debian package',
  extensions: /\.deb$/i,
  element: 'deb-file',
  directive: 'debsigs-sign signature-type="origin"',
  detect: (probe) => probe.read(0, MARK.length).toString('latin1') === MARK,
  verify: checkDeb,
  isSameContent: async (sent, signed) => (await listContent(sent)) === (await listContent(signed)),
};
