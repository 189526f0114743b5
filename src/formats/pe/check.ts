import {
  digestsFit,
  MOST_SIGNATURES,
  readSignedDigests,
  TOO_MANY_SIGNATURES,
} from '../authenticode.js';
import { malformed, MOST_SIGNATURE_BYTES, oversized } from '../cms/der.js';
import { broken, BYTES_FOLLOW, CONTENT_CHANGED } from '../problem.js';
import { CUT_SHORT, isZero, type Reader } from '../reader.js';
import type { Signature } from '../verdict.js';
import { coveredRanges, readLayout } from './layout.js';
import { checkPageHashes } from './page-hashes.js';

const ENTRY_HEADER_BYTES = 8;
const ENTRY_REVISIONS = [0x100, 0x200];
const SIGNED_DATA_ENTRY = 2;

export async function checkPe(reader: Reader): Promise<Signature[]> {
  const layout = await readLayout(reader);
  if (!layout.certificateTable) return [];
  const [start, end] = layout.certificateTable;
  if (end !== reader.size) throw broken(end < reader.size ? BYTES_FOLLOW : CUT_SHORT);
  if (end - start > MOST_SIGNATURE_BYTES) throw oversized();

  const signedDigests = await readSignedDigests(
    splitTable(await reader.read(start, end - start)),
    'pe',
  );
  if (!(await digestsFit(signedDigests, reader.stream(coveredRanges(layout, start))))) {
    throw broken(CONTENT_CHANGED);
  }
  for (const { description } of signedDigests) await checkPageHashes(reader, layout, description);
  return signedDigests.map(({ signature }) => signature);
}

/** No digest covers the table, so it may hold nothing but signatures and their alignment. */
function splitTable(table: Buffer): Buffer[] {
  const blobs: Buffer[] = [];
  for (let rest = table; rest.length > 0;) {
    const isSignature =
      rest.length > ENTRY_HEADER_BYTES &&
      ENTRY_REVISIONS.includes(rest.readUInt16LE(4)) &&
      rest.readUInt16LE(6) === SIGNED_DATA_ENTRY;
    if (!isSignature) throw blobs.length > 0 ? broken(BYTES_FOLLOW) : malformed();
    const length = rest.readUInt32LE(0);
    if (length <= ENTRY_HEADER_BYTES || length > rest.length) throw malformed();
    const aligned = Math.ceil(length / 8) * 8;
    if (!isZero(rest.subarray(length, aligned))) throw broken(BYTES_FOLLOW);
    if (blobs.length === MOST_SIGNATURES) throw broken(TOO_MANY_SIGNATURES);
    blobs.push(rest.subarray(ENTRY_HEADER_BYTES, length));
    rest = rest.subarray(aligned);
  }
  return blobs;
}
