// Finds what has the shape of a digest in a text, and writes another in its place.
import type { Edit } from '../../base/text-file.js';

export interface TextSpan {
  start: number;
  end: number;
}

export interface WrittenDigest extends TextSpan {
  /** More than one where it is wrapped over lines. */
  pieces: TextSpan[];
  /** The digest, without line breaks and JSON escapes. */
  text: string;
  encoding: 'hex' | 'base64' | 'base64url';
  value: Buffer;
}

interface Notation {
  encoding: WrittenDigest['encoding'];
  /** Finds a run of letters that can start a digest. */
  first: RegExp;
  /** Matches after a line break that follows a run too short to be found by itself. */
  previous: RegExp;
  /** Matches a line break, and then the run that continues it. */
  next: RegExp;
  isDigest(text: string): boolean;
}

const LONGEST_DIGEST = 128;
const MOST_PIECES = 8;
/** Shorter runs occur by chance. */
export const SHORTEST_PIECE = 16;

const LINE_END = String.raw`(?:\r\n?|\n)`;
/** It may hold quotes, a comment mark or a continuation mark. */
const HEX_BREAK = String.raw`[^\da-z\r\n]{0,8}${LINE_END}[^\da-z\r\n]{0,80}`;
const BASE64_BREAK = String.raw`[ \t]{0,8}\\?${LINE_END}[ \t]{0,80}`;

function buildPatterns(
  letter: string,
  lineBreak: string,
  end = '',
): Pick<Notation, 'first' | 'previous' | 'next'> {
  const run = (least: number): string => `${letter}{${least},${LONGEST_DIGEST}}(?!${letter})${end}`;
  return {
    first: new RegExp(`(?<!${letter})${run(SHORTEST_PIECE)}`, 'gi'),
    previous: new RegExp(
      `(?<=(?<!${letter})(${letter}{1,${SHORTEST_PIECE - 1}})(${lineBreak}))`,
      'yi',
    ),
    next: new RegExp(`${lineBreak}(${run(1)})`, 'yi'),
  };
}

/**
 * The padding, keyed by length. MD5 and SHA-1 must have it, or every long word would look like a
 * digest.
 */
const PADDINGS: ByLength = { 24: '==', 28: '=', 43: '', 44: '=', 64: '', 86: '', 88: '==' };

function isBase64Digest(text: string): boolean {
  const padding = PADDINGS[text.length];
  return padding !== undefined && /=*$/.exec(text)?.[0] === padding && /[g-z]/i.test(text);
}

/** Where no letter tells the two alphabets apart, the lack of padding does. */
const isUrlSafe = (text: string): boolean =>
  /[_-]/.test(text) || (!/[+/]/.test(text) && text.length % 4 !== 0);

const NOTATIONS: Notation[] = [
  {
    encoding: 'hex',
    ...buildPatterns(String.raw`[\da-f]`, HEX_BREAK),
    isDigest: (text) => [32, 40, 56, 64, 96, 128].includes(text.length),
  },
  {
    encoding: 'base64',
    ...buildPatterns(String.raw`(?:[a-z\d+/]|\\/|\\u002B)`, BASE64_BREAK, '={0,2}'),
    isDigest: (text) => isBase64Digest(text) && !isUrlSafe(text),
  },
  {
    encoding: 'base64url',
    ...buildPatterns(String.raw`[\w-]`, BASE64_BREAK, '={0,2}'),
    isDigest: (text) => isBase64Digest(text) && isUrlSafe(text),
  },
];

/** Skips words, names and paths in one quick pass, and yields the runs that may be digests. */
export function* findCandidateRuns(text: string, parts?: TextSpan[]): Generator<TextSpan> {
  for (const match of matchesIn(text, /(?<![\w+/\\-])[\w+/\\-]{16,}=*/g, parts)) {
    const [run] = match;
    const mayBeBase64 =
      run.endsWith('=') || (run.length >= 32 && /[A-Z]/.test(run) && /[a-z]/.test(run));
    if (mayBeBase64 || (/\d/.test(run) && /[\da-f]{16}/i.test(run))) yield getMatchSpan(match);
  }
}

/** One at a time, since a list can hold a million. Wrapped ones are guesses, and can overlap others. */
export function* findDigests(text: string, parts?: TextSpan[]): Generator<WrittenDigest> {
  let hasSha384: boolean | undefined;
  for (const run of findCandidateRuns(text, parts)) {
    for (const notation of NOTATIONS) {
      for (const match of matchesIn(text, notation.first, [run])) {
        notation.previous.lastIndex = match.index;
        const [, short, lineBreak = ''] = notation.previous.exec(text) ?? [];
        const starts = [getMatchSpan(match)];
        const end = match.index - lineBreak.length;
        if (short) starts.push({ start: end - short.length, end });
        for (const digest of starts.flatMap((start) => readDigests(start, text, notation))) {
          // Each line of a certificate has the shape of a SHA-384 digest in Base64.
          const mayBeCertificate = digest.encoding !== 'hex' && digest.text.length === 64;
          if (mayBeCertificate) hasSha384 ??= /sha-?384/i.test(text);
          if (!mayBeCertificate || hasSha384) yield digest;
        }
      }
    }
  }
}

/** Returns the digests that start with a run, and may go on over the next lines. */
function readDigests(first: TextSpan, whole: string, notation: Notation): WrittenDigest[] {
  const { encoding, next } = notation;
  const digests: WrittenDigest[] = [];
  const pieces = [first];
  let text = '';
  for (const { start, end } of pieces) {
    text += whole
      .slice(start, end)
      .replace(/\\u002B/gi, '+')
      .replaceAll('\\/', '/');
    if (notation.isDigest(text) && !isInPath(whole, { start: first.start, end })) {
      const value = Buffer.from(text, encoding);
      digests.push({ start: first.start, end, pieces: [...pieces], text, encoding, value });
    }
    if (text.length >= LONGEST_DIGEST || pieces.length === MOST_PIECES) break;
    next.lastIndex = end;
    const run = next.exec(whole)?.[1];
    if (run) pieces.push({ start: next.lastIndex - run.length, end: next.lastIndex });
  }
  return digests;
}

/** Returns the matches in `parts` of a text, or else in all of it. */
export function* matchesIn(
  text: string,
  pattern: RegExp,
  parts: readonly TextSpan[] = [{ start: 0, end: text.length }],
): Generator<RegExpExecArray> {
  for (const { start, end } of parts) {
    for (const match of text.slice(start, end).matchAll(pattern)) {
      match.index += start;
      yield match;
    }
  }
}

/** A file that is named after its digest keeps that name. */
export function isInPath(text: string, { start, end }: TextSpan): boolean {
  return text[start - 1] === '/' || /^(\/|\.\w)/.test(text.slice(end, end + 2));
}

export function getMatchSpan(match: RegExpExecArray): TextSpan {
  return { start: match.index, end: match.index + match[0].length };
}

export function createEdit({ start, end }: TextSpan, text: string): Edit {
  return { start, length: end - start, text };
}

/** Puts `value` in the place of `digest`, with the same notation and line breaks. */
export function replaceDigest(digest: WrittenDigest, value: Buffer): Edit[] {
  if (value.equals(digest.value)) return [];
  let rest = formatLike(digest, value);
  return digest.pieces.map((piece) => {
    const length = piece.end === digest.end ? rest.length : piece.end - piece.start;
    const edit = createEdit(piece, rest.slice(0, length));
    rest = rest.slice(length);
    return edit;
  });
}

function formatLike({ text, encoding }: WrittenDigest, value: Buffer): string {
  const written = value.toString(encoding);
  if (encoding === 'hex')
    return /[A-F]/.test(text) && !/[a-f]/.test(text) ? written.toUpperCase() : written;
  const bare = written.replace(/=+$/, '');
  return text.length === bare.length ? bare : bare.padEnd(Math.ceil(bare.length / 4) * 4, '=');
}

type ByLength = Partial<Record<number, string>>;

const USUAL: ByLength = {
  16: 'md5',
  20: 'sha1',
  28: 'sha224',
  32: 'sha256',
  48: 'sha384',
  64: 'sha512',
};

/** Their digests are as long as the usual ones, so only a name tells them apart. */
const LOOKALIKES: [name: RegExp, algorithms: ByLength][] = [
  [/blake-?2s/i, { 32: 'blake2s256' }],
  [/blake-?2|^b2sums?|\.b2(sum)?$/i, { 64: 'blake2b512' }],
  [/sha3[_-]/i, { 28: 'sha3-224', 32: 'sha3-256', 48: 'sha3-384', 64: 'sha3-512' }],
  [/sha512[/t_-]?256/i, { 32: 'sha512-256' }],
  [/sha512[/t_-]?224/i, { 28: 'sha512-224' }],
  [/blake|^b3sums?|\.b3(sum)?$|rmd160|^sm3$/i, {}],
];

/** Node's name for it, or undefined if Node lacks it. `hint` is a key, a tag or a file's name. */
export function guessAlgorithm(bytes: number, hint = ''): string | undefined {
  const [, algorithms = USUAL] = LOOKALIKES.find(([name]) => name.test(hint)) ?? [];
  return algorithms[bytes];
}
