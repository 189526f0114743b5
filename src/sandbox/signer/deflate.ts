// A gzip member is a deflate stream and its CRC-32, the two things that a zip entry needs. Going
// through it gets the CRC from zlib on every Node 20; `zlib.crc32` came only with 20.15.
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { Unsupported } from '../unsupported.js';

const gzip = promisify(zlib.gzip);
const gunzip = promisify(zlib.gunzip);

const GZIP_HEADER = Buffer.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);
// Below this, the trip to the thread pool costs more than the work.
const SMALL_BYTES = 64 * 1024;

export const STORED = 0;
export const DEFLATED = 8;

/** An entry's bytes as they lie in the zip. */
export interface Packed {
  method: number;
  crc: number;
  size: number;
  data: Buffer;
}

export async function pack(content: Buffer, level = 1): Promise<Packed> {
  const size = content.length;
  const isSmall = size < SMALL_BYTES;
  const member = isSmall
    ? zlib.gzipSync(content, smallOptions(size, level))
    : await gzip(content, { level, chunkSize: 2 ** 20 });
  const crc = member.readUInt32LE(member.length - 8);
  return { method: DEFLATED, crc, size, data: member.subarray(GZIP_HEADER.length, -8) };
}

export async function store(content: Buffer): Promise<Packed> {
  return { ...(await pack(content, 0)), method: STORED, data: content };
}

/** Checks the size and the CRC. */
export async function unpack({ method, crc, size, data }: Packed): Promise<Buffer> {
  if (method === STORED) {
    if ((await store(data)).crc !== crc) throw new Error('incorrect data check');
    return data;
  }
  if (method !== DEFLATED) throw new Unsupported(`unpack compression method ${method}`);
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc, 0);
  trailer.writeUInt32LE(size, 4);
  const member = Buffer.concat([GZIP_HEADER, data, trailer]);
  const options = { maxOutputLength: size + 1, chunkSize: Math.min(size + 64, 2 ** 20) };
  return size < SMALL_BYTES ? zlib.gunzipSync(member, options) : gunzip(member, options);
}

/** A result keeps its whole chunk alive, so the chunk is made to fit. */
function smallOptions(size: number, level: number): zlib.ZlibOptions {
  return { level, chunkSize: size + 64 };
}
