// The data of a zip's entries, in blocks that are deflated side by side in Node's thread pool.
import { closeSync, fstatSync, openSync } from 'node:fs';
import { promisify } from 'node:util';
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib';
import { readChunks, type DeflatedData } from '../chunks.js';
import { changedWhileRead } from '../errors.js';
import { readAt } from '../files/content.js';
import type { LocalFile } from '../files/select.js';
import { DEFLATE_LEVEL } from './compressibility.js';
import { DEFLATED, STORED, type EntryRecord } from './records.js';

/** Below this, the trip to the thread pool costs more than the work. */
export const POOLED_FROM_BYTES = 32 * 1024;
/** Larger blocks are no faster, and leave more memory in use. */
const BLOCK_BYTES = 128 * 1024;
/** Enough to keep the pool's four threads busy. */
const AHEAD_BYTES = 8 * BLOCK_BYTES;

export interface FileToZip extends LocalFile {
  /** Its content as another zip has it, which is then passed on. */
  deflated?: DeflatedData | undefined;
}

export interface Block {
  /** Its CRC is final with the last block, and with the first unless it is `streamed`. */
  entry: EntryRecord;
  data: Buffer | Promise<Buffer>;
  /** The bytes that were read for it. */
  readBytes: number;
  isFirst: boolean;
  isLast: boolean;
}

const deflateInPool = promisify(deflateRaw);

export async function* blocksOf(file: FileToZip, shouldDeflate: boolean): AsyncGenerator<Block> {
  const { deflated, size } = file;
  const entry: EntryRecord = {
    ...file,
    name: Buffer.from(file.name),
    method: shouldDeflate ? DEFLATED : STORED,
    streamed: false,
    crc: deflated?.crc ?? 0,
    packedSize: deflated?.packedSize ?? size,
    offset: 0,
  };
  if (deflated) {
    for (const block of readBlocks(deflated.path, deflated.start, deflated.packedSize)) {
      yield { ...block, entry };
    }
    return;
  }

  const isLong = size > BLOCK_BYTES;
  entry.streamed = isLong && shouldDeflate;
  // Streaming readers need a stored entry's CRC before its data, so a long one is read twice.
  const isReadTwice = isLong && !shouldDeflate;
  if (isReadTwice) {
    for await (const chunk of readChunks(file.path)) entry.crc = crc32(chunk, entry.crc);
  }
  for (const block of readBlocks(file.path, 0, size, true)) {
    if (!isReadTwice) entry.crc = crc32(block.data, entry.crc);
    yield { ...block, entry, data: shouldDeflate ? deflate(block.data, block.isLast) : block.data };
  }
}

function* readBlocks(
  path: string,
  start: number,
  size: number,
  isWholeFile = false,
): Generator<Omit<Block, 'entry'> & { data: Buffer }> {
  const file = openSync(path, 'r');
  try {
    for (let done = 0; done === 0 || done < size; done += BLOCK_BYTES) {
      const readBytes = Math.min(size - done, BLOCK_BYTES);
      const data = readAt(file, start + done, readBytes);
      const isLast = done + readBytes === size;
      const hasGrown = isLast && isWholeFile && fstatSync(file).size > size;
      if (data.length < readBytes || hasGrown) throw changedWhileRead(path);
      yield { data, readBytes, isFirst: done === 0, isLast };
    }
  } finally {
    closeSync(file);
  }
}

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

/** The same blocks. While one is being deflated, those after it are started too. */
export async function* startedAhead(blocks: AsyncIterable<Block>): AsyncGenerator<Block> {
  const started: Block[] = [];
  const weightOf = ({ readBytes }: Block): number => Math.max(readBytes, POOLED_FROM_BYTES);
  let weight = 0;
  for await (const block of blocks) {
    started.push(block);
    weight += weightOf(block);
    while (weight > AHEAD_BYTES || Buffer.isBuffer(started[0]?.data)) {
      const oldest = started.shift() ?? block;
      weight -= weightOf(oldest);
      yield oldest;
    }
  }
  yield* started;
}
