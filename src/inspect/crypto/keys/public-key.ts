import type { KeyObject, X509Certificate } from 'node:crypto';
import { digestOf, type DigestName } from '../../formats/digests.js';
import type { Signature } from '../../formats/verdict.js';
import { describeSignature } from '../cms/certificate.js';

/** The key of a certificate, or a bare one. */
export interface PublicKey {
  key: KeyObject;
  certificate?: X509Certificate;
}

/** How X.509 says that there is no end. */
const NEVER = new Date('9999-12-31T23:59:59Z');

export function keyOf(certificate: X509Certificate): PublicKey {
  return { key: certificate.publicKey, certificate };
}

export function describeSigner(
  { key, certificate }: PublicKey,
  digest: DigestName,
  timestamp: string | null = null,
): Signature {
  if (certificate) return describeSignature(certificate, digest, timestamp);
  const encoded = key.export({ type: 'spki', format: 'der' });
  return { ...describeKey('a public key without a name', encoded, digest), timestamp };
}

/** A signature by a key that has no certificate. */
export function describeKey(
  name: string,
  encoded: Buffer,
  digest: DigestName,
  validUntil = NEVER,
): Signature {
  return {
    signer: name,
    issuer: name,
    thumbprint: digestOf('sha1', encoded).toString('hex').toUpperCase(),
    thumbprintSha256: digestOf('sha256', encoded).toString('hex').toUpperCase(),
    digest,
    timestamp: null,
    // That marks a test certificate, which such a key is not.
    selfSigned: false,
    validUntil: validUntil.toISOString(),
    expired: validUntil.getTime() < Date.now(),
  };
}
