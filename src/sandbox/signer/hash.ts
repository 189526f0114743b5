// Node signs only data that it hashes itself, so the padding and the last step of ECDSA are here.
// None of it runs in constant time: it is fit for throwaway keys only.
import { constants, createECDH, privateEncrypt, randomBytes } from 'node:crypto';
import { integer, sequence, toBytes, toNumber } from './der.js';
import { type Digest, digestInfo, hashOf } from './digests.js';
import type { SigningKey } from './key.js';
import { inverse } from './modular.js';

const RSA_BYTES = 256;
const P256_BYTES = 32;
const P256_ORDER = 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n;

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
  // A fresh key pair is a random k and the point kG.
  const nonce = createECDH('prime256v1');
  const r = toNumber(nonce.generateKeys().subarray(1, 1 + P256_BYTES)) % P256_ORDER;
  const sum = toNumber(hash.subarray(0, P256_BYTES)) + r * toNumber(Buffer.from(d, 'base64url'));
  const s = (inverse(toNumber(nonce.getPrivateKey()), P256_ORDER) * sum) % P256_ORDER;
  return format === 'Asn1'
    ? sequence(integer(r), integer(s))
    : Buffer.concat([toBytes(r, P256_BYTES), toBytes(s, P256_BYTES)]);
}
