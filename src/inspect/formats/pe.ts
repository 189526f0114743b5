import { createHash } from 'node:crypto';
import { sum } from '../../base/collections.js';
import { LIMITS } from '../../base/limits.js';
import { findDefects, openInstaller } from '../containers/installer.js';
import {
  findContentEnd,
  listSignedRanges,
  readLayout,
  readSections,
  readVersionInfo,
  type PeLayout,
} from '../containers/pe-image.js';
import { verifyDigests, readSignedDigests, TOO_MANY_SIGNATURES } from '../crypto/authenticode.js';
import {
  parseChildren,
  getContent,
  parseOid,
  requireSingle,
  parse,
  TAG,
  type Element,
} from '../crypto/der.js';
import { computeDigests, concatChunks } from '../crypto/digests.js';
import { DIGEST_BYTES, type DigestName } from '../../base/digests.js';
import { CUT_SHORT, isSameBytes, isZero, sliceBytes, type Range, type Reader } from '../reader.js';
import {
  createBrokenError,
  BYTES_FOLLOW,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  createOversizedError,
  type Signature,
} from '../verdict.js';
import { AUTHENTICODE, type FileFormat } from './format.js';

const ENTRY_HEADER_BYTES = 8;
const ENTRY_REVISIONS = [0x100, 0x200];
const SIGNED_DATA_ENTRY = 2;

async function checkPe(reader: Reader): Promise<Signature[]> {
  const layout = await readLayout(reader);
  if (!layout.certificateTable) return [];
  const [start, end] = layout.certificateTable;
  if (end !== reader.size) throw createBrokenError(await whyMisplaced(reader, layout, start, end));
  if (end - start > LIMITS.signatureBytes) throw createOversizedError();

  const signedDigests = await readSignedDigests(
    splitTable(await reader.read(start, end - start)),
    'pe',
  );
  if (!(await verifyDigests(signedDigests, reader.stream(listSignedRanges(layout, start))))) {
    throw createBrokenError(CONTENT_CHANGED);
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
    if (!isSignature)
      throw blobs.length > 0 ? createBrokenError(BYTES_FOLLOW) : createMalformedError();
    const length = rest.readUInt32LE(0);
    if (length <= ENTRY_HEADER_BYTES || length > rest.length) throw createMalformedError();
    const aligned = Math.ceil(length / 8) * 8;
    if (!isZero(rest.subarray(length, aligned))) throw createBrokenError(BYTES_FOLLOW);
    if (blobs.length === LIMITS.signatures) throw createBrokenError(TOO_MANY_SIGNATURES);
    blobs.push(rest.subarray(ENTRY_HEADER_BYTES, length));
    rest = rest.subarray(aligned);
  }
  return blobs;
}

const PAGE_HASHES_CLASS = 'a6b586d5b4a12466ae05a217da8e60d6';
const DIGEST_BY_VERSION = new Map<string, DigestName>([
  ['1.3.6.1.4.1.311.2.3.1', 'sha1'],
  ['1.3.6.1.4.1.311.2.3.2', 'sha256'],
]);
const MEMORY_PAGE_BYTES = 4096;
/** Bounds the zeros that a small file can have us hash. */
const MOST_PADDING_BYTES = 256 * 1024 ** 2;

/** Rows of a file offset and a digest: the headers, each page of each section, and an end mark. */
interface PageHashTable {
  digest: DigestName;
  rows: Buffer;
}

/** Checks the page hashes in a signature's description of the file, if it has any. */
async function checkPageHashes(
  reader: Reader,
  layout: PeLayout,
  description: Element | undefined,
): Promise<void> {
  const table = findTable(description);
  if (!table) return;
  const sections = (await readSections(reader, layout)).map(({ range }) => range);
  const sectionBytes = sum(sections, ([start, end]) => end - start);
  // Windows hashes pages of memory. osslsigncode takes the section alignment for their size.
  for (const pageBytes of new Set([MEMORY_PAGE_BYTES, layout.sectionAlignment])) {
    const isPlausible =
      pageBytes >= 512 &&
      pageBytes * (sections.length + 1) <= MOST_PADDING_BYTES &&
      sectionBytes <= reader.size;
    if (isPlausible && (await fits(table, reader, layout, sections, pageBytes))) return;
  }
  throw createBrokenError('the page hashes do not fit the content');
}

function findTable(description: Element | undefined): PageHashTable | undefined {
  if (!description) return undefined;
  const link = parseChildren(description).find((field) => field.tag === TAG.field0);
  const [moniker] = link ? parseChildren(link, TAG.field0) : [];
  if (moniker?.tag !== TAG.field1) return undefined;
  const [classId, serialized] = parseChildren(moniker, TAG.field1);
  if (getContent(classId).toString('hex') !== PAGE_HASHES_CLASS) return undefined;
  const [version, values] = parseChildren(
    requireSingle(parseChildren(parse(getContent(serialized)), TAG.set)),
  );
  const digest = DIGEST_BY_VERSION.get(parseOid(version));
  if (!digest) throw createUncheckedError('its kind of page hashes is not supported');
  return { digest, rows: getContent(requireSingle(parseChildren(values, TAG.set))) };
}

async function fits(
  { digest, rows }: PageHashTable,
  reader: Reader,
  layout: PeLayout,
  sections: Range[],
  pageBytes: number,
): Promise<boolean> {
  const rowBytes = 4 + DIGEST_BYTES[digest];
  const pages = sum(sections, ([start, end]) => Math.ceil((end - start) / pageBytes));
  if (rows.length !== (pages + 2) * rowBytes) return false;

  const zeros = Buffer.alloc(pageBytes);
  let hash = createHash(digest);
  let rowAt = 0;
  const closePage = (start: number, length: number): boolean => {
    const actual = hash.update(zeros.subarray(length)).digest();
    const row = rows.subarray(rowAt, rowAt + rowBytes);
    rowAt += rowBytes;
    hash = createHash(digest);
    return row.readUInt32LE(0) === start && actual.equals(row.subarray(4));
  };

  for await (const chunk of reader.stream(listSignedRanges(layout, layout.headersEnd))) {
    hash.update(chunk);
  }
  if (!closePage(0, layout.headersEnd)) return false;

  for (const [start, end] of sections) {
    let pageStart = start;
    let filled = 0;
    for await (const chunk of reader.stream([[start, end]])) {
      for (let at = 0; at < chunk.length;) {
        const piece = chunk.subarray(at, at + pageBytes - filled);
        hash.update(piece);
        at += piece.length;
        filled += piece.length;
        if (filled < pageBytes && pageStart + filled < end) continue;
        if (!closePage(pageStart, filled)) return false;
        pageStart += pageBytes;
        filled = 0;
      }
    }
  }
  return true;
}

const ALIGNMENT = 8;

/**
 * Whether the signed PE file is the one that was sent, apart from what signing changes: the
 * checksum, the signature with its directory entry, and the zeros that align it.
 */
async function hasSamePeContent(sent: Reader, signed: Reader): Promise<boolean> {
  const layout = await readLayout(sent);
  const end = findContentEnd(sent, layout);
  const padding = findContentEnd(signed, await readLayout(signed)) - end;
  if (padding < 0 || padding >= ALIGNMENT || !isZero(await signed.read(end, padding))) return false;
  // The bytes that place the two fields are compared too, so one layout serves for both files.
  const ranges = listSignedRanges(layout, end);
  return isSameBytes(sliceBytes(sent, ranges), sliceBytes(signed, ranges));
}

export const pe: FileFormat = {
  title: 'a Windows program or library',
  extensions: /\.(exe|dll|sys|ocx|efi|node)$/i,
  element: 'pe-file',
  ...AUTHENTICODE,
  detect(probe) {
    const head = probe.read(0, 64);
    if (head.length < 64 || head.toString('latin1', 0, 2) !== 'MZ') return false;
    return probe.read(head.readUInt32LE(60), 4).toString('latin1') === 'PE\0\0';
  },
  verify: checkPe,
  isSameContent: hasSamePeContent,
  open: openInstaller,
  defects: findDefects,
  metadata: readVersionInfo,
};

/**
 * Returns the digests under which a catalog may list a program. Signing it pads it to the
 * alignment.
 */
export async function computeCatalogDigests(reader: Reader): Promise<Buffer[]> {
  const layout = await readLayout(reader);
  const end = findContentEnd(reader, layout);
  const digests: Buffer[] = [];
  for (const padding of new Set([0, (ALIGNMENT - (end % ALIGNMENT)) % ALIGNMENT])) {
    const content = concatChunks(reader.stream(listSignedRanges(layout, end)), [
      Buffer.alloc(padding),
    ]);
    digests.push(...(await computeDigests(['sha1', 'sha256'], content)).values());
  }
  return digests;
}
