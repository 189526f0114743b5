import { X509Certificate } from 'node:crypto';
import { getMessage, throwUnlessBadContent } from '../base/errors.js';

/** The formats that can hold a signature. */
export type FormatName =
  | 'pe'
  | 'msi'
  | 'powershell'
  | 'cab'
  | 'catalog'
  | 'msix'
  | 'appx'
  | 'nuget'
  | 'opc'
  | 'apk'
  | 'jar'
  | 'rpm'
  | 'deb'
  | 'windows-script'
  | 'office-oxml'
  | 'office-binary'
  | 'oci'
  | 'xml'
  | 'json';

/** The kinds of signature that are files of their own. `in-toto` is a statement without one. */
export type DetachedFormatName = 'cms' | 'smime' | 'openpgp' | 'dsse' | 'in-toto' | 'raw';

/** What a report calls a file. `zip` and `other` stand for files of no signature format. */
export type SignatureFormat = FormatName | DetachedFormatName | 'zip' | 'other';

/**
 * `intact` says that the signature fits the content and the certificate's key. It does not say
 * that the signer is the expected one, or that any system trusts the certificate.
 */
export type VerdictState = 'intact' | 'broken' | 'unsigned' | 'not-checked';

export interface SignatureDetails {
  /** The certificate's common name, or its whole subject if it has none. In OpenPGP, a user ID. */
  signer: string;
  /** The issuer's common name, or its whole name if it has none. */
  issuer: string;
  /**
   * SHA-1 of the certificate in capital hex, as Windows shows it. Without a certificate, both
   * thumbprints are of the public key, which makes this one an OpenPGP key's fingerprint.
   */
  thumbprint: string;
  /** SHA-256 of the certificate in capital hex. */
  thumbprintSha256: string;
  /** In OpenPGP: the primary key's fingerprint, and then the subkey's if a subkey signed. */
  fingerprints?: string[];
  /** The digest of the content: `sha1`, `sha256`, `sha384` or `sha512`. */
  digest: string;
  /** The time that a timestamp attests, in ISO 8601, or null without one. */
  timestamp: string | null;
  selfSigned: boolean;
  /** The end of the certificate's validity, in ISO 8601. It is in the year 9999 if there is none. */
  validUntil: string;
  expired: boolean;
}

/** A signer's certificate, and the others that came with the signature. */
export interface SignerCertificates {
  certificate: X509Certificate;
  others: readonly X509Certificate[];
}

/** A timestamp that fits its signature. Whether its authority is trusted is yet to be seen. */
export interface VerifiedTimestamp extends SignerCertificates {
  time: number;
}

/** What users' systems make of a signature's certificate. */
export interface Trust {
  /** The certificates' names, from the signer up to the root or as far as they were found. */
  chain: string[];
  /** Whether the chain ends at a public root, or at what the user trusts. */
  isAnchored: boolean;
  /** The name of the issuer at which a chain breaks off. */
  lastIssuer: string;
  /** The limit that has cut the search for a chain short, in words. */
  reachedLimit?: string | undefined;
  /** Why no root would make the chain good, as a clause. */
  flaw: string | undefined;
  /** The name of the timestamp's authority, if that is not trusted. */
  unknownAuthority: string | undefined;
  /** Why the chain is too weak for a signature that is not known to be from before 2016. */
  weakness: string | undefined;
  /** Whether the file's digest is SHA-1, and is not known to be from before 2016. */
  hasWeakDigest: boolean;
  /** It is false where no system checks the chain, as for a JAR that was just signed. */
  applies: boolean;
}

/** An intact signature. */
export interface Signature extends SignatureDetails {
  /** It is undefined for a bare key. */
  credentials?: SignerCertificates;
  /** One that uses MD5 is `unchecked`. */
  stamp?: VerifiedTimestamp | 'damaged' | 'unchecked' | undefined;
  /** It is undefined until `addTrust` has seen it, and where there is nothing to trust. */
  trust?: Trust | undefined;
}

/** Why a file will not run or install. */
export interface Defect {
  /** The cause as a clause, and then the fix as a sentence. */
  text: string;
  /** Whether it is a signature that brings it about. */
  comesWithSigning: boolean;
}

export interface Verdict {
  format: SignatureFormat;
  state: VerdictState;
  /** Why the state is `broken` or `not-checked`, as a clause: "bytes follow the signature". */
  reason?: string | undefined;
  /** Every signature of an intact file, the primary one first. */
  signatures: Signature[];
}

/** Ends a check early. It never leaves this folder: `runVerification` turns it into a verdict. */
export class VerificationError extends Error {
  constructor(
    readonly state: 'broken' | 'not-checked',
    reason: string,
  ) {
    super(reason);
  }
}

export const createBrokenError = (reason: string): VerificationError =>
  new VerificationError('broken', reason);
export const createUncheckedError = (reason: string): VerificationError =>
  new VerificationError('not-checked', reason);

export const CONTENT_CHANGED = 'the content is not what was signed';
export const BYTES_FOLLOW = 'bytes follow the signature';

/** Runs a check that gives a file's intact signatures, or none if the file is unsigned. */
export async function runVerification(
  format: SignatureFormat,
  check: () => Promise<Signature[]>,
): Promise<Verdict> {
  try {
    const signatures = await check();
    return { format, state: signatures.length > 0 ? 'intact' : 'unsigned', signatures };
  } catch (error) {
    if (error instanceof VerificationError) {
      return { format, state: error.state, reason: error.message, signatures: [] };
    }
    throwUnlessBadContent(error);
    // OpenSSL refuses damaged certificates and keys in many ways, and some only on first use.
    const reason = `the signature cannot be read (${getMessage(error)})`;
    return { format, state: 'broken', reason, signatures: [] };
  }
}

export function createUncheckedVerdict(format: SignatureFormat, reason: string): Verdict {
  return { format, state: 'not-checked', reason, signatures: [] };
}

export const createMalformedError = (): VerificationError =>
  createBrokenError('the signature is malformed');

export const createOversizedError = (): VerificationError =>
  createBrokenError('the signature is larger than any real one');
