import { LIMITS } from '../../base/limits.js';
import { isZero } from '../reader.js';
import {
  createBrokenError,
  BYTES_FOLLOW,
  createMalformedError,
  createOversizedError,
} from '../verdict.js';

// A reader for DER and BER that opens only what is asked for. asn1js
// builds the tree of every certificate first, which is two thirds of the time for a typical DLL,
// and it lets an element run past the end of its parent.

/** `field0` and `field1` are the constructed `[0]` and `[1]`. */
export const TAG = {
  integer: 0x02,
  octets: 0x04,
  oid: 0x06,
  utcTime: 0x17,
  generalizedTime: 0x18,
  sequence: 0x30,
  set: 0x31,
  field0: 0xa0,
  field1: 0xa1,
} as const;

const CONSTRUCTED = 0x20;
const LONG_TAG = 0x1f;
const INDEFINITE = 0x80;
/** Streamed content comes in pieces of a kilobyte or more, which are passed once for each level. */
const BYTES_PER_EXTRA_ELEMENT = 128;
const MOST_DEPTH = 32;
const MOST_OCTETS_DEPTH = 4;

export interface Element {
  tag: number;
  /** The element as it is in the file. Signatures are over these bytes, not over a re-encoding. */
  bytes: Buffer;
  content: Buffer;
  /** Shared by all elements of one input, to bound the work and the memory that it can cause. */
  budget: { elements: number };
}

/** Reads the one element in `bytes`. Up to `padding` zeros may follow it. */
export function parse(bytes: Buffer, padding = 0): Element {
  const element = parseFirst(bytes);
  const rest = bytes.subarray(element.bytes.length);
  if (rest.length > padding || !isZero(rest)) throw createBrokenError(BYTES_FOLLOW);
  return element;
}

/** Reads the element that `bytes` start with. */
export function parseFirst(bytes: Buffer): Element {
  return readElement(bytes, {
    elements: LIMITS.derElements + bytes.length / BYTES_PER_EXTRA_ELEMENT,
  });
}

function readElement(input: Buffer, budget: Element['budget'], depth = 0): Element {
  if (--budget.elements < 0 || depth > MOST_DEPTH) throw createOversizedError();
  const tag = input[0];
  const first = input[1];
  if (!tag || first === undefined || (tag & LONG_TAG) === LONG_TAG) throw createMalformedError();

  if (first === INDEFINITE) {
    if (!(tag & CONSTRUCTED)) throw createMalformedError();
    let end = 2;
    while (input[end] !== 0 || input[end + 1] !== 0) {
      end += readElement(input.subarray(end), budget, depth + 1).bytes.length;
    }
    return { tag, bytes: input.subarray(0, end + 2), content: input.subarray(2, end), budget };
  }

  const lengthBytes = Math.max(first - INDEFINITE, 0);
  const start = 2 + lengthBytes;
  if (lengthBytes > 4 || start > input.length) throw createMalformedError();
  const end = start + (lengthBytes > 0 ? input.readUIntBE(2, lengthBytes) : first);
  if (end > input.length) throw createMalformedError();
  return { tag, bytes: input.subarray(0, end), content: input.subarray(start, end), budget };
}

export function getBytes(element: Element | undefined): Buffer {
  if (!element) throw createMalformedError();
  return element.bytes;
}

export function getContent(element: Element | undefined, tag: number = TAG.octets): Buffer {
  if (tag === TAG.octets) return joinOctets(element, 0);
  if (element?.tag !== tag) throw createMalformedError();
  return element.content;
}

/** In BER an octet string can be a list of shorter ones. */
function joinOctets(element: Element | undefined, depth: number): Buffer {
  if (element?.tag === TAG.octets) return element.content;
  if (depth > MOST_OCTETS_DEPTH) throw createOversizedError();
  const pieces = parseChildren(element, TAG.octets | CONSTRUCTED);
  return Buffer.concat(pieces.map((piece) => joinOctets(piece, depth + 1)));
}

export function parseChildren(element: Element | undefined, tag: number = TAG.sequence): Element[] {
  if (element?.tag !== tag) throw createMalformedError();
  const children: Element[] = [];
  for (let rest = element.content; rest.length > 0;) {
    const child = readElement(rest, element.budget);
    children.push(child);
    rest = rest.subarray(child.bytes.length);
  }
  return children;
}

export function requireSingle<T>(items: readonly T[] | undefined): T {
  const [item, ...others] = items ?? [];
  if (item === undefined || others.length > 0) throw createMalformedError();
  return item;
}

/** Takes an optional field off the front of `fields`, and gives its children. */
export function takeOptional(fields: Element[], tag: number): Element[] | undefined {
  return fields[0]?.tag === tag ? parseChildren(fields.shift(), tag) : undefined;
}

const MOST_OID_BYTES = 64;
const TIME = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d(?:\.\d{1,12})?)Z$/;

/** An object identifier in dotted form. */
export function parseOid(element: Element | undefined): string {
  const bytes = getContent(element, TAG.oid);
  const arcs: number[] = [];
  let arc = 0;
  for (const byte of bytes.subarray(0, MOST_OID_BYTES)) {
    arc = arc * 128 + (byte & 0x7f);
    if (byte >= 0x80) continue;
    arcs.push(arc);
    arc = 0;
  }
  const [joined, ...rest] = arcs;
  if (joined === undefined || arc !== 0 || bytes.length > MOST_OID_BYTES)
    throw createMalformedError();
  const first = Math.min(Math.floor(joined / 40), 2);
  return [first, joined - first * 40, ...rest].join('.');
}

/** Returns the OID of an AlgorithmIdentifier. */
export function parseAlgorithmOid(element: Element | undefined): string {
  const [oid, , surplus] = parseChildren(element);
  if (surplus) throw createMalformedError();
  return parseOid(oid);
}

/** A UTCTime or GeneralizedTime in ISO 8601. */
export function parseTime(element: Element | undefined): string {
  const isShort = element?.tag === TAG.utcTime;
  const text = getContent(element, isShort ? TAG.utcTime : TAG.generalizedTime).toString('latin1');
  const century = text < '50' ? '20' : '19';
  const full = isShort ? century + text : text;
  const time = new Date(TIME.test(full) ? full.replace(TIME, '$1-$2-$3T$4:$5:$6Z') : NaN);
  if (Number.isNaN(time.getTime())) throw createMalformedError();
  return time.toISOString();
}
