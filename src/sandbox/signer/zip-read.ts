import yauzl from 'yauzl';
import { Unsupported } from '../unsupported.js';
import { type Packed, unpack } from './deflate.js';

const MAX_ENTRIES = 200_000;
const MAX_UNPACKED_BYTES = 2 * 1024 ** 3;

export interface ZipEntry {
  /** Ends in a slash for a folder. */
  path: string;
  content: Buffer;
  /** The system that made the entry, which decides what `attributes` mean. */
  madeBy: number;
  attributes: number;
  dosTime: number;
  dosDate: number;
  /** The bytes that the entry came with, for as long as its content is unchanged. */
  packed?: Packed;
}

export function isZip(content: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(content.toString('latin1', 0, 4));
}

export function isRegularFile({ path, attributes }: ZipEntry): boolean {
  const isLink = attributes >>> 28 === 0xa;
  return !path.endsWith('/') && !isLink;
}

export async function readZip(archive: Buffer): Promise<ZipEntry[]> {
  const zip = await yauzl.fromBufferPromise(archive, { lazyEntries: true });
  if (zip.entryCount > MAX_ENTRIES) {
    throw new Unsupported(`open a zip with more than ${MAX_ENTRIES} entries`);
  }
  const entries: ZipEntry[] = [];
  let total = 0;
  for await (const entry of zip.eachEntry()) {
    const { fileName: path, compressionMethod: method, uncompressedSize: size } = entry;
    if (entry.isEncrypted()) throw new Error(`The zip entry ${path} is encrypted.`);
    total += size;
    if (total > MAX_UNPACKED_BYTES) {
      throw new Unsupported('open a zip that unpacks to over 2 GiB, since it works in memory');
    }
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const data = archive.subarray(fileDataStart, fileDataStart + entry.compressedSize);
    const packed = { method, crc: entry.crc32, size, data };
    const content = await unpack(packed).catch((cause: unknown) => {
      throw new Error(`The zip entry ${path} cannot be read`, { cause });
    });
    entries.push({
      path,
      content,
      packed,
      madeBy: entry.versionMadeBy,
      attributes: entry.externalFileAttributes,
      dosTime: entry.lastModFileTime,
      dosDate: entry.lastModFileDate,
    });
  }
  return entries;
}
