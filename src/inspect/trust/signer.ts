import { X509Certificate } from 'node:crypto';
import { describeCertificate } from '../crypto/certificate.js';
import { loadKeys, readPublicKey, readTrustedRoots } from '../crypto/keys.js';
import type { KeySource } from '../formats/format.js';
import type { Signature } from '../verdict.js';
import type { TrustAnchors } from './chain.js';

/** Direction marks and the like, which Windows' certificate dialog copies along with a value. */
const INVISIBLE = /\p{Cf}/gu;
const FINGERPRINT_LABEL =
  /^(?:sha-?\d+\s*|(?:primary |sub)?key )?(?:fingerprint|thumbprint)\s*[=:]|^sha-?\d+\s*[=:]/i;
/** gpg takes `0x` before a fingerprint, and `!` after it to mean that very key. */
const GPG_MARKS = /^0X|!$/g;
const DASHED_PAIRS = /^[0-9A-F]{2}(?:-[0-9A-F]{2})+$/;
/** Shorter than any thumbprint, so that one with a few digits missing is no name either. */
const LONG_HEX = /^[0-9A-F]{32,}$/;

/** Whether one of `expected` is the signer's thumbprint, OpenPGP fingerprint or name. */
export function matchesSigner(signature: Signature, expected: readonly string[]): boolean {
  return expected.some((value) => {
    const thumbprint = asThumbprint(value);
    if (thumbprint !== undefined) {
      const { thumbprintSha256, fingerprints = [] } = signature;
      return [signature.thumbprint, thumbprintSha256, ...fingerprints].includes(thumbprint);
    }
    const name = value.replace(/^[\s\p{Cf}]*(?:CN\s*=\s*)?/iu, '').trim();
    // Anyone can make a certificate whose name is another certificate's thumbprint.
    if (name === '' || asThumbprint(name) !== undefined) return false;
    // Updaters compare names exactly.
    return name === signature.signer;
  });
}

export function hasExpectedSigner(
  signatures: readonly Signature[],
  expected: readonly string[],
): boolean {
  return signatures.some((signature) => matchesSigner(signature, expected));
}

/** Returns the value in capital hex if it is meant as a thumbprint, even a mistyped one. */
function asThumbprint(value: string): string | undefined {
  const visible = value.normalize('NFKC').replace(INVISIBLE, '').trim();
  const digits = visible.replace(FINGERPRINT_LABEL, '').replace(/[\s:]/g, '').toUpperCase();
  const hex = DASHED_PAIRS.test(digits)
    ? digits.replaceAll('-', '')
    : digits.replace(GPG_MARKS, '');
  return LONG_HEX.test(hex) || FINGERPRINT_LABEL.test(visible) ? hex : undefined;
}

export interface TrustInputs {
  expectedSigners: readonly string[];
  /** This path and the next are absolute. */
  publicKey?: string | undefined;
  trustedRoots?: string | undefined;
}

/** What the user's inputs say of trust. A thumbprint or a key settles the chain, and a name never. */
export async function readTrust(
  inputs: TrustInputs,
  purpose: 'signing' | 'gate',
): Promise<{ keys: KeySource; anchors: TrustAnchors }> {
  const keys = readPublicKey(inputs.publicKey);
  const thumbprints = inputs.expectedSigners.map(asThumbprint);
  const pinned = await loadKeys(keys, 'x509');
  function isPinned(certificate: X509Certificate): boolean {
    const { thumbprint, thumbprintSha256 } = describeCertificate(certificate);
    if (thumbprints.includes(thumbprint) || thumbprints.includes(thumbprintSha256)) return true;
    return pinned.some(({ key }) => key.equals(certificate.publicKey));
  }
  const certificates = readTrustedRoots(inputs.trustedRoots);
  return { keys, anchors: { certificates, isPinned, isGate: purpose === 'gate' } };
}

export function isSignerName(expected: string): boolean {
  return asThumbprint(expected) === undefined;
}
