import { isAscii, isUtf8 } from 'node:buffer';

/** The characters of the bytes 0x80 to 0x9f. Some Node versions decode these as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const ENCODINGS = new Map([
  [932, 'shift_jis'],
  [936, 'gbk'],
  [949, 'euc-kr'],
  [950, 'big5'],
  ...[874, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 1258].map(
    (page) => [page, `windows-${page}`] as const,
  ),
]);

export function decodeWindows1252(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
}

/** Text in a Windows code page. Tools on other systems write UTF-8 under the default one. */
export function decodeCodePage(bytes: Buffer, codePage = 0): string {
  const encoding = ENCODINGS.get(codePage);
  if (encoding && !isAscii(bytes)) return new TextDecoder(encoding).decode(bytes);
  return isUtf8(bytes) ? bytes.toString() : decodeWindows1252(bytes);
}

/** Text in UTF-16 or UTF-8, as its byte order mark says, without that mark. */
export function decodeMarked(bytes: Buffer): string {
  const isUtf16 = bytes.toString('hex', 0, 2) === 'fffe';
  const text = isUtf16 ? bytes.toString('utf16le') : decodeCodePage(bytes);
  return text.replace(/^\uFEFF/, '');
}
