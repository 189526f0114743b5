import { isObject } from '../../base/json.js';
import * as v from 'valibot';
import { SignstepError } from '../../base/errors.js';
import { decodeText } from '../../base/text-file.js';
import type { ApiConnection } from '../connection.js';
import { isWebPage, readBytes } from '../http/reply.js';
import { Fault } from '../http/retry.js';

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

export const LOOK_ON_SITE = 'Look on the SignPath site before trying again.';

/** A POST that must not happen twice, such as one that creates something. */
export function postOnce(
  api: ApiConnection,
  what: string,
  path: string,
  json?: object,
): Promise<void> {
  return api.run({ what, method: 'POST', path, json, whereToLook: LOOK_ON_SITE });
}

/** A POST that sets a state, and so does no harm when it is repeated. */
export function postState(
  api: ApiConnection,
  what: string,
  path: string,
  json?: object,
): Promise<void> {
  return api.run({ what, method: 'POST', path, json, repeatable: true });
}

/** `Key` is what names one object, such as its slug. */
export interface Activation<Key extends string[]> {
  activate(...key: Key): Promise<void>;
  deactivate(...key: Key): Promise<void>;
}

export function activation<Key extends string[]>(
  api: ApiConnection,
  noun: string,
  pathOf: (...key: Key) => string,
): Activation<Key> {
  return {
    activate: (...key) => postState(api, `Activating the ${noun}`, `${pathOf(...key)}/Activate`),
    deactivate: (...key) =>
      postState(api, `Deactivating the ${noun}`, `${pathOf(...key)}/Deactivate`),
  };
}

/** A small file. A proxy's or a login page must not pass for it. */
export function readDocument(
  api: ApiConnection,
  what: string,
  path: string,
  accept?: string,
): Promise<Uint8Array> {
  return api.send({ what, path, accept }, async (reply) => {
    const bytes = await readBytes(reply);
    if (bytes.length > 0 && !isWebPage(bytes.toString('utf8', 0, 256))) return bytes;
    throw new Fault('malformed', `the answer is ${bytes.length > 0 ? 'a web page' : 'empty'}`);
  });
}

export async function getXml(api: ApiConnection, what: string, path: string): Promise<string> {
  return decodeText(Buffer.from(await readDocument(api, what, path, 'application/xml'))).text;
}

/** Certificates, policies and requests all offer the same three files. */
export interface KeyFiles<Key extends string[]> {
  /** Without `format`, the service chooses between DER and PEM. */
  x509Certificate(...key: [...Key, format?: CertificateFormat]): Promise<Uint8Array>;
  x509Chain(...key: [...Key, format?: CertificateFormat]): Promise<Uint8Array>;
  gpgPublicKey(...key: Key): Promise<Uint8Array>;
}

export function keyFiles(
  api: ApiConnection,
  ownerOf: (key: string) => string,
): KeyFiles<[key: string]> {
  const read = (
    what: string,
    path: string,
    der: string,
    format?: CertificateFormat,
  ): Promise<Uint8Array> =>
    readDocument(api, what, path, format && (format === 'pem' ? 'application/x-pem-file' : der));
  return {
    x509Certificate(key, format) {
      const path = `${ownerOf(key)}/X509Certificate`;
      return read('Reading the certificate', path, 'application/pkix-cert', format);
    },
    x509Chain(key, format) {
      const path = `${ownerOf(key)}/X509Certificate/Chain`;
      return read(
        'Reading the certificate chain',
        path,
        'application/x-pkcs7-certificates',
        format,
      );
    },
    gpgPublicKey: (key) => readDocument(api, 'Reading the GPG key', `${ownerOf(key)}/GpgPublicKey`),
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

/** Reads the object at `path`, as `schema` maps it, and posts it back with `changes`. */
export async function edit(
  api: ApiConnection,
  noun: string,
  path: string,
  schema: v.GenericSchema<unknown, object>,
  changes: object,
): Promise<void> {
  const current = await api.json({ what: `Reading the ${noun}`, path }, schema);
  await postEdit(api, noun, path, current, changes);
}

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
    json: overlay(current, changes),
    // Once the slug has changed, the path names nothing.
    repeatable: (changes.slug ?? current.slug) === current.slug,
    whereToLook: LOOK_ON_SITE,
  });
}

function overlay(current: unknown, change: unknown): unknown {
  if (change === undefined) return current ?? undefined;
  if (!isObject(change)) return change ?? undefined;
  const base = isObject(current) ? current : {};
  const names = Object.keys({ ...base, ...change });
  return Object.fromEntries(names.map((name) => [name, overlay(base[name], change[name])]));
}

/** The items of a page, which are handed on as the service gives them. */
export function itemsOf<T>(): v.GenericSchema<unknown, T[]> {
  return v.array(v.custom<T>(isObject));
}

/**
 * Reads each page only when its items are asked for. `next` is a cursor or a link. A
 * log can answer with one for ever, so an empty page or a repeated `next` also ends the walk.
 */
export async function* paged<T>(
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

/** A time as a filter takes it. */
export function filterTime(time: Date | string | undefined): string | undefined {
  if (time === undefined || typeof time === 'string') return time;
  if (Number.isNaN(time.getTime())) throw new SignstepError('usage', 'The date is not valid.');
  return time.toISOString();
}
