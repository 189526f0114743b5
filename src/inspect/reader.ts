import { fstatSync, writeFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { findLastStartingBy } from '../base/collections.js';
import { throwIfAborted } from '../base/errors.js';
import {
  CHUNK_BYTES,
  readAt,
  readChunks,
  withFile,
  type NamedFile,
} from '../base/files/content.js';
import { describeByteLimit, LIMITS } from '../base/limits.js';
import type { Chunks } from './crypto/digests.js';
import { createBrokenError, createMalformedError, createUncheckedError } from './verdict.js';

/** From `start` up to `end`. */
export type Range = readonly [start: number, end: number];

/** An open file under examination. Reading past its end means that it is broken, and allocates nothing. */
export interface Reader extends NamedFile, Bytes {
  signal: AbortSignal | undefined;
}

/** The bytes of a file, or of a part of one. */
export interface Bytes {
  size: number;
  read(start: number, length: number): Promise<Buffer>;
  /** The bytes of `ranges` in turn. A chunk is valid only until the next one is asked for. */
  stream(ranges: Iterable<Range>): AsyncGenerator<Buffer>;
}

export const CUT_SHORT = 'the file is cut short';
/** How often reading pauses, so that signals and timers can fire. */
const READS_PER_TURN = 32;

export async function withReader<T>(
  { path, name }: Pick<NamedFile, 'path' | 'name'>,
  signal: AbortSignal | undefined,
  use: (reader: Reader) => Promise<T>,
): Promise<T> {
  throwIfAborted(signal);
  return withFile(path, 'r', (file) => {
    const { size } = fstatSync(file);
    let reads = 0;

    // A trip to the thread pool costs more than a short read, and an app has thousands of files.
    const read = async (start: number, length: number): Promise<Buffer> => {
      reads += 1;
      if (reads % READS_PER_TURN === 0) await nextTurn();
      throwIfAborted(signal);
      if (start + length > size) throw createBrokenError(CUT_SHORT);
      const bytes = readAt(file, start, length);
      if (bytes.length < length) throw createBrokenError(CUT_SHORT);
      return bytes;
    };

    async function* stream(ranges: Iterable<Range>): AsyncGenerator<Buffer> {
      for (const [start, end] of ranges) {
        if (end > size) throw createBrokenError(CUT_SHORT);
        // An installer can be in thousands of short pieces, too many to open the file for each.
        if (end - start <= CHUNK_BYTES) {
          yield await read(start, end - start);
          continue;
        }
        for await (const chunk of readChunks(path, start, end)) {
          throwIfAborted(signal);
          yield chunk;
        }
      }
    }

    return use({ path, name, size, signal, read, stream });
  });
}

export function readHead(reader: Bytes, most: number): Promise<Buffer> {
  return reader.read(0, Math.min(most, reader.size));
}

export function streamAll(reader: Bytes): AsyncGenerator<Buffer> {
  return reader.stream([[0, reader.size]]);
}

/** Unlike those of `stream`, these chunks stay valid, and may be changed. */
export async function* streamOwned(source: Bytes, start = 0): AsyncGenerator<Buffer> {
  for (let at = start; at < source.size; at += CHUNK_BYTES) {
    yield await source.read(at, Math.min(CHUNK_BYTES, source.size - at));
  }
}

/** Reads an offset or a size of 4 or 8 bytes, the lowest first. */
export function readOffset(bytes: Buffer, at: number, width = 8): number {
  return width === 8 ? Number(bytes.readBigUInt64LE(at)) : bytes.readUInt32LE(at);
}

export function isZero(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === 0);
}

// Working with parts of a file without holding them in memory.

/** Returns the `pieces` of `whole`, read as if they were a file of their own. */
export function sliceBytes(whole: Bytes, pieces: readonly Range[]): Bytes {
  const placed: { start: number; piece: Range }[] = [];
  let size = 0;
  for (const piece of pieces) {
    if (piece[1] > whole.size) throw createBrokenError(CUT_SHORT);
    placed.push({ start: size, piece });
    size += piece[1] - piece[0];
  }

  function* locate(ranges: Iterable<Range>): Generator<Range> {
    for (const [start, end] of ranges) {
      if (end > size) throw createBrokenError(CUT_SHORT);
      for (let index = findLastStartingBy(placed, start); ; index++) {
        const { start: offset = end, piece } = placed[index] ?? {};
        if (!piece || offset >= end) break;
        const from = piece[0] + Math.max(start - offset, 0);
        const to = Math.min(piece[0] + end - offset, piece[1]);
        if (from < to) yield [from, to];
      }
    }
  }

  return {
    size,
    stream: (ranges) => whole.stream(locate(ranges)),
    read(start, length) {
      const ranges = [...locate([[start, start + length]])];
      const [first] = ranges;
      if (first && ranges.length === 1) return whole.read(first[0], length);
      return gatherChunks(whole.stream(ranges), length);
    },
  };
}

export async function gatherChunks(chunks: AsyncIterable<Buffer>, size: number): Promise<Buffer> {
  const bytes = Buffer.alloc(size);
  let filled = 0;
  for await (const chunk of chunks) filled += chunk.copy(bytes, filled);
  return bytes;
}

export async function isSameBytes(left: Bytes, right: Bytes): Promise<boolean> {
  if (left.size !== right.size) return false;
  for (let at = 0; at < left.size; at += CHUNK_BYTES) {
    const length = Math.min(CHUNK_BYTES, left.size - at);
    if (!(await left.read(at, length)).equals(await right.read(at, length))) return false;
  }
  return true;
}

// Questions about a file's bytes that take one pass, in flat memory.

export function readWhole(file: Reader, most = LIMITS.wholeFileBytes): Promise<Buffer> {
  if (file.size > most) throw createUncheckedError(`it is larger than ${describeByteLimit(most)}`);
  return file.read(0, file.size);
}

/** Whether the file holds one of `marks`. A string is looked for as ASCII and as UTF-16. */
export async function holdsAny(
  file: Reader,
  marks: readonly (string | Buffer)[],
): Promise<boolean> {
  const needles = marks.flatMap((mark) =>
    typeof mark === 'string' ? [Buffer.from(mark), Buffer.from(mark, 'utf16le')] : [mark],
  );
  for await (const { window } of streamWindows(file, needles)) {
    if (needles.some((needle) => window.includes(needle))) return true;
  }
  return false;
}

/** Text with CRLF for every line end, which is the form that OpenPGP and S/MIME sign. */
export async function* withCrlf(content: Chunks): AsyncGenerator<Buffer> {
  let held = '';
  for await (const chunk of content) {
    const text = held + Buffer.from(chunk).toString('latin1');
    held = text.endsWith('\r') ? '\r' : '';
    yield Buffer.from(text.slice(0, text.length - held.length).replace(/\r?\n/g, '\r\n'), 'latin1');
  }
  yield Buffer.from(held);
}

/** Where the last of `needles` starts in the file. */
export async function findLast(reader: Bytes, needles: Buffer[]): Promise<number | undefined> {
  let found: number | undefined;
  for await (const { start, window } of streamWindows(reader, needles)) {
    const index = Math.max(...needles.map((needle) => window.lastIndexOf(needle)));
    if (index !== -1) found = start + index;
  }
  return found;
}

/** The file in windows that overlap, so that none of `needles` is cut in two. */
async function* streamWindows(
  file: Bytes,
  needles: Buffer[],
): AsyncGenerator<{ start: number; window: Buffer }> {
  const overlap = Math.max(...needles.map(({ length }) => length)) - 1;
  let carried = Buffer.alloc(0);
  let position = 0;
  for await (const chunk of streamAll(file)) {
    const window = Buffer.concat([carried, chunk]);
    yield { start: position - carried.length, window };
    carried = window.subarray(-overlap);
    position += chunk.length;
  }
}

// Reading one thing after another: from a buffer, or from a stream.

export class FieldReader {
  constructor(
    public rest: Buffer,
    private readonly order: 'big-endian' | 'little-endian' = 'big-endian',
  ) {}

  /** Reading past the end means that the signature is malformed. */
  readBytes(length: number): Buffer {
    if (length > this.rest.length) throw createMalformedError();
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  readNumber(length: number): number {
    const bytes = this.readBytes(length);
    return this.order === 'big-endian' ? bytes.readUIntBE(0, length) : bytes.readUIntLE(0, length);
  }
}

/** Cuts a stream that holds records or files end to end into those. */
export class StreamSplitter {
  #rest: Buffer = Buffer.alloc(0);

  constructor(private readonly chunks: AsyncIterator<Buffer>) {}

  /** Reads ahead from `start` on, so that many small records take few calls to the file system. */
  static startAt(source: Bytes, start: number): StreamSplitter {
    return new StreamSplitter(streamOwned(source, start));
  }

  /** Up to `size` bytes, which stay to be taken. */
  async peek(size: number): Promise<Buffer> {
    while (this.#rest.length < size) {
      const next = await this.chunks.next();
      if (next.done) break;
      this.#rest = this.#rest.length > 0 ? Buffer.concat([this.#rest, next.value]) : next.value;
    }
    return this.#rest.subarray(0, size);
  }

  async take(size: number): Promise<Buffer> {
    const taken = await this.peek(size);
    if (taken.length < size) throw createBrokenError(CUT_SHORT);
    this.#rest = this.#rest.subarray(size);
    return taken;
  }

  /** Passes on the next `size` bytes in pieces. */
  async pass(size: number, use: (piece: Buffer) => void = () => undefined): Promise<void> {
    for (let left = size; left > 0;) {
      const piece = await this.take(Math.min(left, this.#rest.length || 1));
      use(piece);
      left -= piece.length;
    }
  }

  /** Writes the next `size` bytes to a new file. */
  save(size: number, path: string): Promise<void> {
    return withFile(path, 'w', (file) => this.pass(size, (piece) => writeFileSync(file, piece)));
  }
}
