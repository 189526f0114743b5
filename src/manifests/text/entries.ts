// Entries say which names, digests and sizes of a text belong together.
import { findLastStartingBy, getOrInsert } from '../../base/collections.js';
import { parseJson } from '../../base/text-file.js';
import { findDigests, getMatchSpan, type TextSpan } from './digests.js';

/** An object, a mapping, an element, a paragraph or a line. */
export interface TextEntry extends TextSpan {
  parent: TextEntry | undefined;
  /** Its own fields that can name a file, such as `url` and `FileName`. */
  names: { key: string; value: string }[];
  /** Its own digests, and all that stand within it, in hex. Two of each length are kept. */
  own: string[];
  within: string[];
}

export interface Outline {
  isYaml: boolean;
  /** The innermost entry at a position. */
  entryAt(position: number): TextEntry;
}

/** What joins a key to its value, with YAML's marks for a value on the next line. */
const JOINT = String.raw`["']?[ \t]*(?:=>|[:=>])\s{0,80}(?:[>|][+-]?\s{1,80})?`;
/** Matches an element such as `<property name='download.size' value='1'/>`, whose key is its name. */
const PROPERTY = String.raw`["']\s{1,80}value`;
/** A digest can have its algorithm before it, as in `"hash": "sha256:…"`. */
const KEY_BEFORE = new RegExp(
  String.raw`(?<=(?:["']([\w.-]{1,200})${PROPERTY}|"([^"\n]{1,200})|([\p{L}\d_./-]{1,200}))${JOINT}(?:["'](?:sha\d+[:-])?|sha\d+-)?)`,
  'uy',
);
const VALUE = String.raw`("[^"\r\n]*"|'(?:[^'\r\n]|'')*'|[^\r\n<,}]*)`;
const FILE_KEY = String.raw`\w{0,30}?(?:url|uri|href|path|file|name)(?:\d+(?:bit)?)?`;
const NAME_FIELD = new RegExp(String.raw`(?<![\w/])(${FILE_KEY})${JOINT}${VALUE}( value=)?`, 'gi');
/** Comments may come first. A bracket before a word starts an INI section. */
const JSON_START = /^\s*(?:(?:\/[/*]|[#*`]).*[\r\n]\s*){0,100}(?:\{|\[\s*[[{"])/;

/** Returns the key of the value at `position`, in JSON, YAML, XML, an INI file or a script. */
export function findKeyBefore(text: string, position: number): string {
  KEY_BEFORE.lastIndex = position;
  const [, property, quoted, bare] = KEY_BEFORE.exec(text) ?? [];
  return property ?? quoted ?? bare ?? '';
}

/** The entries are found when first asked for. A checksum file does without them. */
export function createOutline(text: string, yamlSpans: TextSpan[] | undefined): Outline {
  let find: Outline['entryAt'] | undefined;
  return {
    isYaml: yamlSpans !== undefined,
    entryAt(position) {
      find ??= readEntries(text, yamlSpans ?? findSpans(text));
      return find(position);
    },
  };
}

/** `entry`, and then each entry around it. */
export function* walkOutwards(entry: TextEntry): Generator<TextEntry> {
  for (let each: TextEntry | undefined = entry; each; each = each.parent) yield each;
}

export function countOfLength(digests: readonly string[], bytes: number): number {
  return digests.filter(({ length }) => length === 2 * bytes).length;
}

function readEntries(text: string, spans: TextSpan[]): Outline['entryAt'] {
  const entryAt = nestSpans(spans);
  for (const match of text.matchAll(NAME_FIELD)) {
    const [, key = '', written = '', isProperty] = match;
    const value = unquote(written);
    if (value !== '' && !isProperty) entryAt(match.index).names.push({ key, value });
  }
  for (const { start, pieces, value } of findDigests(text)) {
    if (pieces.length > 1) continue;
    const hex = value.toString('hex');
    const isNew = (digests: string[]): boolean =>
      !digests.includes(hex) && countOfLength(digests, value.length) < 2;
    const home = entryAt(start);
    if (isNew(home.own)) home.own.push(hex);
    for (const { within } of walkOutwards(home)) {
      if (!isNew(within)) break;
      within.push(hex);
    }
  }
  return entryAt;
}

function nestSpans(spans: TextSpan[]): Outline['entryAt'] {
  const toEntry = ({ start, end }: TextSpan, parent?: TextEntry): TextEntry => ({
    start,
    end,
    parent,
    names: [],
    own: [],
    within: [],
  });
  const whole = toEntry({ start: 0, end: Infinity });
  function findEnclosing(inner: TextEntry, position: number): TextEntry {
    for (const entry of walkOutwards(inner)) if (position < entry.end) return entry;
    return whole;
  }
  const entries = [whole];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    entries.push(toEntry(span, findEnclosing(entries.at(-1) ?? whole, span.start)));
  }
  return (position) =>
    findEnclosing(entries[findLastStartingBy(entries, position)] ?? whole, position);
}

function unquote(value: string): string {
  if (value.startsWith("'")) return value.slice(1, -1).replaceAll("''", "'");
  if (!value.startsWith('"')) return value.replace(/\s#.*/, '').trim();
  // Only JSON and YAML escape their backslashes.
  return (parseJson(value) as string | undefined) ?? value.slice(1, -1);
}

/** Returns the spans of its collections, or the parser's complaint. */
export async function parseYaml(text: string): Promise<{ spans?: TextSpan[]; error?: string }> {
  const { parseAllDocuments, visit } = (await import('yaml')).default;
  // A lone carriage return is a line end too. Looking for repeated keys takes quadratic time.
  const options = { schema: 'failsafe', uniqueKeys: false };
  const spans: TextSpan[] = [];
  for (const document of parseAllDocuments(text.replace(/\r(?!\n)/g, '\n'), options)) {
    const [error] = document.errors;
    if (error) return { error: error.message.split('\n')[0]?.replace(/:$/, '') ?? '' };
    visit(document, {
      Collection(_, { range }) {
        if (range) spans.push({ start: range[0], end: range[1] });
      },
    });
  }
  return { spans };
}

function findSpans(text: string): TextSpan[] {
  if (JSON_START.test(text)) return findJsonSpans(text);
  return /^\s*<[?!a-z]/i.test(text) ? findXmlSpans(text) : findPlainSpans(text);
}

/** JSON.parse gives no positions, and refuses comments and JSON Lines. */
function findJsonSpans(text: string): TextSpan[] {
  const spans: TextSpan[] = [];
  const open: number[] = [];
  for (const { 0: token, index } of text.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{}]/g)) {
    if (token === '{' || token === '[') open.push(index);
    if (token === '}' || token === ']') spans.push({ start: open.pop() ?? 0, end: index + 1 });
  }
  return spans;
}

/** An element with only text or a value, such as `<size>1</size>`, is a field of its parent. */
function findXmlSpans(text: string): TextSpan[] {
  const spans: TextSpan[] = [];
  // By name, since HTML leaves some elements open.
  const open = new Map<string, number[]>();
  for (const tag of text.matchAll(/<(\/?)([a-z_][\w:.-]*)(?=[\s/>])[^<>]*>/gi)) {
    const [whole, slash, name = ''] = tag;
    const starts = getOrInsert(open, name, () => []);
    if (!whole.endsWith('/>') && !slash) starts.push(tag.index);
    if (whole.endsWith('/>') && name !== 'property') spans.push(getMatchSpan(tag));
    const start = slash ? starts.pop() : undefined;
    if (start === undefined || /^<[^\s<>]+>[^<]*$/.test(text.slice(start, tag.index))) continue;
    spans.push({ start, end: getMatchSpan(tag).end });
  }
  return spans;
}

/** Paragraphs and `[sections]`, and in them each line that is more than one `key = value`. */
function findPlainSpans(text: string): TextSpan[] {
  const spans: TextSpan[] = [];
  let paragraph: TextSpan | undefined;
  for (const match of text.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)) {
    const line = match[1]?.trim() ?? '';
    if (line === '' || /^\[.*\]$/.test(line)) paragraph = undefined;
    if (line === '') continue;
    if (!paragraph) {
      paragraph = getMatchSpan(match);
      spans.push(paragraph);
    }
    paragraph.end = getMatchSpan(match).end;
    if (!/^[\w$. -]+[:=]\s*(\S+|"[^"]*"|'[^']*')$/.test(line)) spans.push(getMatchSpan(match));
  }
  return spans;
}
