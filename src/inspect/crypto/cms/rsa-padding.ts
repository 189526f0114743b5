import { constants, publicDecrypt, type KeyObject } from 'node:crypto';
import { DIGEST_BYTES, digestOf, type DigestName } from '../../formats/digests.js';

const PSS_TRAILER = 0xbc;

/** The DigestInfo in a PKCS #1 v1.5 signature, if it is one by this key. */
export function openPkcs1(key: KeyObject, signature: Buffer): Buffer | undefined {
  return decrypt(key, signature, constants.RSA_PKCS1_PADDING);
}

/** The parts of a PSS signature, if the mask of `digest` uncovers any: RFC 8017, section 9.1.2. */
export function openPss(
  key: KeyObject,
  signature: Buffer,
  digest: DigestName,
): { salt: Uint8Array; seed: Buffer } | undefined {
  const padded = decrypt(key, signature, constants.RSA_NO_PADDING);
  if (padded?.at(-1) !== PSS_TRAILER) return undefined;
  const bits = (key.asymmetricKeyDetails?.modulusLength ?? 0) - 1;
  const encoded = padded.subarray(-Math.ceil(bits / 8));
  const usedBitsOfFirst = 0xff >> (encoded.length * 8 - bits);
  if (encoded.readUInt8(0) > usedBitsOfFirst) return undefined;

  const size = DIGEST_BYTES[digest];
  const seed = encoded.subarray(-size - 1, -1);
  const masked = encoded.subarray(0, -size - 1);
  const mask = Buffer.concat(
    Array.from({ length: Math.ceil(masked.length / size) }, (_, counter) =>
      digestOf(digest, Buffer.concat([seed, Buffer.of(0, 0, 0, counter)])),
    ),
  );
  const block = masked.map(
    (byte, index) => (byte ^ mask.readUInt8(index)) & (index === 0 ? usedBitsOfFirst : 0xff),
  );
  const mark = block.findIndex((byte) => byte !== 0);
  return block[mark] === 1 ? { salt: block.subarray(mark + 1), seed } : undefined;
}

function decrypt(key: KeyObject, signature: Buffer, padding: number): Buffer | undefined {
  try {
    return publicDecrypt({ key, padding }, signature);
  } catch {
    return undefined;
  }
}
