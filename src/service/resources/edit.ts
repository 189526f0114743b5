import * as v from 'valibot';
import type { ApiConnection } from '../connection.js';
import { isObject } from '../http/reply.js';
import { LOOK_ON_SITE } from './calls.js';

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
  if (!isRecord(change)) return change ?? undefined;
  const base = isRecord(current) ? current : {};
  const names = Object.keys({ ...base, ...change });
  return Object.fromEntries(names.map((name) => [name, overlay(base[name], change[name])]));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return isObject(value) && !Array.isArray(value);
}
