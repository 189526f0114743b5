import { coveredRanges, type PeLayout, readLayout } from './layout.js';
import { isZero, type Reader } from '../reader.js';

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

async function areEqual(
  left: AsyncGenerator<Buffer>,
  right: AsyncGenerator<Buffer>,
): Promise<boolean> {
  try {
    let theirs: Buffer = Buffer.alloc(0);
    for await (let ours of left) {
      while (ours.length > 0) {
        if (theirs.length === 0) {
          const next = await right.next();
          if (next.done) return false;
          theirs = next.value;
        }
        const length = Math.min(ours.length, theirs.length);
        if (ours.compare(theirs, 0, length, 0, length) !== 0) return false;
        [ours, theirs] = [ours.subarray(length), theirs.subarray(length)];
      }
    }
    return true;
  } finally {
    await right.return(undefined);
  }
}
