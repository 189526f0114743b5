import type { Element } from '@xmldom/xmldom';
import { notChecked, SignatureProblem } from '../problem.js';
import type { Reader } from '../reader.js';
import { canonicalDocument, PLAIN, WITH_COMMENTS } from './canonical.js';
import { readXmlFile } from './document.js';
import { isClickOnce, wholeSignatures } from './enveloped.js';

/** Compares canonical forms, since signing writes the document anew. */
export async function isSameXml(sent: Reader, signed: Reader): Promise<boolean> {
  const before = await readXmlFile(sent).catch((error: unknown) => {
    throw error instanceof SignatureProblem ? notChecked(error.message) : error;
  });
  const after = await readXmlFile(signed);
  if (isClickOnce(after) && before.namespaceURI === after.namespaceURI) {
    throw notChecked('signing rewrites a ClickOnce manifest');
  }
  for (const root of [before, after]) {
    for (const signature of wholeSignatures(root)) signature.parentNode?.removeChild(signature);
  }
  if (exactForm(before) === exactForm(after)) return true;
  if (looseForm(before) !== looseForm(after)) return false;
  throw notChecked('its white space or comments have changed');
}

/** A signer may indent the signature that it appends to the root. */
function exactForm(root: Element): string {
  const text = canonicalDocument(root, WITH_COMMENTS).toString();
  const endTag = text.lastIndexOf(`</${root.tagName}>`);
  return text.slice(0, endTag).trimEnd() + text.slice(endTag);
}

function looseForm(root: Element): string {
  return canonicalDocument(root, PLAIN)
    .toString()
    .replace(/&#x[9AD];/g, ' ')
    .replace(/\s+/g, ' ')
    .replaceAll('> <', '><');
}
