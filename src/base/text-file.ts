import { isUtf8 } from 'node:buffer';

/** A file's text, and the way back to the very same bytes. */
export interface TextFile {
  /** Without a byte order mark. */
  text: string;
  encode(text: string): Buffer;
}

export interface Edit {
  start: number;
  length: number;
  text: string;
}

export function decodeText(bytes: Buffer): TextFile {
  const [first, second] = bytes;
  const isWide = bytes.length % 2 === 0 && bytes.length > 0;
  const bigEndian = isWide && (first === 0 || (first === 0xfe && second === 0xff));
  const littleEndian = isWide && (second === 0 || (first === 0xff && second === 0xfe));
  // Latin-1 keeps every byte of any other code page.
  const narrow = isUtf8(bytes) ? 'utf8' : 'latin1';
  const encoding = bigEndian || littleEndian ? 'utf16le' : narrow;
  const inOrder = (raw: Buffer): Buffer => (bigEndian ? Buffer.from(raw).swap16() : raw);

  const whole = inOrder(bytes).toString(encoding);
  const mark = /^\ufeff*/.exec(whole)?.[0] ?? '';
  return {
    text: whole.slice(mark.length),
    encode: (text) => inOrder(Buffer.from(mark + text, encoding)),
  };
}

export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = '';
  let position = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(position, edit.start) + edit.text;
    position = edit.start + edit.length;
  }
  return result + text.slice(position);
}

/** The text of an XML document, in whatever encoding it was saved. */
export function decodeXml(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    // Before the declared encoding, which editors leave as it was when they save in another.
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const start = new TextDecoder().decode(bytes.subarray(0, 200));
    const declared = /encoding\s*=\s*["'](?!utf)([\w-]+)/i.exec(start)?.[1];
    return new TextDecoder(declared ?? 'windows-1252').decode(bytes);
  }
}
