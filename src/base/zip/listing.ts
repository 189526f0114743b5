import { readSync } from 'node:fs';
import yauzl from 'yauzl';
import { messageOf, SignstepError } from '../errors.js';
import { readAt, withFile, type SizedFile } from '../files/content.js';
import { tidyName } from '../files/names.js';
import { tooManyFiles } from '../files/select.js';
import { LIMITS } from '../limits.js';
import { DEFLATED, STORED } from './records.js';

/** Set apart from other bad results because a second download can mend it. */
export class DamagedZipError extends SignstepError {
  constructor(readonly reason: string) {
    super('bad-result', `The zip is damaged: ${reason}.`);
  }
}

const UNIX = 3;
const UTF8_FLAG = 1 << 11;

export interface ZipEntry {
  /** With forward slashes. It is not yet known to be safe as a path. */
  name: string;
  kind: 'file' | 'folder' | 'link';
  /** Permissions, where the zip has them. */
  mode: number | undefined;
  mtimeMs: number;
  size: number;
  packedSize: number;
  crc: number;
  deflated: boolean;
  /** False if it is encrypted, or packed by another method than deflate. */
  readable: boolean;
  headerOffset: number;
}

/** yauzl makes two reads for each entry; through the thread pool they take five times as long. */
class DirectReader extends yauzl.RandomAccessReader {
  constructor(private readonly file: number) {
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
      process.nextTick(callback, null, readSync(this.file, buffer, offset, length, position));
    } catch (error) {
      process.nextTick(callback, error);
    }
  }
}

export function listZip({ path, size }: SizedFile): Promise<ZipEntry[]> {
  return withFile(path, 'r', async (file) => {
    try {
      const options = { decodeStrings: false };
      // yauzl refuses padding. Where there is no end record, it says why.
      const end = findEndRecord(file, size)?.end ?? size;
      const zip = await yauzl.fromRandomAccessReaderPromise(new DirectReader(file), end, options);
      // Folders are entries too.
      if (zip.entryCount > LIMITS.files * 3) throw tooManyFiles('The zip holds');
      const entries: ZipEntry[] = [];
      for await (const entry of zip.eachEntry()) entries.push(toZipEntry(entry));
      return entries;
    } catch (error) {
      if (error instanceof SignstepError) throw error;
      throw new DamagedZipError(messageOf(error).replace(/\.$/, ''));
    }
  });
}

function toZipEntry(entry: yauzl.Entry): ZipEntry {
  const { fileNameRaw, extraFields, compressionMethod } = entry;
  // Tools on Unix write UTF-8 names without setting the flag that says so.
  const flags = entry.versionMadeBy >> 8 === UNIX ? UTF8_FLAG : entry.generalPurposeBitFlag;
  const name = yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
  const unixMode = entry.externalFileAttributes >>> 16;
  return {
    name: tidyName(name),
    kind: kindOf(name, unixMode),
    mode: unixMode & 0o400 ? unixMode & 0o777 : undefined,
    mtimeMs: entry.getLastModDate().getTime(),
    size: entry.uncompressedSize,
    packedSize: entry.compressedSize,
    crc: entry.crc32,
    deflated: compressionMethod === DEFLATED,
    readable: !entry.isEncrypted() && [STORED, DEFLATED].includes(compressionMethod),
    headerOffset: entry.relativeOffsetOfLocalHeader,
  };
}

function kindOf(name: string, unixMode: number): ZipEntry['kind'] {
  if ((unixMode & 0o170000) === 0o120000) return 'link';
  return name.endsWith('/') ? 'folder' : 'file';
}

const END_RECORD_BYTES = 22;
const END_MARK = Buffer.from('PK\x05\x06', 'latin1');
/** Room for the longest comment, and as much again for padding. */
const MOST_TAIL_BYTES = 2 * (END_RECORD_BYTES + 0xffff);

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
