import { decodeText } from '../../../base/text-file.js';
import { childrenOf, contentOf, parse, TAG } from '../../crypto/cms/der.js';

/** The size of an RSA signature with 16,384 bits. */
export const MOST_RAW_BYTES = 2048;
const MOST_ECDSA_DER_BYTES = 141;
const LEAST_ECDSA_DER_BYTES = 48;

/** The bytes in each of the two numbers of an ECDSA signature, by curve. */
export const CURVE_BYTES = new Map([
  ['prime256v1', 32],
  ['secp256k1', 32],
  ['brainpoolP256r1', 32],
  ['secp384r1', 48],
  ['brainpoolP384r1', 48],
  ['brainpoolP512r1', 64],
  ['secp521r1', 66],
]);

/** Whether `bytes` could be a raw signature by some key. They carry no mark that says so. */
export function looksRaw(bytes: Buffer): boolean {
  const hasRsaSize = bytes.length >= 128 && bytes.length % 64 === 0;
  const hasP1363Size = [...CURVE_BYTES.values()].includes(bytes.length / 2);
  if (ecdsaDerBytes(bytes) !== undefined) return true;
  return (hasRsaSize || hasP1363Size) && !isText(bytes);
}

/** The size of the longer number of an ECDSA signature in DER, and undefined for anything else. */
export function ecdsaDerBytes(bytes: Buffer): number | undefined {
  if (bytes.length < LEAST_ECDSA_DER_BYTES || bytes.length > MOST_ECDSA_DER_BYTES) return undefined;
  try {
    const sizes = childrenOf(parse(bytes)).map((number) => contentOf(number, TAG.integer).length);
    return sizes.length === 2 ? Math.max(...sizes) : undefined;
  } catch {
    return undefined;
  }
}

/** A checksum in hex has just the size of a signature. */
function isText(bytes: Buffer): boolean {
  return !/[\0\ufffd]/.test(decodeText(bytes).text);
}
