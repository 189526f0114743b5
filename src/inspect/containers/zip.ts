import { sumSizes } from '../../base/collections.js';
import { yieldPeriodically } from '../../base/context.js';
import { hasCode } from '../../base/errors.js';
import { withFile } from '../../base/files/content.js';
import { findClash } from '../../base/files/paths.js';
import { describeByteLimit, LIMITS } from '../../base/limits.js';
import { decodePercent, formatCount } from '../../base/text.js';
import {
  DamagedZipError,
  END_MARK,
  END_RECORD_BYTES,
  MOST_TAIL_BYTES,
  findDataStart,
  hashEntry,
  findEndRecord,
  listZip,
  readEntry,
  unpackZip,
  type OpenZip,
  type ZipEntry,
} from '../../base/zip/reader.js';
import { type DigestName } from '../../base/digests.js';
import type { Opener } from '../formats/format.js';
import { isZero, type Range, type Reader } from '../reader.js';
import {
  createBrokenError,
  BYTES_FOLLOW,
  createUncheckedError,
  VerificationError,
} from '../verdict.js';

const UNREADABLE = 'it is encrypted, or packed by a rare method';

/** An open zip-based package. */
export interface Zip extends OpenZip {
  reader: Reader;
  /** The entries, in the order of the central directory. */
  entries: ZipEntry[];
}

/**
 * Opens a zip, which is the whole file or a `range` of it. Damage that is met on the way, also by
 * `use`, makes it broken.
 */
export async function withZip<T>(
  reader: Reader,
  use: (zip: Zip) => Promise<T> | T,
  [start, end]: Range = [0, reader.size],
): Promise<T> {
  try {
    const entries = await listZip({ path: reader.path, size: end }, start).catch(
      (error: unknown) => {
        throw hasCode(error, 'limit')
          ? createUncheckedError(
              `it holds more than the limit of ${formatCount(LIMITS.files)} files`,
            )
          : error;
      },
    );
    return await withFile(reader.path, 'r', (file) => use({ ...reader, reader, file, entries }));
  } catch (error) {
    if (error instanceof DamagedZipError)
      throw createBrokenError(`the zip is damaged: ${error.reason}`);
    throw error;
  }
}

/** Throws for a zip that other tools read and signstep does not, so that it is not called damaged. */
export async function refuseUnusualZip(reader: Reader): Promise<void> {
  const tailStart = Math.max(reader.size - MOST_TAIL_BYTES, 0);
  const tail = await reader.read(tailStart, reader.size - tailStart);
  const at = tail.lastIndexOf(END_MARK, -END_RECORD_BYTES);
  if (at === -1) return;
  const record = tail.subarray(at);
  const rest = record.subarray(END_RECORD_BYTES + record.readUInt16LE(20));
  const volume = record.readUInt16LE(4);
  if (rest.length === 0 && volume !== 0 && volume !== 0xffff)
    throw createUncheckedError('it is one volume of a split archive');
  // The end record of a zip that is stored inside this one does not fit its place.
  const isOwn = record.readUInt32LE(12) + record.readUInt32LE(16) === tailStart + at;
  if (isOwn && !isZero(rest)) throw createUncheckedError('other data follows the end of the zip');
}

export function findEntry({ entries }: Zip, name: string): ZipEntry | undefined {
  return entries.find((entry) => entry.name === name);
}

/** Programs differ in which of two such entries they take, so no signature vouches for either. */
export function refuseDuplicates({ entries }: Zip): void {
  const names = entries.filter(({ kind }) => kind !== 'folder').map(({ name }) => name);
  const clash = findClash(names, (name) => name);
  if (clash) throw createBrokenError(`it holds two entries named ${clash[0]}`);
}

/** Returns the whole content of a manifest, a signature or another small part. */
export async function readPart(zip: Zip, entry: ZipEntry): Promise<Buffer> {
  if (entry.size > LIMITS.tableBytes)
    throw createUncheckedError(`${entry.name} is over ${describeByteLimit(LIMITS.tableBytes)}`);
  const chunks: Buffer[] = [];
  if (!entry.readable) throw createUncheckedError(UNREADABLE);
  await readEntry(zip, entry, (chunk) => chunks.push(Buffer.from(chunk)));
  return Buffer.concat(chunks);
}

export async function digestOfPart(zip: Zip, entry: ZipEntry, name: DigestName): Promise<Buffer> {
  if (!entry.readable) throw createUncheckedError(UNREADABLE);
  return hashEntry(zip, entry, name);
}

// A zip's central directory as it is stored, which is what package signatures are over.

const RECORD_BYTES = 46;
const LOCATOR_BYTES = 20;
const LOCATOR_MARK = 0x07064b50;
const ZIP64_END_BYTES = 56;

export interface DirectoryRecord {
  entry: ZipEntry;
  /** The name as it is stored. The entry's is tidied. */
  rawName: Buffer;
  bytes: Buffer;
}

export interface Directory {
  start: number;
  records: DirectoryRecord[];
  /** The zip64 end record with its locator, or nothing. */
  zip64End: Buffer;
  /** The end record with its comment. */
  endRecord: Buffer;
  /** Whether anything follows the end record. */
  isPadded: boolean;
}

const createDamagedError = (): VerificationError =>
  createBrokenError("the zip's directory is damaged");

export async function readCentralDirectory({ reader, file, entries }: Zip): Promise<Directory> {
  const found = findEndRecord(file, reader.size);
  if (!found || found.start < LOCATOR_BYTES) throw createDamagedError();
  const locator = await reader.read(found.start - LOCATOR_BYTES, LOCATOR_BYTES);
  const isZip64 = locator.readUInt32LE(0) === LOCATOR_MARK;
  const end = isZip64 ? Number(locator.readBigUInt64LE(8)) : found.start;
  if (isZip64 && end + ZIP64_END_BYTES + LOCATOR_BYTES !== found.start) throw createDamagedError();

  const zip64End = await reader.read(end, found.start - end);
  const endRecord = await reader.read(found.start, found.end - found.start);
  const size = isZip64 ? Number(zip64End.readBigUInt64LE(40)) : endRecord.readUInt32LE(12);
  const start = isZip64 ? Number(zip64End.readBigUInt64LE(48)) : endRecord.readUInt32LE(16);
  // Some programs find the directory by its offset and others by its size. Both must find this one.
  if (start + size !== end) throw createDamagedError();
  if (size > LIMITS.tableBytes)
    throw createUncheckedError(
      `the zip's directory is over ${describeByteLimit(LIMITS.tableBytes)}`,
    );

  const records = splitRecords(await reader.read(start, size), entries);
  return { start, records, zip64End, endRecord, isPadded: found.end < reader.size };
}

function splitRecords(directory: Buffer, entries: ZipEntry[]): DirectoryRecord[] {
  const records: DirectoryRecord[] = [];
  let at = 0;
  for (const entry of entries) {
    if (at + RECORD_BYTES > directory.length) throw createDamagedError();
    const nameEnd = at + RECORD_BYTES + directory.readUInt16LE(at + 28);
    const end = nameEnd + directory.readUInt16LE(at + 30) + directory.readUInt16LE(at + 32);
    const rawName = directory.subarray(at + RECORD_BYTES, nameEnd);
    records.push({ entry, rawName, bytes: directory.subarray(at, end) });
    at = end;
  }
  // Records beyond the stated count are entries to some programs.
  if (at !== directory.length) throw createDamagedError();
  return records;
}

/** The lengths that a data descriptor can have, and none. */
const DESCRIPTOR_BYTES = [0, 12, 16, 20, 24];

/**
 * Returns a zip as it was before the entry with its signature was added, which is what MSIX and
 * NuGet sign: where the other entries lie, and the directory with its end records.
 */
export async function reconstructUnsignedZip(
  zip: Zip,
  signature: ZipEntry,
): Promise<{ entries: Range[]; directory: Buffer }> {
  const { start, records, zip64End, endRecord, isPadded } = await readCentralDirectory(zip);
  const cutStart = signature.headerOffset;
  const cutEnd = zip.entries
    .filter(({ headerOffset }) => headerOffset > cutStart)
    .reduce((nearest, { headerOffset }) => Math.min(nearest, headerOffset), start);
  const slack = cutEnd - findDataStart(zip.file, signature) - signature.packedSize;
  if (isPadded || !DESCRIPTOR_BYTES.includes(slack)) throw createBrokenError(BYTES_FOLLOW);

  const cutBytes = cutEnd - cutStart;
  let recordBytes = 0;
  const kept: Buffer[] = [];
  for (const { entry, bytes } of records) {
    if (entry === signature) recordBytes = bytes.length;
    else kept.push(bytes);
    if (entry.headerOffset > cutStart) decrementField(bytes, 42, 4, cutBytes);
  }

  // The two counts of entries, the directory's size and its offset.
  decrementField(endRecord, 8, 2, 1);
  decrementField(endRecord, 10, 2, 1);
  decrementField(endRecord, 12, 4, recordBytes);
  decrementField(endRecord, 16, 4, cutBytes);
  if (zip64End.length > 0) {
    decrementField(zip64End, 24, 6, 1);
    decrementField(zip64End, 32, 6, 1);
    decrementField(zip64End, 40, 6, recordBytes);
    decrementField(zip64End, 48, 6, cutBytes);
    decrementField(zip64End, zip64End.length - LOCATOR_BYTES + 8, 6, cutBytes + recordBytes);
  }
  return {
    entries: [
      [0, cutStart],
      [cutEnd, start],
    ],
    directory: Buffer.concat([...kept, zip64End, endRecord]),
  };
}

/** Lowers a number in a record. All ones stand for "see the zip64 record", and zero for "unused". */
function decrementField(record: Buffer, at: number, width: number, amount: number): void {
  const value = record.readUIntLE(at, width);
  if (value === 0 || value === 256 ** width - 1) return;
  if (value < amount) throw createDamagedError();
  record.writeUIntLE(value - amount, at, width);
}

/** How a zip-based package is opened. Its own entries are those that signing adds or rewrites. */
export function defineZipPackage(
  isOwnEntry: (name: string) => boolean,
  { hasEncodedNames = false } = {},
): { open: Opener; isOwnEntry: (name: string) => boolean } {
  const open: Opener = (reader, unpacking) =>
    withZip(reader, async ({ entries }) => {
      const all = entries.filter(({ kind, name }) => kind !== 'folder' && !isOwnEntry(name));
      if (all.some(({ readable }) => !readable)) throw createUncheckedError(UNREADABLE);
      const nameOf = ({ name }: ZipEntry): string => (hasEncodedNames ? decodePercent(name) : name);
      // A link becomes a file that holds its target, so that it is compared and never followed.
      const files = all.map((entry) => ({ ...entry, name: nameOf(entry), kind: 'file' as const }));
      unpacking.reserve(sumSizes(files), files.length);
      return unpackZip(reader, files, unpacking);
    }).catch(async (error: unknown) => {
      if (error instanceof VerificationError) await refuseUnusualZip(reader);
      throw error;
    });
  return { open, isOwnEntry };
}

export const openZip: Opener = defineZipPackage(() => false).open;

/** Returns the digests of some entries by their names, for a package that compares these itself. */
export async function hashParts(
  zip: Zip,
  isWanted: (name: string) => boolean,
): Promise<Map<string, Buffer>> {
  const digests = new Map<string, Buffer>();
  for (const entry of zip.entries.filter(({ name }) => isWanted(name))) {
    await yieldPeriodically(digests.size, zip.reader.signal);
    digests.set(entry.name, await digestOfPart(zip, entry, 'sha256'));
  }
  return digests;
}
