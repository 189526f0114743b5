import type { KeyObject } from 'node:crypto';
import { tryOrUndefined } from '../../base/errors.js';
import { decodeText } from '../../base/text-file.js';
import {
  createBrokenError,
  createUncheckedError,
  VerificationError,
  type Signature,
} from '../verdict.js';
import { describeSigner, type PublicKey } from './certificate.js';
import { readDigestInfo, WRONG_VALUE, type NamedDigest } from './cms.js';
import { parseChildren, parse, TAG } from './der.js';
import { type Chunks } from './digests.js';
import { DIGEST_BYTES, DIGEST_NAMES, type DigestName } from '../../base/digests.js';
import { MissingKey } from './keys.js';
import {
  findMethod,
  openPkcs1,
  openPss,
  type SignatureAlgorithm,
  type SignatureScheme,
} from './signature-value.js';

/** A number that is this much shorter than its curve's is from a smaller curve. */
const MOST_LEADING_ZEROS = 8;

/**
 * Checks a signature value that names neither its key nor its algorithm. An RSA value shows which
 * key made it. With ECDSA another key looks just like changed content, so a key of the right size
 * is taken for the signer's, unless the value `mayBeForeign`.
 */
export async function checkBareValue(
  value: Buffer,
  candidates: readonly PublicKey[],
  content: () => Chunks,
  { mayBeForeign = false } = {},
): Promise<Signature> {
  let isKeyKnown = false;
  for (const candidate of candidates) {
    const { key } = candidate;
    for (const methods of planRounds(key, value)) {
      if (methods.length === 0) continue;
      const method = await findMethod(methods, key, value, content());
      if (method) return describeSigner(candidate, method.digest);
      isKeyKnown ||= key.asymmetricKeyType === 'rsa' || !mayBeForeign;
    }
  }
  throw isKeyKnown ? createBrokenError(WRONG_VALUE) : new MissingKey();
}

/** Returns the methods to try, with one pass over the content for each round. */
function planRounds(key: KeyObject, value: Buffer): SignatureAlgorithm[][] {
  const { modulusLength = 0, namedCurve = '' } = key.asymmetricKeyDetails ?? {};
  if (key.asymmetricKeyType?.startsWith('rsa')) {
    return value.length === Math.ceil(modulusLength / 8) ? [listRsaAlgorithms(key, value)] : [];
  }
  const numberBytes = CURVE_BYTES.get(namedCurve);
  const scheme = numberBytes && detectEcdsaScheme(value, numberBytes);
  if (!scheme) return [];

  // ECDSA does not show its digest, so the one that goes with the curve is tried first, alone.
  const methods = DIGEST_NAMES.map((digest) => ({ scheme, digest }));
  const isUsual = ({ digest }: SignatureAlgorithm): boolean =>
    DIGEST_BYTES[digest] === Math.min(numberBytes, 64);
  return [methods.filter(isUsual), methods.filter((method) => !isUsual(method))];
}

function detectEcdsaScheme(value: Buffer, numberBytes: number): SignatureScheme | undefined {
  const derBytes = measureEcdsaDer(value);
  if (derBytes === undefined) return value.length === 2 * numberBytes ? 'ecdsa-p1363' : undefined;
  // DER adds a byte to a number whose first bit is set.
  const fits = derBytes <= numberBytes + 1 && derBytes > numberBytes - MOST_LEADING_ZEROS;
  return fits ? 'ecdsa-der' : undefined;
}

/** The size of an RSA signature with 16,384 bits. */
export const MOST_RAW_BYTES = 2048;
const MOST_ECDSA_DER_BYTES = 141;
const LEAST_ECDSA_DER_BYTES = 48;

/** The bytes in each of the two numbers of an ECDSA signature, by curve. */
const CURVE_BYTES = new Map([
  ['prime256v1', 32],
  ['secp256k1', 32],
  ['brainpoolP256r1', 32],
  ['secp384r1', 48],
  ['brainpoolP384r1', 48],
  ['brainpoolP512r1', 64],
  ['secp521r1', 66],
]);

/** Whether `bytes` could be a raw signature by some key. They carry no mark that says so. */
export function mayBeRawSignature(bytes: Buffer): boolean {
  const hasRsaSize = bytes.length >= 128 && bytes.length % 64 === 0;
  const hasP1363Size = [...CURVE_BYTES.values()].includes(bytes.length / 2);
  if (measureEcdsaDer(bytes) !== undefined) return true;
  return (hasRsaSize || hasP1363Size) && !isText(bytes);
}

/**
 * Returns the size of the longer number of an ECDSA signature in DER, and undefined for anything
 * else.
 */
function measureEcdsaDer(bytes: Buffer): number | undefined {
  if (bytes.length < LEAST_ECDSA_DER_BYTES || bytes.length > MOST_ECDSA_DER_BYTES) return undefined;
  const numbers = tryOrUndefined(() => parseChildren(parse(bytes)));
  if (numbers?.length !== 2 || numbers.some(({ tag }) => tag !== TAG.integer)) return undefined;
  return Math.max(...numbers.map(({ content }) => content.length));
}

/** A checksum in hex has just the size of a signature. */
function isText(bytes: Buffer): boolean {
  return !/[\0\ufffd]/.test(decodeText(bytes).text);
}

/**
 * Returns the methods that an RSA signature can have been made by. Its padding gives the digest
 * away, so the content need not be hashed with each one. The verification itself is left to
 * OpenSSL.
 */
export function listRsaAlgorithms(key: KeyObject, signature: Buffer): SignatureAlgorithm[] {
  const toPssAlgorithm = (digest: DigestName): SignatureAlgorithm => ({
    scheme: 'rsa-pss',
    digest,
  });
  // OpenSSL does not decrypt with a key that is marked for PSS alone.
  if (key.asymmetricKeyType === 'rsa-pss') return DIGEST_NAMES.map(toPssAlgorithm);

  const digestInfo = openPkcs1(key, signature);
  if (digestInfo) return [{ scheme: 'rsa-pkcs1', digest: digestIn(digestInfo).name }];

  return DIGEST_NAMES.filter((digest) => openPss(key, signature, digest)).map(toPssAlgorithm);
}

export function digestIn(digestInfo: Buffer): NamedDigest {
  try {
    return readDigestInfo(parse(digestInfo));
  } catch (error) {
    if (error instanceof VerificationError && error.state === 'not-checked') throw error;
    throw createUncheckedError('the signature does not name its digest algorithm');
  }
}
