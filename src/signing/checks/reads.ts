import { X509Certificate } from 'node:crypto';
import { httpStatusOf, messageOf } from '../../base/errors.js';
import type * as service from '../../service/index.js';
import {
  UnreachedError,
  type ApiConnection,
  type SignPathClient,
  type Submission,
} from '../../service/index.js';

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

export type Rules = Partial<Policy> & { slug: string };
export type Quotas = Partly<service.Organization['quotas']>;

/** What a read gives, or why it gives nothing. It never fails. */
export function settled<T>(read: Promise<T>, { context }: ApiConnection): Promise<Reading<T>> {
  return read.then(
    (value) => ({ value }),
    (error: unknown) => ({
      httpStatus: httpStatusOf(error),
      isUnreachable: error instanceof UnreachedError,
      reason: context.signal.aborted ? 'The service did not answer in time.' : messageOf(error),
    }),
  );
}

export async function partly<T extends object>(
  read: Promise<T>,
  needed: keyof T & string,
  api: ApiConnection,
): Promise<Reading<Partly<T>>> {
  const reading = await settled(read, api);
  if ('reason' in reading) return reading;
  if (!reading.value[needed]) return { reason: `The service's answer has no ${needed}.` };
  const withoutNulls = JSON.stringify(reading.value, (_, member: unknown) => member ?? undefined);
  return { value: JSON.parse(withoutNulls) as Partly<T> };
}

export async function readPolicyCertificate(
  { policies }: SignPathClient,
  { projectSlug, signingPolicySlug }: Submission,
): Promise<X509Certificate> {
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

/** What a read gave, or why it gave nothing. */
export type Reading<T> =
  { value: T } | { value?: never; reason: string; httpStatus?: number; isUnreachable?: boolean };
