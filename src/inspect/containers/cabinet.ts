// The header of a cabinet, after [MS-CAB].
import { copyFileSync, rmSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { throwUnlessBadContent } from '../../base/errors.js';
import { groupBy, sumSizes } from '../../base/collections.js';
import { yieldPeriodically } from '../../base/context.js';
import type { NamedFile } from '../../base/files/content.js';
import { normalizeName } from '../../base/files/paths.js';
import { decodeCodePage } from '../../base/text-file.js';
import type { UnpackContext } from '../formats/format.js';
import { StreamSplitter, type Bytes } from '../reader.js';
import { createBrokenError, createUncheckedError, type VerificationError } from '../verdict.js';
import { unpackWithSevenZip } from './seven-zip.js';

const FIXED_BYTES = 36;
const HAS_OTHER_VOLUMES = 0b011;
const HAS_RESERVE = 0b100;

export interface CabinetHeader {
  /** The cabinet's length without a signature. */
  size: number;
  isOneOfSeveral: boolean;
  folderCount: number;
  fileCount: number;
  filesAt: number;
  /** Where the header ends. In a cabinet that stands alone, the folders are listed there. */
  end: number;
  /** The room that the header has for a signer's use. */
  reserve: Buffer;
  folderReserveBytes: number;
  blockReserveBytes: number;
}

export async function readCabinetHeader(cabinet: Bytes): Promise<CabinetHeader> {
  const fixed = await cabinet.read(0, FIXED_BYTES);
  if (fixed.toString('latin1', 0, 4) !== 'MSCF')
    throw createBrokenError("the cabinet's header is damaged");
  const flags = fixed.readUInt16LE(30);
  const hasReserve = (flags & HAS_RESERVE) !== 0;
  const lengths = hasReserve ? await cabinet.read(FIXED_BYTES, 4) : Buffer.alloc(4);
  const reserveAt = hasReserve ? FIXED_BYTES + lengths.length : FIXED_BYTES;
  const reserve = await cabinet.read(reserveAt, lengths.readUInt16LE(0));
  return {
    size: fixed.readUInt32LE(8),
    isOneOfSeveral: (flags & HAS_OTHER_VOLUMES) !== 0,
    folderCount: fixed.readUInt16LE(26),
    fileCount: fixed.readUInt16LE(28),
    filesAt: fixed.readUInt32LE(16),
    end: reserveAt + reserve.length,
    reserve,
    folderReserveBytes: lengths.readUInt8(2),
    blockReserveBytes: lengths.readUInt8(3),
  };
}

const FOLDER_BYTES = 8;
const FILE_BYTES = 16;
const HAS_UTF8_NAME = 0x80;

interface CabinetFile extends NamedFile {
  folder: number;
  /** Where it starts in its folder's unpacked data. */
  offset: number;
}

/** Returns the files in a cabinet, which may itself be a part of a file. */
export async function openCabinet(cabinet: Bytes, unpacking: UnpackContext): Promise<NamedFile[]> {
  const header = await readCabinetHeader(cabinet);
  if (header.isOneOfSeveral)
    throw createUncheckedError('its files are spread over several cabinets');
  const folders = await readFolders(cabinet, header);
  if (folders.some(({ method }) => method !== UNCOMPRESSED && method !== MSZIP)) {
    return openCopy(cabinet, unpacking);
  }

  const members = await readMembers(cabinet, header, unpacking);
  unpacking.reserve(sumSizes(members), members.length);
  for (const [index, inFolder] of groupBy(members, ({ folder }) => String(folder))) {
    const folder = folders[Number(index)];
    if (!folder) throw createBrokenError("the cabinet's list of files is damaged");
    const data = new StreamSplitter(unpackFolder(cabinet, folder, header.blockReserveBytes));
    await saveMembers(inFolder, data, unpacking);
  }
  return members.map(({ name, path, size }) => ({ name, path, size }));
}

async function readFolders(cabinet: Bytes, header: CabinetHeader): Promise<CabinetFolder[]> {
  const cursor = StreamSplitter.startAt(cabinet, header.end);
  const folders: CabinetFolder[] = [];
  while (folders.length < header.folderCount) {
    const record = await cursor.take(FOLDER_BYTES + header.folderReserveBytes);
    folders.push({
      start: record.readUInt32LE(0),
      blockCount: record.readUInt16LE(4),
      method: record.readUInt16LE(6) & 0xf,
    });
  }
  return folders;
}

async function readMembers(
  cabinet: Bytes,
  header: CabinetHeader,
  { scratch }: UnpackContext,
): Promise<CabinetFile[]> {
  const cursor = StreamSplitter.startAt(cabinet, header.filesAt);
  const members: CabinetFile[] = [];
  while (members.length < header.fileCount) {
    const record = await cursor.take(FILE_BYTES);
    const codePage = record.readUInt16LE(14) & HAS_UTF8_NAME ? 65001 : 0;
    members.push({
      name: normalizeName(decodeCodePage(await takeName(cursor), codePage)),
      path: scratch.next(),
      size: record.readUInt32LE(0),
      offset: record.readUInt32LE(4),
      folder: record.readUInt16LE(8),
    });
  }
  return members;
}

/** The bytes before the next zero, which is passed too. */
async function takeName(cursor: StreamSplitter): Promise<Buffer> {
  const length = (await cursor.peek(MOST_NAME_BYTES)).indexOf(0);
  if (length === -1) throw createBrokenError("the cabinet's list of files is damaged");
  return (await cursor.take(length + 1)).subarray(0, length);
}

/** Saves the members of one folder. */
async function saveMembers(
  members: CabinetFile[],
  data: StreamSplitter,
  unpacking: UnpackContext,
): Promise<void> {
  // WiX stores equal files once.
  const inOrder = members.toSorted((a, b) => a.offset - b.offset);
  const copies = groupBy(inOrder, ({ offset, size }) => `${offset} ${size}`);
  let end = 0;
  for (const [index, [first, ...others]] of [...copies.values()].entries()) {
    await yieldPeriodically(index, unpacking.signal);
    if (!first) continue;
    const { offset, size, path } = first;
    if (size > 0) {
      if (offset < end) throw createUncheckedError('files in the cabinet overlap');
      // Data that no file has takes as long to unpack, so it counts against the limit too.
      unpacking.reserve(offset - end);
      await data.pass(offset - end);
      end = offset + size;
    }
    await data.save(size, path);
    for (const other of others) copyFileSync(path, other.path);
  }
}

/** 7-Zip needs the cabinet as a file of its own. */
async function openCopy(cabinet: Bytes, unpacking: UnpackContext): Promise<NamedFile[]> {
  const copy = unpacking.scratch.next();
  unpacking.reserve(cabinet.size);
  try {
    await StreamSplitter.startAt(cabinet, 0).save(cabinet.size, copy);
    return await unpackWithSevenZip(copy, 'cab', unpacking);
  } finally {
    rmSync(copy, { force: true });
  }
}

const UNCOMPRESSED = 0;
export const MSZIP = 1;
const BLOCK_HEADER_BYTES = 8;
const WINDOW_BYTES = 32 * 1024;

/** A run of blocks that unpack to several files end to end. It is no directory. */
export interface CabinetFolder {
  start: number;
  blockCount: number;
  method: number;
}

const createDamagedError = (): VerificationError =>
  createBrokenError("the cabinet's data is damaged");

/** Returns the unpacked data of a folder that is stored, or packed by MSZIP. */
async function* unpackFolder(
  cabinet: Bytes,
  { start, blockCount, method }: CabinetFolder,
  reserveBytes: number,
): AsyncGenerator<Buffer> {
  const cursor = StreamSplitter.startAt(cabinet, start);
  let history: Buffer = Buffer.alloc(0);
  for (let count = 0; count < blockCount; count++) {
    const header = await cursor.take(BLOCK_HEADER_BYTES + reserveBytes);
    const packed = await cursor.take(header.readUInt16LE(4));
    const stated = header.readInt32LE(0);
    // Zero stands for none, and writers differ in whether it covers a reserve.
    const hasChecksum = stated !== 0 && reserveBytes === 0;
    if (hasChecksum && stated !== (computeChecksum(packed) ^ header.readInt32LE(4)))
      throw createDamagedError();

    const block = method === MSZIP ? inflate(packed, history) : packed;
    if (block.length === 0 || block.length !== header.readUInt16LE(6)) throw createDamagedError();
    const recent = block.length < WINDOW_BYTES ? Buffer.concat([history, block]) : block;
    history = recent.subarray(-WINDOW_BYTES);
    yield block;
  }
}

/** Each block is deflated by itself, but may refer to the data before it. */
function inflate(packed: Buffer, history: Buffer): Buffer {
  if (packed.toString('latin1', 0, 2) !== 'CK') throw createDamagedError();
  try {
    return inflateRawSync(packed.subarray(2), {
      dictionary: history.length > 0 ? history : undefined,
      maxOutputLength: WINDOW_BYTES,
      chunkSize: WINDOW_BYTES + 1,
    });
  } catch (error) {
    throwUnlessBadContent(error);
    throw createDamagedError();
  }
}

function computeChecksum(bytes: Buffer): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const restBytes = bytes.length % 4;
  const wordsEnd = bytes.length - restBytes;
  let checksum = restBytes > 0 ? bytes.readUIntBE(wordsEnd, restBytes) : 0;
  for (let at = 0; at < wordsEnd; at += 4) checksum ^= view.getInt32(at, true);
  return checksum;
}

const MOST_NAME_BYTES = 1024;
