// Node verifies a signature only together with the content, and here there may be just its hash.
import type { KeyObject } from 'node:crypto';
import { SignstepError } from '../../base/errors.js';
import { setting } from '../../base/spelling.js';
import { digestOf, openPkcs1, openPss, type DigestName, type Method } from '../../inspect/index.js';

/** What precedes the hash in a DigestInfo: RFC 8017, section 9.2. */
const DIGEST_INFO: Record<DigestName, string> = {
  sha1: '3021300906052b0e03021a05000414',
  sha256: '3031300d060960864801650304020105000420',
  sha384: '3041300d060960864801650304020205000430',
  sha512: '3051300d060960864801650304020305000440',
};
const CURVES = { prime256v1: 'p256', secp384r1: 'p384', secp521r1: 'p521' } as const;

export type HashVerifier = (hash: Buffer, signature: Buffer) => boolean;

/** Throws for a key whose signatures cannot be verified, so that none is spent on it. */
export async function hashVerifier(
  key: KeyObject,
  { scheme, digest }: Method,
): Promise<HashVerifier> {
  if (scheme === 'ecdsa-der' || scheme === 'ecdsa-p1363') {
    return ecdsaVerifier(key, scheme === 'ecdsa-der' ? 'der' : 'compact');
  }
  const length = Math.ceil((key.asymmetricKeyDetails?.modulusLength ?? 0) / 8);
  return (hash, signature) => {
    if (signature.length !== length) return false;
    if (scheme === 'rsa-pkcs1') {
      return (
        openPkcs1(key, signature)?.toString('hex') === DIGEST_INFO[digest] + hash.toString('hex')
      );
    }
    const parts = openPss(key, signature, digest);
    return (
      parts?.seed.equals(digestOf(digest, Buffer.concat([Buffer.alloc(8), hash, parts.salt]))) ??
      false
    );
  };
}

async function ecdsaVerifier(key: KeyObject, format: 'der' | 'compact'): Promise<HashVerifier> {
  const { namedCurve = 'unknown' } = key.asymmetricKeyDetails ?? {};
  const name = Object.entries(CURVES).find(([known]) => known === namedCurve)?.[1];
  if (!name) {
    throw new SignstepError(
      'verification',
      `Signatures on the curve ${namedCurve} cannot be verified.`,
      {
        hint: `Set ${setting('verify', 'false')}, and check the signature with another tool. Nothing was signed.`,
      },
    );
  }
  const curve = (await import('@noble/curves/nist.js'))[name];
  const { x = '', y = '' } = key.export({ format: 'jwk' });
  const point = Buffer.concat([
    Buffer.of(4),
    Buffer.from(x, 'base64url'),
    Buffer.from(y, 'base64url'),
  ]);
  const plain = (bytes: Buffer): Uint8Array => Uint8Array.from(bytes);
  return (hash, signature) => {
    try {
      return curve.verify(plain(signature), plain(hash), plain(point), {
        prehash: false,
        lowS: false,
        format,
      });
    } catch {
      // It throws for a signature of the wrong shape.
      return false;
    }
  };
}
