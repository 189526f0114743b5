// Decides which numbers of a manifest are the sizes of its files.
import path from 'node:path';
import { groupBy } from '../base/collections.js';
import type { Edit } from '../base/text-file.js';
import { lineNumber, RefreshError, type Manifest } from './manifest.js';
import type { Match } from './match.js';
import { baseName, type Subject, type Subjects } from './subjects.js';
import { outwards, type Block } from './text/blocks.js';
import { byBlock, type Claim } from './text/claims.js';
import type { Span } from './text/digests.js';
import { findNumbers, replaceNumber, type NumberField } from './text/numbers.js';

/** A number that equals the size that a file had, and the block that ties it to the file. */
interface Candidate {
  number: NumberField;
  subject: Subject;
  block: Block;
  /** Whether the block also holds digests of other files. */
  isShared: boolean;
}

const SIZE_KEY = /^(file|content)?[_ -]?(size|length|bytes)([_ -]?(in)?[_ -]?bytes)?$/i;
/** Such as `installerSize`, which may or may not be the size of the file. */
const SIZE_WORD = /size|length|bytes/i;
const BLOCKMAP_KEY = 'blockMapSize';
/** Smaller numbers occur by chance. */
const SMALLEST_TELLING_SIZE = 1000;

/** The edits that give each matched file its size. It throws where a size cannot be placed. */
export function sizeEdits(
  manifest: Manifest,
  matches: readonly Match[],
  subjects: Subjects,
): { edits: Edit[]; warnings: string[] } {
  const { text } = manifest.file;
  const numbers = matches.length > 0 ? findNumbers(text) : [];
  const inEntry = byBlock(numbers, ({ start }) => [manifest.outline.blockAt(start)]);
  const edits = new Map<number, Edit>();
  const sized = new Set<Subject>();
  const write = (place: Span, subject: Subject): void => {
    edits.set(place.start, replaceNumber(text, place, subject.now.size));
    sized.add(subject);
  };

  for (const match of matches) {
    const { claim, subject } = match;
    if (claim.namedBy === 'nearby') continue;
    const fields = inEntry.get(claim.entry) ?? [];
    const size = sizeByPlace(match, fields, manifest);
    if (size) write(size, subject);
    const blockmapSize = fields.find(({ key }) => key === BLOCKMAP_KEY);
    const blockmap = blockmapSize && subjects.at(`${subject.original ?? subject.target}.blockmap`);
    if (blockmap) write(blockmapSize, blockmap);
  }
  const candidates = findCandidates(manifest, numbers, matches).filter(
    (each) => !isInName(each, text),
  );
  for (const group of groupBy(candidates, ({ subject }) => subject.target).values()) {
    const sizes = chooseSizes(group, manifest, ({ start }) => edits.has(start));
    for (const { number, subject } of sizes) write(number, subject);
  }

  const warnings = matches.flatMap(({ claim, subject }) => {
    if (sized.has(subject) || !subject.isChanged || claim.namedBy !== 'keys') return [];
    const odd = inEntry.get(claim.entry)?.find(({ key }) => SIZE_KEY.test(key));
    if (!odd || odd.value === subject.now.size) return [];
    return `gives ${path.basename(subject.target)} the size ${odd.value}, which it did not have in bytes. That number was left as it is.`;
  });
  return { edits: [...edits.values()], warnings: [...new Set(warnings)] };
}

/** Where the format or a key says that the size stands, whatever number is there. */
function sizeByPlace(
  { claim, subject, isByName }: Match,
  fields: readonly NumberField[],
  manifest: Manifest,
): Span | undefined {
  const keyed = fields.find(({ key }) => SIZE_KEY.test(key));
  if (claim.namedBy === 'format') return claim.size ?? keyed;
  if (!isByName) return undefined;
  const unclear = fields.find(
    ({ key, value }) => SIZE_WORD.test(key) && key !== BLOCKMAP_KEY && value !== subject.now.size,
  );
  if (unclear && !keyed) throw unplaced(manifest, unclear, subject);
  return keyed;
}

/** A number belongs to the nearest block around it that has a digest or a file's name. */
function findCandidates(
  manifest: Manifest,
  numbers: readonly NumberField[],
  matches: readonly Match[],
): Candidate[] {
  const { outline } = manifest;
  const subjectOf = new Map(matches.map(({ claim, subject }) => [claim, subject]));
  const resized = [...new Set(subjectOf.values())].filter(
    ({ before, now }) => before && before.size !== now.size,
  );
  const bySize = groupBy(resized, ({ before }) => String(before?.size));
  // A digest of another length than ours, such as a commit's, is no sign of another file.
  const lengths = new Set(matches.map(({ claim }) => claim.digest.value.length));
  const claims = manifest.claims.filter(
    (claim) =>
      subjectOf.has(claim) ||
      (claim.digest.pieces.length === 1 && lengths.has(claim.digest.value.length)),
  );
  const homeOf = ({ digest }: Claim): Block => outline.blockAt(digest.start);
  const own = byBlock(claims, (claim) => [homeOf(claim)]);
  const nested = byBlock(claims, (claim) => outwards(homeOf(claim)));

  return numbers.flatMap((number): Candidate[] => {
    const sameSize = bySize.get(String(number.value));
    if (!sameSize || number.key === BLOCKMAP_KEY) return [];
    for (const block of outwards(outline.blockAt(number.start))) {
      const owners = own.get(block) ?? nested.get(block);
      if (owners) {
        const files = new Set(owners.map((claim) => subjectOf.get(claim)));
        const found = [...files].filter((file) => file?.before?.size === number.value);
        return found.flatMap((subject) =>
          subject ? [{ number, subject, block, isShared: files.size > 1 }] : [],
        );
      }
      const names = manifest.namesIn(block).map(({ value }) => value);
      if (!names.some((name) => path.extname(name) !== '')) continue;
      return sameSize
        .filter(({ target }) => names.some((name) => baseName(name) === baseName(target)))
        .map((subject) => ({ number, subject, block, isShared: false }));
    }
    return [];
  });
}

/** As in `Setup (2048).exe`. */
function isInName({ number, subject }: Candidate, text: string): boolean {
  const name = path.basename(subject.target);
  const offset = name.indexOf(String(number.value));
  return offset !== -1 && text.startsWith(name, number.start - offset);
}

/** Of the numbers that equal one file's earlier size, those that are that size. */
function chooseSizes(
  candidates: readonly Candidate[],
  manifest: Manifest,
  isPlaced: (number: NumberField) => boolean,
): Candidate[] {
  const inBlock = byBlock(candidates, ({ block }) => [block]);
  const isNested = ({ number, block }: Candidate): boolean =>
    manifest.outline.blockAt(number.start) !== block;
  const hasOwnSize = candidates.some((each) => !isNested(each) && SIZE_KEY.test(each.number.key));

  function isSize(candidate: Candidate): boolean {
    const { number, block, isShared } = candidate;
    if (isPlaced(number)) return true;
    // It may be that of another file, whose entry has no digest.
    if (isNested(candidate) && hasOwnSize) return false;
    if (SIZE_KEY.test(number.key) && !isShared) return true;
    const alike = inBlock
      .get(block)
      ?.filter(({ number: { key } }) => key === '' || SIZE_WORD.test(key));
    if (alike?.length !== 1) return false;
    const isColumn = number.key === '' && !isNested(candidate) && !isShared;
    return isColumn || SIZE_WORD.test(number.key);
  }
  const sizes = candidates.filter(isSize);

  function isCoincidence(candidate: Candidate): boolean {
    const { number, isShared } = candidate;
    if (SIZE_WORD.test(number.key)) return false;
    if (number.value < SMALLEST_TELLING_SIZE && (isNested(candidate) || isShared)) return true;
    return number.key !== '' && sizes.length > 0;
  }
  const doubt = candidates.find((each) => !sizes.includes(each) && !isCoincidence(each));
  if (doubt) throw unplaced(manifest, doubt.number, doubt.subject);
  return sizes;
}

function unplaced(manifest: Manifest, number: NumberField, { target }: Subject): RefreshError {
  return new RefreshError(
    manifest.path,
    `has the number ${number.value} on line ${lineNumber(manifest, number.start)}, which may or may not be the size of ${path.basename(target)}`,
    'Give each file an entry of its own, with its digest and a key named "size", or make the file after signing.',
  );
}
