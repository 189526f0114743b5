// Blocks say which names, digests and sizes of a text belong together.
import { spanOf, type Span } from './digests.js';

/** An object, a mapping, an element, a paragraph or a line. */
export interface Block extends Span {
  parent: Block | undefined;
}

export interface Outline {
  syntax: 'json' | 'xml' | 'yaml' | 'plain';
  /** The innermost block at a position. */
  blockAt(position: number): Block;
  /** Why a file that is named as YAML was read as plain text. */
  yamlError?: string | undefined;
}

/** Comments may come first. A bracket before a word starts an INI section. */
const JSON_START = /^\s*(?:(?:\/[/*]|[#*`]).*[\r\n]\s*)*(?:\{|\[\s*[[{"])/;

export async function outlineOf(text: string, isYaml: boolean): Promise<Outline> {
  const yaml = isYaml ? await yamlSpans(text) : undefined;
  if (Array.isArray(yaml)) return { syntax: 'yaml', blockAt: nest(yaml) };
  if (JSON_START.test(text)) return { syntax: 'json', blockAt: nest(jsonSpans(text)) };
  if (/^\s*<[?!a-z]/i.test(text)) return { syntax: 'xml', blockAt: nest(xmlSpans(text)) };
  return { syntax: 'plain', blockAt: nest(plainSpans(text)), yamlError: yaml };
}

/** `block`, and then each block around it. */
export function* outwards(block: Block): Generator<Block> {
  for (let each: Block | undefined = block; each; each = each.parent) yield each;
}

function nest(spans: Span[]): Outline['blockAt'] {
  const whole: Block = { start: 0, end: Infinity, parent: undefined };
  const around = (block: Block, position: number): Block =>
    position < block.end ? block : around(block.parent ?? whole, position);
  const blocks = [whole];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    blocks.push({ ...span, parent: around(blocks.at(-1) ?? whole, span.start) });
  }
  return (position) => {
    let low = 0;
    let high = blocks.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((blocks[middle]?.start ?? 0) <= position) low = middle;
      else high = middle;
    }
    return around(blocks[low] ?? whole, position);
  };
}

/** The spans, or the parser's complaint. */
async function yamlSpans(text: string): Promise<Span[] | string> {
  const { parseAllDocuments, visit } = await import('yaml');
  // A lone carriage return is a line end too, and as long as a line feed.
  const documents = parseAllDocuments(text.replace(/\r(?!\n)/g, '\n'), { schema: 'failsafe' });
  const spans: Span[] = [];
  for (const document of documents) {
    const [error] = document.errors;
    if (error) return error.message.split('\n')[0]?.replace(/:$/, '') ?? '';
    visit(document, {
      Collection(_, { range }) {
        if (range) spans.push({ start: range[0], end: range[1] });
      },
    });
  }
  return spans;
}

/** JSON.parse gives no positions, and refuses comments and JSON Lines. */
function jsonSpans(text: string): Span[] {
  const spans: Span[] = [];
  const open: number[] = [];
  for (const { 0: token, index } of text.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{}]/g)) {
    if (token === '{' || token === '[') open.push(index);
    if (token === '}' || token === ']') spans.push({ start: open.pop() ?? 0, end: index + 1 });
  }
  return spans;
}

/** An element with only text, such as `<size>1</size>`, is a field of its parent. */
function xmlSpans(text: string): Span[] {
  const spans: Span[] = [];
  // By name, since HTML leaves some elements open.
  const open = new Map<string, number[]>();
  for (const tag of text.matchAll(/<(\/?)([a-z_][\w:.-]*)(?=[\s/>])[^<>]*>/gi)) {
    const [whole, slash, name = ''] = tag;
    const starts = open.get(name) ?? [];
    open.set(name, starts);
    if (whole.endsWith('/>')) spans.push(spanOf(tag));
    else if (!slash) starts.push(tag.index);
    const start = slash ? starts.pop() : undefined;
    if (start === undefined || /^<[^\s<>]+>[^<]*$/.test(text.slice(start, tag.index))) continue;
    spans.push({ start, end: spanOf(tag).end });
  }
  return spans;
}

/** Paragraphs and `[sections]`, and in them each line that is more than one `key = value`. */
function plainSpans(text: string): Span[] {
  const spans: Span[] = [];
  let paragraph: Span | undefined;
  for (const match of text.matchAll(/([^\r\n]*)(?:\r*\n|\r|$)/g)) {
    const line = match[1]?.trim() ?? '';
    if (line === '' || /^\[.*\]$/.test(line)) paragraph = undefined;
    if (line === '') continue;
    if (!paragraph) {
      paragraph = spanOf(match);
      spans.push(paragraph);
    }
    paragraph.end = spanOf(match).end;
    if (!/^[\w$. -]+[:=]\s*(\S+|"[^"]*"|'[^']*')$/.test(line)) spans.push(spanOf(match));
  }
  return spans;
}
