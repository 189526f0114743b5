import { isUtf8 } from 'node:buffer';
import { childrenOf, parse, TAG } from '../cms/der.js';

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
  return isEcdsaDer(bytes) || ((hasRsaSize || hasP1363Size) && !isText(bytes) && !isOpenPgp(bytes));
}

export function isEcdsaDer(bytes: Buffer): boolean {
  if (bytes.length < LEAST_ECDSA_DER_BYTES || bytes.length > MOST_ECDSA_DER_BYTES) return false;
  try {
    const numbers = childrenOf(parse(bytes));
    return numbers.length === 2 && numbers.every((number) => number.tag === TAG.integer);
  } catch {
    return false;
  }
}

/** A checksum in hex has just the size of a signature. */
function isText(bytes: Buffer): boolean {
  const isUtf16 = /^\ufeff?[\t\n\r -~]+$/.test(bytes.toString('utf16le'));
  return isUtf16 || (isUtf8(bytes) && !bytes.includes(0));
}

/** One OpenPGP signature packet that fills the file, in the old or the new framing. */
function isOpenPgp(bytes: Buffer): boolean {
  const [first, second] = [bytes.readUInt8(0), bytes.readUInt8(1)];
  const holds = (bodyAt: number, length: number): boolean =>
    bodyAt + length === bytes.length &&
    /^0(?:305|[456])0[01]/.test(bytes.toString('hex', bodyAt, bodyAt + 3));
  if (first === 0x88 || (first === 0xc2 && second < 192)) return holds(2, second);
  if (first === 0x89) return holds(3, bytes.readUInt16BE(1));
  return first === 0xc2 && holds(3, bytes.readUInt16BE(1) - 0xc000 + 192);
}
