import type { Certificate, CertificateSettings, ImportedCertificate, NewCsrCertificate, NewSelfSignedCertificate } from './certificate-shapes.js';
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
    upload(slug: string, file: {
        fileName: string;
        content: Uint8Array;
    }): Promise<void>;
    /** Without `format`, the service chooses between DER and PEM. */
    x509Certificate(slug: string, format?: CertificateFormat): Promise<Uint8Array>;
    x509Chain(slug: string, format?: CertificateFormat): Promise<Uint8Array>;
    gpgPublicKey(slug: string): Promise<Uint8Array>;
    edit(slug: string, changes: Changes<CertificateSettings>): Promise<void>;
    activate(slug: string): Promise<void>;
    deactivate(slug: string): Promise<void>;
    deletePrivateKey(slug: string): Promise<void>;
}
