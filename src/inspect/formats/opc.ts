import { posix } from 'node:path';
import type { Element } from '@xmldom/xmldom';
import { groupBy } from '../../base/collections.js';
import { decodePercent, shorten } from '../../base/text.js';
import type { ZipEntry } from '../../base/zip/reader.js';
import { digestOfPart, readPart, withZip, defineZipPackage, type Zip } from '../containers/zip.js';
import { computeDigest, type DigestName } from '../../base/digests.js';
import { checkWithKnownKeys } from '../crypto/keys.js';
import {
  canonicalizeDocument,
  checkElementReference,
  checkSignedInfo,
  compareText,
  readLastTransform,
  readReference,
  readSignedReferences,
  type Reference,
} from '../crypto/xml-signature.js';
import { createBrokenError, createUncheckedError, type Signature } from '../verdict.js';
import { getAttribute, listChildElements, readXml } from '../xml-document.js';
import type { FileFormat, KeySource, Probe } from './format.js';

async function checkOpc(parts: Parts, keys: KeySource): Promise<Signature[]> {
  const [origin] = await listTargets(parts, ROOT_RELATIONSHIPS, 'origin');
  const names = origin ? await listTargets(parts, getRelationshipsPart(origin), 'signature') : [];
  if (parts.names.some((name) => name.endsWith('.psdsxs') && !names.includes(name))) {
    throw createBrokenError('the package does not refer to its signature');
  }
  if (names.length === 0) return [];
  if (!names.every(isSignaturePart))
    throw createUncheckedError('its signature is in an unusual place');
  if (parts.isAmbiguous) throw createBrokenError('two parts have the same name');
  return checkWithKnownKeys(names, (name) => checkSignaturePart(name, parts, keys));
}

async function listTargets(parts: Parts, name: string, kind: string): Promise<string[]> {
  const relationships = await readRelationships(parts, name);
  const wanted = relationships.filter(({ type }) => type === OF_SIGNATURES + kind);
  return [...new Set(wanted.map(({ target }) => target))];
}

async function checkSignaturePart(name: string, parts: Parts, keys: KeySource): Promise<Signature> {
  const signature = readXml(await parts.read(name));
  // Only a manifest in an object that is signed counts.
  const references = readSignedReferences(signature)
    .map((reference) => checkElementReference(reference, signature))
    .flatMap((object) => listChildElements(object, 'Manifest'))
    .flatMap((manifest) => listChildElements(manifest, 'Reference'))
    .map(readReference);
  await checkManifest(references, parts);

  const [certificatePart] = await listTargets(parts, getRelationshipsPart(name), 'certificate');
  const carried = certificatePart ? [await parts.read(certificatePart)] : [];
  return checkSignedInfo(signature, keys, carried);
}

// The list of parts in a package's signature.

const RELATIONSHIPS_TRANSFORM =
  'http://schemas.openxmlformats.org/package/2006/RelationshipTransform';
const RELATIONSHIPS_PART = /(^|\/)_rels\/[^/]*\.rels$/;
const TYPE_QUERY = '?ContentType=';
const MOST_REFERENCES_TO_A_PART = 8;

/** Checks each part that `references` list, and that they leave nothing out. */
export async function checkManifest(references: Reference[], parts: Parts): Promise<void> {
  const typeOf = await readContentTypes(parts);
  const byPart = groupBy(references, ({ uri }) =>
    normalizePartName(uri?.split(TYPE_QUERY)[0] ?? ''),
  );
  for (const [name, ofPart] of byPart) {
    if (ofPart.length > MOST_REFERENCES_TO_A_PART)
      throw createUncheckedError('the signature has too many references');
    for (const reference of ofPart) {
      if (!(await digestOfReference(name, reference, parts)).equals(reference.value)) {
        throw createBrokenError(`the part ${shorten(name, 200)} is not what was signed`);
      }
      const signedType = reference.uri?.split(TYPE_QUERY)[1];
      if (signedType && normalizePartName(signedType) !== typeOf(name)) {
        throw createBrokenError(`the content type of ${shorten(name, 200)} is not what was signed`);
      }
    }
  }
  for (const name of parts.names) {
    if (!(await isCovered(name, byPart.get(name) ?? [], parts))) {
      throw createBrokenError(`the signature does not cover ${shorten(name, 200)}`);
    }
  }
}

function hasRelationshipTransform({ transforms }: Reference): boolean {
  return getAttribute(transforms[0], 'Algorithm') === RELATIONSHIPS_TRANSFORM;
}

async function digestOfReference(
  name: string,
  reference: Reference,
  parts: Parts,
): Promise<Buffer> {
  const { transforms, digest } = reference;
  const [first, ...rest] = transforms;
  if (!first) return parts.digest(name, digest);
  if (!hasRelationshipTransform(reference)) {
    return computeDigest(
      digest,
      canonicalizeDocument(readXml(await parts.read(name)), readLastTransform(transforms)),
    );
  }
  const selected = selectRelationships(await readRelationships(parts, name), first);
  return computeDigest(
    digest,
    canonicalizeDocument(transformRelationships(selected), readLastTransform(rest)),
  );
}

async function isCovered(name: string, references: Reference[], parts: Parts): Promise<boolean> {
  // Content types are signed with each part.
  if (name === CONTENT_TYPES_PART || isSignaturePart(name)) return true;
  if (!references.every(hasRelationshipTransform)) return true;
  if (!RELATIONSHIPS_PART.test(name)) return false;
  const all = await readRelationships(parts, name);
  const selected = new Set(
    references.flatMap(({ transforms: [first] }) => (first ? selectRelationships(all, first) : [])),
  );
  return all.filter(isOfContent).every((relationship) => selected.has(relationship));
}

/** Compares the two parts that signing has to change. The others are compared as files. */
async function isSamePackage(before: Parts, after: Parts): Promise<boolean> {
  if ((await listRelationships(before)) !== (await listRelationships(after))) return false;

  const typeBefore = await readContentTypes(before);
  const typeAfter = await readContentTypes(after);
  for (const name of before.names) {
    if (isWrittenBySigning(name) || !after.has(name)) continue;
    if (typeBefore(name) !== typeAfter(name))
      throw createUncheckedError(`the content type of ${name} has changed`);
  }
  return true;
}

async function listRelationships(parts: Parts): Promise<string> {
  const relationships = await readRelationships(parts, ROOT_RELATIONSHIPS);
  const lines = relationships.filter(isOfContent).map(({ type, target }) => `${type} ${target}`);
  return lines.sort().join('\n');
}

const EXTENSIONS = /\.(vsix|hlkx|hckx|o?xps)$/i;

/** Office documents and many other files are OPC packages that nobody expects to be signed. */
function isOpc({ name, isZip, entryNames }: Probe): boolean {
  if (isZip && EXTENSIONS.test(name)) return true;
  if (!entryNames?.has('[Content_Types].xml')) return false;
  return (
    entryNames.has('extension.vsixmanifest') ||
    [...entryNames].map(normalizePartName).some(isSignaturePart)
  );
}

export const opc: FileFormat = {
  title: 'an OPC package',
  extensions: EXTENSIONS,
  isZip: true,
  element: 'opc-file',
  directive: 'opc-sign',
  detect: isOpc,
  verify: (file, keys) => withZip(file, (zip) => checkOpc(indexParts(zip), keys)),
  isSameContent: (sent, signed) =>
    withZip(sent, (before) =>
      withZip(signed, (after) => isSamePackage(indexParts(before), indexParts(after))),
    ),
  ...defineZipPackage((name) => isWrittenBySigning(normalizePartName(name)), {
    hasEncodedNames: true,
  }),
  needsTimestamp: true,
  hasPublicRoots: true,
};

const CONTENT_TYPES_PART = '[content_types].xml';
const ROOT_RELATIONSHIPS = '_rels/.rels';
const SIGNATURE_PART = /^package\/services\/digital-signature\/.*\.(psdor|psdsxs|cer|rels)$/;

/**
 * Returns one spelling for a part's name, which may be escaped and in any case, in the zip or in a
 * URI.
 */
function normalizePartName(name: string): string {
  return decodePercent(name.replace(/^\//, '')).toLowerCase();
}

function isSignaturePart(name: string): boolean {
  return SIGNATURE_PART.test(name);
}

/** Whether signing adds the part or has to change it. */
function isWrittenBySigning(name: string): boolean {
  return name === CONTENT_TYPES_PART || name === ROOT_RELATIONSHIPS || isSignaturePart(name);
}

/** The files of a package, by `normalizePartName`. */
export interface Parts {
  names: string[];
  /** Whether a name occurs twice, so that readers may differ on which part it means. */
  isAmbiguous: boolean;
  has(name: string): boolean;
  read(name: string): Promise<Buffer>;
  digest(name: string, algorithm: DigestName): Promise<Buffer>;
}

export function indexParts(zip: Zip): Parts {
  const files = zip.entries.filter(({ kind }) => kind !== 'folder');
  const entries = new Map(files.map((entry) => [normalizePartName(entry.name), entry]));
  const getEntry = (name: string): ZipEntry => {
    const entry = entries.get(name);
    if (!entry) throw createBrokenError(`the part ${shorten(name, 200)} is missing`);
    return entry;
  };
  return {
    names: [...entries.keys()],
    isAmbiguous: entries.size < files.length,
    has: (name) => entries.has(name),
    read: (name) => readPart(zip, getEntry(name)),
    digest: (name, algorithm) => digestOfPart(zip, getEntry(name), algorithm),
  };
}

/** Returns a part's content type in lower case. */
export type ContentTypes = (name: string) => string | undefined;

async function readContentTypes(parts: Parts): Promise<ContentTypes> {
  const root = parts.has(CONTENT_TYPES_PART)
    ? readXml(await parts.read(CONTENT_TYPES_PART))
    : undefined;
  const indexTypes = (element: string, key: string): Map<string, string> =>
    new Map(
      listChildElements(root, element).map((each) => [
        // The packager of Visual Studio Code writes extensions with their dot.
        normalizePartName(getAttribute(each, key).replace(/^\./, '')),
        getAttribute(each, 'ContentType').toLowerCase(),
      ]),
    );
  const byName = indexTypes('Override', 'PartName');
  const byExtension = indexTypes('Default', 'Extension');
  return (name) => byName.get(name) ?? byExtension.get(name.slice(name.lastIndexOf('.') + 1));
}

const NAMESPACE = 'http://schemas.openxmlformats.org/package/2006/relationships';
const OF_SIGNATURES = `${NAMESPACE}/digital-signature/`;

export interface Relationship {
  id: string;
  type: string;
  /** The name of a part, or a URI outside the package. */
  target: string;
  element: Element;
}

/**
 * Returns the relationships in the part `name`, such as `a/_rels/b.xml.rels`. None if it is not
 * there.
 */
async function readRelationships(parts: Parts, name: string): Promise<Relationship[]> {
  if (!parts.has(name)) return [];
  const folder = posix.dirname(posix.dirname(name));
  return listChildElements(readXml(await parts.read(name))).map((element) => {
    const target = getAttribute(element, 'Target');
    const isExternal = getAttribute(element, 'TargetMode') === 'External';
    return {
      id: getAttribute(element, 'Id'),
      type: getAttribute(element, 'Type'),
      target: isExternal ? target : normalizePartName(posix.resolve('/', folder, target)),
      element,
    };
  });
}

function getRelationshipsPart(source: string): string {
  return posix.join(posix.dirname(source), '_rels', `${posix.basename(source)}.rels`);
}

function isOfContent({ type }: Relationship): boolean {
  return !type.startsWith(OF_SIGNATURES);
}

/** Selects the relationships that a transform names, by ID or by type. */
function selectRelationships(all: Relationship[], transform: Element): Relationship[] {
  const listSelected = (name: string, attribute: string): Set<string> =>
    new Set(listChildElements(transform, name).map((each) => getAttribute(each, attribute)));
  const ids = listSelected('RelationshipReference', 'SourceId');
  const types = listSelected('RelationshipsGroupReference', 'SourceType');
  return all.filter(({ id, type }) => ids.has(id) || types.has(type));
}

/** What the transform of ECMA-376 part 2 makes of them. */
function transformRelationships(selected: Relationship[]): Element {
  const root = readXml(Buffer.from(`<Relationships xmlns="${NAMESPACE}"/>`));
  for (const { element } of selected.toSorted((a, b) => compareText(a.id, b.id))) {
    const copy = root.ownerDocument?.createElementNS(NAMESPACE, 'Relationship');
    if (!copy) continue;
    copy.setAttribute('TargetMode', element.getAttribute('TargetMode') ?? 'Internal');
    for (const name of ['Id', 'Target', 'Type'])
      copy.setAttribute(name, getAttribute(element, name));
    root.appendChild(copy);
  }
  return root;
}
