import * as v from 'valibot';
import { route, type ApiConnection } from '../connection.js';
import { bytesBody } from '../http/body.js';
import { activation, certificateFiles, LOOK_ON_SITE, postOnce, readDocument } from './calls.js';
import type {
  Certificate,
  CertificateSettings,
  ImportedCertificate,
  NewCsrCertificate,
  NewSelfSignedCertificate,
} from './certificate-shapes.js';
import { edit, NAMED } from './edit.js';
import type { CertificateFormat, Changes } from './shapes.js';

export interface Certificates {
  list(): Promise<Certificate[]>;
  get(slug: string): Promise<Certificate>;
  createSelfSigned(certificate: NewSelfSignedCertificate): Promise<void>;
  /** Continue with `csr`, and give what the authority issues to `upload`. */
  createCsrBased(certificate: NewCsrCertificate): Promise<void>;
  importWithExistingKeyPair(certificate: ImportedCertificate): Promise<void>;
  /** The certificate signing request. */
  csr(slug: string): Promise<Uint8Array>;
  /** Uploads an X.509 certificate for the key. */
  upload(slug: string, file: { fileName: string; content: Uint8Array }): Promise<void>;
  /** Without `format`, the service chooses between DER and PEM. */
  x509Certificate(slug: string, format?: CertificateFormat): Promise<Uint8Array>;
  x509Chain(slug: string, format?: CertificateFormat): Promise<Uint8Array>;
  gpgPublicKey(slug: string): Promise<Uint8Array>;
  edit(slug: string, changes: Changes<CertificateSettings>): Promise<void>;
  activate(slug: string): Promise<void>;
  deactivate(slug: string): Promise<void>;
  deletePrivateKey(slug: string): Promise<void>;
}

export function certificates(api: ApiConnection): Certificates {
  const at = (slug: string): string => route`Certificates/${slug}`;
  const create = (name: string, certificate: object): Promise<void> =>
    postOnce(api, 'Creating the certificate', `Certificates/${name}`, certificate);
  const settings = v.object({ ...NAMED, purpose: v.nullish(v.string()) });
  return {
    list: () => api.json({ what: 'Listing the certificates', path: 'Certificates' }),
    get: (slug) => api.json({ what: 'Reading the certificate', path: at(slug) }),
    createSelfSigned: (certificate) => create('CreateSelfSignedX509', certificate),
    createCsrBased: (certificate) => create('CreateCsrBasedX509', certificate),
    importWithExistingKeyPair: (certificate) =>
      create('ImportX509CertificateWithExistingKeyPair', certificate),
    csr: (slug) => readDocument(api, 'Reading the certificate signing request', `${at(slug)}/Csr`),
    upload: (slug, { fileName, content }) =>
      api.run({
        what: 'Uploading the certificate',
        method: 'POST',
        path: `${at(slug)}/UploadX509Certificate`,
        form: [{ name: 'certificate', fileName, body: bytesBody(content) }],
        whereToLook: LOOK_ON_SITE,
      }),
    x509Certificate: (slug, format) => certificateFiles(api, at(slug)).x509(format),
    x509Chain: (slug, format) => certificateFiles(api, at(slug)).chain(format),
    gpgPublicKey: (slug) => certificateFiles(api, at(slug)).gpg(),
    edit: (slug, changes) => edit(api, 'certificate', at(slug), settings, changes),
    ...activation(api, 'certificate', at),
    deletePrivateKey: (slug) =>
      postOnce(api, 'Deleting the private key', `${at(slug)}/DeletePrivateKey`),
  };
}
