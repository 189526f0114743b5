import { type SubmittablePolicy } from '../hash-routes.js';
import type { Certificate } from './certificate-shapes.js';
import type { Policy, PolicySettings } from './policy-shapes.js';
import type { CertificateFormat, Changes } from './shapes.js';
/** `project` is the project's slug. */
export interface Policies {
    /** The policies that the token's user may submit to, with their keys. */
    mine(filter?: {
        projectSlug?: string | undefined;
        signingPolicySlug?: string | undefined;
    }): Promise<SubmittablePolicy[]>;
    get(project: string, slug: string): Promise<Policy>;
    create(project: string, policy: PolicySettings): Promise<void>;
    /** `approval: null` ends the need for approval. */
    edit(project: string, slug: string, changes: Changes<PolicySettings>): Promise<void>;
    activate(project: string, slug: string): Promise<void>;
    deactivate(project: string, slug: string): Promise<void>;
    certificate(project: string, slug: string): Promise<Certificate>;
    /** Without `format`, the service chooses between DER and PEM. */
    x509Certificate(project: string, slug: string, format?: CertificateFormat): Promise<Uint8Array>;
    x509Chain(project: string, slug: string, format?: CertificateFormat): Promise<Uint8Array>;
    gpgPublicKey(project: string, slug: string): Promise<Uint8Array>;
}
