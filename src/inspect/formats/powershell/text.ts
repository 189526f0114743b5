import { isAscii } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';
import { systemCode } from '../../../base/errors.js';
import { decodeCodePage } from '../../../base/text-file.js';
import { notChecked } from '../problem.js';
import { readHead, type Content } from '../reader.js';
import type { BlockEncoding } from './block.js';

// A script is hashed as UTF-16, with its byte order mark, whatever it is saved as.

export async function encodingOf(
  script: Content,
): Promise<{ block: BlockEncoding; hasMark: boolean }> {
  const head = await readHead(script, 3);
  const mark = head.toString('hex');
  if (mark.startsWith('feff')) throw notChecked('scripts in big-endian UTF-16 are not supported');
  const isUtf16 = mark.startsWith('fffe') || head[1] === 0;
  return { block: isUtf16 ? 'utf16le' : 'latin1', hasMark: /^(fffe|efbbbf)/.test(mark) };
}

export async function* fromUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const decoder = new StringDecoder('utf8');
  for await (const chunk of chunks) yield Buffer.from(decoder.write(chunk), 'utf16le');
  yield Buffer.from(decoder.end(), 'utf16le');
}

export async function* fromWindows1252(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) yield Buffer.from(decodeCodePage(chunk, 1252), 'utf16le');
}

export async function isValidUtf8(chunks: AsyncIterable<Buffer>): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  try {
    for await (const chunk of chunks) decoder.decode(chunk, { stream: true });
    decoder.decode();
    return true;
  } catch (error) {
    if (systemCode(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') return false;
    throw error;
  }
}

export async function isAllAscii(chunks: AsyncIterable<Buffer>): Promise<boolean> {
  for await (const chunk of chunks) if (!isAscii(chunk)) return false;
  return true;
}
