import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { Unsupported } from '../unsupported.js';

const deflate = promisify(zlib.deflateRaw);
const inflate = promisify(zlib.inflateRaw);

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

export async function pack(content: Buffer): Promise<Packed> {
  const options = { level: 1, chunkSize: chunkSizeFor(content.length) };
  const isSmall = content.length < SMALL_BYTES;
  const data = isSmall ? zlib.deflateRawSync(content, options) : await deflate(content, options);
  return { ...store(content), method: DEFLATED, data };
}

export function store(content: Buffer): Packed {
  return { method: STORED, crc: zlib.crc32(content), size: content.length, data: content };
}

/** Checks the size and the CRC. */
export async function unpack(packed: Packed): Promise<Buffer> {
  const content = await contentOf(packed);
  if (content.length !== packed.size) throw new Error('incorrect length check');
  if (zlib.crc32(content) !== packed.crc) throw new Error('incorrect data check');
  return content;
}

function contentOf({ method, size, data }: Packed): Buffer | Promise<Buffer> {
  if (method === STORED) return data;
  if (method !== DEFLATED) throw new Unsupported(`unpack compression method ${method}`);
  const options = { maxOutputLength: size + 1, chunkSize: chunkSizeFor(size) };
  return size < SMALL_BYTES ? zlib.inflateRawSync(data, options) : inflate(data, options);
}

/** A result keeps its whole chunk alive, so the chunk is made to fit. */
function chunkSizeFor(size: number): number {
  return Math.min(size + 64, 2 ** 20);
}
