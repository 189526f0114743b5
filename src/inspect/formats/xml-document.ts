import { DOMParser, type Element } from '@xmldom/xmldom';

const DECLARATION = /^\s*<\?xml\s[^>]*>/;

/** The root element. Throws on bad XML, and on any entity but XML's own five. */
export function parseXml(xml: string): Element {
  const text = xml
    .replace(/^\uFEFF+/, '')
    // The declaration has done its work, and blank lines before it would be an error.
    .replace(DECLARATION, (declaration) => declaration.replace(/[^\r\n]/g, ''));
  let problem: string | undefined;
  const parser = new DOMParser({
    // The default follows XML 1.1, which also rewrites U+0085 and U+2028.
    normalizeLineEndings: (source) => source.replace(/\r\n?/g, '\n'),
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
