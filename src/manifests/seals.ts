import { RefreshError } from './manifest.js';

/** Marks of a signature by a key that signstep lacks. */
const SEALS = [
  /-----BEGIN PGP SIGNED MESSAGE-----/,
  /SIG (#|'') Begin signature block/,
  /<(\w+:)?SignatureValue[\s>]/,
  /sparkle:(ed|dsa)Signature/,
  /"signatures"\s*:\s*\[\s*\{|"messageSignature"\s*:/,
];
const ATTESTATION = /in-toto\.io\\?\/Statement|application\\?\/vnd\.in-toto/;

/** Whether rewriting the text would break a signature, or falsify a statement about a build. */
export function isSealed(text: string): boolean {
  return ATTESTATION.test(text) || SEALS.some((seal) => seal.test(text));
}

export function refuseSealed(file: string, text: string): void {
  if (ATTESTATION.test(text)) {
    const hint = 'Leave it out of refresh, and attest the signed files in a later step.';
    throw new RefreshError(file, 'is an attestation, which only its issuer can make again', hint);
  }
  if (isSealed(text)) throw signedManifest(file);
}

export function signedManifest(file: string): RefreshError {
  return new RefreshError(
    file,
    'is signed, and rewriting it would break its signature',
    'Refresh it before it is signed, or make it in a later step.',
  );
}
