// An artifact configuration: its elements, its parameters and its paths.
import { DOMParser, onErrorStopParsing, type Element as XmlElement } from '@xmldom/xmldom';
import { createFieldProblem } from './server.js';
import { digestNamed, type Digest } from './signer/key.js';

const NAMESPACE = 'http://signpath.io/artifact-configuration/v1';

export interface Element {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: Element[];
}

export interface Configuration {
  xml: string;
  parameters: Element[];
  /** The element that describes the artifact as a whole. */
  root: Element;
}

export function parseConfiguration(xml: string): Configuration {
  const document = parseXml(xml);
  if (document?.localName !== 'artifact-configuration' || document.namespaceURI !== NAMESPACE) {
    throw new Error(
      `An artifact configuration starts with <artifact-configuration xmlns="${NAMESPACE}">.`,
    );
  }
  const { children } = toElement(document);
  const [root, ...others] = children.filter(({ name }) => name !== 'parameters');
  if (!root || others.length > 0) {
    throw new Error('An artifact configuration holds exactly one file element.');
  }
  const parameters = children.find(({ name }) => name === 'parameters')?.children ?? [];
  return { xml, parameters, root };
}

function parseXml(xml: string): XmlElement | null {
  try {
    const parser = new DOMParser({ onError: onErrorStopParsing });
    return parser.parseFromString(xml.replace(/^\uFEFF/, ''), 'text/xml').documentElement;
  } catch (cause) {
    throw new Error(`The artifact configuration is not XML: ${(cause as Error).message}`, {
      cause,
    });
  }
}

function toElement(node: XmlElement): Element {
  return {
    name: node.localName ?? node.tagName,
    attributes: Object.fromEntries(Array.from(node.attributes, ({ name, value }) => [name, value])),
    children: Array.from(node.children, toElement),
  };
}

/** XML Schema has two spellings of a boolean. */
export function isTrue(value: string | undefined): boolean {
  return value === 'true' || value === '1';
}

/** Returns the directive's `hash-algorithm`, if it has one. */
export function digestOf({ name, attributes }: Element): Digest | undefined {
  const wanted = attributes['hash-algorithm'];
  if (wanted === undefined) return undefined;
  const digest = digestNamed(wanted);
  if (!digest) throw new Error(`<${name}> has the unknown hash-algorithm ${wanted}.`);
  return digest;
}

/** Returns the value of each declared parameter. Refuses unknown and missing ones. */
export function resolveParameters(
  { parameters }: Configuration,
  sent: Record<string, string>,
): Map<string, string> {
  const values = new Map(Object.entries(sent));
  for (const name of values.keys()) {
    if (parameters.some(({ attributes }) => attributes.name === name)) continue;
    throw createFieldProblem(
      `parameters.${name}`,
      'The artifact configuration has no such parameter.',
    );
  }
  for (const { attributes } of parameters) {
    const { name = '', required = 'true', 'default-value': fallback } = attributes;
    if (values.has(name)) continue;
    if (fallback === undefined && isTrue(required)) {
      throw createFieldProblem(`parameters.${name}`, 'The artifact configuration requires it.');
    }
    values.set(name, fallback ?? '');
  }
  return values;
}

/** Puts the values in place of `${name}`, in every attribute of the tree. */
export function substitute(element: Element, values: Map<string, string>): Element {
  const fill = (text = ''): string =>
    text.replace(/\$\{([^}]*)\}/g, (whole, name: string) => values.get(name) ?? whole);
  const attributes = Object.entries(element.attributes).map(
    ([key, text]) => [key, fill(text)] as const,
  );
  return {
    name: element.name,
    attributes: Object.fromEntries(attributes),
    children: element.children.map((child) => substitute(child, values)),
  };
}

/**
 * Returns the candidates under `folder` that the element's `path` names, held to its match counts.
 */
export function select<T extends { path: string }>(
  element: Element,
  folder: string,
  candidates: T[],
  spell: (path: string) => string,
): T[] {
  const { path, 'min-matches': min = '1', 'max-matches': max = '1' } = element.attributes;
  if (path === undefined) throw new Error(`A nested <${element.name}> needs a path.`);
  const pattern = compilePathPattern(path);
  const found = candidates.filter(
    (candidate) =>
      candidate.path.startsWith(folder) &&
      pattern.test(withSlash(spell(candidate.path.slice(folder.length)))),
  );
  if (found.length >= Number(min) && (max === 'unbounded' || found.length <= Number(max))) {
    return found;
  }
  throw new Error(
    `<${element.name} path="${path}"> has ${found.length} matches${folder && ` in ${folder}`}, ` +
      `but min-matches is ${min} and max-matches is ${max}.`,
  );
}

export function fitsName(path: string, name: string): boolean {
  return compilePathPattern(path).test(withSlash(name));
}

function withSlash(path: string): string {
  return path === '' || path.endsWith('/') ? path : `${path}/`;
}

/** Matches a path with a slash after every segment, so that `**` can stand for none. */
function compilePathPattern(path: string): RegExp {
  const segments = path.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.');
  const parts = segments.map((segment) =>
    segment === '**' ? '(?:[^/]+/)*' : `${segment.replace(/\[!?[^\]]+\]|\*+|\W/g, translate)}/`,
  );
  return new RegExp(`^${parts.join('')}$`, 'i');
}

function translate(token: string): string {
  if (token.startsWith('*')) return '[^/]*';
  if (token === '?') return '[^/]';
  if (token.length === 1) return `\\${token}`;
  const members = token.slice(1, -1).replaceAll('^', '\\^');
  return members.startsWith('!') ? `[^/${members.slice(1)}]` : `[${members}]`;
}
