import { constants, type KeyObject, publicDecrypt } from 'node:crypto';
import { readDigestInfo } from '../cms/algorithms.js';
import { parse } from '../cms/der.js';
import { DIGEST_BYTES, DIGEST_NAMES, type DigestName, digestOf } from '../digests.js';
import { Finding, notChecked } from '../findings.js';
import type { Method } from '../signature-value.js';

const PSS_TRAILER = 0xbc;

/**
 * The methods that an RSA signature can have been made by. Its padding gives the digest away, so
 * the content need not be hashed with each one. The verification itself is left to OpenSSL.
 */
export function rsaMethods(key: KeyObject, signature: Buffer): Method[] {
  const pss = (digest: DigestName): Method => ({ scheme: 'rsa-pss', digest });
  // OpenSSL does not decrypt with a key that is marked for PSS alone.
  if (key.asymmetricKeyType === 'rsa-pss') return DIGEST_NAMES.map(pss);

  const digestInfo = decrypt(key, signature, constants.RSA_PKCS1_PADDING);
  if (digestInfo) return [{ scheme: 'rsa-pkcs1', digest: digestNamedIn(digestInfo) }];

  const padded = decrypt(key, signature, constants.RSA_NO_PADDING);
  if (padded?.at(-1) !== PSS_TRAILER) return [];
  const bits = (key.asymmetricKeyDetails?.modulusLength ?? 0) - 1;
  const encoded = padded.subarray(-Math.ceil(bits / 8));
  return DIGEST_NAMES.filter((digest) => unmasks(encoded, bits, digest)).map(pss);
}

function decrypt(key: KeyObject, signature: Buffer, padding: number): Buffer | undefined {
  try {
    return publicDecrypt({ key, padding }, signature);
  } catch {
    return undefined;
  }
}

function digestNamedIn(digestInfo: Buffer): DigestName {
  try {
    return readDigestInfo(parse(digestInfo)).name;
  } catch (error) {
    if (error instanceof Finding && error.state === 'not-checked') throw error;
    throw notChecked('the signature does not name its digest algorithm');
  }
}

/** Whether the mask that `digest` gives uncovers zeros and then a one: RFC 8017, section 9.1.2. */
function unmasks(encoded: Buffer, bits: number, digest: DigestName): boolean {
  const size = DIGEST_BYTES[digest];
  const seed = encoded.subarray(-size - 1, -1);
  const masked = encoded.subarray(0, -size - 1);
  const mask = Buffer.concat(
    Array.from({ length: Math.ceil(masked.length / size) }, (_, counter) =>
      digestOf(digest, Buffer.concat([seed, Buffer.of(0, 0, 0, counter)])),
    ),
  );
  const usedBitsOfFirst = 0xff >> (encoded.length * 8 - bits);
  const block = masked.map(
    (byte, index) => (byte ^ mask.readUInt8(index)) & (index === 0 ? usedBitsOfFirst : 0xff),
  );
  return block.find((byte) => byte !== 0) === 1;
}
