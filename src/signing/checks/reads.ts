import { X509Certificate } from 'node:crypto';
import { httpStatusOf, messageOf } from '../../base/errors.js';
import { unread, type Reading } from '../../base/finding.js';
import { clientFor, UnreachedError } from '../../service/index.js';
import type * as service from '../../service/index.js';

type Always = 'id' | 'slug' | 'name' | 'quotas' | 'currentlyUsed';

/** A server may leave members out, and those cannot be checked. */
type Partly<T> = T extends readonly (infer Item)[]
  ? Partly<Item>[]
  : T extends object
    ? { [K in keyof T & Always]: Partly<T[K]> } & {
        [K in Exclude<keyof T, Always>]?: Partly<NonNullable<T[K]>>;
      }
    : T;

export type User = Partly<service.CurrentUser>;
export type Project = Partly<service.Project>;
export type Policy = Partly<service.Policy>;
export type Quotas = Partly<service.Organization['quotas']>;

export interface Reads {
  user(): Promise<Reading<User>>;
  project(): Promise<Reading<Project>>;
  projects(): Promise<Reading<{ slug: string }[]>>;
  policy(slug: string): Promise<Reading<Policy>>;
  configuration(slug: string): Promise<Reading<string>>;
  certificate(policySlug: string): Promise<Reading<X509Certificate>>;
  organization(): Promise<Reading<{ quotas: Quotas }>>;
}

/** The reads that checks rest on. None of them fails. */
export function readsOf(api: service.ApiConnection, projectSlug: string): Reads {
  const { users, projects, policies, organization, artifactConfigurations } = clientFor(api);
  const settled = <T>(read: Promise<T>): Promise<Reading<T>> =>
    read.then(
      (value) => ({ value }),
      (error: unknown) => ({
        httpStatus: httpStatusOf(error),
        isUnreachable: error instanceof UnreachedError,
        reason: api.context.signal.aborted
          ? 'The service did not answer in time.'
          : messageOf(error),
      }),
    );
  async function partly<T extends object>(
    read: Promise<T>,
    needed: keyof T & string,
  ): Promise<Reading<Partly<T>>> {
    const reading = await settled(read);
    if ('reason' in reading) return reading;
    if (!reading.value[needed]) return unread(`The service's answer has no ${needed}.`);
    const withoutNulls = JSON.stringify(reading.value, (_, member: unknown) => member ?? undefined);
    return { value: JSON.parse(withoutNulls) as Partly<T> };
  }

  async function readCertificate(signingPolicySlug: string): Promise<X509Certificate> {
    try {
      return new X509Certificate(await policies.x509Certificate(projectSlug, signingPolicySlug));
    } catch (error) {
      // A submitter who may not read the policy gets its certificate here.
      const mine = await policies.mine({ projectSlug, signingPolicySlug });
      const bytes = mine.find(
        (each) => each.signingPolicySlug.toLowerCase() === signingPolicySlug.toLowerCase(),
      )?.certificateBytes;
      if (!bytes) throw error;
      return new X509Certificate(Buffer.from(bytes, 'base64'));
    }
  }
  return {
    user: () => partly(users.me(), 'name'),
    project: () => partly(projects.get(projectSlug), 'slug'),
    projects: () => partly(projects.list(), 'length'),
    policy: (slug) => partly(policies.get(projectSlug, slug), 'slug'),
    organization: () => partly(organization.get(), 'quotas'),
    configuration: (slug) => settled(artifactConfigurations.xml(projectSlug, slug)),
    certificate: (policySlug) => settled(readCertificate(policySlug)),
  };
}
