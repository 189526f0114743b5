import { oversized } from '../../crypto/cms/der.js';
import {
  checkOpenPgp,
  MOST_OPENPGP_BYTES,
  readSignatures,
  type SignedContent,
} from '../../crypto/openpgp/check.js';
import type { KeySource } from '../format.js';
import { broken, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import type { Signature } from '../verdict.js';
import { readMembers } from './members.js';

const SIGNED_MEMBERS = /^debian-binary control\.tar(\.\w+)? data\.tar(\.\w+)?$/;

/** debsigs signs the three members of a package, joined, and adds each signature as a member. */
export async function checkDeb(file: Reader, keys: KeySource): Promise<Signature[]> {
  const members = await readMembers(file);
  if (members.signatures.length === 0) return [];
  if (!SIGNED_MEMBERS.test(members.content.map(({ name }) => name).join(' '))) {
    throw broken('the package has other members than the three that a signature covers');
  }

  const ranges = members.content.map(({ range }) => range);
  const content = (): AsyncGenerator<Buffer> => file.stream(ranges);
  const signed: SignedContent[] = [];
  for (const { range } of members.signatures) {
    const [start, end] = range;
    if (end - start > MOST_OPENPGP_BYTES) throw oversized();
    const bytes = await file.read(start, end - start);
    if (bytes.includes('-----BEGIN PGP SIGNED MESSAGE-----')) {
      throw notChecked('the signatures of dpkg-sig are not supported');
    }
    signed.push(...readSignatures(bytes).map((signature) => ({ signature, content })));
  }
  return checkOpenPgp(signed, keys);
}
