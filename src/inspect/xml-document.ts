import { DOMParser, type Element, type Node } from '@xmldom/xmldom';
import { getMessage } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { decodeText } from '../base/text-file.js';
import { formatCount, shorten } from '../base/text.js';
import { readWhole, type Reader } from './reader.js';
import { createBrokenError, createUncheckedError, VerificationError } from './verdict.js';

const DECLARATION = /^\s*<\?xml\s[^>]*>/;

/** Returns the root element. Throws on bad XML, and on any entity but XML's own five. */
export function parseXml(xml: string): Element {
  refuseOversized(xml);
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

/** The parser's tree takes hundreds of times the size of a dense text. */
function refuseOversized(xml: string): void {
  if (xml.length > LIMITS.xmlBytes)
    throw createUncheckedError(`the XML is over the limit of ${LIMITS.xmlBytes / 1024 ** 2} MiB`);
  const nodes = /<[^/]|=\s*["']/g;
  for (let count = 0; nodes.test(xml); count++) {
    if (count === LIMITS.xmlNodes)
      throw createUncheckedError(
        `the XML is over the limit of ${formatCount(LIMITS.xmlNodes)} elements and attributes`,
      );
  }
}

export async function readXmlFile(file: Reader): Promise<Element> {
  return readXml(await readWhole(file, LIMITS.xmlBytes));
}

/** Returns the root element. */
export function readXml(bytes: Buffer): Element {
  const { text } = decodeText(bytes);
  // Such declarations add attributes and text, and the parser does not apply them.
  if (/<!(?:ENTITY|ATTLIST)\s/.test(text) && text.includes('<!DOCTYPE')) {
    throw createUncheckedError('XML that declares entities or attributes is not supported');
  }
  try {
    return parseXml(text);
  } catch (error) {
    if (error instanceof VerificationError) throw error;
    throw createBrokenError(`the XML is malformed (${shorten(getMessage(error), 80)})`);
  }
}

export async function readRootElement(file: Reader): Promise<Record<string, string>> {
  const root = await readXmlFile(file);
  return {
    'root-element-name': root.localName ?? '',
    'root-element-namespace': root.namespaceURI ?? '',
  };
}

export function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

/** Returns the child elements, or those of one local name. */
export function listChildElements(parent: Element | undefined, name?: string): Element[] {
  const elements = Array.from(parent?.childNodes ?? []).filter(isElement);
  return elements.filter(({ localName }) => name === undefined || localName === name);
}

/** `root` and every element in it, in the order of the document. */
export function listAllElements(root: Element): Element[] {
  const found: Element[] = [];
  const visit = (element: Element, depth: number): void => {
    if (depth > LIMITS.xmlDepth)
      throw createUncheckedError(
        `the XML is nested too deeply, past the limit of ${LIMITS.xmlDepth} levels`,
      );
    found.push(element);
    for (const child of listChildElements(element)) visit(child, depth + 1);
  };
  visit(root, 0);
  return found;
}

export function getAttribute(element: Element | undefined, name: string): string {
  return element?.getAttribute(name) ?? '';
}

export function decodeBase64Content(element: Element | undefined): Buffer {
  return Buffer.from(element?.textContent ?? '', 'base64');
}
