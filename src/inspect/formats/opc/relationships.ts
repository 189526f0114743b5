import { posix } from 'node:path';
import type { Element } from '@xmldom/xmldom';
import { compareText } from '../xml/canonical.js';
import { attributeOf, elementsIn, readXml } from '../xml/document.js';
import { partName } from './names.js';
import type { Parts } from './parts.js';

const NAMESPACE = 'http://schemas.openxmlformats.org/package/2006/relationships';
export const OF_SIGNATURES = `${NAMESPACE}/digital-signature/`;

export interface Relationship {
  id: string;
  type: string;
  /** The name of a part, or a URI outside the package. */
  target: string;
  element: Element;
}

/** The relationships in the part `name`, such as `a/_rels/b.xml.rels`. None if it is not there. */
export async function readRelationships(parts: Parts, name: string): Promise<Relationship[]> {
  if (!parts.has(name)) return [];
  const folder = posix.dirname(posix.dirname(name));
  return elementsIn(readXml(await parts.read(name))).map((element) => {
    const target = attributeOf(element, 'Target');
    const isExternal = attributeOf(element, 'TargetMode') === 'External';
    return {
      id: attributeOf(element, 'Id'),
      type: attributeOf(element, 'Type'),
      target: isExternal ? target : partName(posix.resolve('/', folder, target)),
      element,
    };
  });
}

export function relationshipsPartOf(source: string): string {
  return posix.join(posix.dirname(source), '_rels', `${posix.basename(source)}.rels`);
}

export function isOfContent({ type }: Relationship): boolean {
  return !type.startsWith(OF_SIGNATURES);
}

/** Those that a relationships transform picks, by ID or by type. */
export function selectRelationships(all: Relationship[], transform: Element): Relationship[] {
  const picked = (name: string, attribute: string): Set<string> =>
    new Set(elementsIn(transform, name).map((each) => attributeOf(each, attribute)));
  const ids = picked('RelationshipReference', 'SourceId');
  const types = picked('RelationshipsGroupReference', 'SourceType');
  return all.filter(({ id, type }) => ids.has(id) || types.has(type));
}

/** What the transform of ECMA-376 part 2 makes of them. */
export function transformRelationships(selected: Relationship[]): Element {
  const root = readXml(Buffer.from(`<Relationships xmlns="${NAMESPACE}"/>`));
  for (const { element } of selected.toSorted((a, b) => compareText(a.id, b.id))) {
    const copy = root.ownerDocument?.createElementNS(NAMESPACE, 'Relationship');
    if (!copy) continue;
    copy.setAttribute('TargetMode', element.getAttribute('TargetMode') ?? 'Internal');
    for (const name of ['Id', 'Target', 'Type'])
      copy.setAttribute(name, attributeOf(element, name));
    root.appendChild(copy);
  }
  return root;
}
