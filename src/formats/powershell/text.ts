import { isAscii } from 'node:buffer';
import { StringDecoder } from 'node:string_decoder';
import { systemCode } from '../../core/errors.js';

// A script is hashed as UTF-16, with its byte order mark, whatever it is saved as.

/** The characters of the bytes 0x80 to 0x9f. Some Node versions decode these as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

export async function* fromUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const decoder = new StringDecoder('utf8');
  for await (const chunk of chunks) yield Buffer.from(decoder.write(chunk), 'utf16le');
  yield Buffer.from(decoder.end(), 'utf16le');
}

export async function* fromWindows1252(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    const text = chunk
      .toString('latin1')
      .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
    yield Buffer.from(text, 'utf16le');
  }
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
