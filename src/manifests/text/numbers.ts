import type { Edit } from '../../base/text-file.js';
import { formatCount } from '../../base/text.js';
import { replacing, spanOf, type Span } from './digests.js';
import { keyBefore } from './fields.js';

export interface NumberField extends Span {
  /** Empty for a number that stands alone, and `bytes` for one before that word. */
  key: string;
  value: number;
}

/** A number is no part of a word, a version, a date or a path. */
const standingAlone = (digits: string): RegExp =>
  new RegExp(String.raw`(?<![\w./\\+-])(?:${digits})(?![\w/\\+-]|\.\w)`, 'gi');

const GROUPED = standingAlone(String.raw`\d{1,3}([,.'\u00a0\u202f ])\d{3}(?:\1\d{3})*`);
const PLAIN = standingAlone(String.raw`\d\.\d+e\+?\d+|[\d\uff10-\uff19]+(?:\.0+)?`);

/** `1,024` is found both as one number and as two, since a comma can also divide columns. */
export function findNumbers(text: string): NumberField[] {
  const field = (match: RegExpExecArray, digits: string): NumberField => {
    const { start, end } = spanOf(match);
    const key = /^ bytes\b/i.test(text.slice(end, end + 7)) ? 'bytes' : keyBefore(text, start);
    return { start, end, key, value: Number(digits) };
  };
  return [
    ...[...text.matchAll(GROUPED)].map((match) => field(match, match[0].replace(/\D/g, ''))),
    ...[...text.matchAll(PLAIN)].map((match) => field(match, match[0].normalize('NFKC'))),
  ];
}

/** Puts `value` in the place of a number, with the same thousands separator. */
export function replaceNumber(text: string, place: Span, value: number): Edit {
  const separator = /^\d+(\D)(?:\d{3}\1)*\d{3}$/.exec(text.slice(place.start, place.end))?.[1];
  return replacing(place, formatCount(value).replaceAll(',', separator ?? ''));
}
