// Builds hold thousands of unsigned XML files, so the parser is loaded only where it is needed.
import type { FileFormat, Probe } from '../format.js';
import { asciiOf, holdsAny } from '../scan.js';

const EXTENSIONS = /\.(xml|manifest|application|vsto)$/i;
/** With any byte order mark, and without the zeros of UTF-16. */
const DECLARATION = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?<\?xml\s/;

function isXml(probe: Probe): boolean {
  const head = probe.read(0, 256);
  if (DECLARATION.test(head.toString('latin1', 0, 16).replaceAll('\0', ''))) return true;
  return !probe.isZip && EXTENSIONS.test(probe.name) && asciiOf(head).startsWith('<');
}

export const xml: FileFormat = {
  title: 'an XML file',
  extensions: /\.xml$/i,
  isZip: false,
  element: 'xml-file',
  directive: 'xml-sign',
  detect: isXml,
  async verify(file, keys) {
    if (!(await holdsAny(file, ['</SignatureValue', ':SignatureValue']))) return [];
    return (await import('./check.js')).checkXml(file, keys);
  },
  isSameContent: async (sent, signed) => (await import('./compare.js')).isSameXml(sent, signed),
  open: undefined,
  hasTimestamps: false,
  metadata: async (file) => (await import('./document.js')).rootElementOf(file),
};
