import { malformed, MOST_SIGNATURE_BYTES, oversized } from '../../crypto/cms/der.js';
import {
  digestsFit,
  MOST_SIGNATURES,
  readSignedDigests,
  TOO_MANY_SIGNATURES,
} from '../authenticode.js';
import { broken, BYTES_FOLLOW, CONTENT_CHANGED } from '../problem.js';
import { CUT_SHORT, isZero, type Reader } from '../reader.js';
import type { Signature } from '../verdict.js';
import { coveredRanges, readLayout, readSections, type PeLayout } from './layout.js';
import { checkPageHashes } from './page-hashes.js';

const ENTRY_HEADER_BYTES = 8;
const ENTRY_REVISIONS = [0x100, 0x200];
const SIGNED_DATA_ENTRY = 2;

export async function checkPe(reader: Reader): Promise<Signature[]> {
  const layout = await readLayout(reader);
  if (!layout.certificateTable) return [];
  const [start, end] = layout.certificateTable;
  if (end !== reader.size) throw broken(await whyMisplaced(reader, layout, start, end));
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

/** What was done to a signed program whose signature no longer ends where the file does. */
async function whyMisplaced(
  reader: Reader,
  layout: PeLayout,
  start: number,
  end: number,
): Promise<string> {
  if (end < reader.size) return `${BYTES_FOLLOW}, as data was appended after signing`;
  const sections = await readSections(reader, layout);
  const isProgramWhole = sections.every(({ range }) => range[1] <= reader.size);
  if (start < reader.size || !isProgramWhole)
    return `${CUT_SHORT}, as its end was lost after signing`;
  return 'its header points to a signature that is gone, as it was stripped or rewritten after signing';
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
