// Written by hand: yazl takes quadratic time in the number of entries, and would compress
// unchanged entries again. The sandbox's limits keep sizes below 4 GiB, so only the count needs zip64.
import { pack } from './deflate.js';
import type { ZipEntry } from './zip-read.js';

const LOCAL_HEADER = 0x04034b50;
const CENTRAL_HEADER = 0x02014b50;
const END = 0x06054b50;
const ZIP64_END = 0x06064b50;
const ZIP64_LOCATOR = 0x07064b50;
const UTF8_NAMES = 0x0800;

type Field = [bytes: 2 | 4 | 8, value: number];

/** A zip in the two pieces that package signatures hash. */
export interface ZipParts {
  /** Each entry's local header and data. */
  records: Buffer;
  /** The central directory and the end records. */
  directory: Buffer;
}

export async function writeZip(entries: ZipEntry[]): Promise<Buffer> {
  const { files, directory } = await layOut(entries);
  return Buffer.concat([...files, directory]);
}

export async function zipParts(entries: ZipEntry[]): Promise<ZipParts> {
  const { files, directory } = await layOut(entries);
  return { records: Buffer.concat(files), directory };
}

export function localHeaderBytes({ path }: ZipEntry): number {
  return 30 + Buffer.byteLength(path);
}

async function layOut(entries: ZipEntry[]): Promise<{ files: Buffer[]; directory: Buffer }> {
  const files: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const { method, crc, size, data } = entry.packed ?? (await pack(entry.content));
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
  return { files, directory: Buffer.concat([index, ...end]) };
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
