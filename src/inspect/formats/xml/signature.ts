// The `Signature` element of XMLDSIG, which XML files and OPC packages have in common.
import type { Element } from '@xmldom/xmldom';
import { shorten } from '../../../base/text.js';
import { readCertificate } from '../../crypto/cms/certificate.js';
import { only, oversized } from '../../crypto/cms/der.js';
import { findMethod, type Method, type Scheme } from '../../crypto/cms/signature-value.js';
import { WRONG_VALUE } from '../../crypto/cms/signer-check.js';
import { keysFrom } from '../../crypto/keys/key-file.js';
import { MissingKey } from '../../crypto/keys/missing-key.js';
import { keyOf, type PublicKey } from '../../crypto/keys/public-key.js';
import { DIGEST_NAMES, digestOf, type DigestName } from '../digests.js';
import type { KeySource } from '../format.js';
import { broken, CONTENT_CHANGED, notChecked } from '../problem.js';
import {
  canonicalElement,
  canonicalizationIn,
  withoutComments,
  type Canonicalization,
} from './canonical.js';
import { allElements, attributeOf, base64In, elementsIn } from './document.js';

export const XMLDSIG = 'http://www.w3.org/2000/09/xmldsig#';
const MOST_REFERENCES = 16;
const MOST_CERTIFICATES = 32;
/** The standards that name algorithms. Signers mix them up, and the names mean the same in each. */
const ALGORITHM =
  /^http:\/\/www\.w3\.org\/(?:2000\/09\/xmldsig|2001\/04\/xmlenc|2001\/04\/xmldsig-more|2007\/05\/xmldsig-more)#(.+)$/;
const METHODS = new Map<string, Method>(
  DIGEST_NAMES.flatMap((digest) => {
    const named = (name: string, scheme: Scheme): [string, Method] => [name, { scheme, digest }];
    return [
      named(`rsa-${digest}`, 'rsa-pkcs1'),
      named(`${digest}-rsa-MGF1`, 'rsa-pss'),
      named(`ecdsa-${digest}`, 'ecdsa-p1363'),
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

export function signatureValueOf(signature: Element): Buffer {
  return base64In(elementsIn(signature, 'SignatureValue')[0]);
}

export function signedReferences(signature: Element): Reference[] {
  const references = elementsIn(only(elementsIn(signature, 'SignedInfo')), 'Reference');
  if (references.length > MOST_REFERENCES)
    throw notChecked('the signature has too many references');
  return references.map(readReference);
}

export function readReference(reference: Element): Reference {
  return {
    uri: reference.getAttribute('URI'),
    transforms: elementsIn(elementsIn(reference, 'Transforms')[0]),
    digest: algorithmIn(only(elementsIn(reference, 'DigestMethod')), DIGESTS),
    value: base64In(only(elementsIn(reference, 'DigestValue'))),
  };
}

function algorithmIn<T>(element: Element, known: ReadonlyMap<string, T>): T {
  const uri = attributeOf(element, 'Algorithm');
  const algorithm = known.get(ALGORITHM.exec(uri)?.[1] ?? '');
  if (!algorithm) throw notChecked(`the algorithm ${shorten(uri, 80)} is not supported`);
  return algorithm;
}

/** The one canonicalization that `transforms` may be. */
export function lastTransform(transforms: readonly Element[]): Canonicalization {
  if (transforms.length > 1) throw notChecked('this series of XML transforms is not supported');
  return canonicalizationIn(transforms[0]);
}

export function checkDigest({ digest, value }: Reference, content: Buffer): void {
  if (!digestOf(digest, content).equals(value)) throw broken(CONTENT_CHANGED);
}

export function hasId(element: Element, uri: string | null): boolean {
  return ['Id', 'ID', 'id', 'xml:id'].some(
    (name) => element.hasAttribute(name) && `#${attributeOf(element, name)}` === uri,
  );
}

/** Checks a reference to an element in `root`, and gives that element. */
export function checkElementReference(reference: Reference, root: Element): Element {
  const [element, another] = allElements(root).filter((each) => hasId(each, reference.uri));
  if (another) throw broken('two elements have the ID that the signature refers to');
  if (!element) throw notChecked('the signature refers to something outside the file');
  const method = withoutComments(lastTransform(reference.transforms));
  checkDigest(reference, canonicalElement(element, method));
  return element;
}

/** Checks that the references were signed, by a key in the signature, in `carried` or in `keys`. */
export async function checkSignedInfo(
  signature: Element,
  keys: KeySource,
  carried: readonly Buffer[] = [],
): Promise<{ signer: PublicKey; digest: DigestName }> {
  const signedInfo = only(elementsIn(signature, 'SignedInfo'));
  const method = algorithmIn(only(elementsIn(signedInfo, 'SignatureMethod')), METHODS);
  const canonicalization = canonicalizationIn(
    only(elementsIn(signedInfo, 'CanonicalizationMethod')),
  );
  const message = canonicalElement(signedInfo, canonicalization);

  const certificates = elementsIn(elementsIn(signature, 'KeyInfo')[0], 'X509Data')
    .flatMap((data) => elementsIn(data, 'X509Certificate'))
    .map(base64In)
    .concat(carried);
  if (certificates.length > MOST_CERTIFICATES) throw oversized();
  const own = certificates.map((der) => keyOf(readCertificate(der)));
  const value = signatureValueOf(signature);
  for (const signer of own.length > 0 ? own : await keysFrom(keys, 'x509')) {
    if (await findMethod([method], signer.key, value, [message])) {
      return { signer, digest: method.digest };
    }
  }
  throw own.length > 0 ? broken(WRONG_VALUE) : new MissingKey();
}
