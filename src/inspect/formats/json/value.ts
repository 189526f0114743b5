import { decodeText } from '../../../base/text-file.js';

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** Undefined if it is not JSON. */
export function parseJson(source: Buffer | string): unknown {
  try {
    return JSON.parse(typeof source === 'string' ? source : decodeText(source).text);
  } catch {
    return undefined;
  }
}
