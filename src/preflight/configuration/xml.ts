import { DOMParser, type Element } from '@xmldom/xmldom';

const DECLARATION = /^\s*<\?xml\s[^>]*>/;

/** The root element. Throws on bad XML, and on any entity but XML's own five. */
export function parseXml(xml: string | Uint8Array): Element {
  const text = (typeof xml === 'string' ? xml : decode(xml))
    .replace(/^\uFEFF+/, '')
    // The declaration has done its work, and blank lines before it would be an error.
    .replace(DECLARATION, (declaration) => declaration.replace(/[^\r\n]/g, ''));
  let problem: string | undefined;
  const parser = new DOMParser({
    onError(level, message) {
      if (level === 'warning') return;
      problem ??= message;
      throw new Error(message);
    },
  });
  try {
    const root = parser.parseFromString(text, 'text/xml').documentElement;
    if (root) return root;
  } catch (error) {
    if (problem === undefined) throw error;
  }
  throw new Error(problem ?? 'it holds no element');
}

function decode(bytes: Uint8Array): string {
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
