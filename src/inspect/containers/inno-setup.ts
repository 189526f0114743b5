// An Inno Setup installer is a loader, which the files' data, a header and the setup program follow.
// The header's table of names changes with most versions, so only its table of locations is read.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import { sumSizes } from '../../base/collections.js';
import { yieldPeriodically } from '../../base/context.js';
import { DIGEST_BYTES, type DigestName } from '../../base/digests.js';
import { throwUnlessBadContent } from '../../base/errors.js';
import { withFile, type NamedFile } from '../../base/files/content.js';
import { normalizeName } from '../../base/files/paths.js';
import { describeByteLimit, LIMITS } from '../../base/limits.js';
import type { UnpackContext } from '../formats/format.js';
import {
  CUT_SHORT,
  readHead,
  readOffset,
  sliceBytes,
  StreamSplitter,
  withReader,
  type Bytes,
  type Range,
  type Reader,
} from '../reader.js';
import { createBrokenError, createUncheckedError, type VerificationError } from '../verdict.js';
import { decompressChunks, restoreCalls, type Chunk } from './inno-compression.js';
import { readExportedName, readVersionInfo } from './pe-image.js';

/** The name of the loader's resource that says where the other parts are. */
export const INNO_TABLE = 'RCDATA/11111';
const TABLE_MARK = Buffer.from('rDlPtS\xcd\xe6\xd7\x7b\x0b\x2a', 'latin1');
const CHUNK_MARK = 'zlb\x1a';
const VERSION_BYTES = 64;
const ENCRYPTION_HEADER_BYTES = 53;
const CRC_BYTES = 4;
const PIECE_BYTES = 4096;
/** The calls in a file are transformed in blocks of this size. */
const FILE_BLOCK_BYTES = 64 * 1024;
/** The loader unpacks and starts it, and it stays behind as the uninstaller. */
const SETUP_PROGRAM = 'Setup-Uninstall.exe';

/** How one version lays out its header. */
interface Layout {
  hasEncryptionHeader: boolean;
  blockSizeBytes: number;
  /** The size of one location, and of the offset of its chunk. */
  locationBytes: number;
  startBytes: number;
  digest: DigestName;
  flags: { hasCalls: number; isEncrypted: number; isCompressed: number };
}

const V6_0: Layout = {
  hasEncryptionHeader: false,
  blockSizeBytes: 4,
  locationBytes: 74,
  startBytes: 4,
  digest: 'sha1',
  flags: { hasCalls: 0x10, isEncrypted: 0x40, isCompressed: 0x80 },
};
const V6_3: Layout = { ...V6_0, locationBytes: 75 };
const V6_4: Layout = { ...V6_3, locationBytes: 87, digest: 'sha256' };
const V6_4_3: Layout = {
  ...V6_4,
  locationBytes: 85,
  flags: { hasCalls: 0x04, isEncrypted: 0x08, isCompressed: 0x10 },
};
const V6_5: Layout = { ...V6_4_3, hasEncryptionHeader: true };
const V6_5_2: Layout = { ...V6_5, locationBytes: 89, startBytes: 8 };
const V6_7: Layout = { ...V6_5_2, blockSizeBytes: 8 };

/** By the version that the header states. A release keeps it if the header has not changed. */
const LAYOUTS = new Map([
  ['6.0.0', V6_0],
  ['6.1.0', V6_0],
  ['6.3.0', V6_3],
  ['6.4.0.1', V6_4],
  ['6.4.2', V6_4],
  ['6.4.3', V6_4_3],
  ['6.5.0', V6_5],
  ['6.5.2', V6_5_2],
  ['6.6.0', V6_5_2],
  ['6.6.1', V6_5_2],
  ['6.7.0', V6_7],
  ['7.0.0.1', V6_7],
  ['7.0.0.3', V6_7],
]);

interface LoaderTable {
  totalBytes: number;
  programAt: number;
  programCrc: number;
  headerAt: number;
  /** It is zero where the data lies in other files. */
  dataAt: number;
}

/** Where one file's content is. */
interface Location {
  /** The chunk's place after the start of the data, and its size without its mark. */
  chunkAt: number;
  chunkBytes: number;
  offsetInChunk: number;
  size: number;
  digest: Buffer;
  hasCalls: boolean;
  isEncrypted: boolean;
  isCompressed: boolean;
}

const createDamagedError = (part: string): VerificationError =>
  createBrokenError(`${part} fails Inno Setup's own checksum`);

export const createUnknownInnoError = (): VerificationError =>
  createUncheckedError('it is an Inno Setup installer of a version that signstep cannot open');

/** Returns the setup program and every file, or undefined if `resource` is not Inno's table. */
export async function openInnoSetup(
  reader: Reader,
  resource: Bytes,
  unpacking: UnpackContext,
): Promise<NamedFile[] | undefined> {
  const table = parseLoaderTable(await readHead(resource, 64));
  if (!table) return undefined;
  if (table.totalBytes > reader.size) throw createBrokenError(CUT_SHORT);
  const layout = await readVersion(reader, table);
  if (table.dataAt === 0)
    throw createUncheckedError('its files are outside it, in the .bin files of Inno Setup');
  const locations = await readLocations(reader, table, layout, unpacking);
  if (locations.some(({ isEncrypted }) => isEncrypted))
    throw createUncheckedError('it is encrypted');
  unpacking.reserve(sumSizes(locations), locations.length);
  const data = sliceBytes(reader, [[table.dataAt, reader.size]]);
  return [
    await saveSetupProgram(reader, table, layout, unpacking),
    ...(await saveFiles(data, locations, layout, unpacking)),
  ];
}

function parseLoaderTable(bytes: Buffer): LoaderTable | undefined {
  if (!bytes.subarray(0, TABLE_MARK.length).equals(TABLE_MARK)) return undefined;
  const version = bytes.readUInt32LE(12);
  if (version !== 1 && version !== 2) throw createUnknownInnoError();
  const [width, crcAt] = version === 1 ? [4, 40] : [8, 60];
  if (crc32(bytes.subarray(0, crcAt)) !== bytes.readUInt32LE(crcAt))
    throw createDamagedError('its loader');
  return {
    totalBytes: readOffset(bytes, 16, width),
    programAt: readOffset(bytes, 16 + width, width),
    programCrc: bytes.readUInt32LE(20 + 2 * width),
    headerAt: readOffset(bytes, 24 + 2 * width, width),
    dataAt: readOffset(bytes, 24 + 3 * width, width),
  };
}

async function readVersion(reader: Reader, { headerAt }: LoaderTable): Promise<Layout> {
  const text = (await reader.read(headerAt, VERSION_BYTES)).toString('latin1');
  const [, version = ''] = /^Inno Setup Setup Data \(([\d.]+)\)(?: \(u\))?\0/.exec(text) ?? [];
  const layout = LAYOUTS.get(version);
  if (!layout) throw createUnknownInnoError();
  return layout;
}

async function readLocations(
  reader: Reader,
  { headerAt }: LoaderTable,
  layout: Layout,
  unpacking: UnpackContext,
): Promise<Location[]> {
  let namesAt = headerAt + VERSION_BYTES;
  if (layout.hasEncryptionHeader) {
    const header = await reader.read(namesAt, ENCRYPTION_HEADER_BYTES);
    const isEncrypted = header.readUInt8(CRC_BYTES) !== 0;
    if (isEncrypted) throw createUncheckedError('it is encrypted');
    namesAt += header.length;
  }
  const names = await findBlock(reader, namesAt, layout);
  const table = await readBlock(reader, names.end, layout, unpacking);
  const { locationBytes } = layout;
  if (table.length % locationBytes !== 0) throw createUnknownInnoError();
  const count = table.length / locationBytes;
  return Array.from({ length: count }, (_, index) =>
    parseLocation(table.subarray(index * locationBytes), layout),
  );
}

/** The numbers of two slices come first, and a time and a version follow the digest. */
function parseLocation(record: Buffer, { startBytes, digest, flags }: Layout): Location {
  const fields = record.subarray(8 + startBytes);
  const digestEnd = 24 + DIGEST_BYTES[digest];
  const bits = fields.readUInt8(digestEnd + 16);
  return {
    chunkAt: readOffset(record, 8, startBytes),
    offsetInChunk: readOffset(fields, 0),
    size: readOffset(fields, 8),
    chunkBytes: readOffset(fields, 16),
    digest: fields.subarray(24, digestEnd),
    hasCalls: (bits & flags.hasCalls) !== 0,
    isEncrypted: (bits & flags.isEncrypted) !== 0,
    isCompressed: (bits & flags.isCompressed) !== 0,
  };
}

/** A block has a CRC, a size and a flag. Its data follows in pieces, each after a CRC. */
async function findBlock(
  reader: Reader,
  start: number,
  { blockSizeBytes }: Layout,
): Promise<{ pieces: Range[]; end: number; isCompressed: boolean }> {
  const header = await reader.read(start, CRC_BYTES + blockSizeBytes + 1);
  if (!hasRightCrc(header)) throw createDamagedError('its header');
  const end = start + header.length + readOffset(header, CRC_BYTES, blockSizeBytes);
  const pieces: Range[] = [];
  for (let at = start + header.length; at < end; at += CRC_BYTES + PIECE_BYTES) {
    const piece = await reader.read(at, Math.min(CRC_BYTES + PIECE_BYTES, end - at));
    if (!hasRightCrc(piece)) throw createDamagedError('its header or its setup program');
    pieces.push([at + CRC_BYTES, at + piece.length]);
  }
  return { pieces, end, isCompressed: header.at(-1) !== 0 };
}

function hasRightCrc(bytes: Buffer): boolean {
  return bytes.length > CRC_BYTES && bytes.readUInt32LE() === crc32(bytes.subarray(CRC_BYTES));
}

async function readBlock(
  reader: Reader,
  start: number,
  layout: Layout,
  unpacking: UnpackContext,
): Promise<Buffer> {
  const { pieces, isCompressed } = await findBlock(reader, start, layout);
  const packed = sliceBytes(reader, pieces);
  const content = isCompressed
    ? decompressChunks([{ packed, size: 0 }], unpacking)
    : packed.stream([[0, packed.size]]);
  const parts: Buffer[] = [];
  let size = 0;
  for await (const part of content) {
    size += part.length;
    if (size > LIMITS.tableBytes) {
      const limit = describeByteLimit(LIMITS.tableBytes);
      throw createUncheckedError(`its list of files or its setup program is over ${limit}`);
    }
    parts.push(part);
  }
  return Buffer.concat(parts);
}

async function saveSetupProgram(
  reader: Reader,
  { programAt, programCrc }: LoaderTable,
  layout: Layout,
  unpacking: UnpackContext,
): Promise<NamedFile> {
  const program = await readBlock(reader, programAt, layout, unpacking);
  restoreCalls(program, 0);
  if (crc32(program) !== programCrc) throw createDamagedError('its setup program');
  unpacking.reserve(program.length, 1);
  const path = unpacking.scratch.next();
  writeFileSync(path, program);
  return { name: SETUP_PROGRAM, path, size: program.length };
}

async function saveFiles(
  data: Bytes,
  locations: Location[],
  layout: Layout,
  unpacking: UnpackContext,
): Promise<NamedFile[]> {
  // All compressed chunks are unpacked in one run, which would otherwise take a process for each.
  const compressed = locations.filter(({ isCompressed }) => isCompressed);
  const unpacked = decompressChunks(await listChunks(data, compressed), unpacking);
  const splitter = new StreamSplitter(unpacked);
  const files: NamedFile[] = [];
  try {
    for (const [index, location] of locations.entries()) {
      await yieldPeriodically(index, unpacking.signal);
      const { chunkAt, offsetInChunk, size } = location;
      const storedAt = chunkAt + CHUNK_MARK.length + offsetInChunk;
      const source = location.isCompressed
        ? splitter
        : StreamSplitter.startAt(sliceBytes(data, [[storedAt, storedAt + size]]), 0);
      // Unlike the file's index, its digest cannot name another file in the next version.
      const name = `unnamed-${location.digest.toString('hex', 0, 6)}`;
      const file = { name, path: unpacking.scratch.next(), size };
      const digest = await saveContent(source, location, layout, file.path);
      if (!digest.equals(location.digest)) throw createDamagedError('one of its files');
      files.push({ ...file, name: await withReader(file, unpacking.signal, chooseName) });
    }
  } finally {
    await unpacked.return(undefined);
  }
  return files;
}

/** The compiler lists the files of a solid chunk in their order, with nothing between them. */
async function listChunks(data: Bytes, locations: Location[]): Promise<Chunk[]> {
  const chunks: (Chunk & { chunkAt: number })[] = [];
  for (const { chunkAt, chunkBytes, offsetInChunk, size } of locations) {
    let chunk = chunks.at(-1);
    if (chunk?.chunkAt !== chunkAt) {
      const start = chunkAt + CHUNK_MARK.length;
      if ((await data.read(chunkAt, CHUNK_MARK.length)).toString('latin1') !== CHUNK_MARK)
        throw createBrokenError('the data of its files is damaged');
      chunk = { chunkAt, packed: sliceBytes(data, [[start, start + chunkBytes]]), size: 0 };
      chunks.push(chunk);
    }
    if (offsetInChunk !== chunk.size) throw createUnknownInnoError();
    chunk.size += size;
  }
  return chunks.filter(({ size }) => size > 0);
}

/** Returns the digest of what it has written. */
function saveContent(
  source: StreamSplitter,
  { size, hasCalls }: Location,
  { digest }: Layout,
  path: string,
): Promise<Buffer> {
  return withFile(path, 'w', async (file) => {
    const hash = createHash(digest);
    for (let at = 0; at < size; at += FILE_BLOCK_BYTES) {
      const block = await source.take(Math.min(FILE_BLOCK_BYTES, size - at));
      if (hasCalls) restoreCalls(block, at);
      hash.update(block);
      writeFileSync(file, block);
    }
    return hash.digest();
  });
}

/** A program is named by its version resource or its exports. Any other file keeps its digest. */
async function chooseName(file: Reader): Promise<string> {
  try {
    const info = await readVersionInfo(file);
    const stated =
      info['original-filename']?.trim() ||
      info['product-name']?.trim() ||
      (await readExportedName(file));
    return stated ? posix.basename(normalizeName(stated)) : file.name;
  } catch (error) {
    throwUnlessBadContent(error);
    return file.name;
  }
}
