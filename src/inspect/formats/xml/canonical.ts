// Only the canonicalizers of xml-crypto are used. Its verifier knows neither ECDSA nor the parts of
// a package, and would bring a second copy of the parser with it.
import type { Element, Node } from '@xmldom/xmldom';
import {
  C14nCanonicalization,
  C14nCanonicalizationWithComments,
} from 'xml-crypto/lib/c14n-canonicalization.js';
import {
  ExclusiveCanonicalization,
  ExclusiveCanonicalizationWithComments,
} from 'xml-crypto/lib/exclusive-canonicalization.js';
import { findAncestorNsForElement } from 'xml-crypto/lib/utils.js';
import { shorten } from '../../../base/text.js';
import { notChecked } from '../problem.js';
import { allElements, attributeOf, elementsIn, isElement } from './document.js';

const INCLUSIVE = 'http://www.w3.org/TR/2001/REC-xml-c14n-20010315';
const EXCLUSIVE = 'http://www.w3.org/2001/10/xml-exc-c14n#';
const CANONICALIZERS = new Map([
  [INCLUSIVE, C14nCanonicalization],
  [`${INCLUSIVE}#WithComments`, C14nCanonicalizationWithComments],
  [EXCLUSIVE, ExclusiveCanonicalization],
  [`${EXCLUSIVE}WithComments`, ExclusiveCanonicalizationWithComments],
] as [string, new () => Canonicalizer][]);

interface Name {
  prefix: string;
  namespaceURI: string | null;
  localName: string;
}

/** xml-crypto's own declarations are for the DOM of browsers. */
interface Canonicalizer {
  nsCompare(a: Name, b: Name): number;
  attrCompare(a: Name, b: Name): number;
  process(node: unknown, options: object): string;
}

export interface Canonicalization {
  algorithm: string;
  /** The prefixes that the exclusive algorithm keeps although they are not used. */
  prefixes: string[];
}

export const PLAIN: Canonicalization = { algorithm: INCLUSIVE, prefixes: [] };
export const WITH_COMMENTS: Canonicalization = { ...PLAIN, algorithm: `${INCLUSIVE}#WithComments` };

/** What a `Transform` or `CanonicalizationMethod` element asks for. */
export function canonicalizationIn(method: Element | undefined): Canonicalization {
  if (!method) return PLAIN;
  const [namespaces] = elementsIn(method, 'InclusiveNamespaces');
  const prefixes = attributeOf(namespaces, 'PrefixList').split(/\s+/).filter(Boolean);
  return { algorithm: attributeOf(method, 'Algorithm'), prefixes };
}

/** A reference into its own document drops comments, whatever its transform says. */
export function withoutComments({ algorithm, prefixes }: Canonicalization): Canonicalization {
  return {
    algorithm: algorithm.replace(/#WithComments$/, algorithm.startsWith(EXCLUSIVE) ? '#' : ''),
    prefixes,
  };
}

export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** The canonical form of the whole document that `root` is in. */
export function canonicalDocument(root: Element, method: Canonicalization): Buffer {
  return canonical(root.ownerDocument ?? root, root, method);
}

export function canonicalElement(element: Element, method: Canonicalization): Buffer {
  return canonical(element, element, method);
}

function canonical(node: Node, top: Element, { algorithm, prefixes }: Canonicalization): Buffer {
  const Kind = CANONICALIZERS.get(algorithm);
  if (!Kind) throw notChecked(`the XML transform ${shorten(algorithm, 80)} is not supported`);
  const canonicalizer = new Kind();
  // xml-crypto sorts prefixes by the locale, and joins a namespace to its name before comparing.
  canonicalizer.nsCompare = (a, b) => compareText(a.prefix, b.prefix);
  canonicalizer.attrCompare = (a, b) =>
    compareText(a.namespaceURI ?? '', b.namespaceURI ?? '') ||
    compareText(a.localName, b.localName);
  // It also throws on an empty CDATA section.
  for (const element of allElements(top)) {
    for (const child of Array.from(element.childNodes)) {
      if (child.nodeType === child.CDATA_SECTION_NODE && !child.nodeValue)
        element.removeChild(child);
    }
  }
  const text = canonicalizer.process(node, {
    ancestorNamespaces: isElement(node) ? findAncestorNsForElement(node) : [],
    inclusiveNamespacesPrefixList: prefixes,
  });
  return Buffer.from(text);
}
