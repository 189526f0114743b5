import type { Claim } from './claim.js';

const ALGORITHMS: Record<number, string> = {
  32: 'md5',
  40: 'sha1',
  64: 'sha256',
  96: 'sha384',
  128: 'sha512',
};
const HASH =
  /(?<![\da-z])(?:[\da-f]{128}|[\da-f]{96}|[\da-f]{64}|[\da-f]{40}|[\da-f]{32})(?![\da-z])/gi;
/** Their digests are as long as SHA-2's. */
const LOOKALIKE = /blake|^b[23]sums?|\.b[23]$|sha3-|sha512[/t-]?256|rmd160|^sm3$/i;
const BARE_HASH_FILE = /^(.+)\.(?:md5|sha(?:1|256|384|512))(?:sum)?(?:\.txt)?$/i;

const BSD_START = /^\s*(\\?)([\w/-]+) ?\((.+)\)\s*=\s*$/;
const GNU_START = /^\s*(\\?)$/;
const GNU_END = /^\s+\*?(\S.*?)\s*$/;

/** The claims of a checksum file: GNU and BSD lines, and a bare hash in `<file>.sha256`. */
export function checksumClaims(text: string, fileName: string): Claim[] {
  return [...text.matchAll(/[^\r\n]+/g)].flatMap(({ 0: line, index: lineStart }) => {
    if (/^\s*[#;]/.test(line)) return [];
    const release = /^RELEASES$/i.test(fileName) ? squirrelClaim(line, lineStart) : undefined;
    if (release) return [release];
    const claims = [...line.matchAll(HASH)].map(({ 0: value, index }): Claim => {
      const { name, tag } = readLine(line.slice(0, index), line.slice(index + value.length));
      const isAlone = line.trim() === value || name === '-';
      const algorithm = LOOKALIKE.test(tag ?? fileName) ? undefined : ALGORITHMS[value.length];
      return {
        name: isAlone ? BARE_HASH_FILE.exec(fileName)?.[1] : name,
        hashes: [{ start: lineStart + index, value, algorithm, encoding: 'hex' }],
      };
    });
    // A file's name can hold a hash too.
    const named = claims.find(({ name }) => name !== undefined);
    return named ? [named] : claims;
  });
}

/** A line of Squirrel's list has the file's size after its name. */
function squirrelClaim(line: string, start: number): Claim | undefined {
  const [, value, gap, name, size] = /^([\da-f]{40})( +(\S+) +)(\d+)/i.exec(line) ?? [];
  if (!value || !gap || !size) return undefined;
  const hashes = [{ start, value, algorithm: 'sha1', encoding: 'hex' } as const];
  return { name, hashes, size: { start: start + value.length + gap.length, length: size.length } };
}

function readLine(before: string, after: string): { name?: string | undefined; tag?: string } {
  const bsd = BSD_START.exec(before);
  if (bsd) return { name: unescaped(bsd[3], bsd[1]), tag: bsd[2] ?? '' };
  const gnu = GNU_START.exec(before);
  return gnu ? { name: unescaped(GNU_END.exec(after)?.[1], gnu[1]) } : {};
}

/** GNU tools start a line with a backslash where they have escaped its name. */
function unescaped(name: string | undefined, mark: string | undefined): string | undefined {
  const meanings: Record<string, string> = { n: '\n', r: '\r' };
  return mark ? name?.replace(/\\(.)/g, (_, letter: string) => meanings[letter] ?? letter) : name;
}
