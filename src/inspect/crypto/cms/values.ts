import { childrenOf, contentOf, malformed, TAG, type Element } from './der.js';

const MOST_OID_BYTES = 64;
const TIME = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d(?:\.\d{1,12})?)Z$/;

/** An object identifier in dotted form. */
export function oidOf(element: Element | undefined): string {
  const bytes = contentOf(element, TAG.oid);
  const arcs: number[] = [];
  let arc = 0;
  for (const byte of bytes.subarray(0, MOST_OID_BYTES)) {
    arc = arc * 128 + (byte & 0x7f);
    if (byte >= 0x80) continue;
    arcs.push(arc);
    arc = 0;
  }
  const [joined, ...rest] = arcs;
  if (joined === undefined || arc !== 0 || bytes.length > MOST_OID_BYTES) throw malformed();
  const first = Math.min(Math.floor(joined / 40), 2);
  return [first, joined - first * 40, ...rest].join('.');
}

/** The OID of an AlgorithmIdentifier. */
export function algorithmOf(element: Element | undefined): string {
  const [oid, , surplus] = childrenOf(element);
  if (surplus) throw malformed();
  return oidOf(oid);
}

/** A UTCTime or GeneralizedTime in ISO 8601. */
export function timeOf(element: Element | undefined): string {
  const isShort = element?.tag === TAG.utcTime;
  const text = contentOf(element, isShort ? TAG.utcTime : TAG.generalizedTime).toString('latin1');
  const century = text < '50' ? '20' : '19';
  const full = isShort ? century + text : text;
  const time = new Date(TIME.test(full) ? full.replace(TIME, '$1-$2-$3T$4:$5:$6Z') : NaN);
  if (Number.isNaN(time.getTime())) throw malformed();
  return time.toISOString();
}
