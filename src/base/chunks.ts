import { open } from 'node:fs/promises';

export const CHUNK_BYTES = 1024 * 1024;

/** Where a file's content lies in a zip, as one deflate stream that is known to be whole. */
export interface DeflatedData {
  path: string;
  start: number;
  packedSize: number;
  crc: number;
}

/**
 * Reads a file from `start` up to `end`, one chunk ahead of the consumer. Two buffers take turns,
 * so memory stays flat, and a chunk is valid only until the next one is asked for.
 */
export async function* readChunks(path: string, start = 0, end = Infinity): AsyncGenerator<Buffer> {
  const file = await open(path);
  const size = Math.min(CHUNK_BYTES, Math.max(end - start, 0));
  let current = Buffer.allocUnsafe(size);
  let spare = Buffer.allocUnsafe(size);
  let position = start;
  const readInto = (buffer: Buffer): Promise<{ bytesRead: number }> => {
    const read = file.read(buffer, 0, Math.min(size, end - position), position);
    // The failure is thrown where the read is awaited, which can be after it has happened.
    read.catch(() => undefined);
    return read;
  };
  try {
    for (let next = readInto(current); ; [current, spare] = [spare, current]) {
      const { bytesRead } = await next;
      if (bytesRead === 0) return;
      position += bytesRead;
      next = readInto(spare);
      yield current.subarray(0, bytesRead);
    }
  } finally {
    await file.close();
  }
}
