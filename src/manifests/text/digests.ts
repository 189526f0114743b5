import type { Edit } from '../../base/text-file.js';

export interface Span {
  start: number;
  end: number;
}

/** A run of text that has the shape of a digest. */
export interface Digest extends Span {
  /** More than one where it is wrapped over lines. */
  pieces: Span[];
  /** Without line breaks and JSON escapes. */
  text: string;
  encoding: 'hex' | 'base64' | 'base64url';
  value: Buffer;
}

interface Notation {
  encoding: Digest['encoding'];
  /** Pieces, with the line breaks between them. */
  chain: RegExp;
  piece: RegExp;
  isDigest(text: string): boolean;
}

const SHORTEST_DIGEST = 24;
const LONGEST_DIGEST = 128;
const MOST_PIECES = 8;
/** Shorter runs occur by chance. */
export const SHORTEST_PIECE = 16;

const LINE_END = String.raw`(?:\r\n?|\n)`;
/** It may hold quotes, a comment mark or a continuation mark. */
const HEX_BREAK = String.raw`[^\da-z\r\n]{0,8}${LINE_END}[^\da-z\r\n]{0,80}`;
const BASE64_BREAK = String.raw`[ \t]{0,8}\\?${LINE_END}[ \t]{0,80}`;

function patterns(letter: string, lineBreak: string, end = ''): Pick<Notation, 'chain' | 'piece'> {
  const run = (least: number, most = LONGEST_DIGEST): string =>
    `${letter}{${least},${most}}(?!${letter})${end}`;
  const shortStart = `(?:${run(1, SHORTEST_PIECE - 1)}${lineBreak})?`;
  const chain = `(?<!${letter})${shortStart}${run(SHORTEST_PIECE)}(?:${lineBreak}${run(1)})*`;
  return { chain: new RegExp(chain, 'gi'), piece: new RegExp(run(1), 'gi') };
}

/** MD5 and SHA-1 need their padding, or every long word would look like one. */
const isBase64Digest = (text: string): boolean =>
  /[g-z]/i.test(text) && /^(.{22}==|.{27}=|.{43}=?|.{64}|.{86}(==)?)$/.test(text);
/** Where no letter tells the two alphabets apart, the lack of padding does. */
const isUrlSafe = (text: string): boolean =>
  /[_-]/.test(text) || (!/[+/]/.test(text) && text.length % 4 !== 0);

const NOTATIONS: Notation[] = [
  {
    encoding: 'hex',
    ...patterns(String.raw`[\da-f]`, HEX_BREAK),
    isDigest: (text) => [32, 40, 64, 96, 128].includes(text.length),
  },
  {
    encoding: 'base64',
    ...patterns(String.raw`(?:[a-z\d+/]|\\/|\\u002B)`, BASE64_BREAK, '={0,2}'),
    isDigest: (text) => isBase64Digest(text) && !isUrlSafe(text),
  },
  {
    encoding: 'base64url',
    ...patterns(String.raw`[\w-]`, BASE64_BREAK, '={0,2}'),
    isDigest: (text) => isBase64Digest(text) && isUrlSafe(text),
  },
];

/** In order of position. Wrapped ones are guesses, and can overlap others. */
export function findDigests(text: string): Digest[] {
  const digests: Digest[] = [];
  for (const notation of NOTATIONS) {
    for (const chain of text.matchAll(notation.chain)) {
      if (chain[0].length < SHORTEST_DIGEST) continue;
      const pieces = [...chain[0].matchAll(notation.piece)].map((piece) =>
        spanOf(piece, chain.index),
      );
      for (const first of pieces.keys()) {
        digests.push(...digestsFrom(text, pieces.slice(first, first + MOST_PIECES), notation));
      }
    }
  }
  // Each line of a certificate has the shape of a SHA-384 digest in Base64.
  const hasSha384 = /sha-?384/i.test(text);
  return digests
    .filter(({ encoding, value }) => encoding === 'hex' || value.length !== 48 || hasSha384)
    .filter((digest) => !isInPath(text, digest))
    .sort((a, b) => a.start - b.start);
}

/** The digests that start with the first of `pieces`. */
function digestsFrom(whole: string, pieces: readonly Span[], notation: Notation): Digest[] {
  const { encoding } = notation;
  const start = pieces[0]?.start ?? 0;
  const digests: Digest[] = [];
  let text = '';
  for (const [index, piece] of pieces.entries()) {
    text += whole
      .slice(piece.start, piece.end)
      .replace(/\\u002B/gi, '+')
      .replaceAll('\\/', '/');
    if (text.length > LONGEST_DIGEST) break;
    if (!notation.isDigest(text)) continue;
    const value = Buffer.from(text, encoding);
    digests.push({
      start,
      end: piece.end,
      pieces: pieces.slice(0, index + 1),
      text,
      encoding,
      value,
    });
  }
  return digests;
}

/** A file that is named after its digest keeps that name. */
export function isInPath(text: string, { start, end }: Span): boolean {
  return text[start - 1] === '/' || /^(\/|\.\w)/.test(text.slice(end, end + 2));
}

export function spanOf(match: RegExpExecArray, offset = 0): Span {
  const start = offset + match.index;
  return { start, end: start + match[0].length };
}

export function replacing({ start, end }: Span, text: string): Edit {
  return { start, length: end - start, text };
}

/** Puts `value` in the place of `digest`, with the same notation and line breaks. */
export function replaceDigest(digest: Digest, value: Buffer): Edit[] {
  if (value.equals(digest.value)) return [];
  let rest = inNotationOf(digest, value);
  return digest.pieces.map((piece) => {
    const length = piece.end === digest.end ? rest.length : piece.end - piece.start;
    const edit = replacing(piece, rest.slice(0, length));
    rest = rest.slice(length);
    return edit;
  });
}

function inNotationOf({ text, encoding }: Digest, value: Buffer): string {
  const written = value.toString(encoding);
  if (encoding === 'hex')
    return /[A-F]/.test(text) && !/[a-f]/.test(text) ? written.toUpperCase() : written;
  const bare = written.replace(/=+$/, '');
  return text.length === bare.length ? bare : bare.padEnd(Math.ceil(bare.length / 4) * 4, '=');
}
