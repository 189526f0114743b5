import { areEqual } from '../content.js';
import { isZero, type Reader } from '../reader.js';
import { coveredRanges, readLayout, type PeLayout } from './layout.js';

const ALIGNMENT = 8;

/**
 * Whether the signed PE file is the one that was sent, apart from what signing changes: the
 * checksum, the signature with its directory entry, and the zeros that align it.
 */
export async function hasSamePeContent(sent: Reader, signed: Reader): Promise<boolean> {
  const layout = await readLayout(sent);
  const end = contentEnd(sent, layout);
  const padding = contentEnd(signed, await readLayout(signed)) - end;
  if (padding < 0 || padding >= ALIGNMENT || !isZero(await signed.read(end, padding))) return false;
  // The bytes that place the two fields are compared too, so one layout serves for both files.
  const ranges = coveredRanges(layout, end);
  return areEqual(sent.stream(ranges), signed.stream(ranges));
}

/** A certificate table that does not end the file is a leftover, which signers keep as content. */
function contentEnd({ size }: Reader, { certificateTable }: PeLayout): number {
  return certificateTable?.[1] === size ? certificateTable[0] : size;
}
