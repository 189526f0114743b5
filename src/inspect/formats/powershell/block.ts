import { malformed, oversized } from '../../crypto/cms/der.js';
import { broken, BYTES_FOLLOW } from '../problem.js';
import { streamAll, type Reader } from '../reader.js';
import type { CommentStyle } from './comment-style.js';

const BEGIN = 'SIG # Begin signature block';
const END = 'SIG # End signature block';
/** A script's signature has no page hashes, so a real block takes some tens of kilobytes. */
const MOST_BLOCK_BYTES = 4 * 1024 ** 2;

/** How the block is stored. It is ASCII, so `latin1` serves for UTF-8 and for code pages. */
export type BlockEncoding = 'latin1' | 'utf16le';

export interface SignatureBlock {
  /** Where the signed text ends, which is before the line break that opens the block. */
  start: number;
  blob: Buffer;
}

/** Reads the script's last signature block. An earlier one is part of the signed text. */
export async function readBlock(
  reader: Reader,
  { open, close }: CommentStyle,
  encoding: BlockEncoding,
): Promise<SignatureBlock | undefined> {
  const encode = (text: string): Buffer => Buffer.from(text, encoding);
  const beginLine = open + BEGIN + close;
  const endLine = open + END + close;
  const lineFeedAt = await findLast(reader, [
    encode(`\n${beginLine}\r`),
    encode(`\n${beginLine}\n`),
  ]);
  if (lineFeedAt === undefined) return undefined;

  const start = Math.max(lineFeedAt - encode('\r').length, 0);
  const bytes = await reader.read(start, Math.min(reader.size - start, MOST_BLOCK_BYTES));
  const text = bytes.toString(encoding);
  const endLineAt = text.indexOf(`\n${endLine}`);
  if (endLineAt === -1) {
    throw bytes.length === MOST_BLOCK_BYTES
      ? oversized()
      : broken('the signature block has no end');
  }
  const block = text.slice(0, endLineAt + `\n${endLine}\r\n`.length);
  if (/(?<!\r)\n/.test(block) || !block.endsWith('\r\n')) {
    throw broken('the lines of the signature block do not all end in CRLF, as Windows needs');
  }
  if (start + encode(block).length < reader.size) throw broken(BYTES_FOLLOW);

  const base64 = block
    .split('\r\n')
    .slice(2, -2)
    .map((line) => {
      const data = line.slice(open.length, line.length - close.length);
      if (line !== open + data + close) throw broken('the signature block holds other text');
      return data;
    })
    .join('');
  const blob = Buffer.from(base64, 'base64');
  // Node skips what is not base64, and PowerShell would run it.
  if (blob.toString('base64') !== base64) throw malformed();
  return { start, blob };
}

/** Where the last of `needles` starts in the file. */
async function findLast(reader: Reader, needles: Buffer[]): Promise<number | undefined> {
  const overlap = Math.max(...needles.map(({ length }) => length)) - 1;
  let found: number | undefined;
  let carried = Buffer.alloc(0);
  let position = 0;
  for await (const chunk of streamAll(reader)) {
    const window = Buffer.concat([carried, chunk]);
    const index = Math.max(...needles.map((needle) => window.lastIndexOf(needle)));
    if (index !== -1) found = position - carried.length + index;
    carried = window.subarray(-overlap);
    position += chunk.length;
  }
  return found;
}
