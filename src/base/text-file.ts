import { getEncoding } from 'encoding-sniffer/sniffer';
import iconv from 'iconv-lite';
import { tryOrUndefined } from './errors.js';

// The one place where bytes become text.

/** A file's text, and the way back to its bytes. */
export interface TextFile {
  /** The text, without its byte order mark. */
  text: string;
  encode: (text: string) => Buffer;
}

export interface Edit {
  start: number;
  length: number;
  text: string;
}

/** Those that iconv-lite does not know by their numbers. */
const CODE_PAGES = new Map([
  [0, 'cp1252'],
  [20127, 'ascii'],
  [65001, 'utf8'],
]);

/** Takes the encoding from a byte order mark or an XML declaration. All other text is UTF-8. */
export function decodeText(bytes: Buffer): TextFile {
  const stated = getEncoding(bytes, { defaultEncoding: 'utf-8' });
  // The sniffer names a few that iconv-lite lacks, such as ISO-2022-JP.
  const encoding = iconv.encodingExists(stated) ? stated : 'utf-8';
  const whole = iconv.decode(bytes, encoding, { stripBOM: false });
  const text = whole.replace(/^\ufeff+/, '');
  const mark = whole.slice(0, whole.length - text.length);
  return { text, encode: (edited) => iconv.encode(mark + edited, encoding, { addBOM: false }) };
}

/**
 * Decodes text from a binary format that states its Windows code page. Zero means that none is
 * stated.
 */
export function decodeCodePage(bytes: Buffer, codePage = 0): string {
  return iconv.decode(bytes, CODE_PAGES.get(codePage) ?? `cp${codePage}`);
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let position = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(position, edit.start) + edit.text;
    position = edit.start + edit.length;
  }
  return result + text.slice(position);
}

export type JsonObject = Record<string, unknown>;

/** A list is not one. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns undefined if it is not JSON. */
export function parseJson(source: Buffer | string): unknown {
  const text = typeof source === 'string' ? source : decodeText(source).text;
  return tryOrUndefined((): unknown => JSON.parse(text));
}
