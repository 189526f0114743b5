// Builds hold thousands of unsigned XML files, so the parser is loaded only where it is needed.
import { decodeText } from '../../../base/text-file.js';
import type { FileFormat, Probe } from '../format.js';
import { holdsAny } from '../scan.js';

const EXTENSIONS = /\.(xml|manifest|application|vsto)$/i;

function isXml(probe: Probe): boolean {
  const { text } = decodeText(probe.read(0, 256));
  return /^<\?xml\s/.test(text) || (EXTENSIONS.test(probe.name) && /^\s*</.test(text));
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
