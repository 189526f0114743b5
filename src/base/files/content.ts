import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync, statSync, type Stats } from 'node:fs';
import { open } from 'node:fs/promises';
import { getSystemCode, throwIfAborted } from '../errors.js';

export const CHUNK_BYTES = 1024 * 1024;

export interface SizedFile {
  path: string;
  size: number;
}

export interface NamedFile extends SizedFile {
  /** What users know it by, with forward slashes. Its path may be a scratch file's. */
  name: string;
}

/** Small files are read in one call, which is several times faster when there are thousands. */
export function streamChunks({ path, size }: SizedFile): AsyncIterable<Buffer> | Iterable<Buffer> {
  return size <= CHUNK_BYTES ? [readFileSync(path)] : readChunks(path);
}

export async function hashFile(
  file: SizedFile,
  algorithm: string,
  signal?: AbortSignal,
): Promise<Buffer> {
  const hash = createHash(algorithm);
  for await (const chunk of streamChunks(file)) {
    throwIfAborted(signal);
    hash.update(chunk);
  }
  return hash.digest();
}

export async function computeSha256(file: SizedFile, signal: AbortSignal): Promise<string> {
  return (await hashFile(file, 'sha256', signal)).toString('hex');
}

export function computeSha256InMemory(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Up to `length` bytes from `position` of an open file. */
export function readAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(file, bytes, 0, length, position));
}

export async function withFile<T>(
  path: string,
  flags: string,
  use: (file: number) => T | Promise<T>,
): Promise<T> {
  const file = openSync(path, flags);
  try {
    return await use(file);
  } finally {
    closeSync(file);
  }
}

export async function haveSameBytes(a: SizedFile, b: SizedFile): Promise<boolean> {
  if (a.size !== b.size) return false;
  return withFile(b.path, 'r', async (other) => {
    const buffer = Buffer.allocUnsafe(Math.min(a.size, CHUNK_BYTES));
    let position = 0;
    for await (const chunk of streamChunks(a)) {
      const length = readSync(other, buffer, 0, Math.min(chunk.length, buffer.length), position);
      if (!chunk.equals(buffer.subarray(0, length))) return false;
      position += length;
    }
    return position === b.size;
  });
}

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

/** Returns undefined if nothing is there, as at the end of a broken link. */
export function statIfExists(target: string | Buffer): Stats | undefined {
  try {
    return statSync(target, { throwIfNoEntry: false });
  } catch (error) {
    if (['ENOTDIR', 'ELOOP', 'ENAMETOOLONG'].includes(getSystemCode(error) ?? '')) return undefined;
    throw error;
  }
}

/** Returns undefined unless a file is there. */
export function statFile(path: string): SizedFile | undefined {
  const stats = statIfExists(path);
  return stats?.isFile() ? { path, size: stats.size } : undefined;
}
