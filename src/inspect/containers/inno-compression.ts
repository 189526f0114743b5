// Inno Setup's compressed data has no frame that other tools know. zlib needs none. The other
// methods get that of their usual file format here, so that 7-Zip can read them.
import { rmSync, writeFileSync } from 'node:fs';
import { crc32, createInflate } from 'node:zlib';
import { sum } from '../../base/collections.js';
import { yieldPeriodically } from '../../base/context.js';
import { withFile } from '../../base/files/content.js';
import type { UnpackContext } from '../formats/format.js';
import { readHead, type Bytes } from '../reader.js';
import { createBrokenError } from '../verdict.js';
import { streamWithZlib } from './entries.js';
import { streamWithSevenZip } from './seven-zip.js';

/** One compressed stream. Only LZMA2 needs the `size` that it unpacks to. */
export interface Chunk {
  packed: Bytes;
  size: number;
}

/** What stands before and after a chunk, and how many of its first bytes that replaces. */
interface Frame {
  before: Buffer;
  replacedBytes: number;
  after: Buffer;
}

const ZLIB_START = 0x78;
const BZIP2_START = 0x42;
const LZMA_START = 0x5d;
/** LZMA2 starts with a code for the size of its dictionary. */
const LARGEST_LZMA2_START = 40;
const LZMA_PROPERTY_BYTES = 5;

const NO_FRAME: Frame = { before: Buffer.of(), replacedBytes: 0, after: Buffer.of() };
const FRAMES = { bzip2: () => NO_FRAME, lzma: frameLzma, xz: frameLzma2 };

/** Returns the contents of the chunks, end to end. All have one method, which their start shows. */
export async function* decompressChunks(
  chunks: readonly Chunk[],
  { scratch, signal, ...budget }: UnpackContext,
): AsyncGenerator<Buffer> {
  const [first] = chunks;
  if (!first) return;
  const method = detectMethod((await first.packed.read(0, 1)).readUInt8());
  if (method === 'zlib') {
    for (const { packed } of chunks) yield* streamWithZlib(packed, createInflate);
    return;
  }
  const path = scratch.next();
  budget.reserve(sum(chunks, ({ packed }) => packed.size));
  try {
    await withFile(path, 'w', async (file) => {
      for (const [index, chunk] of chunks.entries()) {
        await yieldPeriodically(index, signal);
        const { packed } = chunk;
        const frame = FRAMES[method](await readHead(packed, LZMA_PROPERTY_BYTES), chunk);
        writeFileSync(file, frame.before);
        for await (const part of packed.stream([[frame.replacedBytes, packed.size]]))
          writeFileSync(file, part);
        writeFileSync(file, frame.after);
      }
    });
    yield* streamWithSevenZip({ path, type: method, signal, subject: 'an Inno Setup installer' });
  } finally {
    rmSync(path, { force: true });
  }
}

function detectMethod(start: number): 'zlib' | keyof typeof FRAMES {
  if (start === ZLIB_START) return 'zlib';
  if (start === BZIP2_START) return 'bzip2';
  if (start === LZMA_START) return 'lzma';
  if (start <= LARGEST_LZMA2_START) return 'xz';
  throw createBrokenError('its compressed data is damaged');
}

/** An .lzma file states a size after the properties. All ones say that the data marks its own end. */
function frameLzma(head: Buffer): Frame {
  const before = Buffer.alloc(LZMA_PROPERTY_BYTES + 8, 0xff);
  before.writeUInt8(LZMA_START);
  // 7-Zip knows such a file by a round size of its dictionary, and a larger one does no harm.
  const dictionaryBits = Math.ceil(Math.log2(head.readUInt32LE(1)));
  if (dictionaryBits < 32) before.writeUInt32LE(2 ** dictionaryBits, 1);
  return { ...NO_FRAME, before, replacedBytes: LZMA_PROPERTY_BYTES };
}

/** An xz stream of one block, with no check of its content. */
function frameLzma2(head: Buffer, { packed, size }: Chunk): Frame {
  const flags = Buffer.of(0, 0);
  // The header's length, no optional fields, and the filter LZMA2 with its one property.
  const blockHeader = withCrc(Buffer.of(2, 0, 0x21, 1, head.readUInt8(), 0, 0, 0));
  const blockBytes = blockHeader.length + packed.size - 1;
  const records = Buffer.of(0, 1, ...encodeNumber(blockBytes), ...encodeNumber(size));
  const index = withCrc(Buffer.concat([records, createPadding(records.length)]));
  const footer = Buffer.concat([encodeUint32(index.length / 4 - 1), flags]);
  const end = [encodeUint32(crc32(footer)), footer, Buffer.from('YZ')];
  return {
    before: Buffer.concat([Buffer.from('\xfd7zXZ\0', 'latin1'), withCrc(flags), blockHeader]),
    replacedBytes: 1,
    after: Buffer.concat([createPadding(blockBytes), index, ...end]),
  };
}

const withCrc = (bytes: Buffer): Buffer => Buffer.concat([bytes, encodeUint32(crc32(bytes))]);

const createPadding = (length: number): Buffer => Buffer.alloc((4 - (length % 4)) % 4);

function encodeUint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

/** Seven bits to a byte, the lowest first. */
function encodeNumber(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...encodeNumber(Math.floor(value / 128))];
}

const CALL = 0xe8;
const JUMP = 0xe9;

/**
 * The compiler makes the targets of x86 calls and jumps absolute, so that they compress better.
 * This makes them relative again, in a block that lies at `position` of its file.
 */
export function restoreCalls(block: Buffer, position: number): void {
  for (let at = 0; at + 4 < block.length; at++) {
    if (block[at] !== CALL && block[at] !== JUMP) continue;
    const highByte = block.readUInt8(at + 4);
    if (highByte === 0 || highByte === 0xff) {
      const relative = (block.readUIntLE(at + 1, 3) - (position + at + 5)) & 0xffffff;
      block.writeUIntLE(relative, at + 1, 3);
      const isBackward = relative >= 0x800000;
      if (isBackward) block[at + 4] = highByte ^ 0xff;
    }
    at += 4;
  }
}
