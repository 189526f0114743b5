// The `Signature` element of XMLDSIG, which XML files and OPC packages have in common.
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
import { tryOrUndefined } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { shorten } from '../../base/text.js';
import type { KeySource } from '../formats/format.js';
import {
  createBrokenError,
  CONTENT_CHANGED,
  createUncheckedError,
  createOversizedError,
  type Signature,
} from '../verdict.js';
import {
  listAllElements,
  getAttribute,
  decodeBase64Content,
  listChildElements,
  isElement,
} from '../xml-document.js';
import { describeSigner, toPublicKey, readCertificate } from './certificate.js';
import { readToken, WRONG_VALUE } from './cms.js';
import { requireSingle, parse } from './der.js';
import { DIGEST_NAMES, computeDigest, type DigestName } from '../../base/digests.js';
import { loadKeys, MissingKey } from './keys.js';
import { findMethod, type SignatureAlgorithm, type SignatureScheme } from './signature-value.js';

export const XMLDSIG = 'http://www.w3.org/2000/09/xmldsig#';
const MICROSOFT_TIMESTAMP = 'http://schemas.microsoft.com/xmldsig/timestamp/2003';
/** The standards that name algorithms. Signers mix them up, and the names mean the same in each. */
const ALGORITHM =
  /^http:\/\/www\.w3\.org\/(?:2000\/09\/xmldsig|2001\/04\/xmlenc|2001\/04\/xmldsig-more|2007\/05\/xmldsig-more)#(.+)$/;
const METHODS = new Map<string, SignatureAlgorithm>(
  DIGEST_NAMES.flatMap((digest) => {
    const defineAlgorithm = (
      name: string,
      scheme: SignatureScheme,
    ): [string, SignatureAlgorithm] => [name, { scheme, digest }];
    return [
      defineAlgorithm(`rsa-${digest}`, 'rsa-pkcs1'),
      defineAlgorithm(`${digest}-rsa-MGF1`, 'rsa-pss'),
      defineAlgorithm(`ecdsa-${digest}`, 'ecdsa-p1363'),
    ];
  }),
);
const DIGESTS = new Map<string, DigestName>(DIGEST_NAMES.map((digest) => [digest, digest]));

export interface Reference {
  /** Null where the signer leaves it to the application to know what is meant. */
  uri: string | null;
  transforms: Element[];
  digest: DigestName;
  value: Buffer;
}

export function isSignature({ localName, namespaceURI }: Element): boolean {
  return localName === 'Signature' && namespaceURI === XMLDSIG;
}

export function readSignatureValue(signature: Element): Buffer {
  return decodeBase64Content(listChildElements(signature, 'SignatureValue')[0]);
}

export function readSignedReferences(signature: Element): Reference[] {
  const references = listChildElements(
    requireSingle(listChildElements(signature, 'SignedInfo')),
    'Reference',
  );
  if (references.length > LIMITS.xmlReferences)
    throw createUncheckedError('the signature has too many references');
  return references.map(readReference);
}

export function readReference(reference: Element): Reference {
  return {
    uri: reference.getAttribute('URI'),
    transforms: listChildElements(listChildElements(reference, 'Transforms')[0]),
    digest: readAlgorithm(requireSingle(listChildElements(reference, 'DigestMethod')), DIGESTS),
    value: decodeBase64Content(requireSingle(listChildElements(reference, 'DigestValue'))),
  };
}

function readAlgorithm<T>(element: Element, known: ReadonlyMap<string, T>): T {
  const uri = getAttribute(element, 'Algorithm');
  const algorithm = known.get(ALGORITHM.exec(uri)?.[1] ?? '');
  if (!algorithm) throw createUncheckedError(`the algorithm ${shorten(uri, 80)} is not supported`);
  return algorithm;
}

/** Returns the one canonicalization that `transforms` may be. */
export function readLastTransform(transforms: readonly Element[]): Canonicalization {
  if (transforms.length > 1)
    throw createUncheckedError('this series of XML transforms is not supported');
  return readCanonicalization(transforms[0]);
}

export function checkDigest({ digest, value }: Reference, content: Buffer): void {
  if (!computeDigest(digest, content).equals(value)) throw createBrokenError(CONTENT_CHANGED);
}

export function hasId(element: Element, uri: string | null): boolean {
  return ['Id', 'ID', 'id', 'xml:id'].some(
    (name) => element.hasAttribute(name) && `#${getAttribute(element, name)}` === uri,
  );
}

/** Checks a reference to an element in `root`, and gives that element. */
export function checkElementReference(reference: Reference, root: Element): Element {
  const [element, another] = listAllElements(root).filter((each) => hasId(each, reference.uri));
  if (another) throw createBrokenError('two elements have the ID that the signature refers to');
  if (!element) throw createUncheckedError('the signature refers to something outside the file');
  const method = dropComments(readLastTransform(reference.transforms));
  checkDigest(reference, canonicalizeElement(element, method));
  return element;
}

/** Checks that the references were signed, by a key in the signature, in `carried` or in `keys`. */
export async function checkSignedInfo(
  signature: Element,
  keys: KeySource,
  carried: readonly Buffer[] = [],
): Promise<Signature> {
  const signedInfo = requireSingle(listChildElements(signature, 'SignedInfo'));
  const method = readAlgorithm(
    requireSingle(listChildElements(signedInfo, 'SignatureMethod')),
    METHODS,
  );
  const canonicalization = readCanonicalization(
    requireSingle(listChildElements(signedInfo, 'CanonicalizationMethod')),
  );
  const message = canonicalizeElement(signedInfo, canonicalization);

  const certificates = listChildElements(listChildElements(signature, 'KeyInfo')[0], 'X509Data')
    .flatMap((data) => listChildElements(data, 'X509Certificate'))
    .map(decodeBase64Content)
    .concat(carried);
  if (certificates.length > LIMITS.certificates) throw createOversizedError();
  const own = certificates.map((der) => toPublicKey(readCertificate(der)));
  const value = readSignatureValue(signature);
  for (const signer of own.length > 0 ? own : await loadKeys(keys, 'x509')) {
    if (await findMethod([method], signer.key, value, [message])) {
      const others = own.flatMap(({ certificate }) => certificate ?? []);
      return describeSigner(signer, method.digest, others, await verifyXmlTimestamp(signature));
    }
  }
  throw own.length > 0 ? createBrokenError(WRONG_VALUE) : new MissingKey();
}

// Only the canonicalizers of xml-crypto are used. Its verifier knows neither ECDSA nor the parts of
// a package, and would bring a second copy of the parser with it.

async function verifyXmlTimestamp(signature: Element): Promise<Signature['stamp']> {
  const token = listAllElements(signature).find(isTimestamp);
  if (!token) return undefined;
  const element = tryOrUndefined(() => parse(decodeBase64Content(token)));
  return readToken(element, readSignatureValue(signature)).catch(() => 'damaged' as const);
}

/** That of an OPC package, or the one that Microsoft adds to an XML file. */
export function isTimestamp({ localName, namespaceURI }: Element): boolean {
  return (
    localName === 'EncodedTime' ||
    (localName === 'CounterSignature' && namespaceURI === MICROSOFT_TIMESTAMP)
  );
}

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
function readCanonicalization(method: Element | undefined): Canonicalization {
  if (!method) return PLAIN;
  const [namespaces] = listChildElements(method, 'InclusiveNamespaces');
  const prefixes = getAttribute(namespaces, 'PrefixList').split(/\s+/).filter(Boolean);
  return { algorithm: getAttribute(method, 'Algorithm'), prefixes };
}

/** A reference into its own document drops comments, whatever its transform says. */
export function dropComments({ algorithm, prefixes }: Canonicalization): Canonicalization {
  return {
    algorithm: algorithm.replace(/#WithComments$/, algorithm.startsWith(EXCLUSIVE) ? '#' : ''),
    prefixes,
  };
}

export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Returns the canonical form of the whole document that `root` is in. */
export function canonicalizeDocument(root: Element, method: Canonicalization): Buffer {
  return canonicalize(root.ownerDocument ?? root, root, method);
}

export function canonicalizeElement(element: Element, method: Canonicalization): Buffer {
  return canonicalize(element, element, method);
}

function canonicalize(node: Node, top: Element, { algorithm, prefixes }: Canonicalization): Buffer {
  const Kind = CANONICALIZERS.get(algorithm);
  if (!Kind)
    throw createUncheckedError(`the XML transform ${shorten(algorithm, 80)} is not supported`);
  const canonicalizer = new Kind();
  // xml-crypto sorts prefixes by the locale, and joins a namespace to its name before comparing.
  canonicalizer.nsCompare = (a, b) => compareText(a.prefix, b.prefix);
  canonicalizer.attrCompare = (a, b) =>
    compareText(a.namespaceURI ?? '', b.namespaceURI ?? '') ||
    compareText(a.localName, b.localName);
  // It also throws on an empty CDATA section.
  for (const element of listAllElements(top)) {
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
