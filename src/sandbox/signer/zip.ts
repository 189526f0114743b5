// Zips, read and written in memory.
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import yauzl from 'yauzl';
import { UnsupportedError } from './job.js';

const MADE_ON_DOS = 20;
const MADE_ON_UNIX = (3 << 8) | 20;
const PLAIN_FILE_ATTRIBUTES = 0o100644 * 0x10000;
const FIRST_DOS_DATE = 0x21;

/** An opened zip, whose files can be replaced, added and removed. */
export class Archive {
  isChanged = false;

  private constructor(private entries: Map<string, ZipEntry>) {}

  static async open(content: Buffer): Promise<Archive> {
    const entries = new Map<string, ZipEntry>();
    for (const entry of await readZip(content)) {
      if (entries.has(entry.path)) throw new Error(`The zip holds ${entry.path} twice.`);
      entries.set(entry.path, entry);
    }
    return new Archive(entries);
  }

  /** Every entry, folders and links included, in the order in which they are written. */
  listAll(): ZipEntry[] {
    return [...this.entries.values()];
  }

  listFiles(): ZipEntry[] {
    return this.listAll().filter(isRegularFile);
  }

  /** Every folder, whether or not it has an entry of its own. */
  listFolders(): string[] {
    const parents = [...this.entries.keys()].flatMap((path) =>
      Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)),
    );
    return [...new Set(parents)];
  }

  /** The file at `path`, in any case of its letters. */
  find(path: string): ZipEntry | undefined {
    const wanted = path.toLowerCase();
    return (
      this.entries.get(path) ?? this.listFiles().find((file) => file.path.toLowerCase() === wanted)
    );
  }

  replace(file: ZipEntry, content: Buffer): void {
    if (content === file.content) return;
    file.content = content;
    file.packed = undefined;
    this.isChanged = true;
  }

  /** Adds a file at the end, or overwrites the one at `path`. It is dated as the first entry is. */
  add(path: string, content: Buffer): ZipEntry {
    const [first] = this.entries.values();
    const entry = {
      path,
      content,
      madeBy: MADE_ON_UNIX,
      attributes: PLAIN_FILE_ATTRIBUTES,
      dosTime: first?.dosTime ?? 0,
      dosDate: first?.dosDate ?? FIRST_DOS_DATE,
    };
    this.entries.set(path, entry);
    this.isChanged = true;
    return entry;
  }

  /** Adds a file without compression or attributes, as Microsoft's packages want a signature. */
  addBare(path: string, packed: PackedData): void {
    Object.assign(this.add(path, packed.data), { packed, madeBy: MADE_ON_DOS, attributes: 0 });
  }

  remove(pattern: RegExp): void {
    for (const path of this.entries.keys()) {
      if (pattern.test(path)) this.entries.delete(path);
    }
  }

  moveToFront(paths: string[]): void {
    const front = paths.flatMap((path) => this.entries.get(path) ?? []);
    this.entries = new Map([...front, ...this.listAll()].map((entry) => [entry.path, entry]));
  }

  /** The zip as it would be written now. Entries that are added later do not move these records. */
  buildParts(): Promise<ZipParts> {
    return layOut(this.listAll());
  }

  close(): Promise<Buffer> {
    return writeZip(this.listAll());
  }
}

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
  packed?: PackedData;
}

export function isZip(content: Buffer): boolean {
  return ['PK\x03\x04', 'PK\x05\x06'].includes(content.toString('latin1', 0, 4));
}

function isRegularFile({ path, attributes }: ZipEntry): boolean {
  const isLink = attributes >>> 28 === 0xa;
  return !path.endsWith('/') && !isLink;
}

async function readZip(archive: Buffer): Promise<ZipEntry[]> {
  const zip = await yauzl.fromBufferPromise(archive, { lazyEntries: true });
  if (zip.entryCount > MAX_ENTRIES) {
    throw new UnsupportedError(`open a zip with more than ${MAX_ENTRIES} entries`);
  }
  const entries: ZipEntry[] = [];
  let total = 0;
  for await (const entry of zip.eachEntry()) {
    const { compressionMethod: method, uncompressedSize: size } = entry;
    // Tools on Unix write UTF-8 names without the flag that says so.
    const isFromUnix = entry.versionMadeBy >> 8 === MADE_ON_UNIX >> 8;
    const path = isFromUnix ? entry.fileNameRaw.toString() : entry.fileName;
    if (entry.isEncrypted()) throw new Error(`The zip entry ${path} is encrypted.`);
    total += size;
    if (total > MAX_UNPACKED_BYTES) {
      throw new UnsupportedError('open a zip that unpacks to over 2 GiB, since it works in memory');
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

// The writer is our own: yazl takes quadratic time in the number of entries, and would compress
// unchanged entries again. The sandbox's limits keep sizes below 4 GiB, so only the count needs zip64.

const LOCAL_HEADER = 0x04034b50;
const CENTRAL_HEADER = 0x02014b50;
const END = 0x06054b50;
const ZIP64_END = 0x06064b50;
const ZIP64_LOCATOR = 0x07064b50;
const UTF8_NAMES = 0x0800;

type Field = [bytes: 2 | 4 | 8, value: number];

/** A zip in the two pieces that package signatures hash. */
interface ZipParts {
  /** Each entry's local header and data. */
  records: Buffer;
  /** The central directory and the end records. */
  directory: Buffer;
}

export async function writeZip(entries: ZipEntry[]): Promise<Buffer> {
  const { records, directory } = await layOut(entries);
  return Buffer.concat([records, directory]);
}

export function measureLocalHeader({ path }: ZipEntry): number {
  return 30 + Buffer.byteLength(path);
}

async function layOut(entries: ZipEntry[]): Promise<ZipParts> {
  const files: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    entry.packed ??= await pack(entry.content);
    const { method, crc, size, data } = entry.packed;
    const name = Buffer.from(entry.path);
    // NuGet refuses a signature entry that has any flag.
    const flags = name.length === entry.path.length ? 0 : UTF8_NAMES;
    const shared = record(
      [2, 20],
      [2, flags],
      [2, method],
      [2, entry.dosTime],
      [2, entry.dosDate],
      [4, crc],
      [4, data.length],
      [4, size],
      [2, name.length],
      [2, 0],
    );
    const header = Buffer.concat([record([4, LOCAL_HEADER]), shared, name]);
    files.push(header, data);
    directory.push(
      Buffer.concat([
        record([4, CENTRAL_HEADER], [2, entry.madeBy]),
        shared,
        record([2, 0], [2, 0], [2, 0], [4, entry.attributes], [4, offset]),
        name,
      ]),
    );
    offset += header.length + data.length;
  }
  const index = Buffer.concat(directory);
  const end = endRecords(entries.length, index.length, offset);
  return { records: Buffer.concat(files), directory: Buffer.concat([index, ...end]) };
}

function endRecords(count: number, size: number, offset: number): Buffer[] {
  const short = Math.min(count, 0xffff);
  const end = record([4, END], [4, 0], [2, short], [2, short], [4, size], [4, offset], [2, 0]);
  if (count < 0xffff) return [end];
  return [
    record([4, ZIP64_END], [8, 44], [2, 45], [2, 45], [4, 0], [4, 0]),
    record([8, count], [8, count], [8, size], [8, offset]),
    record([4, ZIP64_LOCATOR], [4, 0], [8, offset + size], [4, 1]),
    end,
  ];
}

function record(...fields: Field[]): Buffer {
  const buffer = Buffer.alloc(fields.reduce((sum, [bytes]) => sum + bytes, 0));
  let at = 0;
  for (const [bytes, value] of fields) {
    buffer.writeUIntLE(value, at, Math.min(bytes, 6));
    at += bytes;
  }
  return buffer;
}

const deflate = promisify(zlib.deflateRaw);
const inflate = promisify(zlib.inflateRaw);

export const STORED = 0;
export const DEFLATED = 8;

/** An entry's bytes as they lie in the zip. */
interface PackedData {
  method: number;
  crc: number;
  size: number;
  data: Buffer;
}

async function pack(content: Buffer): Promise<PackedData> {
  const options = { level: 1, chunkSize: chooseChunkSize(content.length) };
  return { ...store(content), method: DEFLATED, data: await deflate(content, options) };
}

export function store(content: Buffer): PackedData {
  return { method: STORED, crc: zlib.crc32(content), size: content.length, data: content };
}

/** Checks the size and the CRC. */
async function unpack(packed: PackedData): Promise<Buffer> {
  const content = await unpackContent(packed);
  if (content.length !== packed.size) throw new Error('incorrect length check');
  if (zlib.crc32(content) !== packed.crc) throw new Error('incorrect data check');
  return content;
}

function unpackContent({ method, size, data }: PackedData): Buffer | Promise<Buffer> {
  if (method === STORED) return data;
  if (method !== DEFLATED) throw new UnsupportedError(`unpack compression method ${method}`);
  return inflate(data, { maxOutputLength: size + 1, chunkSize: chooseChunkSize(size) });
}

/** A result keeps its whole chunk alive, so the chunk is made to fit. */
function chooseChunkSize(size: number): number {
  return Math.min(size + 64, 2 ** 20);
}
