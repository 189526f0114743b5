import type { Element } from '@xmldom/xmldom';
import { allElements, attributeOf, elementsIn } from './document.js';
import { hasId, isSignature, signatureValueOf } from './signature.js';

/** The signatures of the whole document, oldest first. One without a value is only a template. */
export function wholeSignatures(root: Element): Element[] {
  return filledSignatures(root).filter((signature) => {
    const references = elementsIn(elementsIn(signature, 'SignedInfo')[0], 'Reference');
    return signature !== root && references.some((each) => isWhole(each.getAttribute('URI'), root));
  });
}

export function filledSignatures(root: Element): Element[] {
  return allElements(root).filter((each) => isSignature(each) && signatureValueOf(each).length > 0);
}

export function isWhole(uri: string | null, root: Element): boolean {
  return uri === '' || hasId(root, uri);
}

/** Its signature nests another, and signing it rewrites the digests and the identity in it. */
export function isClickOnce(root: Element): boolean {
  return (
    root.namespaceURI === 'urn:schemas-microsoft-com:asm.v1' &&
    elementsIn(root, 'Signature').some((each) => attributeOf(each, 'Id') === 'StrongNameSignature')
  );
}
