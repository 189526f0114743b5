// The records of a zip file, after PKWARE's APPNOTE 6.3, section 4.3.

export const STORED = 0;
export const DEFLATED = 8;

export interface EntryRecord {
  name: Buffer;
  /** Without the bits of a type, it is a regular file's. */
  mode: number;
  mtimeMs: number;
  method: typeof STORED | typeof DEFLATED;
  /** Its checksum and packed size follow its data, as they are not known before. */
  streamed: boolean;
  crc: number;
  size: number;
  packedSize: number;
  offset: number;
}

const MAX_16 = 0xffff;
const MAX_32 = 0xffffffff;
/** Below 4 GiB, to leave room for data that grows when deflated. */
const ZIP64_FROM = 0xf0000000;
const MADE_ON_UNIX = (3 << 8) | 45;
const TYPE_BITS = 0o170000;
const REGULAR_FILE = 0o100000;

type Field = [width: 2 | 4 | 8, value: number];

function pack(...fields: Field[]): Buffer {
  const bytes = Buffer.allocUnsafe(fields.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of fields) {
    if (width === 8) bytes.writeBigUInt64LE(BigInt(value), at);
    else bytes.writeUIntLE(value, at, width);
    at += width;
  }
  return bytes;
}

function dosTime(mtimeMs: number): number {
  const at = new Date(mtimeMs);
  const year = Math.min(Math.max(at.getFullYear() - 1980, 0), 127);
  const date = (year << 9) | ((at.getMonth() + 1) << 5) | at.getDate();
  return date * 0x10000 + ((at.getHours() << 11) | (at.getMinutes() << 5) | (at.getSeconds() >> 1));
}

function zip64Extra(values: number[]): Buffer {
  return pack([2, 1], [2, values.length * 8], ...values.map((value): Field => [8, value]));
}

/** The fields that the local and the central header share. */
function sharedFields(entry: EntryRecord, extra: Buffer): Field[] {
  const zip64 = extra.length > 0;
  const utf8Name = 1 << 11;
  return [
    [2, zip64 ? 45 : 20],
    [2, utf8Name | (entry.streamed ? 1 << 3 : 0)],
    [2, entry.method],
    [4, dosTime(entry.mtimeMs)],
    [4, entry.crc],
    [4, zip64 ? MAX_32 : entry.packedSize],
    [4, zip64 ? MAX_32 : entry.size],
    [2, entry.name.length],
    [2, extra.length],
  ];
}

export function localHeader(entry: EntryRecord): Buffer {
  const known = entry.streamed ? { ...entry, crc: 0, size: 0, packedSize: 0 } : entry;
  const extra = entry.size >= ZIP64_FROM ? zip64Extra([known.size, known.packedSize]) : pack();
  return Buffer.concat([pack([4, 0x04034b50], ...sharedFields(known, extra)), entry.name, extra]);
}

export function dataDescriptor({ crc, packedSize, size }: EntryRecord): Buffer {
  const width = size >= ZIP64_FROM ? 8 : 4;
  return pack([4, 0x08074b50], [4, crc], [width, packedSize], [width, size]);
}

export function centralHeader(entry: EntryRecord): Buffer {
  const { size, packedSize, offset } = entry;
  const zip64 = Math.max(size, offset) >= ZIP64_FROM;
  const extra = zip64 ? zip64Extra([size, packedSize, offset]) : pack();
  const fixed = pack(
    [4, 0x02014b50],
    [2, MADE_ON_UNIX],
    ...sharedFields(entry, extra),
    [2, 0],
    [2, 0],
    [2, 0],
    [4, (entry.mode & TYPE_BITS ? entry.mode : REGULAR_FILE | entry.mode) * 0x10000],
    [4, zip64 ? MAX_32 : offset],
  );
  return Buffer.concat([fixed, entry.name, extra]);
}

/** What follows a central directory of `count` entries from `start` up to `end`. */
export function endRecords(count: number, start: number, end: number): Buffer {
  const count16 = Math.min(count, MAX_16);
  const last = pack(
    [4, 0x06054b50],
    [4, 0],
    [2, count16],
    [2, count16],
    [4, end - start],
    [4, Math.min(start, MAX_32)],
    [2, 0],
  );
  if (count < MAX_16 && start < MAX_32) return last;
  const zip64End = pack(
    [4, 0x06064b50],
    [8, 44],
    [2, MADE_ON_UNIX],
    [2, 45],
    [8, 0],
    [8, count],
    [8, count],
    [8, end - start],
    [8, start],
  );
  return Buffer.concat([zip64End, pack([4, 0x07064b50], [4, 0], [8, end], [4, 1]), last]);
}
