// A size is rewritten where its key says that it is the size, or on a line that holds just a
// digest, a name and a size. Any other number that could be a file's size is refused.
import path from 'node:path';
import { groupBy } from '../../base/collections.js';
import type { Edit } from '../../base/text-file.js';
import { formatCount } from '../../base/text.js';
import { getBaseName, type DescribedFile, type DescribedFiles } from '../described.js';
import { getLineNumber, RefreshError, type Manifest } from '../manifest.js';
import { isFileName, splitLineAround, type DigestClaim } from './claims.js';
import { matchesIn, createEdit, getMatchSpan, type TextSpan } from './digests.js';
import { countOfLength, findKeyBefore, walkOutwards } from './entries.js';

/** A digest, and the file that it describes. */
export interface ClaimedFile {
  claim: DigestClaim;
  file: DescribedFile;
  /** Whether only the name ties the two, so that the manifest's size can be any number. */
  isByName: boolean;
}

interface WrittenNumber extends TextSpan {
  /** Empty for a number that stands alone, and `bytes` for one before that word. */
  key: string;
  value: number;
}

/** Words that a key can have for the file itself. `installedSize` is about something else. */
export const THE_FILE = 'file|content|download|artifact|asset|package|installer|setup|archive';
const SIZE_KEY = new RegExp(
  `^(${THE_FILE})?[._ -]?(size|length|bytes)([_ -]?(in)?[_ -]?bytes)?$`,
  'i',
);
const SIZE_WORD = /size|length|bytes/i;
const BLOCKMAP_KEY = 'blockMapSize';
/** Smaller numbers occur by chance. */
const SMALLEST_TELLING_SIZE = 1000;

/** `1,024` is found both as one number and as two, since a comma can also divide columns. */
const NUMBERS = [
  String.raw`\d{1,3}([,._'\u00a0\u202f ])\d{3}(?:\1\d{3})*`,
  String.raw`0x[\da-f]+|\d+(?:\.0+)?`,
  // A number is no part of a word, a version, a date, a path or a reference such as #1024.
].map((digits) => new RegExp(String.raw`(?<![\w./\\+#-])(?:${digits})(?![\w/\\+-]|\.\w)`, 'gi'));

/**
 * Returns the edits that give each file its size, and a warning for each size that is not in bytes.
 */
export function planSizeEdits(
  manifest: Manifest,
  parts: readonly TextSpan[],
  matches: readonly ClaimedFile[],
  files: DescribedFiles,
): { edits: Edit[]; warnings: string[] } {
  const edits = new Map<number, Edit>();
  const sized = new Set<DescribedFile>();
  const warnings = new Map<DescribedFile, string>();
  function write(place: TextSpan, file: DescribedFile): void {
    edits.set(place.start, replaceNumber(manifest.text, place, file.now.size));
    sized.add(file);
  }

  for (const match of matches) {
    const { claim, file, isByName } = match;
    const isSure = isByName || claim.namedBy === 'format';
    const byPlace = claim.size ?? findSizeOnLine(manifest.text, match);
    if (byPlace) write(byPlace, file);
    for (const number of findNumbersBeside(manifest, claim)) {
      const { key, value } = number;
      if (key === BLOCKMAP_KEY) {
        const blockmap = files.findByPath(`${file.original ?? file.target}.blockmap`);
        if (blockmap) write(number, blockmap);
      } else if (SIZE_KEY.test(key) && (isSure || value === file.before?.size)) {
        write(number, file);
      } else if (isInOtherUnit(number, match)) {
        const name = path.basename(file.target);
        warnings.set(
          file,
          `gives ${name} the size ${value}, which it did not have in bytes. That number was left as it is.`,
        );
      } else if (isByName && !file.before && SIZE_WORD.test(key) && !sized.has(file)) {
        throw createAmbiguousSizeError(manifest, number, file);
      }
    }
  }

  refuseOtherSizes(manifest, parts, matches, { edits, sized });
  for (const file of sized) warnings.delete(file);
  return { edits: [...edits.values()], warnings: [...warnings.values()] };
}

/** Throws for a number that was not rewritten, and may still be a file's old size. */
function refuseOtherSizes(
  manifest: Manifest,
  parts: readonly TextSpan[],
  matches: readonly ClaimedFile[],
  { edits, sized }: { edits: ReadonlyMap<number, Edit>; sized: ReadonlySet<DescribedFile> },
): void {
  const resized = matches.filter(({ file }) => file.before && file.before.size !== file.now.size);
  const bySize = groupBy(resized, ({ file }) => String(file.before?.size));
  const isOldSize = (value: number): boolean => bySize.has(String(value));
  for (const number of findNumbers(manifest.text, parts, isOldSize)) {
    if (edits.has(number.start) || number.key === BLOCKMAP_KEY) continue;
    const owner = bySize.get(String(number.value))?.find((match) => {
      return mayBeSize(manifest, number, match, sized.has(match.file));
    });
    if (owner) throw createAmbiguousSizeError(manifest, number, owner.file);
  }
}

/** Whether a changed file has a size beside its digest that it never had in bytes. */
function isInOtherUnit({ key, value }: WrittenNumber, { claim, file }: ClaimedFile): boolean {
  return (
    SIZE_KEY.test(key) && claim.namedBy === 'keys' && file.isChanged && value !== file.now.size
  );
}

function findNumbers(
  text: string,
  parts: readonly TextSpan[],
  isWanted: (value: number) => boolean = () => true,
): WrittenNumber[] {
  const numbers: WrittenNumber[] = [];
  for (const pattern of NUMBERS) {
    for (const match of matchesIn(text, pattern, parts)) {
      const [digits, separator] = match;
      const value = Number(separator ? digits.replace(/\D/g, '') : digits);
      if (!isWanted(value)) continue;
      const span = getMatchSpan(match);
      const hasUnit = /^ bytes\b/i.test(text.slice(span.end, span.end + 7));
      numbers.push({ ...span, value, key: hasUnit ? 'bytes' : findKeyBefore(text, span.start) });
    }
  }
  return numbers;
}

/** Returns the numbers of the digest's own entries, with the keys that say "size" first. */
function findNumbersBeside(manifest: Manifest, { entries }: DigestClaim): WrittenNumber[] {
  const outermost = entries.at(-1);
  if (!outermost) return [];
  return findNumbers(manifest.text, [outermost])
    .filter(({ start }) => entries.includes(manifest.entryAt(start)))
    .sort((a, b) => Number(SIZE_KEY.test(b.key)) - Number(SIZE_KEY.test(a.key)));
}

/** Returns the earlier size, if its line holds only that, the digest and a name, in any order. */
function findSizeOnLine(
  text: string,
  { claim: { digest }, file }: ClaimedFile,
): TextSpan | undefined {
  const { before, after } = splitLineAround(text, digest);
  const line = { start: digest.start - before.length, end: digest.end + after.length };
  return findNumbers(text, [line], (value) => value === file.before?.size).find((number) => {
    const [first, second] = number.start < digest.start ? [number, digest] : [digest, number];
    const rest = [
      text.slice(line.start, first.start),
      text.slice(first.end, second.start),
      text.slice(second.end, line.end),
    ];
    const words = rest
      .map((part) => part.replace(/\b(sha-?\d+|md5)[=:]\s*$|^ bytes\b/gi, ''))
      .map((part) => part.replace(/^[\s|,;"'`*()]+|[\s|,;"'`*()]+$/g, ''))
      .filter((part) => part !== '');
    const [name = ''] = words;
    const isName =
      getBaseName(name) === getBaseName(file.target) || /^[^\s|,;=]+\.[a-z]\w*$/i.test(name);
    return words.length === 1 && isName && !isInName(text, number, file);
  });
}

/** Whether the number is part of a name, as in `Setup (2048).exe`. */
function isInName(text: string, number: WrittenNumber, { target }: DescribedFile): boolean {
  const name = path.basename(target);
  const offset = name.indexOf(String(number.value));
  return offset !== -1 && text.startsWith(name, number.start - offset);
}

/** For a number that equals the file's earlier size, and that no rule has rewritten. */
function mayBeSize(
  manifest: Manifest,
  number: WrittenNumber,
  { claim: { digest }, file }: ClaimedFile,
  hasSize: boolean,
): boolean {
  const { before } = splitLineAround(manifest.text, number);
  if (isInName(manifest.text, number, file)) return false;
  // It may belong to another file that happens to be as long.
  for (const entry of walkOutwards(manifest.entryAt(number.start))) {
    if (entry.start <= digest.start && digest.start < entry.end) break;
    if (entry.within.includes(digest.value.toString('hex'))) break;
    const names = entry.names.map(({ value }) => value).filter(isFileName);
    if (names.some((name) => getBaseName(name) === getBaseName(file.target))) break;
    if (names.length > 0 || countOfLength(entry.within, digest.value.length) > 0) return false;
  }
  if (SIZE_WORD.test(number.key || before.slice(-40))) return true;
  const isInProse = number.key === '' && /[:=>]\s*["']?(\p{L}+[.,]? )+$/u.test(before.slice(-200));
  return !hasSize && !isInProse && number.value >= SMALLEST_TELLING_SIZE;
}

/** Puts `value` in the place of a number, in hex or with a thousands separator if that was. */
function replaceNumber(text: string, place: TextSpan, value: number): Edit {
  const old = text.slice(place.start, place.end);
  if (/^0x/i.test(old)) return createEdit(place, old.slice(0, 2) + value.toString(16));
  const separator = /^\d+(\D)(?:\d{3}\1)*\d{3}$/.exec(old)?.[1];
  return createEdit(place, formatCount(value).replaceAll(',', separator ?? ''));
}

function createAmbiguousSizeError(
  manifest: Manifest,
  number: WrittenNumber,
  file: DescribedFile,
): RefreshError {
  return new RefreshError(
    manifest.path,
    `has the number ${number.value} on line ${getLineNumber(manifest, number.start)}, which may or may not be the size of ${path.basename(file.target)}`,
    'Give each file an entry of its own, with its digest and a key named "size", or make the file after signing.',
  );
}
