import { inflateRawSync } from 'node:zlib';
import { broken, type SignatureProblem } from '../problem.js';
import type { Content } from '../reader.js';
import { Cursor } from './cursor.js';

export const STORED = 0;
export const MSZIP = 1;
const BLOCK_HEADER_BYTES = 8;
const WINDOW_BYTES = 32 * 1024;

/** A run of blocks that unpack to several files end to end. It is no directory. */
export interface Folder {
  start: number;
  blockCount: number;
  method: number;
}

const damaged = (): SignatureProblem => broken("the cabinet's data is damaged");

/** The unpacked data of a folder that is stored, or packed by MSZIP. */
export async function* readBlocks(
  cabinet: Content,
  { start, blockCount, method }: Folder,
  reserveBytes: number,
): AsyncGenerator<Buffer> {
  const cursor = new Cursor(cabinet, start);
  let history: Buffer = Buffer.alloc(0);
  for (let count = 0; count < blockCount; count++) {
    const header = await cursor.take(BLOCK_HEADER_BYTES + reserveBytes);
    const packed = await cursor.take(header.readUInt16LE(4));
    const stated = header.readInt32LE(0);
    // Zero stands for none, and writers differ in whether it covers a reserve.
    const hasChecksum = stated !== 0 && reserveBytes === 0;
    if (hasChecksum && stated !== (checksumOf(packed) ^ header.readInt32LE(4))) throw damaged();

    const block = method === MSZIP ? inflate(packed, history) : packed;
    if (block.length === 0 || block.length !== header.readUInt16LE(6)) throw damaged();
    const recent = block.length < WINDOW_BYTES ? Buffer.concat([history, block]) : block;
    history = recent.subarray(-WINDOW_BYTES);
    yield block;
  }
}

/** Each block is deflated by itself, but may refer to the data before it. */
function inflate(packed: Buffer, history: Buffer): Buffer {
  if (packed.toString('latin1', 0, 2) !== 'CK') throw damaged();
  try {
    return inflateRawSync(packed.subarray(2), {
      dictionary: history.length > 0 ? history : undefined,
      maxOutputLength: WINDOW_BYTES,
      chunkSize: WINDOW_BYTES + 1,
    });
  } catch {
    throw damaged();
  }
}

function checksumOf(bytes: Buffer): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const restBytes = bytes.length % 4;
  const wordsEnd = bytes.length - restBytes;
  let checksum = restBytes > 0 ? bytes.readUIntBE(wordsEnd, restBytes) : 0;
  for (let at = 0; at < wordsEnd; at += 4) checksum ^= view.getInt32(at, true);
  return checksum;
}
