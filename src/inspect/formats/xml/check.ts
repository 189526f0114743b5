import type { Element } from '@xmldom/xmldom';
import { decodeText } from '../../../base/text-file.js';
import { checkWithKnownKeys } from '../../crypto/keys/missing-key.js';
import { describeSigner } from '../../crypto/keys/public-key.js';
import type { KeySource } from '../format.js';
import { notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import { holdsAny, readWhole } from '../scan.js';
import type { Signature } from '../verdict.js';
import { canonicalDocument, canonicalElement, withoutComments } from './canonical.js';
import { attributeOf, elementsIn, MOST_XML_BYTES, readXml } from './document.js';
import { filledSignatures, isClickOnce, isWhole, wholeSignatures } from './enveloped.js';
import {
  checkDigest,
  checkElementReference,
  checkSignedInfo,
  lastTransform,
  signedReferences,
  XMLDSIG,
  type Reference,
} from './signature.js';

const ENVELOPED = `${XMLDSIG}enveloped-signature`;
const FILLED_VALUE = /<(?:[\w.-]+:)?SignatureValue(?:\s[^<>]*)?>\s*[\w+/]{20}/;
const OWN_CHILDREN = ['SignedInfo', 'SignatureValue', 'KeyInfo'];
const NOT_WHOLE = 'its signature does not cover the whole document';

export async function checkXml(file: Reader, keys: KeySource): Promise<Signature[]> {
  // Schemas and documentation name signatures too, and need not be well-formed.
  if (!(await holdsAny(file, [XMLDSIG]))) return [];
  const bytes = await readWhole(file, MOST_XML_BYTES);
  if (!FILLED_VALUE.test(decodeText(bytes).text.trimStart())) return [];

  const root = readXml(bytes);
  if (isClickOnce(root))
    throw notChecked('the signatures of ClickOnce manifests are not supported');
  if (filledSignatures(root).length === 0) return [];
  const signatures = wholeSignatures(root);
  if (signatures.length === 0) throw notChecked(NOT_WHOLE);
  // A signature covers those before it, and was made before those after it were there.
  return checkWithKnownKeys(signatures.toReversed(), (each) => checkAndRemove(each, root, keys));
}

async function checkAndRemove(
  signature: Element,
  root: Element,
  keys: KeySource,
): Promise<Signature> {
  const references = signedReferences(signature);
  const covered = references
    .filter(({ uri }) => !isWhole(uri, root))
    .map((reference) => checkElementReference(reference, root));
  const hasUnsignedContent = elementsIn(signature).some(
    (child) =>
      !OWN_CHILDREN.includes(child.localName ?? '') &&
      !covered.some((each) => child.contains(each)),
  );

  // It needs the signature in its place. Changed content is the better reason, so its failure waits.
  const signing = checkSignedInfo(signature, keys);
  await signing.catch(() => undefined);
  signature.parentNode?.removeChild(signature);
  for (const reference of references) {
    if (isWhole(reference.uri, root)) checkWhole(reference, root);
  }
  const { signer, digest } = await signing;
  if (hasUnsignedContent) throw notChecked(NOT_WHOLE);
  return describeSigner(signer, digest);
}

function checkWhole(reference: Reference, root: Element): void {
  const [first, ...rest] = reference.transforms;
  if (attributeOf(first, 'Algorithm') !== ENVELOPED) {
    throw notChecked('only enveloped XML signatures are supported');
  }
  const canonical = reference.uri === '' ? canonicalDocument : canonicalElement;
  checkDigest(reference, canonical(root, withoutComments(lastTransform(rest))));
}
