// A zip's central directory as it is stored, which is what package signatures are over.
import { findEndRecord } from '../../../base/zip/end-record.js';
import type { ZipEntry } from '../../../base/zip/listing.js';
import { broken, notChecked, type SignatureProblem } from '../problem.js';
import type { Zip } from './zip.js';

const RECORD_BYTES = 46;
export const LOCATOR_BYTES = 20;
const LOCATOR_MARK = 0x07064b50;
const ZIP64_END_BYTES = 56;
const MOST_DIRECTORY_BYTES = 128 * 1024 ** 2;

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

const damaged = (): SignatureProblem => broken("the zip's directory is damaged");

export async function readDirectory({ reader, file, entries }: Zip): Promise<Directory> {
  const found = findEndRecord(file, reader.size);
  if (!found || found.start < LOCATOR_BYTES) throw damaged();
  const locator = await reader.read(found.start - LOCATOR_BYTES, LOCATOR_BYTES);
  const isZip64 = locator.readUInt32LE(0) === LOCATOR_MARK;
  const end = isZip64 ? Number(locator.readBigUInt64LE(8)) : found.start;
  if (isZip64 && end + ZIP64_END_BYTES + LOCATOR_BYTES !== found.start) throw damaged();

  const zip64End = await reader.read(end, found.start - end);
  const endRecord = await reader.read(found.start, found.end - found.start);
  const size = isZip64 ? Number(zip64End.readBigUInt64LE(40)) : endRecord.readUInt32LE(12);
  const start = isZip64 ? Number(zip64End.readBigUInt64LE(48)) : endRecord.readUInt32LE(16);
  // Some programs find the directory by its offset and others by its size. Both must find this one.
  if (start + size !== end) throw damaged();
  if (size > MOST_DIRECTORY_BYTES) throw notChecked("the zip's directory is too large to read");

  const records = splitRecords(await reader.read(start, size), entries);
  return { start, records, zip64End, endRecord, isPadded: found.end < reader.size };
}

function splitRecords(directory: Buffer, entries: ZipEntry[]): DirectoryRecord[] {
  const records: DirectoryRecord[] = [];
  let at = 0;
  for (const entry of entries) {
    if (at + RECORD_BYTES > directory.length) throw damaged();
    const nameEnd = at + RECORD_BYTES + directory.readUInt16LE(at + 28);
    const end = nameEnd + directory.readUInt16LE(at + 30) + directory.readUInt16LE(at + 32);
    const rawName = directory.subarray(at + RECORD_BYTES, nameEnd);
    records.push({ entry, rawName, bytes: directory.subarray(at, end) });
    at = end;
  }
  // Records beyond the stated count are entries to some programs.
  if (at !== directory.length) throw damaged();
  return records;
}
