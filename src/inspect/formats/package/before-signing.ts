import type { ZipEntry } from '../../../base/zip/listing.js';
import { dataStart } from '../../../base/zip/reader.js';
import { broken, BYTES_FOLLOW } from '../problem.js';
import type { Range } from '../reader.js';
import { LOCATOR_BYTES, readDirectory } from './directory.js';
import type { Zip } from './zip.js';

/** The lengths that a data descriptor can have, and none. */
const DESCRIPTOR_BYTES = [0, 12, 16, 20, 24];

/**
 * A zip as it was before the entry with its signature was added, which is what MSIX and NuGet
 * sign: where the other entries lie, and the directory with its end records.
 */
export async function beforeSigning(
  zip: Zip,
  signature: ZipEntry,
): Promise<{ entries: Range[]; directory: Buffer }> {
  const { start, records, zip64End, endRecord, isPadded } = await readDirectory(zip);
  const cutStart = signature.headerOffset;
  const cutEnd = zip.entries
    .filter(({ headerOffset }) => headerOffset > cutStart)
    .reduce((nearest, { headerOffset }) => Math.min(nearest, headerOffset), start);
  const slack = cutEnd - dataStart(zip.file, signature) - signature.packedSize;
  if (isPadded || !DESCRIPTOR_BYTES.includes(slack)) throw broken(BYTES_FOLLOW);

  const cutBytes = cutEnd - cutStart;
  let recordBytes = 0;
  const kept: Buffer[] = [];
  for (const { entry, bytes } of records) {
    if (entry === signature) recordBytes = bytes.length;
    else kept.push(bytes);
    if (entry.headerOffset > cutStart) lower(bytes, 42, 4, cutBytes);
  }

  // The two counts of entries, the directory's size and its offset.
  lower(endRecord, 8, 2, 1);
  lower(endRecord, 10, 2, 1);
  lower(endRecord, 12, 4, recordBytes);
  lower(endRecord, 16, 4, cutBytes);
  if (zip64End.length > 0) {
    lower(zip64End, 24, 6, 1);
    lower(zip64End, 32, 6, 1);
    lower(zip64End, 40, 6, recordBytes);
    lower(zip64End, 48, 6, cutBytes);
    lower(zip64End, zip64End.length - LOCATOR_BYTES + 8, 6, cutBytes + recordBytes);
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
function lower(record: Buffer, at: number, width: number, amount: number): void {
  const value = record.readUIntLE(at, width);
  if (value === 0 || value === 256 ** width - 1) return;
  if (value < amount) throw broken("the zip's directory is damaged");
  record.writeUIntLE(value - amount, at, width);
}
