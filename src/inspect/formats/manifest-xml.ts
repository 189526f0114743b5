import type { Element } from '@xmldom/xmldom';
import { messageOf } from '../../base/errors.js';
import { decodeText } from '../../base/text-file.js';
import { broken, notChecked } from './problem.js';

const MOST_XML_BYTES = 8 * 1024 ** 2;

/** All elements of a package's XML manifest in their order, the root first. */
export async function elementsOf(manifest: Buffer): Promise<Element[]> {
  if (manifest.length > MOST_XML_BYTES) throw notChecked('its manifest is too large to read');
  // Most runs never need the XML parser, so they do not load it.
  const { parseXml } = await import('./xml-document.js');
  try {
    const root = parseXml(decodeText(manifest).text);
    return [root, ...root.getElementsByTagName('*')];
  } catch (error) {
    throw broken(`its manifest is not XML (${messageOf(error)})`);
  }
}
