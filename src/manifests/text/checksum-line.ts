import type { Span } from './digests.js';

/** What a line of a checksum file says beside its digest. */
export interface ChecksumLine {
  name: string;
  /** The algorithm, on a BSD line. */
  tag?: string;
  /** Only Squirrel's lines have one. */
  size?: Span;
}

const BARE_DIGEST_FILE = /^(.+)\.(?:md5|sha(?:1|256|384|512))(?:sum)?(?:\.txt)?$/i;
const BSD_START = /^\s*(\\?)([\w/-]+) ?\((.+)\)\s*=\s*$/;
const GNU_START = /^\s*(\\?)$/;
const GNU_END = /^\s+\*?(\S.*?)\s*$/;
const SQUIRREL_END = /^(\s+(\S+)\s+)(\d+)\s*(#.*)?$/;
const SHA1_LENGTH = 40;
const LONGEST_LINE = 4096;

/** Reads the line around `digest` in the GNU, BSD or Squirrel form, or as a bare digest. */
export function readChecksumLine(
  text: string,
  digest: Span,
  fileName: string,
): ChecksumLine | undefined {
  const { before, after } = lineAround(text, digest);
  const bsd = BSD_START.exec(before);
  if (bsd) return { name: unescaped(bsd[3] ?? '', bsd[1]), tag: bsd[2] ?? '' };
  const gnu = GNU_START.exec(before);
  if (!gnu) return undefined;

  // GNU tools put two characters before a name, which may itself end in a number.
  const mayBeSquirrel = /^RELEASES/i.test(fileName) || !/^ [ *]/.test(after);
  const [, gap, asset, size] = SQUIRREL_END.exec(after) ?? [];
  if (mayBeSquirrel && digest.end - digest.start === SHA1_LENGTH && gap && asset && size) {
    const start = digest.end + gap.length;
    return { name: asset, size: { start, end: start + size.length } };
  }
  const name = GNU_END.exec(after)?.[1] ?? '-';
  if (name !== '-') return { name: unescaped(name, gnu[1]) };
  const described = BARE_DIGEST_FILE.exec(fileName)?.[1];
  return described === undefined ? undefined : { name: described };
}

export function lineAround(text: string, { start, end }: Span): { before: string; after: string } {
  const earlier = text.slice(Math.max(0, start - LONGEST_LINE), start);
  const line = earlier.slice(earlier.lastIndexOf('\n') + 1);
  const [after = ''] = /^[^\r\n]*/.exec(text.slice(end, end + LONGEST_LINE)) ?? [];
  return { before: line.slice(line.lastIndexOf('\r') + 1), after };
}

/** GNU tools start a line with a backslash where they have escaped its name. */
function unescaped(name: string, mark: string | undefined): string {
  const meanings: Record<string, string> = { n: '\n', r: '\r' };
  return mark ? name.replace(/\\(.)/g, (_, letter: string) => meanings[letter] ?? letter) : name;
}

/** The line that `sha256sum` writes. */
export function writeChecksumLine(sha256: string, name: string): string {
  const escaped = name.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  return `${escaped === name ? '' : '\\'}${sha256}  ${escaped}\n`;
}
