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

export interface Signature {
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

export interface Verdict {
  format: SignatureFormat;
  state: VerdictState;
  /** Why the state is `broken` or `not-checked`, as a clause: "bytes follow the signature". */
  reason?: string;
  /** Every signature of an intact file, the primary one first. */
  signatures: Signature[];
}

export type Hazard = 'unsigned-burn-engine' | 'code-page';
