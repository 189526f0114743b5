import { posix } from 'node:path';
import type { Element } from '@xmldom/xmldom';
import type { DigestName } from '../../base/digest-names.js';
import { decodePercent, shorten } from '../../base/text.js';
import type { ZipEntry } from '../../base/zip/listing.js';
import { compareText } from '../crypto/xml-signature.js';
import { broken } from '../verdict.js';
import { attributeOf, elementsIn, readXml } from '../xml-document.js';
import { digestOfPart, readPart, type Zip } from './zip.js';

export const CONTENT_TYPES_PART = '[content_types].xml';
export const ROOT_RELATIONSHIPS = '_rels/.rels';
const SIGNATURE_PART = /^package\/services\/digital-signature\/.*\.(psdor|psdsxs|cer|rels)$/;

/** One spelling for a part's name, which may be escaped and in any case, in the zip or in a URI. */
export function partName(name: string): string {
  return decodePercent(name.replace(/^\//, '')).toLowerCase();
}

export function isSignaturePart(name: string): boolean {
  return SIGNATURE_PART.test(name);
}

/** Whether signing adds the part or has to change it. */
export function isWrittenBySigning(name: string): boolean {
  return name === CONTENT_TYPES_PART || name === ROOT_RELATIONSHIPS || isSignaturePart(name);
}

/** The files of a package, by `partName`. */
export interface Parts {
  names: string[];
  /** Whether a name occurs twice, so that readers may differ on which part it means. */
  isAmbiguous: boolean;
  has(name: string): boolean;
  read(name: string): Promise<Buffer>;
  digest(name: string, algorithm: DigestName): Promise<Buffer>;
}

export function partsOf(zip: Zip): Parts {
  const files = zip.entries.filter(({ kind }) => kind !== 'folder');
  const entries = new Map(files.map((entry) => [partName(entry.name), entry]));
  const entryOf = (name: string): ZipEntry => {
    const entry = entries.get(name);
    if (!entry) throw broken(`the part ${shorten(name, 200)} is missing`);
    return entry;
  };
  return {
    names: [...entries.keys()],
    isAmbiguous: entries.size < files.length,
    has: (name) => entries.has(name),
    read: (name) => readPart(zip, entryOf(name)),
    digest: (name, algorithm) => digestOfPart(zip, entryOf(name), algorithm),
  };
}

/** Gives a part's content type in lower case. */
export type ContentTypes = (name: string) => string | undefined;

export async function readContentTypes(parts: Parts): Promise<ContentTypes> {
  const root = parts.has(CONTENT_TYPES_PART)
    ? readXml(await parts.read(CONTENT_TYPES_PART))
    : undefined;
  const typesBy = (element: string, key: string): Map<string, string> =>
    new Map(
      elementsIn(root, element).map((each) => [
        // The packager of Visual Studio Code writes extensions with their dot.
        partName(attributeOf(each, key).replace(/^\./, '')),
        attributeOf(each, 'ContentType').toLowerCase(),
      ]),
    );
  const byName = typesBy('Override', 'PartName');
  const byExtension = typesBy('Default', 'Extension');
  return (name) => byName.get(name) ?? byExtension.get(name.slice(name.lastIndexOf('.') + 1));
}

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
