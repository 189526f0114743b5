// Archives that hold no signature: tar, 7z, RAR, asar, and single compressed files. A zip or one of
// these can also be appended to a program or a script.
import { createReadStream, rmSync } from 'node:fs';
import { posix } from 'node:path';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { throwUnlessBadContent } from '../../base/errors.js';
import { readAt, withFile, type NamedFile } from '../../base/files/content.js';
import { normalizeName } from '../../base/files/paths.js';
import { findEndRecord, startsAsZip } from '../../base/zip/reader.js';
import type { UnpackContext } from '../formats/format.js';
import { jar } from '../formats/jar.js';
import {
  isZero,
  readHead,
  readOffset,
  sliceBytes,
  StreamSplitter,
  withReader,
  type Range,
  type Reader,
} from '../reader.js';
import { createBrokenError, createUncheckedError, VerificationError } from '../verdict.js';
import { isAsar, openAsar } from './asar.js';
import { openCabinet } from './cabinet.js';
import {
  detectArchive,
  HEAD_BYTES,
  saveEntry,
  streamWithZlib,
  type ArchiveKind,
} from './entries.js';
import { streamWithSevenZip, unpackWithSevenZip } from './seven-zip.js';
import { findEntry, openZip, refuseUnusualZip, withZip } from './zip.js';

const ZIP_NAME = /\.(zip|whl)$/i;
const ARCHIVE_NAME = /\.(7z|rar|tar|t?gz|t?xz|tbz2?|bz2|zst|asar)$/i;
/** What a failed download leaves: nothing, an error page, or a pointer of Git LFS. */
const FAILED_DOWNLOAD = /^\s*($|[<{]|[45]\d\d\b|Not Found|version https:)/i;
/** macOS keeps the attributes of a.zip in a file ._a.zip. */
const APPLE_DOUBLE_NAME = /(^|\/)\._[^/]*$/;
/** A self-extracting program can have its settings before an archive with a long mark. */
const LONG_MARKS = /7z\xbc\xaf\x27\x1c|Rar!\x1a\x07/; // eslint-disable-line no-control-regex
const MARKS_WITHIN_BYTES = 4096;

/** Returns undefined for a file that is none of these. */
export async function openArchive(
  file: Reader,
  unpacking: UnpackContext,
): Promise<NamedFile[] | undefined> {
  const head = await readHead(file, HEAD_BYTES);
  const kind = detectArchive(head);
  if (kind) return openKind(file, kind, unpacking);
  // The mark of the older LZMA is too short to go by.
  if (head.toString('hex', 0, 3) === '5d0000' && /\.(lzma|tlz)$/i.test(file.name))
    return openKind(file, 'lzma', unpacking);
  if (isAsar(head)) return openAsar(file, unpacking);
  if (/\.(iso|wim|vhdx?)$/i.test(file.name))
    throw createUncheckedError('signstep cannot open a disk image');

  const text = head.toString();
  if (text.startsWith('Inno Setup Setup Data ('))
    throw createUncheckedError(
      'it is part of an Inno Setup installer that is split into .bin files',
    );
  if (APPLE_DOUBLE_NAME.test(file.name)) return undefined;
  const hasZipName = ZIP_NAME.test(file.name);
  if (hasZipName) await refuseUnusualZip(file);
  if (hasZipName || text.startsWith('#!')) {
    const files = await openAppendedZip(file, [0, file.size], unpacking);
    if (files) return files;
  }
  // A zip must have an end record. Other archives can be in forms that signstep does not know.
  const isMissing = hasZipName || (ARCHIVE_NAME.test(file.name) && FAILED_DOWNLOAD.test(text));
  // Inside a container, such a file is most often a placeholder or a sample for tests.
  if (!isMissing || !unpacking.isOutermost) return undefined;
  throw createBrokenError('it has the name of an archive, but is empty or another kind of file');
}

function openKind(
  file: Reader,
  kind: ArchiveKind | 'lzma',
  unpacking: UnpackContext,
): Promise<NamedFile[]> {
  if (kind === 'tar') return untar(file.path, unpacking);
  if (kind === '7z' || kind === 'rar' || kind === 'rar5')
    return unpackWithSevenZip(file.path, kind, unpacking);
  const content =
    kind === 'gzip'
      ? streamWithZlib(file, createGunzip)
      : streamWithSevenZip({ path: file.path, type: kind, signal: unpacking.signal });
  return openCompressed(file, content, unpacking);
}

/** Returns the files of a compressed tar, or else the one file that was compressed. */
async function openCompressed(
  { name }: Reader,
  content: AsyncIterable<Buffer>,
  unpacking: UnpackContext,
): Promise<NamedFile[]> {
  const file = await saveEntry(posix.parse(name).name, content, unpacking);
  const head = await withReader(file, unpacking.signal, (tar) => readHead(tar, HEAD_BYTES));
  if (detectArchive(head) !== 'tar') return [file];
  try {
    return await untar(file.path, unpacking);
  } finally {
    rmSync(file.path, { force: true });
  }
}

async function untar(path: string, unpacking: UnpackContext): Promise<NamedFile[]> {
  const source = createReadStream(path);
  // The package's types lack this option.
  const entries = extract({ allowUnknownFormat: true } as object);
  source.on('error', (error) => entries.destroy(error)).pipe(entries);
  const files: NamedFile[] = [];
  let endAt = 0;
  try {
    for await (const entry of entries) {
      const { type, name, size } = entry.header as TarHeader;
      // GNU's sparse files have a type that tar-stream does not know, or lie in such a folder.
      if (!type || name.includes('GNUSparseFile.'))
        throw createUncheckedError('it holds a sparse file');
      if (type === 'file' || type === 'contiguous-file') {
        files.push(await saveEntry(normalizeName(name), entry as AsyncIterable<Buffer>, unpacking));
      } else {
        entry.resume();
      }
      endAt = (entry as unknown as TarPlace).offset + HEAD_BYTES + padToBlocks(size);
    }
    return files;
  } catch (error) {
    throwUnlessBadContent(error);
    if (error instanceof VerificationError) throw error;
    // tar stops at a block of zeros, but tar-stream goes on into what follows, such as padding.
    const next = await withFile(path, 'r', (file) => readAt(file, endAt, HEAD_BYTES));
    if (next.length === HEAD_BYTES && isZero(next)) return files;
    throw createBrokenError('its tar is damaged or cut short');
  } finally {
    source.destroy();
  }
}

interface TarHeader {
  type: string | null;
  name: string;
  size: number;
}

/** Where an entry's header starts. */
interface TarPlace {
  offset: number;
}

const padToBlocks = (size: number): number => Math.ceil(size / HEAD_BYTES) * HEAD_BYTES;

/** Returns the files of an archive that follows a program in `overlay`, if one does. */
export async function openAppendedArchive(
  reader: Reader,
  [start, end]: Range,
  unpacking: UnpackContext,
): Promise<NamedFile[] | undefined> {
  const overlay = sliceBytes(reader, [[start, end]]);
  const head = await readHead(overlay, MARKS_WITHIN_BYTES);
  if (head.toString('latin1', 0, 4) === 'MSCF') return openCabinet(overlay, unpacking);
  const isAtStart = startsAsZip(head) || detectArchive(head.subarray(0, HEAD_BYTES));
  const offset = isAtStart ? 0 : Math.max(head.toString('latin1').search(LONG_MARKS), 0);
  const kind = detectArchive(head.subarray(offset, offset + HEAD_BYTES));
  if (kind) {
    return withCopy(reader, [start + offset, end], unpacking, (copy) =>
      openKind(copy, kind, unpacking),
    );
  }
  const files = await openAppendedZip(reader, [start, end], unpacking);
  if (!files && startsAsZip(head))
    throw createUncheckedError('the zip that is appended to it does not end where the file does');
  return files;
}

/** Returns undefined unless a zip ends `payload`, as in a launcher or a script that runs itself. */
async function openAppendedZip(
  reader: Reader,
  payload: Range,
  unpacking: UnpackContext,
): Promise<NamedFile[] | undefined> {
  const zip = await findAppendedZip(reader, payload);
  if (!zip) return undefined;
  return withCopy(reader, zip, unpacking, async (copy) => {
    const isJar = await withZip(copy, (opened) => findEntry(opened, JAR_MANIFEST) !== undefined);
    return (isJar ? jar.open : openZip)?.(copy, unpacking);
  });
}

/** The readers of archives need them as files of their own. */
async function withCopy<T>(
  reader: Reader,
  [start, end]: Range,
  unpacking: UnpackContext,
  use: (copy: Reader) => Promise<T>,
): Promise<T> {
  const copy = { name: reader.name, path: unpacking.scratch.next() };
  unpacking.reserve(end - start);
  await StreamSplitter.startAt(reader, start).save(end - start, copy.path);
  return withReader(copy, unpacking.signal, use);
}

export const JAR_MANIFEST = 'META-INF/MANIFEST.MF';
/** The zip64 end record and its locator, which stand before the end record. */
const ZIP64_END_BYTES = 76;
const ZIP64_END_MARK = 0x06064b50;

/** The range starts where the zip's offsets count from, which is the file's start for some tools. */
export async function findAppendedZip(reader: Reader, payload: Range): Promise<Range | undefined> {
  const record = await withFile(
    reader.path,
    'r',
    (file) => findEndRecord(file, reader.size) ?? findEndRecord(file, payload[1]),
  );
  if (!record || record.start < payload[0]) return undefined;
  const zip64At = Math.max(record.start - ZIP64_END_BYTES, 0);
  const records = await reader.read(zip64At, record.end - zip64At);
  const fields = records.subarray(record.start - zip64At);
  // The directory ends where the end records start, and they state its size and its offset.
  const start =
    records.readUInt32LE() === ZIP64_END_MARK
      ? zip64At - readOffset(records, 40) - readOffset(records, 48)
      : record.start - fields.readUInt32LE(12) - fields.readUInt32LE(16);
  return start < 0 ? undefined : [start, record.end];
}
