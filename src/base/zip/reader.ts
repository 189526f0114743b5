import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import type { Transform } from 'node:stream';
import { finished } from 'node:stream/promises';
import { crc32, createInflateRaw, inflateRawSync, type Zlib } from 'node:zlib';
import { mapConcurrently, sizeOf } from '../collections.js';
import { checkpoint } from '../context.js';
import { messageOf, SignstepError, systemCode, throwIfAborted } from '../errors.js';
import {
  CHUNK_BYTES,
  readAt,
  readChunks,
  withFile,
  type DeflatedData,
  type SizedFile,
} from '../files/content.js';
import { freeBytes, noRoom, type Workspace } from '../files/scratch.js';
import { tooManyFiles } from '../files/select.js';
import { grownLimit, LIMITS } from '../limits.js';
import { formatBytes } from '../text.js';
import { DamagedZipError, type ZipEntry } from './listing.js';
import { POOLED_FROM_BYTES } from './writer.js';

/** An entry's content in a scratch file. Its name is not part of its path. */
export interface UnpackedFile extends SizedFile {
  name: string;
  mode: number | undefined;
  sha256: string;
  deflated: DeflatedData | undefined;
}

const LOCAL_HEADER_BYTES = 30;
/** As many as Node's thread pool has threads. */
const ENTRIES_AT_ONCE = 4;

/** The most that a zip may unpack to, by the size of what it was made from if that is known. */
export function unpackLimit(zip: SizedFile, sent: readonly { size: number }[] | undefined): number {
  return sent ? grownLimit(sent) : zip.size * LIMITS.unpackFactor + LIMITS.growthAllowanceBytes;
}

/** Unpacks the files among `entries`, checking each one's size and CRC. */
export async function unpackZip(
  zip: SizedFile,
  entries: readonly ZipEntry[],
  { scratch, signal }: Workspace,
  limitBytes = Infinity,
): Promise<UnpackedFile[]> {
  const files = entries.filter(({ kind }) => kind === 'file');
  const total = sizeWithinLimits(files, limitBytes);
  const free = freeBytes(scratch.folder);
  if (total > free) throw noRoom('Unpacking the zip', total, scratch.folder, free);
  return mapEntries(zip, files, signal, async (source, entry) => {
    const path = scratch.next();
    const hash = createHash('sha256');
    const deflated = await withFile(path, 'w', (target) =>
      readEntry(source, entry, (chunk) => {
        hash.update(chunk);
        writeFileSync(target, chunk);
      }),
    );
    const { name, size, mode } = entry;
    return { path, name, size, mode, sha256: hash.digest('hex'), deflated };
  });
}

export interface OpenZip {
  path: string;
  /** The file descriptor. */
  file: number;
  signal: AbortSignal | undefined;
}

export function mapEntries<T>(
  { path }: SizedFile,
  entries: readonly ZipEntry[],
  signal: AbortSignal,
  use: (zip: OpenZip, entry: ZipEntry) => Promise<T>,
): Promise<T[]> {
  return withFile(path, 'r', (file) =>
    mapConcurrently(entries, ENTRIES_AT_ONCE, async (entry, index) => {
      await checkpoint(index, signal);
      return use({ path, file, signal }, entry);
    }),
  );
}

export async function digestOfEntry(
  zip: OpenZip,
  entry: ZipEntry,
  algorithm: string,
): Promise<Buffer> {
  const hash = createHash(algorithm);
  await readEntry(zip, entry, (chunk) => hash.update(chunk));
  return hash.digest();
}

export function sizeWithinLimits(files: readonly ZipEntry[], limitBytes: number): number {
  const total = sizeOf(files);
  if (files.length > LIMITS.files * 2)
    throw tooManyFiles('The zip holds, beside their signatures,');
  if (total > limitBytes) {
    const limit = `the limit of ${formatBytes(limitBytes)}`;
    throw new SignstepError(
      'limit',
      `The zip would unpack to ${formatBytes(total)}, far more than expected and over ${limit}.`,
      { hint: "Look at the signed artifact on the request's page before using it." },
    );
  }
  return total;
}

/** Where an entry's packed data starts. */
export function dataStart(zip: number, { name, headerOffset }: ZipEntry): number {
  if (!Number.isSafeInteger(headerOffset)) throw new DamagedZipError(`${name} has no header`);
  const header = readAt(zip, headerOffset, LOCAL_HEADER_BYTES);
  if (header.length < LOCAL_HEADER_BYTES || header.readUInt32LE() !== 0x04034b50) {
    throw new DamagedZipError(`${name} has no header`);
  }
  return headerOffset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
}

/**
 * Hands an entry's content to `onChunk`, and checks its size and CRC. It gives the place of the
 * packed data if that is a deflate stream and nothing more.
 */
export async function readEntry(
  zip: OpenZip,
  entry: ZipEntry,
  onChunk: (chunk: Buffer) => void,
): Promise<DeflatedData | undefined> {
  const damaged = (how: string): SignstepError => new DamagedZipError(`${entry.name} ${how}`);
  const start = dataStart(zip.file, entry);

  let size = 0;
  let crc = 0;
  const write = (chunk: Buffer): void => {
    throwIfAborted(zip.signal);
    size += chunk.length;
    if (size > entry.size) throw damaged('is larger than it claims');
    crc = crc32(chunk, crc);
    onChunk(chunk);
  };

  const { packedSize } = entry;
  let inflatedFrom: number | undefined;
  try {
    const chunks =
      packedSize <= CHUNK_BYTES
        ? [readAt(zip.file, start, packedSize)]
        : readChunks(zip.path, start, start + packedSize);
    if (entry.deflated && packedSize > 0) inflatedFrom = await inflate(chunks, entry.size, write);
    else for await (const chunk of chunks) write(chunk);
  } catch (error) {
    const isZlibError = /^(Z_|ERR_BUFFER_TOO_LARGE)/.test(systemCode(error) ?? '');
    throw isZlibError ? damaged(`cannot be unpacked (${messageOf(error)})`) : error;
  }
  if (size !== entry.size) throw damaged('is smaller than it claims');
  if (crc !== entry.crc) throw damaged('fails its CRC check');
  return inflatedFrom === packedSize ? { path: zip.path, start, packedSize, crc } : undefined;
}

/** Gives the length of the deflate stream, after which zlib ignores any bytes. */
async function inflate(
  chunks: Buffer[] | AsyncIterable<Buffer>,
  size: number,
  onOutput: (chunk: Buffer) => void,
): Promise<number> {
  const chunkSize = Math.min(size + 64, CHUNK_BYTES);
  if (Array.isArray(chunks) && size < POOLED_FROM_BYTES) {
    const options = { chunkSize, maxOutputLength: size + 1, info: true };
    const inflated: unknown = inflateRawSync(Buffer.concat(chunks), options);
    const { buffer, engine } = inflated as { buffer: Buffer; engine: Zlib };
    onOutput(buffer);
    return engine.bytesWritten;
  }
  const engine = createInflateRaw({ chunkSize });
  await pump(chunks, engine, onOutput);
  return engine.bytesWritten;
}

/** Feeds a zlib stream. Unlike a pipeline it is done with each chunk before it takes the next. */
async function pump(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  zlib: Transform,
  onOutput: (chunk: Buffer) => void,
): Promise<void> {
  const done = finished(zlib);
  let interrupt = (): void => undefined;
  done.then(
    () => interrupt(),
    () => interrupt(),
  );
  zlib.on('data', (chunk: Buffer) => {
    try {
      onOutput(chunk);
    } catch (error) {
      zlib.destroy(error as Error);
    }
  });
  try {
    for await (const chunk of chunks) {
      if (zlib.destroyed) break;
      await new Promise<void>((resolve) => {
        interrupt = resolve;
        zlib.write(chunk, () => resolve());
      });
    }
    zlib.end();
    await done;
  } finally {
    zlib.destroy();
  }
}
