import { type AsnType, Constructed, fromBER, ObjectIdentifier, UTCTime } from 'asn1js';
import { broken, BYTES_FOLLOW, type Finding } from '../findings.js';
import { isZero } from '../source.js';

export type Element = AsnType;

/** First bytes of elements. `field0` and `field1` are the constructed `[0]` and `[1]`. */
export const TAG = {
  integer: 0x02,
  octets: 0x04,
  sequence: 0x30,
  set: 0x31,
  field0: 0xa0,
  field1: 0xa1,
} as const;

/** Room for the page hashes of a 4 GB program, which are the largest thing in any signature. */
export const MOST_SIGNATURE_BYTES = 48 * 1024 ** 2;
const MOST_ELEMENTS = 50_000;

export const malformed = (): Finding => broken('the signature is malformed');
export const oversized = (): Finding => broken('the signature is larger than any real one');

/** Parses the one element in `bytes`. Up to `padding` zeros may follow it. */
export function parse(bytes: Uint8Array, padding = 0): Element {
  const { offset, result } = fromBER(bytes, {
    maxNodes: MOST_ELEMENTS,
    maxContentLength: MOST_SIGNATURE_BYTES,
    parseEmbedded: false,
    copyInput: false,
  });
  if (offset === -1) throw malformed();
  const rest = bytes.subarray(offset);
  if (rest.length > padding || !isZero(rest)) throw broken(BYTES_FOLLOW);
  return result;
}

export function tagOf(element: Element | undefined): number | undefined {
  return element?.valueBeforeDecodeView[0];
}

/** The element as it is in the file. Signatures are over these bytes, not over a re-encoding. */
export function bytesOf(element: Element | undefined): Buffer {
  if (!element) throw malformed();
  const { buffer, byteOffset, byteLength } = element.valueBeforeDecodeView;
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** The element without its tag and length. */
export function contentOf(element: Element | undefined, tag: number = TAG.octets): Buffer {
  if (!element || tagOf(element) !== tag) throw malformed();
  return bytesOf(element).subarray(element.idBlock.blockLength + element.lenBlock.blockLength);
}

export function childrenOf(element: Element | undefined, tag: number = TAG.sequence): Element[] {
  if (!(element instanceof Constructed) || tagOf(element) !== tag) throw malformed();
  const children = element.valueBlock.value;
  // asn1js lets the last child run past the end of its parent.
  const used = children.reduce((sum, child) => sum + child.valueBeforeDecodeView.length, 0);
  if (!element.lenBlock.isIndefiniteForm && used !== element.lenBlock.length) throw malformed();
  return [...children];
}

export function only<T>(items: readonly T[] | undefined): T {
  const [item, ...others] = items ?? [];
  if (item === undefined || others.length > 0) throw malformed();
  return item;
}

/** Takes an optional field off the front of `fields`, and gives its children. */
export function takeOptional(fields: Element[], tag: number): Element[] | undefined {
  return tagOf(fields[0]) === tag ? childrenOf(fields.shift(), tag) : undefined;
}

export function oidOf(element: Element | undefined): string {
  if (!(element instanceof ObjectIdentifier)) throw malformed();
  return element.getValue();
}

/** The OID of an AlgorithmIdentifier. */
export function algorithmOf(element: Element | undefined): string {
  const [oid, , surplus] = childrenOf(element);
  if (surplus) throw malformed();
  return oidOf(oid);
}

/** A UTCTime or GeneralizedTime in ISO 8601. */
export function timeOf(element: Element | undefined): string {
  if (!(element instanceof UTCTime)) throw malformed();
  return element.toDate().toISOString();
}
