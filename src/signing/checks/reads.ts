import { X509Certificate } from 'node:crypto';
import { getHttpStatus, getMessage } from '../../base/errors.js';
import type * as service from '../../service/index.js';
import {
  UnreachedError,
  type ApiConnection,
  type SignPathClient,
  type Submission,
} from '../../service/index.js';

type RequiredKey = 'id' | 'slug' | 'name' | 'quotas' | 'currentlyUsed';

/** A server may leave members out, and those cannot be checked. */
type DeepPartial<T> = T extends readonly (infer Item)[]
  ? DeepPartial<Item>[]
  : T extends object
    ? { [K in keyof T & RequiredKey]: DeepPartial<T[K]> } & {
        [K in Exclude<keyof T, RequiredKey>]?: DeepPartial<NonNullable<T[K]>>;
      }
    : T;

export type User = DeepPartial<service.CurrentUser>;
export type Project = DeepPartial<service.Project>;
export type Policy = DeepPartial<service.Policy>;

export type PolicyRules = Partial<Policy> & { slug: string };
export type Quotas = DeepPartial<service.Organization['quotas']>;

/** What a read gives, or why it gives nothing. It never fails. */
export function settleRead<T>(
  read: Promise<T>,
  { context }: ApiConnection,
): Promise<ReadResult<T>> {
  return read.then(
    (value) => ({ value }),
    (error: unknown) => ({
      httpStatus: getHttpStatus(error),
      isUnreachable: error instanceof UnreachedError,
      reason: context.signal.aborted ? 'The service did not answer in time.' : getMessage(error),
    }),
  );
}

export async function readPartial<T extends object>(
  read: Promise<T>,
  needed: keyof T & string,
  api: ApiConnection,
): Promise<ReadResult<DeepPartial<T>>> {
  const reading = await settleRead(read, api);
  if ('reason' in reading) return reading;
  if (!reading.value[needed]) return { reason: `The service's answer has no ${needed}.` };
  const withoutNulls = JSON.stringify(reading.value, (_, member: unknown) => member ?? undefined);
  return { value: JSON.parse(withoutNulls) as DeepPartial<T> };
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
export type ReadResult<T> =
  { value: T } | { value?: never; reason: string; httpStatus?: number; isUnreachable?: boolean };
