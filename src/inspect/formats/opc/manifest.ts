// The list of parts in a package's signature.
import { groupBy } from '../../../base/collections.js';
import { shorten } from '../../../base/text.js';
import { digestOf } from '../digests.js';
import { broken, notChecked } from '../problem.js';
import { canonicalDocument } from '../xml/canonical.js';
import { attributeOf, readXml } from '../xml/document.js';
import { lastTransform, type Reference } from '../xml/signature.js';
import { readContentTypes } from './content-types.js';
import { CONTENT_TYPES, isSignaturePart, partName } from './names.js';
import type { Parts } from './parts.js';
import {
  isOfContent,
  readRelationships,
  selectRelationships,
  transformRelationships,
} from './relationships.js';

const RELATIONSHIPS_TRANSFORM =
  'http://schemas.openxmlformats.org/package/2006/RelationshipTransform';
const RELATIONSHIPS_PART = /(^|\/)_rels\/[^/]*\.rels$/;
const TYPE_QUERY = '?ContentType=';
const MOST_REFERENCES_TO_A_PART = 8;

/** Checks each part that `references` list, and that they leave nothing out. */
export async function checkManifest(references: Reference[], parts: Parts): Promise<void> {
  const typeOf = await readContentTypes(parts);
  const byPart = groupBy(references, ({ uri }) => partName(uri?.split(TYPE_QUERY)[0] ?? ''));
  for (const [name, ofPart] of byPart) {
    if (ofPart.length > MOST_REFERENCES_TO_A_PART)
      throw notChecked('the signature has too many references');
    for (const reference of ofPart) {
      if (!(await digestOfPart(name, reference, parts)).equals(reference.value)) {
        throw broken(`the part ${shorten(name, 200)} is not what was signed`);
      }
      const signedType = reference.uri?.split(TYPE_QUERY)[1];
      if (signedType && partName(signedType) !== typeOf(name)) {
        throw broken(`the content type of ${shorten(name, 200)} is not what was signed`);
      }
    }
  }
  for (const name of parts.names) {
    if (!(await isCovered(name, byPart.get(name) ?? [], parts))) {
      throw broken(`the signature does not cover ${shorten(name, 200)}`);
    }
  }
}

function selectsRelationships({ transforms }: Reference): boolean {
  return attributeOf(transforms[0], 'Algorithm') === RELATIONSHIPS_TRANSFORM;
}

async function digestOfPart(name: string, reference: Reference, parts: Parts): Promise<Buffer> {
  const { transforms, digest } = reference;
  const [first, ...rest] = transforms;
  if (!first) return parts.digest(name, digest);
  if (!selectsRelationships(reference)) {
    return digestOf(
      digest,
      canonicalDocument(readXml(await parts.read(name)), lastTransform(transforms)),
    );
  }
  const selected = selectRelationships(await readRelationships(parts, name), first);
  return digestOf(digest, canonicalDocument(transformRelationships(selected), lastTransform(rest)));
}

async function isCovered(name: string, references: Reference[], parts: Parts): Promise<boolean> {
  // Content types are signed with each part.
  if (name === CONTENT_TYPES || isSignaturePart(name)) return true;
  if (!references.every(selectsRelationships)) return true;
  if (!RELATIONSHIPS_PART.test(name)) return false;
  const all = await readRelationships(parts, name);
  const selected = new Set(
    references.flatMap(({ transforms: [first] }) => (first ? selectRelationships(all, first) : [])),
  );
  return all.filter(isOfContent).every((relationship) => selected.has(relationship));
}
