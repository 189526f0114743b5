import type { Element, Node } from '@xmldom/xmldom';
import { messageOf } from '../../../base/errors.js';
import { decodeText } from '../../../base/text-file.js';
import { shorten } from '../../../base/text.js';
import { broken, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import { readWhole } from '../scan.js';
import { parseXml } from '../xml-document.js';

/** Four times what the service signs. A tree takes up to a hundred times the size of its text. */
export const MOST_XML_BYTES = 8 * 1024 ** 2;
/** The canonicalizers call themselves for each level. */
const MOST_DEPTH = 500;

export async function readXmlFile(file: Reader): Promise<Element> {
  return readXml(await readWhole(file, MOST_XML_BYTES));
}

/** The root element. */
export function readXml(bytes: Buffer): Element {
  const text = decode(bytes);
  // Such declarations add attributes and text, and the parser does not apply them.
  if (/<!(?:ENTITY|ATTLIST)\s/.test(text) && text.includes('<!DOCTYPE')) {
    throw notChecked('XML that declares entities or attributes is not supported');
  }
  try {
    return parseXml(text);
  } catch (error) {
    throw broken(`the XML is malformed (${shorten(messageOf(error), 80)})`);
  }
}

function decode(bytes: Buffer): string {
  try {
    return decodeText(bytes).text;
  } catch {
    throw notChecked('the encoding of the XML is not supported');
  }
}

export async function rootElementOf(file: Reader): Promise<Record<string, string>> {
  const root = await readXmlFile(file);
  return {
    'root-element-name': root.localName ?? '',
    'root-element-namespace': root.namespaceURI ?? '',
  };
}

export function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

/** The child elements, or those of one local name. */
export function elementsIn(parent: Element | undefined, name?: string): Element[] {
  const elements = Array.from(parent?.childNodes ?? []).filter(isElement);
  return elements.filter(({ localName }) => name === undefined || localName === name);
}

/** `root` and every element in it, in the order of the document. */
export function allElements(root: Element): Element[] {
  const found: Element[] = [];
  const visit = (element: Element, depth: number): void => {
    if (depth > MOST_DEPTH) throw notChecked('the XML is nested too deeply');
    found.push(element);
    for (const child of elementsIn(element)) visit(child, depth + 1);
  };
  visit(root, 0);
  return found;
}

export function attributeOf(element: Element | undefined, name: string): string {
  return element?.getAttribute(name) ?? '';
}

export function base64In(element: Element | undefined): Buffer {
  return Buffer.from(element?.textContent ?? '', 'base64');
}
