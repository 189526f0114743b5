import { oversized } from '../../crypto/cms/der.js';
import {
  checkOpenPgp,
  MOST_OPENPGP_BYTES,
  readSignatures,
  type SignedContent,
} from '../../crypto/openpgp/check.js';
import { DIGESTS } from '../../crypto/openpgp/signature-packet.js';
import type { KeySource } from '../format.js';
import { broken, CONTENT_CHANGED, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import { hexDigestOf } from '../scan.js';
import type { Signature } from '../verdict.js';
import { readHeaders, type Header } from './header.js';

/** Each has one tag for RSA, and one for other algorithms. */
const OF_HEADER = [268, 267];
const OF_HEADER_AND_PAYLOAD = [1002, 1005];
const RPM_6_SIGNATURES = 278;
const PAYLOAD_DIGEST = 5092;
const PAYLOAD_DIGEST_ALGORITHM = 5093;
const SHA256 = 8;

export async function checkRpm(file: Reader, keys: KeySource): Promise<Signature[]> {
  const { signatures, main } = await readHeaders(file);

  async function signedUpTo(end: number, tags: number[]): Promise<SignedContent[]> {
    const content = (): AsyncGenerator<Buffer> => file.stream([[main.start, end]]);
    const signed: SignedContent[] = [];
    for (const tag of tags) {
      const bytes = await signatures.read(tag);
      if (!bytes) continue;
      if (bytes.length > MOST_OPENPGP_BYTES) throw oversized();
      signed.push(...readSignatures(bytes).map((signature) => ({ signature, content })));
    }
    return signed;
  }

  const ofHeader = await signedUpTo(main.end, OF_HEADER);
  const ofAll = await signedUpTo(file.size, OF_HEADER_AND_PAYLOAD);
  if (ofHeader.length + ofAll.length === 0) {
    if (!(await signatures.read(RPM_6_SIGNATURES, 1))) return [];
    throw notChecked('the signatures of RPM 6 are not supported');
  }

  // A signature of the header alone covers the payload only through the digest in the header.
  const signed = (await checkPayloadDigest(file, main)) ? [...ofHeader, ...ofAll] : ofAll;
  if (signed.length === 0) throw notChecked('the signature does not cover the payload');
  const intact = await checkOpenPgp(signed, keys);
  return [...new Map(intact.map((signature) => [signature.thumbprint, signature])).values()];
}

/** False if the header has no such digest, as before rpm 4.14, or one of an unknown algorithm. */
async function checkPayloadDigest(file: Reader, main: Header): Promise<boolean> {
  const stated = await main.read(PAYLOAD_DIGEST, 129);
  const id = await main.read(PAYLOAD_DIGEST_ALGORITHM, 4);
  const algorithm = DIGESTS.get(id?.length === 4 ? id.readUInt32BE() : SHA256);
  if (!stated || !algorithm) return false;
  const actual = await hexDigestOf(algorithm, file.stream([[main.end, file.size]]));
  if (!stated.toString('latin1').startsWith(`${actual}\0`)) throw broken(CONTENT_CHANGED);
  return true;
}
