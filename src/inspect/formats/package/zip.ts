import { createHash } from 'node:crypto';
import { SignstepError, throwIfAborted } from '../../../base/errors.js';
import { withFile } from '../../../base/files/content.js';
import { findClash } from '../../../base/files/names.js';
import { DamagedZipError } from '../../../base/zip/damage.js';
import { listZip, type ZipEntry } from '../../../base/zip/listing.js';
import { readEntry } from '../../../base/zip/reader.js';
import type { DigestName } from '../digests.js';
import { broken, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';

/** Room for the manifest of a JAR with as many entries as a zip may have here. */
const MOST_PART_BYTES = 64 * 1024 ** 2;
export const UNREADABLE = 'it is encrypted, or packed by a rare method';

/** An open zip-based package. */
export interface Zip {
  reader: Reader;
  /** The file descriptor. */
  file: number;
  /** In the order of the central directory. */
  entries: ZipEntry[];
}

/** Opens a zip. Damage that is met on the way, also by `use`, makes it broken. */
export async function withZip<T>(reader: Reader, use: (zip: Zip) => Promise<T> | T): Promise<T> {
  try {
    const entries = await listZip(reader).catch((error: unknown) => {
      const isTooLong = error instanceof SignstepError && error.code === 'limit';
      throw isTooLong ? notChecked('it holds too many files') : error;
    });
    return await withFile(reader.path, 'r', (file) => use({ reader, file, entries }));
  } catch (error) {
    if (error instanceof DamagedZipError) throw broken(`the zip is damaged: ${error.reason}`);
    throw error;
  }
}

export function findEntry({ entries }: Zip, name: string): ZipEntry | undefined {
  return entries.find((entry) => entry.name === name);
}

/** Programs differ in which of two such entries they take, so no signature vouches for either. */
export function refuseDuplicates({ entries }: Zip): void {
  const names = entries.filter(({ kind }) => kind !== 'folder').map(({ name }) => name);
  const clash = findClash(names, (name) => name);
  if (clash) throw broken(`it holds two entries named ${clash[0]}`);
}

/** The whole content of a manifest, a signature or another small part. */
export async function readPart(zip: Zip, entry: ZipEntry): Promise<Buffer> {
  if (entry.size > MOST_PART_BYTES) throw notChecked(`${entry.name} is too large to read`);
  const chunks: Buffer[] = [];
  await streamPart(zip, entry, (chunk) => chunks.push(Buffer.from(chunk)));
  return Buffer.concat(chunks);
}

export async function digestOfPart(zip: Zip, entry: ZipEntry, name: DigestName): Promise<Buffer> {
  const hash = createHash(name);
  await streamPart(zip, entry, (chunk) => hash.update(chunk));
  return hash.digest();
}

async function streamPart(
  { reader, file }: Zip,
  entry: ZipEntry,
  onChunk: (chunk: Buffer) => void,
): Promise<void> {
  if (!entry.readable) throw notChecked(UNREADABLE);
  await readEntry({ path: reader.path, file }, entry, (chunk) => {
    throwIfAborted(reader.signal);
    onChunk(chunk);
  });
}
