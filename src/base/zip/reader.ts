// Lists a zip's entries, and reads them with their sizes and CRCs checked.
import { isAscii, isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { Transform } from 'node:stream';
import { finished } from 'node:stream/promises';
import { crc32, createInflateRaw, inflateRawSync, type Zlib } from 'node:zlib';
import yauzl from 'yauzl';
import { mapConcurrently, sumSizes } from '../collections.js';
import { yieldPeriodically } from '../context.js';
import {
  hasCode,
  isMachineFault,
  getMessage,
  SignstepError,
  getSystemCode,
  throwIfAborted,
  throwUnlessBadContent,
} from '../errors.js';
import {
  CHUNK_BYTES,
  readAt,
  readChunks,
  withFile,
  type DeflatedData,
  type SizedFile,
} from '../files/content.js';
import { normalizeName } from '../files/paths.js';
import { getFreeBytes, createNoSpaceError, type Workspace } from '../files/scratch.js';
import { createTooManyFilesError } from '../files/select.js';
import { computeResultLimit, LIMITS } from '../limits.js';
import { formatBytes } from '../text.js';
import {
  DEFLATED,
  POOLED_FROM_BYTES,
  STORED,
  UNICODE_PATH,
  UNIX,
  UTF8_FLAG,
  type StoredName,
} from './writer.js';

/** This error has its own class, because a second download may not be damaged. */
export class DamagedZipError extends SignstepError {
  constructor(
    readonly reason: string,
    cause?: unknown,
  ) {
    super('bad-result', `The zip is damaged: ${reason}.`, { cause });
  }
}

export interface ZipEntry {
  /** The name has forward slashes. It is not yet known to be safe as a path. */
  name: string;
  storedName: StoredName;
  kind: 'file' | 'folder' | 'link';
  /** Permissions, where the zip has them. */
  mode: number | undefined;
  mtimeMs: number;
  size: number;
  packedSize: number;
  crc: number;
  deflated: boolean;
  /** It is false if it is encrypted, or packed by another method than deflate. */
  readable: boolean;
  headerOffset: number;
}

const READ_AHEAD_BYTES = 16 * 1024;

/** yauzl makes two small reads for each entry, which are served here from one larger read. */
class DirectReader extends yauzl.RandomAccessReader {
  private ahead: { start: number; bytes: Buffer } = { start: 0, bytes: Buffer.of() };

  /** `base` is where the zip's offsets count from. */
  constructor(
    private readonly file: number,
    private readonly base: number,
  ) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null, bytesRead?: number) => void,
  ): void {
    try {
      const { start, bytes } = this.ahead;
      if (position < start || position + length > start + bytes.length) {
        const most = Math.max(length, READ_AHEAD_BYTES);
        this.ahead = { start: position, bytes: readAt(this.file, this.base + position, most) };
      }
      const from = position - this.ahead.start;
      process.nextTick(callback, null, this.ahead.bytes.copy(buffer, offset, from, from + length));
    } catch (error) {
      process.nextTick(callback, error);
    }
  }
}

export function isZipFile({ path }: { path: string }): boolean {
  const file = openSync(path, 'r');
  try {
    return startsAsZip(readAt(file, 0, 4));
  } finally {
    closeSync(file);
  }
}

export function startsAsZip(head: Buffer): boolean {
  return ['504b0304', '504b0506'].includes(head.toString('hex', 0, 4));
}

/** A zip that is a part of the file has its offsets count from `start`, and ends at `size`. */
export function listZip(file: SizedFile, start = 0): Promise<ZipEntry[]> {
  return withDirectory(file, start, async (zip) => {
    // Folders are entries too.
    if (zip.entryCount > LIMITS.files * 3) throw createTooManyFilesError('The zip holds');
    const entries: ZipEntry[] = [];
    for await (const entry of zip.eachEntry()) {
      await yieldPeriodically(entries.length, undefined);
      entries.push(toZipEntry(entry, start));
    }
    return entries;
  });
}

/** How many entries a zip says that it has. None of them is read. */
export function countEntries(file: SizedFile): Promise<number> {
  return withDirectory(file, 0, (zip) => zip.entryCount);
}

/** For a `catch` that can do without a zip that is damaged or over a limit. */
export function ignoreBadZip(error: unknown): undefined {
  if (error instanceof DamagedZipError || hasCode(error, 'limit')) return undefined;
  throw error;
}

function withDirectory<T>(
  { path, size }: SizedFile,
  start: number,
  use: (zip: yauzl.ZipFile) => T | Promise<T>,
): Promise<T> {
  return withFile(path, 'r', async (file) => {
    try {
      const options = { decodeStrings: false };
      // yauzl refuses padding. Where there is no end record, it says why.
      const end = findEndRecord(file, size)?.end ?? size;
      const reader = new DirectReader(file, start);
      return await use(await yauzl.fromRandomAccessReaderPromise(reader, end - start, options));
    } catch (error) {
      throwUnlessBadContent(error);
      throw new DamagedZipError(getMessage(error).replace(/\.$/, ''), error);
    }
  });
}

/** A name that is not UTF-8 is read in code page 437, in which different bytes stay different. */
function decodeName(
  { bytes, isUtf8: isFlagged, system }: StoredName,
  { extraFields }: yauzl.Entry,
): string {
  // Tools on Unix write UTF-8 names without setting the flag that says so.
  const readsAsUtf8 = isAscii(bytes) || ((isFlagged || system === UNIX) && isUtf8(bytes));
  return yauzl.getFileNameLowLevel(readsAsUtf8 ? UTF8_FLAG : 0, bytes, extraFields, true);
}

/** What a tool makes of a name if it reads all names in one encoding. */
export function readNameAs({ bytes }: StoredName, encoding: 'utf8' | 'cp437'): string {
  return normalizeName(
    yauzl.getFileNameLowLevel(encoding === 'utf8' ? UTF8_FLAG : 0, bytes, [], true),
  );
}

function toZipEntry(entry: yauzl.Entry, start: number): ZipEntry {
  const { compressionMethod } = entry;
  const storedName = {
    bytes: entry.fileNameRaw,
    isUtf8: (entry.generalPurposeBitFlag & UTF8_FLAG) !== 0,
    system: entry.versionMadeBy >> 8,
    unicodePath: entry.extraFields.find(({ id }) => id === UNICODE_PATH)?.data,
  };
  const name = decodeName(storedName, entry);
  const unixMode = entry.externalFileAttributes >>> 16;
  return {
    name: normalizeName(name),
    storedName,
    kind: getEntryKind(name, unixMode, entry.uncompressedSize),
    mode: unixMode & 0o400 ? unixMode & 0o777 : undefined,
    mtimeMs: entry.getLastModDate().getTime(),
    size: entry.uncompressedSize,
    packedSize: entry.compressedSize,
    crc: entry.crc32,
    deflated: compressionMethod === DEFLATED,
    readable: !entry.isEncrypted() && [STORED, DEFLATED].includes(compressionMethod),
    headerOffset: start + entry.relativeOffsetOfLocalHeader,
  };
}

function getEntryKind(name: string, unixMode: number, size: number): ZipEntry['kind'] {
  if ((unixMode & 0o170000) === 0o120000) return 'link';
  // In GBK and Shift JIS, the byte of a backslash can also be the end of a file's last letter.
  return name.endsWith('/') || (name.endsWith('\\') && size === 0) ? 'folder' : 'file';
}

export const END_RECORD_BYTES = 22;
export const END_MARK = Buffer.from('PK\x05\x06', 'latin1');
/** Room for the longest comment, and as much again for padding. */
export const MOST_TAIL_BYTES = 2 * (END_RECORD_BYTES + 0xffff);

/**
 * Where a zip's end record starts, and where its comment ends. Only zeros may follow, with which
 * bsdtar fills its last block when it writes to a pipe.
 */
export function findEndRecord(
  file: number,
  size: number,
): { start: number; end: number } | undefined {
  const tailStart = Math.max(size - MOST_TAIL_BYTES, 0);
  const tail = readAt(file, tailStart, size - tailStart);
  if (tail.length < END_RECORD_BYTES) return undefined;
  const start = tail.lastIndexOf(END_MARK, tail.length - END_RECORD_BYTES);
  if (start === -1) return undefined;
  const end = start + END_RECORD_BYTES + tail.readUInt16LE(start + 20);
  if (end > tail.length || tail.subarray(end).some((byte) => byte !== 0)) return undefined;
  return { start: tailStart + start, end: tailStart + end };
}

/** An entry's content in a scratch file. Its name is not part of its path. */
export interface UnpackedFile extends SizedFile {
  name: string;
  storedName?: StoredName | undefined;
  mode: number | undefined;
  sha256: string;
  deflated: DeflatedData | undefined;
}

const LOCAL_HEADER_BYTES = 30;
/** As many as Node's thread pool has threads. */
const ENTRIES_AT_ONCE = 4;

/**
 * Returns the most that a zip may unpack to, by the size of what it was made from if that is known.
 */
export function computeUnpackLimit(
  zip: SizedFile,
  sent: readonly { size: number }[] | undefined,
): number {
  return sent
    ? computeResultLimit(sent)
    : zip.size * LIMITS.unpackFactor + LIMITS.growthAllowanceBytes;
}

/** Unpacks the files among `entries`, checking each one's size and CRC. */
export async function unpackZip(
  zip: SizedFile,
  entries: readonly ZipEntry[],
  { scratch, signal }: Workspace,
  limitBytes = Infinity,
): Promise<UnpackedFile[]> {
  const files = entries.filter(({ kind }) => kind === 'file');
  const total = sumSizesWithinLimits(files, limitBytes);
  const free = getFreeBytes(scratch.folder);
  if (total > free) throw createNoSpaceError('Unpacking the zip', total, scratch.folder, free);
  return mapEntries(zip, files, signal, async (source, entry) => {
    const path = scratch.next();
    const hash = createHash('sha256');
    const deflated = await withFile(path, 'w', (target) =>
      readEntry(source, entry, (chunk) => {
        hash.update(chunk);
        writeFileSync(target, chunk);
      }),
    );
    const { name, storedName, size, mode } = entry;
    return { path, name, storedName, size, mode, sha256: hash.digest('hex'), deflated };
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
      await yieldPeriodically(index, signal);
      return use({ path, file, signal }, entry);
    }),
  );
}

export async function hashEntry(zip: OpenZip, entry: ZipEntry, algorithm: string): Promise<Buffer> {
  const hash = createHash(algorithm);
  await readEntry(zip, entry, (chunk) => hash.update(chunk));
  return hash.digest();
}

function sumSizesWithinLimits(files: readonly ZipEntry[], limitBytes: number): number {
  const total = sumSizes(files);
  if (files.length > LIMITS.files * 2)
    throw createTooManyFilesError('The zip holds, beside their signatures,');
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
export function findDataStart(zip: number, { name, headerOffset }: ZipEntry): number {
  if (!Number.isSafeInteger(headerOffset)) throw new DamagedZipError(`${name} has no header`);
  const header = readAt(zip, headerOffset, LOCAL_HEADER_BYTES);
  if (header.length < LOCAL_HEADER_BYTES || header.readUInt32LE() !== 0x04034b50) {
    throw new DamagedZipError(`${name} has no header`);
  }
  return headerOffset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
}

/**
 * Hands an entry's content to `onChunk`, and checks its size and CRC. It returns the place of the
 * packed data if that is a deflate stream and nothing more.
 */
export async function readEntry(
  zip: OpenZip,
  entry: ZipEntry,
  onChunk: (chunk: Buffer) => void,
): Promise<DeflatedData | undefined> {
  const createDamagedError = (how: string): SignstepError =>
    new DamagedZipError(`${entry.name} ${how}`);
  const start = findDataStart(zip.file, entry);

  let size = 0;
  let crc = 0;
  const write = (chunk: Buffer): void => {
    throwIfAborted(zip.signal);
    size += chunk.length;
    if (size > entry.size) throw createDamagedError('is larger than it claims');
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
    const isZlibError = /^(Z_|ERR_BUFFER_TOO_LARGE)/.test(getSystemCode(error) ?? '');
    throw isZlibError && !isMachineFault(error)
      ? createDamagedError(`cannot be unpacked (${getMessage(error)})`)
      : error;
  }
  if (size !== entry.size) throw createDamagedError('is smaller than it claims');
  if (crc !== entry.crc) throw createDamagedError('fails its CRC check');
  return inflatedFrom === packedSize ? { path: zip.path, start, packedSize, crc } : undefined;
}

/** Returns the length of the deflate stream, after which zlib ignores any bytes. */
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

/**
 * Returns the files in a zip that is only looked into, or undefined if it is damaged, or
 * cannot be read.
 */
export async function tryUnpack(
  zip: SizedFile,
  workspace: Workspace,
): Promise<UnpackedFile[] | undefined> {
  try {
    const entries = await listZip(zip);
    if (entries.some(({ readable }) => !readable)) return undefined;
    return await unpackZip(zip, entries, workspace, computeUnpackLimit(zip, undefined));
  } catch (error) {
    if (error instanceof DamagedZipError) return undefined;
    throw error;
  }
}

/** Throws if `zip` fails its checksums, unless `sent`, which it was made from, does so too. */
export async function requireWholeZip(
  zip: SizedFile,
  sent: SizedFile | undefined,
  signal: AbortSignal,
): Promise<void> {
  async function check(file: SizedFile, limitBytes: number): Promise<boolean> {
    const files = (await listZip(file)).filter(({ kind, readable }) => kind === 'file' && readable);
    sumSizesWithinLimits(files, limitBytes);
    await mapEntries(file, files, signal, (open, entry) => readEntry(open, entry, () => undefined));
    return true;
  }
  const sentEntries = sent && (await listZip(sent).catch(ignoreBadZip));
  try {
    await check(zip, computeUnpackLimit(zip, sentEntries));
  } catch (error) {
    if (!(error instanceof DamagedZipError) || !sent) throw error;
    if (await check(sent, Infinity).catch(ignoreBadZip)) throw error;
  }
}
