import type { Element } from '@xmldom/xmldom';
import { LIMITS } from '../../base/limits.js';
import { decodeText } from '../../base/text-file.js';
import { checkWithKnownKeys } from '../crypto/keys.js';
import {
  canonicalizeDocument,
  canonicalizeElement,
  checkDigest,
  checkElementReference,
  checkSignedInfo,
  hasId,
  isSignature,
  isTimestamp,
  readLastTransform,
  PLAIN,
  readSignatureValue,
  readSignedReferences,
  WITH_COMMENTS,
  dropComments,
  XMLDSIG,
  type Reference,
} from '../crypto/xml-signature.js';
import { holdsAny, readWhole, type Reader } from '../reader.js';
import { createUncheckedError, VerificationError, type Signature } from '../verdict.js';
import {
  listAllElements,
  getAttribute,
  listChildElements,
  readXml,
  readXmlFile,
  readRootElement,
} from '../xml-document.js';
import type { FileFormat, KeySource, Probe } from './format.js';

const ENVELOPED = `${XMLDSIG}enveloped-signature`;
const FILLED_VALUE = /<(?:[\w.-]+:)?SignatureValue(?:\s[^<>]*)?>\s*[\w+/]{20}/;
const OWN_CHILDREN = ['SignedInfo', 'SignatureValue', 'KeyInfo'];
const NOT_WHOLE = 'its signature does not cover the whole document';

async function checkXml(file: Reader, keys: KeySource): Promise<Signature[]> {
  // Schemas and documentation name signatures too, and need not be well-formed.
  if (!(await holdsAny(file, ['</SignatureValue', ':SignatureValue']))) return [];
  if (!(await holdsAny(file, [XMLDSIG]))) return [];
  const bytes = await readWhole(file, LIMITS.xmlBytes);
  if (!FILLED_VALUE.test(decodeText(bytes).text)) return [];

  const root = readXml(bytes);
  if (isClickOnce(root))
    throw createUncheckedError('the signatures of ClickOnce manifests are not supported');
  if (findFilledSignatures(root).length === 0) return [];
  const signatures = findDocumentSignatures(root);
  if (signatures.length === 0) throw createUncheckedError(NOT_WHOLE);
  // A signature covers those before it, and was made before those after it were there.
  return checkWithKnownKeys(signatures.toReversed(), (each) => checkAndRemove(each, root, keys));
}

async function checkAndRemove(
  signature: Element,
  root: Element,
  keys: KeySource,
): Promise<Signature> {
  const references = readSignedReferences(signature);
  const covered = references
    .filter(({ uri }) => !isWhole(uri, root))
    .map((reference) => checkElementReference(reference, root));
  const hasUnsignedContent = listChildElements(signature).some(
    (child) =>
      !OWN_CHILDREN.includes(child.localName ?? '') &&
      !holdsOnlyTimestamp(child) &&
      !covered.some((each) => child.contains(each)),
  );

  // It needs the signature in its place. Changed content is the better reason, so its failure waits.
  const signing = checkSignedInfo(signature, keys);
  await signing.catch(() => undefined);
  signature.parentNode?.removeChild(signature);
  for (const reference of references) {
    if (isWhole(reference.uri, root)) checkWhole(reference, root);
  }
  const intact = await signing;
  if (hasUnsignedContent) throw createUncheckedError(NOT_WHOLE);
  return intact;
}

/** A timestamp comes after the signature, which therefore cannot cover it. */
function holdsOnlyTimestamp(object: Element): boolean {
  const [, ...inside] = listAllElements(object);
  const isOfTimestamp = (each: Element): boolean =>
    isTimestamp(each) || (each.namespaceURI === XMLDSIG && /^X509/.test(each.localName ?? ''));
  return inside.some(isTimestamp) && inside.every(isOfTimestamp);
}

function checkWhole(reference: Reference, root: Element): void {
  const [first, ...rest] = reference.transforms;
  if (getAttribute(first, 'Algorithm') !== ENVELOPED) {
    throw createUncheckedError('only enveloped XML signatures are supported');
  }
  const canonical = reference.uri === '' ? canonicalizeDocument : canonicalizeElement;
  checkDigest(reference, canonical(root, dropComments(readLastTransform(rest))));
}

/**
 * Returns the signatures of the whole document, oldest first. One without a value is only a
 * template.
 */
function findDocumentSignatures(root: Element): Element[] {
  return findFilledSignatures(root).filter((signature) => {
    const references = listChildElements(
      listChildElements(signature, 'SignedInfo')[0],
      'Reference',
    );
    return signature !== root && references.some((each) => isWhole(each.getAttribute('URI'), root));
  });
}

function findFilledSignatures(root: Element): Element[] {
  return listAllElements(root).filter(
    (each) => isSignature(each) && readSignatureValue(each).length > 0,
  );
}

export function isWhole(uri: string | null, root: Element): boolean {
  return uri === '' || hasId(root, uri);
}

/** Its signature nests another, and signing it rewrites the digests and the identity in it. */
function isClickOnce(root: Element): boolean {
  return (
    root.namespaceURI === 'urn:schemas-microsoft-com:asm.v1' &&
    listChildElements(root, 'Signature').some(
      (each) => getAttribute(each, 'Id') === 'StrongNameSignature',
    )
  );
}

/** Compares canonical forms, since signing writes the document anew. */
async function isSameXml(sent: Reader, signed: Reader): Promise<boolean> {
  const before = await readXmlFile(sent).catch((error: unknown) => {
    throw error instanceof VerificationError ? createUncheckedError(error.message) : error;
  });
  const after = await readXmlFile(signed);
  if (isClickOnce(after) && before.namespaceURI === after.namespaceURI) {
    throw createUncheckedError('signing rewrites a ClickOnce manifest');
  }
  for (const root of [before, after]) {
    for (const signature of findDocumentSignatures(root))
      signature.parentNode?.removeChild(signature);
  }
  if (serializeExactly(before) === serializeExactly(after)) return true;
  if (serializeLoosely(before) !== serializeLoosely(after)) return false;
  throw createUncheckedError('its white space or comments have changed');
}

/** A signer may indent the signature that it appends to the root. */
function serializeExactly(root: Element): string {
  const text = canonicalizeDocument(root, WITH_COMMENTS).toString();
  const endTag = text.lastIndexOf(`</${root.tagName}>`);
  return text.slice(0, endTag).trimEnd() + text.slice(endTag);
}

function serializeLoosely(root: Element): string {
  return canonicalizeDocument(root, PLAIN)
    .toString()
    .replace(/&#x[9AD];/g, ' ')
    .replace(/\s+/g, ' ')
    .replaceAll('> <', '><');
}

const EXTENSIONS = /\.(xml|manifest|application|vsto)$/i;

function isXml(probe: Probe): boolean {
  const { text } = decodeText(probe.read(0, 256));
  return /^<\?xml\s/.test(text) || (EXTENSIONS.test(probe.name) && /^\s*</.test(text));
}

export const xml: FileFormat = {
  title: 'an XML file',
  extensions: /\.xml$/i,
  element: 'xml-file',
  directive: 'xml-sign',
  detect: isXml,
  verify: checkXml,
  isSameContent: isSameXml,
  metadata: readRootElement,
};
