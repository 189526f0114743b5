import * as v from 'valibot';
import { LOOK_ON_SITE, route, type ApiConnection } from '../connection.js';
import { createBytesBody } from '../http/attempt.js';
import {
  createCollectionApi,
  createKeyFilesApi,
  NAMED,
  type Collection,
  type KeyFiles,
  type Named,
  type SigningPurpose,
} from './common.js';

export type KeyAlgorithm =
  | `Rsa${2048 | 3072 | 4096 | 8192}`
  | `EcdsaNist${256 | 384 | 521}`
  | `EcdsaBrainpoolP${256 | 384 | 512}r1`
  | `Mldsa${44 | 65 | 87}`;

export interface CertificateSettings extends Named {
  purpose?: SigningPurpose;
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

export interface Certificates
  extends Collection<Certificate, Certificate, CertificateSettings>, KeyFiles<[slug: string]> {
  createSelfSigned(certificate: NewSelfSignedCertificate): Promise<void>;
  /** Continue with `csr`, and give what the authority issues to `upload`. */
  createCsrBased(certificate: NewCsrCertificate): Promise<void>;
  importWithExistingKeyPair(certificate: ImportedCertificate): Promise<void>;
  /** The certificate signing request. */
  csr(slug: string): Promise<Uint8Array>;
  /** Uploads an X.509 certificate for the key. */
  upload(slug: string, file: { fileName: string; content: Uint8Array }): Promise<void>;
  deletePrivateKey(slug: string): Promise<void>;
}

export function createCertificatesApi(api: ApiConnection): Certificates {
  const getPath = (slug: string): string => route`Certificates/${slug}`;
  const create = (name: string, certificate: object): Promise<void> =>
    api.postOnce('Creating the certificate', `Certificates/${name}`, certificate);
  const settings = v.object({ ...NAMED, purpose: v.nullish(v.string()) });
  return {
    ...createCollectionApi(api, 'certificate', 'Certificates', settings),
    createSelfSigned: (certificate) => create('CreateSelfSignedX509', certificate),
    createCsrBased: (certificate) => create('CreateCsrBasedX509', certificate),
    importWithExistingKeyPair: (certificate) =>
      create('ImportX509CertificateWithExistingKeyPair', certificate),
    csr: (slug) =>
      api.fetchDocument('Reading the certificate signing request', `${getPath(slug)}/Csr`),
    upload: (slug, { fileName, content }) =>
      api.run({
        what: 'Uploading the certificate',
        method: 'POST',
        path: `${getPath(slug)}/UploadX509Certificate`,
        form: [{ name: 'certificate', fileName, body: createBytesBody(content) }],
        whereToLook: LOOK_ON_SITE,
      }),
    ...createKeyFilesApi(api, getPath),
    deletePrivateKey: (slug) =>
      api.postOnce('Deleting the private key', `${getPath(slug)}/DeletePrivateKey`),
  };
}
