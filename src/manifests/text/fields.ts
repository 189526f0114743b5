// Keys and values, in the forms that JSON, YAML, XML, INI files and scripts have in common.
import { spanOf, type Span } from './digests.js';

export interface Field extends Span {
  /** Empty for a value that stands alone. */
  key: string;
  value: string;
}

/** What joins a key to its value, with YAML's marks for a value on the next line. */
const JOINT = String.raw`["']?[ \t]*(?:=>|[:=>])\s{0,80}(?:[>|][+-]?\s{1,80})?`;
/** A digest can have its algorithm before it, as in `"hash": "sha256:…"`. */
const KEY_BEFORE = new RegExp(
  String.raw`(?<=(?:"([^"\n]{1,200})|([\p{L}\d_./-]{1,200}))${JOINT}(?:["'](?:sha\d+[:-])?|sha\d+-)?)`,
  'uy',
);
const VALUE = String.raw`("[^"\r\n]*"|'(?:[^'\r\n]|'')*'|[^\r\n<,}]*)`;
const FILE_KEY = String.raw`\w{0,30}?(?:url|uri|href|path|file|name)(?:\d+(?:bit)?)?`;
const NAME_FIELD = new RegExp(String.raw`(?<![\w/])(${FILE_KEY})${JOINT}${VALUE}`, 'gi');

export function keyBefore(text: string, position: number): string {
  KEY_BEFORE.lastIndex = position;
  const [, quoted, bare] = KEY_BEFORE.exec(text) ?? [];
  return quoted ?? bare ?? '';
}

/** The fields that can name a file, such as `url` and `FileName`. */
export function findNameFields(text: string): Field[] {
  return [...text.matchAll(NAME_FIELD)]
    .map((match) => ({ ...spanOf(match), key: match[1] ?? '', value: unquoted(match[2] ?? '') }))
    .filter(({ value }) => value !== '');
}

function unquoted(value: string): string {
  if (value.startsWith("'")) return value.slice(1, -1).replaceAll("''", "'");
  if (!value.startsWith('"')) return value.replace(/\s#.*/, '').trim();
  try {
    return JSON.parse(value) as string;
  } catch {
    // Only JSON and YAML escape their backslashes.
    return value.slice(1, -1);
  }
}
