import { orUndefined } from './errors.js';
import { decodeText } from './text-file.js';

export type JsonObject = Record<string, unknown>;

/** A list is not one. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Undefined if it is not JSON. */
export function parseJson(source: Buffer | string): unknown {
  const text = typeof source === 'string' ? source : decodeText(source).text;
  return orUndefined((): unknown => JSON.parse(text));
}
