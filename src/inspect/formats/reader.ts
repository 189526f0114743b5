import { fstatSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { CHUNK_BYTES, readChunks } from '../../base/chunks.js';
import { throwIfAborted } from '../../base/errors.js';
import { readAt, withFile, type NamedFile } from '../../base/files/content.js';
import { broken } from './problem.js';

/** From `start` up to `end`. */
export type Range = readonly [start: number, end: number];

/** An open file under examination. Reading past its end means that it is broken, and allocates nothing. */
export interface Reader extends NamedFile, Content {
  signal: AbortSignal | undefined;
}

/** The bytes of a file, or of a part of one. */
export interface Content {
  size: number;
  read(start: number, length: number): Promise<Buffer>;
  /** The bytes of `ranges` in turn. A chunk is valid only until the next one is asked for. */
  stream(ranges: Iterable<Range>): AsyncGenerator<Buffer>;
}

export const CUT_SHORT = 'the file is cut short';
/** How often reading pauses, so that signals and timers are heard. */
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
      if (start + length > size) throw broken(CUT_SHORT);
      const bytes = readAt(file, start, length);
      if (bytes.length < length) throw broken(CUT_SHORT);
      return bytes;
    };

    async function* stream(ranges: Iterable<Range>): AsyncGenerator<Buffer> {
      for (const [start, end] of ranges) {
        if (end > size) throw broken(CUT_SHORT);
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

export function readHead(reader: Content, most: number): Promise<Buffer> {
  return reader.read(0, Math.min(most, reader.size));
}

export function streamAll(reader: Content): AsyncGenerator<Buffer> {
  return reader.stream([[0, reader.size]]);
}

export function isZero(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === 0);
}
