import type { Named, Purpose } from './shapes.js';

export type KeyAlgorithm =
  | `Rsa${2048 | 3072 | 4096 | 8192}`
  | `EcdsaNist${256 | 384 | 521}`
  | `EcdsaBrainpoolP${256 | 384 | 512}r1`
  | `Mldsa${44 | 65 | 87}`;

export interface CertificateSettings extends Named {
  purpose?: Purpose;
}

export interface Certificate extends CertificateSettings {
  certificateId: string;
  type: 'X509' | 'GpgKey';
  status: 'Valid' | 'CsrPending' | 'Inactive' | 'Expired' | 'PrivateKeyDeleted';
  keyStoreId: string;
  keyStoreKeyId?: string | null;
  keyAlgorithm?: KeyAlgorithm;
  keyAlgorithmGroup: 'Rsa' | 'Ecdsa' | 'Mldsa';
  x509CertificateData?: X509Data | null;
  gpgKeyData?: GpgKeyData | null;
}

export interface X509Data {
  creationMethod: 'SelfSigned' | 'Csr' | 'PfxImport' | 'ImportedWithExistingKeyPair';
  subjectName: string;
  subjectNameParts: { commonName: string } & Record<string, string | null | undefined>;
  validFrom?: string | null;
  validTo?: string | null;
  x509CertificateLink: string;
  /** Lists leave out this member and those after it. */
  x509CertificateAdditionalFields?: X509Fields | null;
  x509CertificateChain?: (X509Fields & { subjectName: string })[] | null;
  x509CertificateChainLink?: string | null;
}

export interface X509Fields {
  issuer?: string | null;
  serialNumber?: string | null;
  sha1Thumbprint?: string | null;
  keyUsages?: string | null;
  keyUsagesCritical?: boolean | null;
  enhancedKeyUsages?: string[] | null;
  enhancedKeyUsagesCritical?: boolean | null;
}

export interface GpgKeyData {
  userId: string;
  keyId: string;
  fingerprint: string;
  keyFlags: string;
  keyVersion: number;
  creationTime: string;
  expirationTime?: string | null;
  gpgPublicKeyLink: string;
}

export interface NewCsrCertificate extends CertificateSettings {
  keyStoreId: string;
  keyAlgorithm?: KeyAlgorithm;
  /** A distinguished name, such as `CN=Example`. */
  x509Subject: string;
}

export interface NewSelfSignedCertificate extends NewCsrCertificate {
  /** In ISO 8601, as is `validTo`. */
  validFrom: string;
  validTo: string;
}

export interface ImportedCertificate extends CertificateSettings {
  keyStoreId: string;
  /** The key pair, which is already in the key store. */
  keyStoreKeyId: string;
  /** The certificate, as text. */
  x509Certificate: string;
}
