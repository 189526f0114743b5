import * as v from 'valibot';
import { SignstepError } from '../../base/errors.js';
import { isObject } from '../http/reply.js';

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
export function timeOf(time: Date | string | undefined): string | undefined {
  if (time === undefined || typeof time === 'string') return time;
  if (Number.isNaN(time.getTime())) throw new SignstepError('usage', 'The date is not valid.');
  return time.toISOString();
}
