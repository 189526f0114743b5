import { createHash } from 'node:crypto';
import { sum } from '../../../base/collections.js';
import { childrenOf, contentOf, only, parse, TAG, type Element } from '../../crypto/cms/der.js';
import { oidOf } from '../../crypto/cms/values.js';
import { DIGEST_BYTES, type DigestName } from '../digests.js';
import { broken, notChecked } from '../problem.js';
import type { Range, Reader } from '../reader.js';
import { coveredRanges, readSections, type PeLayout } from './layout.js';

const PAGE_HASHES_CLASS = 'a6b586d5b4a12466ae05a217da8e60d6';
const DIGEST_BY_VERSION = new Map<string, DigestName>([
  ['1.3.6.1.4.1.311.2.3.1', 'sha1'],
  ['1.3.6.1.4.1.311.2.3.2', 'sha256'],
]);
const MEMORY_PAGE_BYTES = 4096;
/** Bounds the zeros that a small file can have us hash. */
const MOST_PADDING_BYTES = 256 * 1024 ** 2;

/** Rows of a file offset and a digest: the headers, each page of each section, and an end mark. */
interface Table {
  digest: DigestName;
  rows: Buffer;
}

/** Checks the page hashes in a signature's description of the file, if it has any. */
export async function checkPageHashes(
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
  throw broken('the page hashes do not fit the content');
}

function findTable(description: Element | undefined): Table | undefined {
  if (!description) return undefined;
  const link = childrenOf(description).find((field) => field.tag === TAG.field0);
  const [moniker] = link ? childrenOf(link, TAG.field0) : [];
  if (moniker?.tag !== TAG.field1) return undefined;
  const [classId, serialized] = childrenOf(moniker, TAG.field1);
  if (contentOf(classId).toString('hex') !== PAGE_HASHES_CLASS) return undefined;
  const [version, values] = childrenOf(only(childrenOf(parse(contentOf(serialized)), TAG.set)));
  const digest = DIGEST_BY_VERSION.get(oidOf(version));
  if (!digest) throw notChecked('its kind of page hashes is not supported');
  return { digest, rows: contentOf(only(childrenOf(values, TAG.set))) };
}

async function fits(
  { digest, rows }: Table,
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

  for await (const chunk of reader.stream(coveredRanges(layout, layout.headersEnd))) {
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
