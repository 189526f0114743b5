import type { Selector } from './parse.js';
import { parsePattern, type Pattern } from './wildcard.js';

/** A selector with its parameters filled in. */
export interface Selection extends Pattern {
  path: string;
  min: number;
  max: number;
}

export const REFERENCE = /\$\{([\w.-]{1,100})\}/g;

/** Undefined where a parameter has no value, or a count is not a number. */
export function resolveSelector(
  selector: Selector,
  values: ReadonlyMap<string, string>,
): Selection | undefined {
  const fill = (text: string): string => fillIn(text, values);
  const used = [...selector.path.matchAll(REFERENCE)].map(([, name = '']) => values.get(name));
  const min = parseCount(fill(selector.minMatches));
  const max = parseCount(fill(selector.maxMatches ?? '1'));
  if (used.includes(undefined) || !Number.isFinite(min) || Number.isNaN(max)) return undefined;
  const path = fill(selector.path);
  const { segments, documented } = parsePattern(path);
  // Nothing says whether a wildcard in a parameter's value is one.
  const isPlain = used.every((value = '') => !/[*?[]/.test(value));
  return { path, min, max, segments, documented: documented && isPlain };
}

/** A reference to a parameter without a value stays as it is. */
export function fillIn(text: string, values: ReadonlyMap<string, string>): string {
  return text.replace(REFERENCE, (reference, name: string) => values.get(name) ?? reference);
}

function parseCount(text: string): number {
  if (text.trim() === 'unbounded') return Infinity;
  return /^\+?\d+$/.test(text.trim()) ? Number(text) : NaN;
}
