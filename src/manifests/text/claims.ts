// What a text says about the file that has a digest.
import path from 'node:path';
import { parseJson } from '../../base/text-file.js';
import type { Manifest } from '../manifest.js';
import {
  guessAlgorithm,
  findDigests,
  getMatchSpan,
  type TextSpan,
  type WrittenDigest,
} from './digests.js';
import { countOfLength, findKeyBefore, walkOutwards, type TextEntry } from './entries.js';

export interface DigestClaim {
  digest: WrittenDigest;
  /** It is undefined for one that signstep cannot compute. */
  algorithm: string | undefined;
  /** Empty where the digest has none. */
  key: string;
  /** From the digest outwards, the entries that are about its file and no other. */
  entries: TextEntry[];
  names: string[];
  /**
   * How surely the names are those of the digest's file.
   * - `format`: the format says so, as on a line of `SHA256SUMS` or in `latest.yml`.
   * - `keys`: the entry has a key for a digest, and keys for a file's name.
   * - `nearby`: they only stand near it.
   */
  namedBy: 'format' | 'keys' | 'nearby';
  /** Only Squirrel's lines have a size by its place. */
  size?: TextSpan | undefined;
}

const BARE_DIGEST_FILE = /^(.+)\.(?:md5|sha(?:1|224|256|384|512))(?:sum)?(?:\.txt)?$/i;
const BSD_START = /^\s*(\\?)([\w/-]+) ?\((.+)\)\s*=\s*$/;
const GNU_START = /^\s*(\\?)$/;
const SQUIRREL_END = /^(\s+(\S+)\s+)(\d+)\s*(#.*)?$/;
/** A row of `Get-FileHash`, as a table or as CSV. */
const POWERSHELL_START = /^\s*"?(SHA\d+|MD5)(?: +|",")$/;
const POWERSHELL_END = /^(?: +|",")((?:[a-z]:)?[\\/][^"]*[^"\s])/i;
/** PowerShell ends a path like this where its table is too wide for the console. */
const CUT_OFF = /(…|\.{3})$/;
/** `certutil -hashfile` names the file on the line before its digest, in the system's language. */
const CERTUTIL_START = /(?:^|\n)\w+[ -]hash \w+ (?:file )?(.+): *\r*\n$/i;
const LONGEST_LINE = 4096;
/** An entry with paired lists is parsed once for each digest, so its length needs a limit. */
const LONGEST_PAIRED_ENTRY = 32 * 1024;
const FILE_NAME = /[^\s"'`|,;:=<>()[\]*]+\.[a-z]\w*/gi;

export function* findClaims(manifest: Manifest, parts: TextSpan[]): Generator<DigestClaim> {
  const fileName = path.basename(manifest.path);
  for (const digest of findDigests(manifest.text, parts)) {
    yield (
      claimOnLine(manifest.text, fileName, digest) ??
      claimInList(manifest, digest) ??
      claimInEntry(manifest, fileName, digest)
    );
  }
}

/** Whether a key, such as `InstallerSha256`, says that its value is a digest. */
export function isDigestKey(key: string): boolean {
  return /sha-?\d|md5|blake|^(file)?(hash|checksum|digest|integrity)$/i.test(key);
}

export function splitLineAround(text: string, span: TextSpan): { before: string; after: string } {
  const earlier = text.slice(Math.max(0, span.start - LONGEST_LINE), span.start);
  const line = earlier.slice(earlier.lastIndexOf('\n') + 1);
  const [after = ''] = /^[^\r\n]*/.exec(text.slice(span.end, span.end + LONGEST_LINE)) ?? [];
  return { before: line.slice(line.lastIndexOf('\r') + 1), after };
}

/** A line in the form of GNU, BSD, Squirrel or Windows, or a bare digest in a file that is named for it. */
function claimOnLine(
  text: string,
  fileName: string,
  digest: WrittenDigest,
): DigestClaim | undefined {
  const line = digest.encoding === 'hex' ? readListLine(text, fileName, digest) : undefined;
  if (!line) return undefined;
  const { name, tag = fileName, size } = line;
  const algorithm = guessAlgorithm(digest.value.length, tag);
  return { digest, algorithm, key: '', entries: [], names: [name], namedBy: 'format', size };
}

interface ListLine {
  name: string;
  /** What the line calls the algorithm. */
  tag?: string | undefined;
  size?: TextSpan;
}

function readListLine(text: string, fileName: string, digest: WrittenDigest): ListLine | undefined {
  const { before, after } = splitLineAround(text, digest);
  const bsd = BSD_START.exec(before);
  if (bsd) return { name: unescapeName(bsd[3] ?? '', bsd[1]), tag: bsd[2] };
  const row = readPowerShellRow(before, after);
  if (row) return CUT_OFF.test(row.name) ? nameBareDigest(text, fileName, digest) : row;
  const gnu = GNU_START.exec(before);
  if (!gnu) return undefined;

  // GNU tools put two characters before a name, which may itself end in a number.
  const mayBeSquirrel = /^RELEASES/i.test(fileName) || !/^ [ *]/.test(after);
  const [, gap, asset, size] = (mayBeSquirrel && SQUIRREL_END.exec(after)) || [];
  if (guessAlgorithm(digest.value.length) === 'sha1' && gap && asset && size) {
    const start = digest.end + gap.length;
    return { name: asset, size: { start, end: start + size.length } };
  }
  const name = /^\s+\*?(\S.*)/.exec(after)?.[1]?.trimEnd() ?? '-';
  return name === '-'
    ? nameBareDigest(text, fileName, digest)
    : { name: unescapeName(name, gnu[1]) };
}

function readPowerShellRow(before: string, after: string): ListLine | undefined {
  const tag = POWERSHELL_START.exec(before)?.[1];
  if (tag === undefined) return undefined;
  const name = POWERSHELL_END.exec(after)?.[1];
  return name === undefined ? undefined : { name, tag };
}

function nameBareDigest(text: string, fileName: string, { start }: TextSpan): ListLine | undefined {
  const earlier = text.slice(Math.max(0, start - LONGEST_LINE), start);
  const name = CERTUTIL_START.exec(earlier)?.[1] ?? BARE_DIGEST_FILE.exec(fileName)?.[1];
  return name === undefined ? undefined : { name };
}

/** GNU tools start a line with a backslash where they have escaped its name. */
function unescapeName(name: string, mark: string | undefined): string {
  if (!mark) return name;
  const meanings: Record<string, string> = { n: '\n', r: '\r' };
  return name.replace(/\\(.)/g, (_, letter: string) => meanings[letter] ?? letter);
}

/** Scoop pairs the items of a list `hash` with those of a list `url`. */
function claimInList(manifest: Manifest, digest: WrittenDigest): DigestClaim | undefined {
  const { text } = manifest;
  const list = manifest.entryAt(digest.start);
  const { start = 0, end = Infinity } = list.parent ?? {};
  const key = findKeyBefore(text, list.start);
  if (key !== 'hash' || end - start > LONGEST_PAIRED_ENTRY) return undefined;
  const { url, hash } = (parseJson(text.slice(start, end)) ?? {}) as Record<string, unknown>;
  if (!Array.isArray(url) || !Array.isArray(hash)) return undefined;
  const name: unknown = url[hash.findIndex((each) => String(each).endsWith(digest.text))];
  if (typeof name !== 'string') return undefined;
  const algorithm = guessAlgorithm(digest.value.length);
  return { digest, key, algorithm, entries: [], names: [name], namedBy: 'keys' };
}

function claimInEntry(manifest: Manifest, fileName: string, digest: WrittenDigest): DigestClaim {
  const key = findKeyBefore(manifest.text, digest.start);
  const algorithm = guessAlgorithm(digest.value.length, isDigestKey(key) ? key : fileName);
  const entries = findEntries(manifest, digest);
  // An entry with one name is about one file, though its digests may be of several forms of it.
  const home = manifest.entryAt(digest.start);
  const isAboutOne =
    entries.length === 0 && home.names.filter(({ value }) => isFileName(value)).length === 1;
  const claim = { digest, key, algorithm, entries: isAboutOne ? [home] : entries };
  const fields = isFileName(key) ? [] : (entries.at(-1)?.names ?? []);
  if (fields.length === 0) {
    return { ...claim, names: findNamesNear(manifest, digest, key), namedBy: 'nearby' };
  }
  // electron-builder's form.
  const file =
    fields.find((each) => each.key === 'url') ?? fields.find((each) => each.key === 'path');
  if (file && manifest.isYaml && entries.length === 1 && /^sha(2|256|512)$/.test(key)) {
    return { ...claim, names: [file.value], namedBy: 'format' };
  }
  const names = fields.map(({ value }) => value);
  return { ...claim, names, namedBy: isDigestKey(key) ? 'keys' : 'nearby' };
}

/** Outwards to the first entry with a name, but not into one with another file's digest. */
function findEntries(manifest: Manifest, { start, value }: WrittenDigest): TextEntry[] {
  const entries: TextEntry[] = [];
  for (const entry of walkOutwards(manifest.entryAt(start))) {
    if (countOfLength(entries.length === 0 ? entry.own : entry.within, value.length) > 1) break;
    entries.push(entry);
    if (entry.names.length > 0) break;
  }
  return entries;
}

export function isFileName(key: string): boolean {
  return /\.(?!sha|md5|blake|checksum|hash)\w+$/i.test(key);
}

/** Returns the key of the digest or of its entry, or else the file names on its line. */
function findNamesNear(manifest: Manifest, digest: WrittenDigest, key: string): string[] {
  const { text } = manifest;
  if (isFileName(key)) return [key];
  const entryKey = findKeyBefore(text, manifest.entryAt(digest.start).start);
  if (isFileName(entryKey)) return [entryKey];
  const { before, after } = splitLineAround(text, digest);
  const line = `${before} ${after}`;
  return line.length > 500 ? [] : (line.match(FILE_NAME) ?? []);
}

/** A template of `latest.yml` can have any short word where the digest belongs. */
export function findPlaceholders(manifest: Manifest): DigestClaim[] {
  if (!manifest.isYaml) return [];
  const words = manifest.text.matchAll(
    /(?<=\bsha(512|256|2): +["']?)[\w+/=-]{1,21}(?=["']?[ \t]*$)/gm,
  );
  return [...words].map((word) =>
    claimInEntry(manifest, '', {
      ...getMatchSpan(word),
      pieces: [getMatchSpan(word)],
      text: word[0],
      encoding: word[1] === '512' ? 'base64' : 'hex',
      value: Buffer.alloc(word[1] === '512' ? 64 : 32, 'placeholder'),
    }),
  );
}
