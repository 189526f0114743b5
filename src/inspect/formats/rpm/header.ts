import { broken, type SignatureProblem } from '../problem.js';
import type { Reader } from '../reader.js';

const LEAD_BYTES = 96;
const MAGIC = '8eade801';
const INTRO_BYTES = 16;
const ENTRY_BYTES = 16;
/** rpm's own limits. */
const MOST_ENTRIES = 0xffff;
const MOST_VALUE_BYTES = 64 * 1024 ** 2;

/** One of the two tables of tags that come before the payload. */
export interface Header {
  start: number;
  end: number;
  /** Up to `most` bytes from the start of a tag's value. By default, as many as it has items. */
  read(tag: number, most?: number): Promise<Buffer | undefined>;
}

const damaged = (): SignatureProblem => broken("the package's header is damaged");

export async function readHeaders(file: Reader): Promise<{ signatures: Header; main: Header }> {
  const signatures = await readHeader(file, LEAD_BYTES);
  const main = await readHeader(file, Math.ceil(signatures.end / 8) * 8);
  return { signatures, main };
}

async function readHeader(file: Reader, start: number): Promise<Header> {
  const intro = await file.read(start, INTRO_BYTES);
  const count = intro.readUInt32BE(8);
  if (intro.toString('hex', 0, 4) !== MAGIC || count > MOST_ENTRIES) throw damaged();
  const index = await file.read(start + INTRO_BYTES, count * ENTRY_BYTES);
  const valuesStart = start + INTRO_BYTES + index.length;
  const end = valuesStart + intro.readUInt32BE(12);
  if (end > file.size) throw damaged();

  async function read(tag: number, most?: number): Promise<Buffer | undefined> {
    for (let at = 0; at < index.length; at += ENTRY_BYTES) {
      if (index.readUInt32BE(at) !== tag) continue;
      const valueStart = valuesStart + index.readUInt32BE(at + 8);
      const length = Math.min(most ?? index.readUInt32BE(at + 12), end - valueStart);
      if (length < 0 || length > MOST_VALUE_BYTES) throw damaged();
      return file.read(valueStart, length);
    }
    return undefined;
  }
  return { start, end, read };
}
