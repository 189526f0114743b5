// Reads an artifact configuration into rules, and tells two configurations apart.
import { readFile, stat } from 'node:fs/promises';
import type { Element } from '@xmldom/xmldom';
import { diffArrays } from 'diff';
import { getMessage, SignstepError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { spellOption } from '../base/spelling.js';
import { decodeText } from '../base/text-file.js';
import { formatBytes, listLines, shorten } from '../base/text.js';
import { parseXml } from '../inspect/index.js';
import { DIRECTIVES, FILE_ELEMENTS, getRestrictions } from './schema.js';

export const NAMESPACE = 'http://signpath.io/artifact-configuration/v1';
const DEEPEST_NESTING = 100;
const SHOWN_CHANGES = 60;
/** Past this many differences, all of both configurations counts as different. */
const MOST_EDITS = 1000;
const COMMON_ATTRIBUTES = ['path', 'min-matches', 'max-matches', 'ui-multifile-upload'];
const OLDER_SPELLINGS = new Map([
  ['productName', 'product-name'],
  ['productVersion', 'product-version'],
]);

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
  /** The metadata that its files must have, such as `product-name`. */
  restrictions: Map<string, string>;
}

interface OrderedTag extends Tag {
  /** Its place among its siblings. */
  order: number;
}

/** A file or directory element, or a set of them. */
export interface Rule extends OrderedTag {
  /** The element's name without `-set`. */
  element: string;
  selectors: Selector[];
  /** Signatures for each match, without those of `children`. NaN where they cannot be counted. */
  signatures: number;
  children: Rule[];
  directives: (OrderedTag & { attributes: ReadonlyMap<string, string> })[];
  /** Child elements that we do not know, each with the paths that it names. */
  unknown: (Tag & { paths: string[] })[];
  unknownAttributes: { name: string; line: number }[];
}

export interface Configuration {
  parameters: Parameter[];
  root: Rule;
  hasNamespace: boolean;
}

/** Throws, with a clause that says why, if `xml` is no configuration that we can read. */
export function parseConfiguration(xml: string): Configuration {
  refuseLarge(xml.length);
  const document = parseXml(xml);
  if (nameOf(document) !== 'artifact-configuration') {
    throw new Error(`its root is not <artifact-configuration> of ${NAMESPACE}`);
  }
  const children = [...document.children];
  const [root, ...more] = children.filter((child) => nameOf(child) !== 'parameters');
  if (!root || more.length > 0) throw new Error('it does not hold exactly one file element');
  const parameters = children
    .filter((child) => nameOf(child) === 'parameters')
    .flatMap((child) => [...child.children])
    .filter((child) => nameOf(child) === 'parameter');
  return {
    parameters: parameters.map(readParameter),
    root: readRule(root, 0, 0),
    hasNamespace: document.namespaceURI === NAMESPACE,
  };
}

function refuseLarge(bytes: number): void {
  if (bytes <= LIMITS.configurationBytes) return;
  throw new Error(`it is over the limit of ${formatBytes(LIMITS.configurationBytes)}`);
}

function readParameter(element: Element): Parameter {
  return {
    name: element.getAttribute('name') ?? '',
    required: !/^\s*(false|0)\s*$/i.test(element.getAttribute('required') ?? ''),
    defaultValue: element.getAttribute('default-value') ?? undefined,
  };
}

export const REFERENCE = /\$\{([\w.-]{1,100})\}/g;

/** A reference to a parameter without a value stays as it is. */
export function fillIn(text: string, values: ReadonlyMap<string, string>): string {
  return text.replace(REFERENCE, (reference, name: string) => values.get(name) ?? reference);
}

export function flattenRules(rule: Rule): Rule[] {
  return [rule, ...rule.children.flatMap(flattenRules)];
}

function readRule(source: Element, order: number, depth: number): Rule {
  if (depth > DEEPEST_NESTING) throw new Error(`it nests more than ${DEEPEST_NESTING} deep`);
  const element = nameOf(source).replace(/-set$/, '');
  const isSet = element !== nameOf(source);
  const rule: Rule = {
    ...toTag(source),
    order,
    element,
    selectors: isSet ? [] : [readSelector(source, element)],
    signatures: 0,
    children: [],
    directives: [],
    unknown: [],
    unknownAttributes: listUnknownAttributes(source, element),
  };
  const body = [...source.children].flatMap((child) =>
    isSet && nameOf(child) === 'for-each' ? [...child.children] : [child],
  );
  for (const [index, child] of body.entries()) {
    const tag = nameOf(child);
    const signatures = DIRECTIVES.get(tag);
    if (signatures !== undefined) {
      rule.signatures += signatures;
      rule.directives.push({
        ...toTag(child),
        order: index,
        attributes: new Map(listAttributes(child)),
      });
    } else if (isSet && tag === 'include') {
      rule.selectors.push(readSelector(child, element, source));
      rule.unknownAttributes.push(...listUnknownAttributes(child, element));
    } else if (isRule(tag)) {
      rule.children.push(readRule(child, index, depth + 1));
    } else {
      rule.unknown.push({ ...toTag(child), paths: listPaths(child) });
    }
  }
  return rule;
}

/** The restrictions on an `<include>` override those on its `set`. */
function readSelector(source: Element, element: string, set?: Element): Selector {
  const attributes = [...(set ? listAttributes(set) : []), ...listAttributes(source)];
  return {
    ...toTag(source),
    path: source.getAttribute('path') ?? '',
    minMatches: source.getAttribute('min-matches') ?? '1',
    maxMatches: source.getAttribute('max-matches') ?? undefined,
    restrictions: new Map(attributes.filter(([name]) => getRestrictions(element).includes(name))),
  };
}

function listUnknownAttributes(source: Element, element: string): Rule['unknownAttributes'] {
  const known = [...COMMON_ATTRIBUTES, ...getRestrictions(element)];
  return listAttributes(source)
    .filter(([name]) => !known.includes(name))
    .map(([name]) => ({ name, line: source.lineNumber ?? 0 }));
}

function listAttributes(element: Element): [name: string, value: string][] {
  return [...element.attributes]
    .filter(({ namespaceURI }) => !namespaceURI)
    .map(({ name, value }) => [OLDER_SPELLINGS.get(name) ?? name, value]);
}

function toTag(element: Element): Tag {
  return { tag: nameOf(element), line: element.lineNumber ?? 0 };
}

function listPaths(element: Element): string[] {
  const includes = [...element.children].filter((child) => nameOf(child) === 'include');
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
/**
 * Returns the XML in `artifact-configuration-file`. Throws unless it is an artifact configuration.
 */
export async function readConfigurationFile(path: string): Promise<string> {
  let xml: string;
  try {
    refuseLarge((await stat(path)).size);
    xml = decodeText(await readFile(path)).text;
  } catch (cause) {
    const message = `${spellOption('artifact-configuration-file')} cannot be read: ${getMessage(cause)}`;
    const hint =
      'Check the path, and that the repository is checked out. signstep init writes such a file.';
    throw new SignstepError('usage', message, { hint, cause });
  }
  try {
    if (!parseConfiguration(xml).hasNamespace) throw new Error('its root element has no xmlns');
    return xml;
  } catch (cause) {
    const message = `${path} is not an artifact configuration: ${shorten(getMessage(cause), 200)}.`;
    const hint = `It must be XML with one file element inside <artifact-configuration xmlns="${NAMESPACE}">.`;
    throw new SignstepError('usage', message, { hint, cause });
  }
}

/**
 * Returns the elements in which two configurations differ: `-` marks those of `before` only, and
 * `+` those of `after` only. Returns undefined if only layout, comments or the order of attributes
 * differ.
 */
export function describeDifference(before: string, after: string): string | undefined {
  const old = renderLines(parseXml(before));
  const now = renderLines(parseXml(after));
  const parts = diffArrays(old, now, { maxEditLength: MOST_EDITS }) ?? [
    { removed: true, added: false, value: old },
    { removed: false, added: true, value: now },
  ];
  const changes = parts
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) => value.map((line) => `${added ? '+' : '-'} ${line}`));
  return changes.length > 0 ? listLines(changes, SHOWN_CHANGES) : undefined;
}

/** Returns a line for each element, indented by its depth. */
function renderLines(element: Element, indent = ''): string[] {
  // Attributes with a namespace declare prefixes, or tell an editor where the schema is.
  const attributes = [...element.attributes]
    .filter(({ namespaceURI }) => !namespaceURI)
    .map(({ name, value }) => ` ${name}="${value.replaceAll('"', '&quot;')}"`);
  const line = `${indent}<${element.localName ?? element.tagName}${attributes.sort().join('')}>`;
  return [line, ...[...element.children].flatMap((child) => renderLines(child, `${indent}  `))];
}
