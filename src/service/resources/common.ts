import * as v from 'valibot';
import { SignstepError } from '../../base/errors.js';
import { isObject } from '../../base/text-file.js';
import { LOOK_ON_SITE, route, type ApiConnection } from '../connection.js';

/** What projects, policies, configurations, certificates and build systems are called. */
export interface Named {
  name: string;
  slug: string;
  description?: string | null;
}

/** A user or a group, as other objects refer to it. */
export interface Participant {
  id: string;
  name: string;
  type: 'InteractiveUser' | 'CIUser' | 'Group';
  identity?: string | null;
  isDirectorySynchronized: boolean;
  link: string;
}

export type SigningPurpose = 'TestSigning' | 'ReleaseSigning';

/** How a certificate or a chain is encoded. A chain in DER is a PKCS #7 file. */
export type CertificateFormat = 'der' | 'pem';

/**
 * What an edit changes. A member that is left out keeps its value, at every depth. A list
 * replaces the whole list, and `null` removes an optional member.
 */
export type Changes<T> = {
  [K in keyof T]?:
    | (NonNullable<T[K]> extends readonly unknown[] ? T[K] : Changes<T[K]>)
    | (undefined extends T[K] ? null : never)
    | undefined;
};

/** `Key` is what names one object, such as its slug. */
export interface Activation<Key extends string[]> {
  activate(...key: Key): Promise<void>;
  deactivate(...key: Key): Promise<void>;
}

export function createActivationApi<Key extends string[]>(
  api: ApiConnection,
  noun: string,
  pathOf: (...key: Key) => string,
): Activation<Key> {
  return {
    activate: (...key) => api.postState(`Activating the ${noun}`, `${pathOf(...key)}/Activate`),
    deactivate: (...key) =>
      api.postState(`Deactivating the ${noun}`, `${pathOf(...key)}/Deactivate`),
  };
}

/** What projects, certificates, users, groups and build systems all offer. `key` is a slug or an id. */
export interface Collection<Listed, Whole, Settings> extends Activation<[key: string]> {
  list(): Promise<Listed[]>;
  get(key: string): Promise<Whole>;
  edit(key: string, changes: Changes<Settings>): Promise<void>;
}

/** An edit reads the object, as `settings` maps it, and posts it back with the changes. */
export function createCollectionApi<Listed, Whole>(
  api: ApiConnection,
  noun: string,
  folder: string,
  settings: v.GenericSchema<unknown, object>,
): Collection<Listed, Whole, object> {
  const getPath = (key: string): string => route`${folder}/${key}`;
  return {
    list: () => api.fetchJson({ what: `Listing the ${noun}s`, path: folder }),
    get: (key) => api.fetchJson({ what: `Reading the ${noun}`, path: getPath(key) }),
    async edit(key, changes) {
      const current = await api.fetchJson(
        { what: `Reading the ${noun}`, path: getPath(key) },
        settings,
      );
      await postEdit(api, noun, getPath(key), current, changes);
    },
    ...createActivationApi(api, noun, getPath),
  };
}

/** `member` is where the answer has the new token. */
export async function regenerate(
  api: ApiConnection,
  path: string,
  member: string,
): Promise<string> {
  const call = { what: 'Regenerating the token', method: 'POST', path };
  return (await api.fetchJson(call, v.object({ [member]: v.string() })))[member] ?? '';
}

/** Certificates, policies and requests all offer the same three files. */
export interface KeyFiles<Key extends string[]> {
  /** Without `format`, the service chooses between DER and PEM. */
  x509Certificate(...key: [...Key, format?: CertificateFormat]): Promise<Uint8Array>;
  x509Chain(...key: [...Key, format?: CertificateFormat]): Promise<Uint8Array>;
  gpgPublicKey(...key: Key): Promise<Uint8Array>;
}

export function createKeyFilesApi(
  api: ApiConnection,
  at: (key: string) => string,
): KeyFiles<[string]> {
  const accept = (format: CertificateFormat | undefined, der: string): string | undefined =>
    format && (format === 'pem' ? 'application/x-pem-file' : der);
  return {
    x509Certificate(key, format) {
      const type = accept(format, 'application/pkix-cert');
      return api.fetchDocument('Reading the certificate', `${at(key)}/X509Certificate`, type);
    },
    x509Chain(key, format) {
      const type = accept(format, 'application/x-pkcs7-certificates');
      return api.fetchDocument(
        'Reading the certificate chain',
        `${at(key)}/X509Certificate/Chain`,
        type,
      );
    },
    gpgPublicKey: (key) => api.fetchDocument('Reading the GPG key', `${at(key)}/GpgPublicKey`),
  };
}

// An edit reads the object through a schema, so that an answer which lacks a list is a fault and
// not an empty list, and so that members which the Edit route does not take are dropped.

export const DESCRIBED = { name: v.string(), description: v.nullish(v.string()) };

export const NAMED = { ...DESCRIBED, slug: v.string() };

/** Answers list users and groups as objects; requests take their ids. */
export const PARTICIPANT_IDS = v.array(
  v.pipe(
    v.object({ id: v.string() }),
    v.transform(({ id }) => id),
  ),
);

/** An Edit route replaces the whole object, so `current` must hold all of it. */
export function postEdit(
  api: ApiConnection,
  noun: string,
  path: string,
  current: { slug?: string },
  changes: { slug?: string | undefined },
): Promise<void> {
  return api.run({
    what: `Editing the ${noun}`,
    method: 'POST',
    path: `${path}/Edit`,
    json: applyChanges(current, changes),
    // Once the slug has changed, the path names nothing.
    repeatable: (changes.slug ?? current.slug) === current.slug,
    whereToLook: LOOK_ON_SITE,
  });
}

function applyChanges(current: unknown, change: unknown): unknown {
  if (change === undefined) return current ?? undefined;
  if (!isObject(change)) return change ?? undefined;
  const base = isObject(current) ? current : {};
  const names = Object.keys({ ...base, ...change });
  return Object.fromEntries(names.map((name) => [name, applyChanges(base[name], change[name])]));
}

/** Returns the items of a page, which are handed on as the service gives them. */
export function createItemsSchema<T>(): v.GenericSchema<unknown, T[]> {
  return v.array(v.custom<T>(isObject));
}

/**
 * Reads each page only when its items are asked for. `next` is a cursor or a link. A
 * log can answer with one for ever, so an empty page or a repeated `next` also ends the walk.
 */
export async function* readPages<T>(
  first: string | undefined,
  readPage: (at: string | undefined) => Promise<{ items: T[]; next: string | null | undefined }>,
): AsyncGenerator<T> {
  const seen = new Set([first]);
  for (let at = first; ;) {
    const { items, next } = await readPage(at);
    yield* items;
    if (!next || items.length === 0 || seen.has(next)) return;
    seen.add(next);
    at = next;
  }
}

/** Returns a time as a filter takes it. */
export function filterTime(time: Date | string | undefined): string | undefined {
  if (time === undefined || typeof time === 'string') return time;
  if (Number.isNaN(time.getTime())) throw new SignstepError('usage', 'The date is not valid.');
  return time.toISOString();
}
