import type { Element } from '@xmldom/xmldom';
import { DIRECTIVES, FILE_ELEMENTS } from './elements.js';
import { parseXml } from '../../formats/xml-document.js';

export const NAMESPACE = 'http://signpath.io/artifact-configuration/v1';
const DEEPEST_NESTING = 100;

export interface Parameter {
  name: string;
  required: boolean;
  defaultValue: string | undefined;
}

/** An element's name, and where it stands. */
export interface Tag {
  tag: string;
  line: number;
}

/**
 * A `path` with its match counts, as written: any of them can hold `${name}`. In a set, its tag
 * is `include`.
 */
export interface Selector extends Tag {
  path: string;
  minMatches: string;
  maxMatches: string | undefined;
}

/** A file or directory element, or a set of them. */
export interface Rule {
  /** The element's name without `-set`. */
  element: string;
  selectors: Selector[];
  /** Signatures for each match, without those of `children`. NaN where they cannot be counted. */
  signatures: number;
  children: Rule[];
  directives: Tag[];
  /** Child elements that we do not know, each with the paths that it names. */
  unknown: (Tag & { paths: string[] })[];
}

export interface Configuration {
  parameters: Parameter[];
  root: Rule;
  hasNamespace: boolean;
}

/** Throws, with a clause that says why, if `xml` is no configuration that we can read. */
export function parseConfiguration(xml: string): Configuration {
  const document = parseXml(xml);
  if (nameOf(document) !== 'artifact-configuration') {
    throw new Error(`its root is not <artifact-configuration> of ${NAMESPACE}`);
  }
  const children = childrenOf(document);
  const [root, ...more] = children.filter((child) => nameOf(child) !== 'parameters');
  if (!root || more.length > 0) throw new Error('it does not hold exactly one file element');
  const parameters = children
    .filter((child) => nameOf(child) === 'parameters')
    .flatMap(childrenOf)
    .filter((child) => nameOf(child) === 'parameter');
  return {
    parameters: parameters.map(readParameter),
    root: readRule(root, 0),
    hasNamespace: document.namespaceURI === NAMESPACE,
  };
}

function readParameter(element: Element): Parameter {
  return {
    name: element.getAttribute('name') ?? '',
    required: !/^\s*(false|0)\s*$/i.test(element.getAttribute('required') ?? ''),
    defaultValue: element.getAttribute('default-value') ?? undefined,
  };
}

function readRule(source: Element, depth: number): Rule {
  if (depth > DEEPEST_NESTING) throw new Error(`it nests more than ${DEEPEST_NESTING} deep`);
  const element = nameOf(source).replace(/-set$/, '');
  const isSet = element !== nameOf(source);
  const rule: Rule = {
    element,
    selectors: isSet ? [] : [readSelector(source)],
    signatures: 0,
    children: [],
    directives: [],
    unknown: [],
  };
  const body = childrenOf(source).flatMap((child) =>
    isSet && nameOf(child) === 'for-each' ? childrenOf(child) : [child],
  );
  for (const child of body) {
    const tag = nameOf(child);
    const signatures = DIRECTIVES.get(tag);
    if (signatures !== undefined) {
      rule.signatures += signatures;
      rule.directives.push(tagOf(child));
    } else if (isSet && tag === 'include') rule.selectors.push(readSelector(child));
    else if (isRule(tag)) rule.children.push(readRule(child, depth + 1));
    else rule.unknown.push({ ...tagOf(child), paths: pathsOf(child) });
  }
  return rule;
}

function readSelector(element: Element): Selector {
  return {
    ...tagOf(element),
    path: element.getAttribute('path') ?? '',
    minMatches: element.getAttribute('min-matches') ?? '1',
    maxMatches: element.getAttribute('max-matches') ?? undefined,
  };
}

function tagOf(element: Element): Tag {
  return { tag: nameOf(element), line: element.lineNumber ?? 0 };
}

function pathsOf(element: Element): string[] {
  const includes = childrenOf(element).filter((child) => nameOf(child) === 'include');
  return [element, ...includes].flatMap((each) => each.getAttribute('path') ?? []);
}

function isRule(tag: string): boolean {
  const element = tag.replace(/-set$/, '');
  return element === 'directory' || FILE_ELEMENTS.has(element);
}

/** The name without its prefix. One from another namespace is made to match none of ours. */
function nameOf({ namespaceURI, localName, tagName }: Element): string {
  const name = localName ?? tagName;
  return !namespaceURI || namespaceURI === NAMESPACE ? name : `{${namespaceURI}}${name}`;
}

function childrenOf(element: Element): Element[] {
  return [...element.childNodes].filter(
    (node): node is Element => node.nodeType === node.ELEMENT_NODE,
  );
}
