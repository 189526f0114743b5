import { isAscii } from 'node:buffer';
import { createHash, type Hash } from 'node:crypto';
import { closeSync, fstatSync, openSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib';
import {
  readAt,
  readChunks,
  withFile,
  type DeflatedData,
  type SizedFile,
} from '../files/content.js';
import { sum } from '../collections.js';
import { yieldPeriodically } from '../context.js';
import { createFileChangedError } from '../errors.js';
import type { LocalFile } from '../files/select.js';
import { checkArtifactSize } from '../limits.js';

// Written here because yazl takes quadratic time in the number of entries: 9 s for 50,000.

const SUBJECT = 'The zip of the selected files';
/** The fastest level. On programs, the default level saves a tenth more in three times as long. */
const DEFLATE_LEVEL = 1;
/** Below this, the trip to the thread pool costs more than the work. */
export const POOLED_FROM_BYTES = 32 * 1024;
/** Blocks are deflated side by side. Smaller ones are slower, and larger ones no faster. */
const BLOCK_BYTES = 512 * 1024;
/** Enough to keep the pool's four threads busy. */
const AHEAD_BYTES = 8 * BLOCK_BYTES;
const MOST_SAMPLES = 8;
const SAMPLE_BYTES = 8 * 1024;
const BYTES_PER_SAMPLE = 256 * 1024;
/** Below this, setting zlib up costs more time than the saved bytes take to send. */
const SMALLEST_WORTHWHILE_BYTES = 1024;

/** An entry's name as the zip stores it, with the flags that tell tools how to decode it. */
export interface StoredName {
  bytes: Buffer;
  /** Whether the flag for UTF-8 is set. */
  isUtf8: boolean;
  /** The number of the system that made the entry. */
  system: number;
  /** The data of Info-ZIP's extra field that repeats the name in UTF-8. */
  unicodePath?: Buffer | undefined;
}

export interface FileToZip extends LocalFile {
  /** Its name as another zip has it, which is then written in place of `name`. */
  storedName?: StoredName | undefined;
  /** Its content as another zip has it, which is then passed on. */
  deflated?: DeflatedData | undefined;
}

/** A file, as it went into a zip. */
export interface PackedFile extends FileToZip {
  sha256: string;
  crc: number;
}

interface ZipBlock {
  /** Its CRC is final with the last block, and with the first unless it is `streamed`. */
  entry: EntryRecord;
  data: Buffer | Promise<Buffer>;
  /** The bytes that were read for it. */
  readBytes: number;
  isFirst: boolean;
  isLast: boolean;
}

/** A file on its way into a zip. */
interface PendingEntry {
  file: FileToZip;
  entry: EntryRecord;
  hash?: Hash;
}

/** Packs `files` into `target`. The zip and each file are hashed while the thread pool deflates. */
export async function writeZip(
  files: readonly FileToZip[],
  target: string,
  signal: AbortSignal,
): Promise<SizedFile & { sha256: string; files: PackedFile[] }> {
  const planned = await planEntries(files, signal);
  const all = planned.map((each) => ({ ...each, hash: createHash('sha256') }));
  // Files that cannot fit the limit are refused before any is packed.
  const storedBytes = sum(all, ({ entry }) => (entry.method === STORED ? entry.size : 0));
  checkArtifactSize(SUBJECT, storedBytes);

  const hash = createHash('sha256');
  let size = 0;
  await withFile(target, 'w', async (output) => {
    for await (const bytes of packEntries(all, signal)) {
      size += bytes.length;
      checkArtifactSize(SUBJECT, size);
      hash.update(bytes);
      writeFileSync(output, bytes);
    }
  });
  const packed = all.map(({ file, entry, hash }): PackedFile => {
    const { crc, packedSize, offset, method } = entry;
    const start = offset + encodeLocalHeader(entry).length;
    const deflated = method === DEFLATED ? { path: target, start, packedSize, crc } : undefined;
    return { ...file, crc, deflated, sha256: hash.digest('hex') };
  });
  return { path: target, size, sha256: hash.digest('hex'), files: packed };
}

/** Returns the bytes of a zip of `files`, of any size. */
export async function* streamZip(
  files: readonly FileToZip[],
  signal: AbortSignal,
): AsyncGenerator<Buffer> {
  yield* packEntries(await planEntries(files, signal), signal);
}

async function planEntries(
  files: readonly FileToZip[],
  signal: AbortSignal,
): Promise<PendingEntry[]> {
  const all: PendingEntry[] = [];
  for (const file of files) {
    await yieldPeriodically(all.length, signal);
    const { size, deflated } = file;
    const isKept = deflated !== undefined && isSmallEnough(deflated.packedSize, size);
    const deflates = isKept || (await isWorthDeflating(file));
    const entry: EntryRecord = {
      ...file,
      name: file.storedName ?? { bytes: Buffer.from(file.name), isUtf8: true, system: UNIX },
      method: deflates ? DEFLATED : STORED,
      streamed: deflates && !isKept && size > BLOCK_BYTES,
      crc: isKept ? deflated.crc : 0,
      packedSize: isKept ? deflated.packedSize : size,
      offset: 0,
    };
    const source = isKept ? file : { ...file, deflated: undefined };
    all.push({ file: source, entry });
  }
  return all;
}

function isSmallEnough(packedSize: number, size: number): boolean {
  return packedSize < size * 0.9;
}

/** Whether samples from all over a file shrink by a tenth or more. Short files are not sampled. */
async function isWorthDeflating({ path, size }: SizedFile): Promise<boolean> {
  if (size < SAMPLE_BYTES * MOST_SAMPLES) return size >= SMALLEST_WORTHWHILE_BYTES;
  const count = Math.min(Math.ceil(size / BYTES_PER_SAMPLE) + 1, MOST_SAMPLES);
  const sample = await withFile(path, 'r', (file) => {
    const getPiece = (index: number): Buffer =>
      readAt(file, Math.floor((size * index) / count), SAMPLE_BYTES);
    return Buffer.concat(Array.from({ length: count }, (_, index) => getPiece(index)));
  });
  return isSmallEnough(deflateRawSync(sample, { level: DEFLATE_LEVEL }).length, sample.length);
}

async function* packEntries(
  all: readonly PendingEntry[],
  signal: AbortSignal,
): AsyncGenerator<Buffer> {
  const directory: Buffer[] = [];
  let offset = 0;
  let steps = 0;
  let packedSize = 0;
  for await (const { entry, data, isFirst, isLast } of prefetchBlocks(generateBlocks(all))) {
    await yieldPeriodically(steps++, signal);
    const packed = await data;
    packedSize = packed.length + (isFirst ? 0 : packedSize);
    if (isLast) entry.packedSize = packedSize;
    if (isFirst) entry.offset = offset;

    const parts = isFirst ? [encodeLocalHeader(entry), packed] : [packed];
    if (isLast && entry.streamed) parts.push(encodeDataDescriptor(entry));
    if (isLast) directory.push(encodeCentralHeader(entry));
    offset += sum(parts, ({ length }) => length);
    yield* parts;
  }
  const records = Buffer.concat(directory);
  yield records;
  yield endRecords(all.length, offset, offset + records.length);
}

async function* generateBlocks(all: readonly PendingEntry[]): AsyncGenerator<ZipBlock> {
  for (const { file, entry, hash } of all) {
    const { deflated } = file;
    if (deflated) {
      for (const block of readBlocks(deflated.path, deflated.start, deflated.packedSize)) {
        yield { ...block, entry };
      }
      continue;
    }
    // Streaming readers need a stored entry's CRC before its data, so a long one is read twice.
    const isStored = entry.method === STORED;
    const isReadTwice = isStored && file.size > BLOCK_BYTES;
    if (isReadTwice) {
      for await (const chunk of readChunks(file.path)) entry.crc = crc32(chunk, entry.crc);
    }
    for (const block of readBlocks(file.path, 0, file.size, true)) {
      const data = isStored ? block.data : deflate(block.data, block.isLast);
      if (!isReadTwice) entry.crc = crc32(block.data, entry.crc);
      hash?.update(block.data);
      yield { ...block, entry, data };
    }
  }
}

function* readBlocks(
  path: string,
  start: number,
  size: number,
  isWholeFile = false,
): Generator<Omit<ZipBlock, 'entry'> & { data: Buffer }> {
  const file = openSync(path, 'r');
  try {
    for (let done = 0; done === 0 || done < size; done += BLOCK_BYTES) {
      const readBytes = Math.min(size - done, BLOCK_BYTES);
      const data = readAt(file, start + done, readBytes);
      const isLast = done + readBytes === size;
      const hasGrown = isLast && isWholeFile && fstatSync(file).size > size;
      if (data.length < readBytes || hasGrown) throw createFileChangedError(path);
      yield { data, readBytes, isFirst: done === 0, isLast };
    }
  } finally {
    closeSync(file);
  }
}

const deflateInPool = promisify(deflateRaw);

/** A flush ends a block on a whole byte, so the blocks of a file join into one deflate stream. */
function deflate(data: Buffer, isLast: boolean): Buffer | Promise<Buffer> {
  const options = {
    level: DEFLATE_LEVEL,
    finishFlush: isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH,
    chunkSize: data.length + 1024,
  };
  if (data.length < POOLED_FROM_BYTES) return deflateRawSync(data, options);
  const packed = deflateInPool(data, options);
  // The failure is thrown where the block is awaited, which can be after it has happened.
  packed.catch(() => undefined);
  return packed;
}

/** Yields the blocks in order, and starts to deflate later ones while an earlier one is at work. */
async function* prefetchBlocks(blocks: AsyncIterable<ZipBlock>): AsyncGenerator<ZipBlock> {
  const started: ZipBlock[] = [];
  const getBlockSize = ({ readBytes }: ZipBlock): number => Math.max(readBytes, POOLED_FROM_BYTES);
  let weight = 0;
  for await (const block of blocks) {
    started.push(block);
    weight += getBlockSize(block);
    while (weight > AHEAD_BYTES || Buffer.isBuffer(started[0]?.data)) {
      const oldest = started.shift() ?? block;
      weight -= getBlockSize(oldest);
      yield oldest;
    }
  }
  yield* started;
}

// The records of a zip file, after PKWARE's APPNOTE 6.3, section 4.3.

export const STORED = 0;
export const DEFLATED = 8;
export const UNIX = 3;
export const UTF8_FLAG = 1 << 11;
export const UNICODE_PATH = 0x7075;

export interface EntryRecord {
  name: StoredName;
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
const ZIP64_VERSION = 45;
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

function toDosTime(mtimeMs: number): number {
  const at = new Date(mtimeMs);
  const year = Math.min(Math.max(at.getFullYear() - 1980, 0), 127);
  const date = (year << 9) | ((at.getMonth() + 1) << 5) | at.getDate();
  return date * 0x10000 + ((at.getHours() << 11) | (at.getMinutes() << 5) | (at.getSeconds() >> 1));
}

function encodeZip64Extra(values: number[]): Buffer {
  return pack([2, 1], [2, values.length * 8], ...values.map((value): Field => [8, value]));
}

function encodeUnicodePathExtra({ unicodePath }: StoredName): Buffer {
  if (!unicodePath) return pack();
  return Buffer.concat([pack([2, UNICODE_PATH], [2, unicodePath.length]), unicodePath]);
}

/** Modes count only in an entry from Unix, but tools guess a name's code page from the system too. */
function getVersionMadeBy({ bytes, isUtf8, system }: StoredName): number {
  return ((isUtf8 || isAscii(bytes) ? UNIX : system) << 8) | ZIP64_VERSION;
}

/** Returns the fields that the local and the central header share. */
function listSharedFields(entry: EntryRecord, zip64: boolean, extra: Buffer): Field[] {
  return [
    [2, zip64 ? ZIP64_VERSION : 20],
    [2, (entry.name.isUtf8 ? UTF8_FLAG : 0) | (entry.streamed ? 1 << 3 : 0)],
    [2, entry.method],
    [4, toDosTime(entry.mtimeMs)],
    [4, entry.crc],
    [4, zip64 ? MAX_32 : entry.packedSize],
    [4, zip64 ? MAX_32 : entry.size],
    [2, entry.name.bytes.length],
    [2, extra.length],
  ];
}

function encodeLocalHeader(entry: EntryRecord): Buffer {
  const known = entry.streamed ? { ...entry, crc: 0, size: 0, packedSize: 0 } : entry;
  const zip64 = entry.size >= ZIP64_FROM;
  const sizes = zip64 ? encodeZip64Extra([known.size, known.packedSize]) : pack();
  const extra = Buffer.concat([sizes, encodeUnicodePathExtra(entry.name)]);
  const fixed = pack([4, 0x04034b50], ...listSharedFields(known, zip64, extra));
  return Buffer.concat([fixed, entry.name.bytes, extra]);
}

function encodeDataDescriptor({ crc, packedSize, size }: EntryRecord): Buffer {
  const width = size >= ZIP64_FROM ? 8 : 4;
  return pack([4, 0x08074b50], [4, crc], [width, packedSize], [width, size]);
}

function encodeCentralHeader(entry: EntryRecord): Buffer {
  const { size, packedSize, offset } = entry;
  const zip64 = Math.max(size, offset) >= ZIP64_FROM;
  const sizes = zip64 ? encodeZip64Extra([size, packedSize, offset]) : pack();
  const extra = Buffer.concat([sizes, encodeUnicodePathExtra(entry.name)]);
  const fixed = pack(
    [4, 0x02014b50],
    [2, getVersionMadeBy(entry.name)],
    ...listSharedFields(entry, zip64, extra),
    [2, 0],
    [2, 0],
    [2, 0],
    [4, (entry.mode & TYPE_BITS ? entry.mode : REGULAR_FILE | entry.mode) * 0x10000],
    [4, zip64 ? MAX_32 : offset],
  );
  return Buffer.concat([fixed, entry.name.bytes, extra]);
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
    [2, (UNIX << 8) | ZIP64_VERSION],
    [2, ZIP64_VERSION],
    [8, 0],
    [8, count],
    [8, count],
    [8, end - start],
    [8, start],
  );
  return Buffer.concat([zip64End, pack([4, 0x07064b50], [4, 0], [8, end], [4, 1]), last]);
}
