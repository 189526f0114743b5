// Node signs only data that it hashes itself, so the padding is here. It is fit for throwaway keys.
import { constants, privateEncrypt, randomBytes } from 'node:crypto';
import { p256 } from '@noble/curves/nist.js';
import { toBytes } from './der.js';
import { type Digest, digestInfo, hashOf } from './digests.js';
import type { SigningKey } from './key.js';

const RSA_BYTES = 256;

export function signHashWithRsa(
  { privateKey: key }: SigningKey,
  hash: Buffer,
  digest: Digest,
  padding: 'Pkcs1' | 'Pss',
): Buffer {
  return padding === 'Pkcs1'
    ? privateEncrypt({ key, padding: constants.RSA_PKCS1_PADDING }, digestInfo(digest, hash))
    : privateEncrypt({ key, padding: constants.RSA_NO_PADDING }, pssEncode(digest, hash));
}

/** EMSA-PSS (RFC 8017, 9.1.1), with a salt as long as the hash. */
function pssEncode(digest: Digest, hash: Buffer): Buffer {
  const salt = randomBytes(digest.length);
  const seed = hashOf(digest, Buffer.alloc(8), hash, salt);
  const length = RSA_BYTES - digest.length - 1;
  const block = Buffer.concat([Buffer.alloc(length - salt.length - 1), Buffer.of(1), salt]);
  const mask = Buffer.concat(
    Array.from({ length: Math.ceil(length / digest.length) }, (_, counter) =>
      hashOf(digest, seed, toBytes(BigInt(counter), 4)),
    ),
  );
  const masked = block.map((byte, at) => (byte ^ mask.readUInt8(at)) & (at === 0 ? 0x7f : 0xff));
  return Buffer.concat([masked, seed, Buffer.of(0xbc)]);
}

export function signHashWithEcdsa(key: SigningKey, hash: Buffer, format: 'Ieee' | 'Asn1'): Buffer {
  const { d = '' } = key.privateKey.export({ format: 'jwk' });
  const options = { prehash: false, format: format === 'Asn1' ? 'der' : 'compact' } as const;
  return Buffer.from(p256.sign(hash, Buffer.from(d, 'base64url'), options));
}
