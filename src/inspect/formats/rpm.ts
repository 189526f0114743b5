import { LIMITS } from '../../base/limits.js';
import { computeStreamDigest } from '../crypto/digests.js';
import { HASH_ALGORITHMS } from '../crypto/openpgp-packets.js';
import { checkOpenPgp, readSignatures, type SignedContent } from '../crypto/openpgp.js';
import { isSameBytes, sliceBytes, type Bytes, type Reader } from '../reader.js';
import {
  createBrokenError,
  CONTENT_CHANGED,
  createUncheckedError,
  createOversizedError,
  type Signature,
  type VerificationError,
} from '../verdict.js';
import type { FileFormat, KeySource } from './format.js';

const LEAD_BYTES = 96;
const MAGIC = '8eade801';
const INTRO_BYTES = 16;
const ENTRY_BYTES = 16;
/** rpm's own limits. */
const MOST_ENTRIES = 0xffff;
const MOST_VALUE_BYTES = 64 * 1024 ** 2;

/** One of the two tables of tags that come before the payload. */
export interface Header {
  start: number;
  end: number;
  /** Up to `most` bytes from the start of a tag's value. By default, as many as it has items. */
  read(tag: number, most?: number): Promise<Buffer | undefined>;
}

const createDamagedError = (): VerificationError =>
  createBrokenError("the package's header is damaged");

async function readHeaders(file: Reader): Promise<{ signatures: Header; main: Header }> {
  const signatures = await readHeader(file, LEAD_BYTES);
  const main = await readHeader(file, Math.ceil(signatures.end / 8) * 8);
  return { signatures, main };
}

async function readHeader(file: Reader, start: number): Promise<Header> {
  const intro = await file.read(start, INTRO_BYTES);
  const count = intro.readUInt32BE(8);
  if (intro.toString('hex', 0, 4) !== MAGIC || count > MOST_ENTRIES) throw createDamagedError();
  const index = await file.read(start + INTRO_BYTES, count * ENTRY_BYTES);
  const valuesStart = start + INTRO_BYTES + index.length;
  const end = valuesStart + intro.readUInt32BE(12);
  if (end > file.size) throw createDamagedError();

  async function read(tag: number, most?: number): Promise<Buffer | undefined> {
    for (let at = 0; at < index.length; at += ENTRY_BYTES) {
      if (index.readUInt32BE(at) !== tag) continue;
      const valueStart = valuesStart + index.readUInt32BE(at + 8);
      const length = Math.min(most ?? index.readUInt32BE(at + 12), end - valueStart);
      if (length < 0 || length > MOST_VALUE_BYTES) throw createDamagedError();
      return file.read(valueStart, length);
    }
    return undefined;
  }
  return { start, end, read };
}

/** Each has one tag for RSA, and one for other algorithms. */
const OF_HEADER = [268, 267];
const OF_HEADER_AND_PAYLOAD = [1002, 1005];
const RPM_6_SIGNATURES = 278;
const PAYLOAD_DIGEST = 5092;
const PAYLOAD_DIGEST_ALGORITHM = 5093;
const SHA256 = 8;

async function checkRpm(file: Reader, keys: KeySource): Promise<Signature[]> {
  const { signatures, main } = await readHeaders(file);

  async function listSignedContent(end: number, tags: number[]): Promise<SignedContent[]> {
    const streamContent = (): AsyncGenerator<Buffer> => file.stream([[main.start, end]]);
    const signed: SignedContent[] = [];
    for (const tag of tags) {
      const bytes = await signatures.read(tag);
      if (!bytes) continue;
      if (bytes.length > LIMITS.openPgpBytes) throw createOversizedError();
      signed.push(
        ...readSignatures(bytes).map((signature) => ({ signature, content: streamContent })),
      );
    }
    return signed;
  }

  const ofHeader = await listSignedContent(main.end, OF_HEADER);
  const ofAll = await listSignedContent(file.size, OF_HEADER_AND_PAYLOAD);
  if (ofHeader.length + ofAll.length === 0) {
    if (!(await signatures.read(RPM_6_SIGNATURES, 1))) return [];
    throw createUncheckedError('the signatures of RPM 6 are not supported');
  }

  // A signature of the header alone covers the payload only through the digest in the header.
  const signed = (await checkPayloadDigest(file, main)) ? [...ofHeader, ...ofAll] : ofAll;
  if (signed.length === 0) throw createUncheckedError('the signature does not cover the payload');
  const intact = await checkOpenPgp(signed, keys);
  return [...new Map(intact.map((signature) => [signature.thumbprint, signature])).values()];
}

/**
 * Returns false if the header has no such digest, as before rpm 4.14, or one of an unknown
 * algorithm.
 */
async function checkPayloadDigest(file: Reader, main: Header): Promise<boolean> {
  const stated = await main.read(PAYLOAD_DIGEST, 129);
  const id = await main.read(PAYLOAD_DIGEST_ALGORITHM, 4);
  const algorithm = HASH_ALGORITHMS.get(id?.length === 4 ? id.readUInt32BE() : SHA256);
  if (!stated || !algorithm) return false;
  const actual = await computeStreamDigest(algorithm, file.stream([[main.end, file.size]]));
  if (!stated.toString('latin1').startsWith(`${actual.toString('hex')}\0`))
    throw createBrokenError(CONTENT_CHANGED);
  return true;
}

/** Signing rewrites only what comes before the main header. */
async function getSignedPart(file: Reader): Promise<Bytes> {
  const { main } = await readHeaders(file);
  return sliceBytes(file, [[main.start, file.size]]);
}

export const rpm: FileFormat = {
  title: 'an RPM package',
  extensions: /\.rpm$/i,
  element: 'rpm-file',
  directive: 'rpm-sign',
  detect: (probe) => probe.read(0, 4).toString('hex') === 'edabeedb',
  verify: checkRpm,
  isSameContent: async (sent, signed) =>
    isSameBytes(await getSignedPart(sent), await getSignedPart(signed)),
};
