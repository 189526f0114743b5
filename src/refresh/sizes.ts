// Decides which numbers of a manifest are the sizes of its files.
import path from 'node:path';
import { groupBy } from '../core/lists.js';
import type { Edit } from '../core/text-file.js';
import { formatCount } from '../core/text.js';
import { lineNumber, RefreshError, type Manifest } from './manifest.js';
import type { Match } from './match.js';
import { baseName, type Subject, type Subjects } from './subjects.js';
import { outwards, type Block } from './text/blocks.js';
import { byBlock, type Claim } from './text/claims.js';
import { replacing } from './text/digests.js';
import { findNumbers, type Field } from './text/fields.js';

/** A number that equals the size that a file had, and the block that ties it to the file. */
interface Candidate {
  number: Field;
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

const valueOf = ({ value }: Field): number => Number(value.replaceAll(',', ''));

/** The edits that give each matched file its size. It throws where a size cannot be placed. */
export function sizeEdits(
  manifest: Manifest,
  matches: readonly Match[],
  subjects: Subjects,
): Edit[] {
  if (matches.length === 0) return [];
  const numbers = findNumbers(manifest.file.text);
  const inEntry = byBlock(numbers, ({ start }) => [manifest.outline.blockAt(start)]);
  const edits = new Map<number, Edit>();
  const write = (place: Pick<Field, 'start' | 'end'>, size: number): void => {
    const isGrouped = manifest.file.text.slice(place.start, place.end).includes(',');
    edits.set(place.start, replacing(place, isGrouped ? formatCount(size) : String(size)));
  };

  for (const { claim, subject, isByName } of matches) {
    if (claim.size) write(claim.size, subject.now.size);
    const fields = claim.namedBy === 'nearby' ? [] : (inEntry.get(claim.entry) ?? []);
    const blockmapSize = fields.find(({ key }) => key === BLOCKMAP_KEY);
    const blockmap = blockmapSize && subjects.at(`${subject.original ?? subject.target}.blockmap`);
    if (blockmap) write(blockmapSize, blockmap.now.size);
    if (!isByName && claim.namedBy !== 'format') continue;

    const sizes = fields.filter(({ key }) => SIZE_WORD.test(key) && key !== BLOCKMAP_KEY);
    const size = sizes.find(({ key }) => SIZE_KEY.test(key));
    if (size) write(size, subject.now.size);
    const unclear = sizes.find((number) => valueOf(number) !== subject.now.size);
    if (!size && unclear && claim.namedBy !== 'format') throw unplaced(manifest, unclear, subject);
  }

  const candidates = findCandidates(manifest, numbers, matches);
  for (const group of groupBy(candidates, ({ subject }) => subject.target).values()) {
    const sizes = chooseSizes(group, manifest, ({ start }) => edits.has(start));
    for (const { number, subject } of sizes) write(number, subject.now.size);
  }
  return [...edits.values()];
}

/** A number belongs to the nearest block around it that has a digest or a file's name. */
function findCandidates(
  manifest: Manifest,
  numbers: readonly Field[],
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
    const sameSize = bySize.get(String(valueOf(number)));
    if (!sameSize || number.key === BLOCKMAP_KEY) return [];
    if (sameSize.some((subject) => isInName(number, subject, manifest))) return [];
    for (const block of outwards(outline.blockAt(number.start))) {
      const owners = own.get(block) ?? nested.get(block);
      if (owners) {
        const files = new Set(owners.map((claim) => subjectOf.get(claim)));
        const found = [...files].filter((file) => file?.before?.size === valueOf(number));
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
function isInName({ start, value }: Field, { target }: Subject, { file }: Manifest): boolean {
  const name = path.basename(target);
  return name.includes(value) && file.text.startsWith(name, start - name.indexOf(value));
}

/** Of the numbers that equal one file's earlier size, those that are that size. */
function chooseSizes(
  candidates: readonly Candidate[],
  manifest: Manifest,
  isPlaced: (number: Field) => boolean,
): Candidate[] {
  const inBlock = byBlock(candidates, ({ block }) => [block]);
  const isSize = ({ number, block, isShared }: Candidate): boolean => {
    if (isPlaced(number)) return true;
    const alike = (inBlock.get(block) ?? []).filter(
      ({ number: { key } }) => key === '' || SIZE_WORD.test(key),
    );
    if (SIZE_KEY.test(number.key) && !isShared) return true;
    if (SIZE_WORD.test(number.key)) return alike.length === 1;
    // A column of a table or a list.
    const isBesideDigest = manifest.outline.blockAt(number.start) === block && !isShared;
    return number.key === '' && alike.length === 1 && isBesideDigest;
  };
  const sizes = candidates.filter(isSize);
  const isCoincidence = ({ number, block }: Candidate): boolean => {
    if (SIZE_WORD.test(number.key)) return false;
    const isAfar = manifest.outline.blockAt(number.start) !== block || !block.parent;
    if (valueOf(number) < SMALLEST_TELLING_SIZE && isAfar) return true;
    return number.key !== '' && sizes.length > 0;
  };
  const doubt = candidates.find((each) => !sizes.includes(each) && !isCoincidence(each));
  if (doubt) throw unplaced(manifest, doubt.number, doubt.subject);
  return sizes;
}

function unplaced(manifest: Manifest, number: Field, { target }: Subject): RefreshError {
  return new RefreshError(
    manifest.path,
    `has the number ${number.value} on line ${lineNumber(manifest, number.start)}, which may or may not be the size of ${path.basename(target)}`,
    'Give each file an entry of its own, with its digest and a key named "size", or make the file after signing.',
  );
}
