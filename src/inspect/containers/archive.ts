// Archives that hold no signature: tar, 7z, RAR, and single compressed files.
import { createReadStream, rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { isMachineFault, getMessage, getSystemCode, throwIfAborted } from '../../base/errors.js';
import { CHUNK_BYTES, withFile, type NamedFile } from '../../base/files/content.js';
import { normalizeName } from '../../base/files/paths.js';
import type { UnpackContext } from '../formats/format.js';
import { readHead, withReader, type Reader } from '../reader.js';
import { createBrokenError, createUncheckedError } from '../verdict.js';
import { openAppendedZip } from './installer.js';
import { SEVEN_ZIP_MARK, streamWithSevenZip, unpackWithSevenZip } from './seven-zip.js';

const HEAD_BYTES = 512;
const GZIP_MARK = '1f8b08';
const SHEBANG = '2321';
/** The first bytes in hex, and 7-Zip's name for the type. */
const COMPRESSIONS = [
  ['fd377a585a00', 'xz'],
  ['425a68', 'bzip2'],
  ['28b52ffd', 'zstd'],
] as const;
const ARCHIVES = [
  [SEVEN_ZIP_MARK, '7z'],
  ['526172211a0700', 'rar'],
  ['526172211a0701', 'rar5'],
] as const;

/** Returns undefined for a file that is none of these. */
export async function openArchive(
  file: Reader,
  unpacking: UnpackContext,
): Promise<NamedFile[] | undefined> {
  const head = await readHead(file, HEAD_BYTES);
  if (isTar(head)) return untar(createReadStream(file.path), unpacking);
  const hex = head.toString('hex', 0, 8);
  if (hex.startsWith(GZIP_MARK)) return openCompressed(file, gunzip(file), unpacking);
  const [, compression] = COMPRESSIONS.find(([mark]) => hex.startsWith(mark)) ?? [];
  // The mark of the older LZMA is too short to go by.
  const isLzma = hex.startsWith('5d0000') && /\.(lzma|tlz)$/i.test(file.name);
  if (compression ?? isLzma) {
    const content = streamWithSevenZip({ ...file, ...unpacking, type: compression ?? 'lzma' });
    return openCompressed(file, content, unpacking);
  }
  if (hex.startsWith(SHEBANG))
    return openAppendedZip(file, { start: 0, end: file.size }, unpacking);
  if (/\.(iso|wim|vhdx?)$/i.test(file.name))
    throw createUncheckedError('signstep cannot open a disk image');
  const [, type] = ARCHIVES.find(([mark]) => hex.startsWith(mark)) ?? [];
  return type && unpackWithSevenZip(file.path, type, unpacking);
}

/** The oldest form has no mark, but its mode, owner, size, time and checksum are in octal. */
function isTar(head: Buffer): boolean {
  const isOldest = /^([ 0-7]{6}[ 0-7\0][ \0]){3}([ 0-7]{11}[ \0]){2}[ 0-7]{6}/.test(
    head.toString('latin1', 100, 156),
  );
  return isOldest || head.toString('latin1', 257, 262) === 'ustar';
}

async function* gunzip({ path }: Reader): AsyncGenerator<Buffer> {
  try {
    // The last stream gets each error, and throws it to its reader.
    yield* pipeline(
      createReadStream(path),
      createGunzip({ chunkSize: CHUNK_BYTES / 4 }),
      () => undefined,
    );
  } catch (error) {
    if (!getSystemCode(error)?.startsWith('Z_') || isMachineFault(error)) throw error;
    throw createBrokenError(`its compressed data is damaged (${getMessage(error)})`);
  }
}

/** Returns the files of a compressed tar, or else the one file that was compressed. */
async function openCompressed(
  { name }: Reader,
  content: AsyncIterable<Buffer>,
  unpacking: UnpackContext,
): Promise<NamedFile[]> {
  const file = await save(posix.parse(name).name, content, unpacking);
  if (!isTar(await withReader(file, unpacking.signal, (tar) => readHead(tar, HEAD_BYTES)))) {
    return [file];
  }
  try {
    return await untar(createReadStream(file.path), unpacking);
  } finally {
    rmSync(file.path, { force: true });
  }
}

async function untar(source: Readable, unpacking: UnpackContext): Promise<NamedFile[]> {
  // The package's types lack this option.
  const entries = extract({ allowUnknownFormat: true } as object);
  source.on('error', (error) => entries.destroy(error)).pipe(entries);
  const files: NamedFile[] = [];
  try {
    for await (const entry of entries) {
      const { type, name } = entry.header as { type: string | null; name: string };
      // GNU's sparse files have a type that tar-stream does not know, or lie in such a folder.
      if (!type || name.includes('GNUSparseFile.'))
        throw createUncheckedError('it holds a sparse file');
      if (type === 'file' || type === 'contiguous-file') {
        files.push(await save(normalizeName(name), entry as AsyncIterable<Buffer>, unpacking));
      } else {
        entry.resume();
      }
    }
    return files;
  } finally {
    source.destroy();
  }
}

/** Its name has no say in where it lands. */
async function save(
  name: string,
  content: AsyncIterable<Buffer>,
  unpacking: UnpackContext,
): Promise<NamedFile> {
  const path = unpacking.scratch.next();
  let size = 0;
  unpacking.reserve(0, 1);
  await withFile(path, 'w', async (file) => {
    for await (const chunk of content) {
      throwIfAborted(unpacking.signal);
      unpacking.reserve(chunk.length);
      writeFileSync(file, chunk);
      size += chunk.length;
    }
  });
  return { name, path, size };
}
