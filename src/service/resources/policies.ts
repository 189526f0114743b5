import { route, type ApiConnection } from '../connection.js';
import { readMyPolicies, type SubmittablePolicy } from '../hash-routes.js';
import { activation, certificateFiles, postOnce } from './calls.js';
import type { Certificate } from './certificate-shapes.js';
import { editPolicy } from './policy-edit.js';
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

export function policies(api: ApiConnection): Policies {
  const at = (project: string, slug: string): string =>
    route`Projects/${project}/SigningPolicies/${slug}`;
  const certificateOf = (project: string, slug: string): string =>
    `${at(project, slug)}/Certificate`;
  return {
    mine: (filter) => readMyPolicies(api, filter),
    get: (project, slug) =>
      api.json({ what: 'Reading the signing policy', path: at(project, slug) }),
    create(project, policy) {
      const path = route`Projects/${project}/SigningPolicies`;
      return postOnce(api, 'Creating the signing policy', path, policy);
    },
    edit: (project, slug, changes) => editPolicy(api, at(project, slug), changes),
    ...activation(api, 'signing policy', at),
    certificate: (project, slug) =>
      api.json({ what: "Reading the policy's certificate", path: certificateOf(project, slug) }),
    x509Certificate: (project, slug, format) =>
      certificateFiles(api, certificateOf(project, slug)).x509(format),
    x509Chain: (project, slug, format) =>
      certificateFiles(api, certificateOf(project, slug)).chain(format),
    gpgPublicKey: (project, slug) => certificateFiles(api, certificateOf(project, slug)).gpg(),
  };
}
