import { createHash } from 'node:crypto';
import { createInflateRaw } from 'node:zlib';
import { systemCode } from '../../../base/errors.js';
import { shorten } from '../../../base/text.js';
import { DamagedZipError } from '../../../base/zip/damage.js';
import { listZip, type ZipEntry } from '../../../base/zip/listing.js';
import { pump } from '../../../base/zip/zlib-pump.js';
import type { DigestName } from '../digests.js';
import { broken, notChecked } from '../problem.js';
import type { Reader } from '../reader.js';
import { MOST_XML_BYTES } from '../xml/document.js';
import { partName } from './names.js';

const LOCAL_HEADER_BYTES = 30;

/** The files of a package, by `partName`. */
export interface Parts {
  names: string[];
  /** Whether a name occurs twice, so that readers may differ on which part it means. */
  isAmbiguous: boolean;
  has(name: string): boolean;
  read(name: string): Promise<Buffer>;
  digest(name: string, algorithm: DigestName): Promise<Buffer>;
}

export async function readParts(file: Reader): Promise<Parts> {
  const listed = await listZip(file).catch((error: unknown) => {
    throw error instanceof DamagedZipError
      ? notChecked(`the zip is damaged: ${error.reason}`)
      : error;
  });
  const files = listed.filter(({ kind }) => kind !== 'folder');
  const entries = new Map(files.map((entry) => [partName(entry.name), entry]));
  const entryOf = (name: string): ZipEntry => {
    const entry = entries.get(name);
    if (!entry) throw broken(`the part ${shorten(name, 200)} is missing`);
    return entry;
  };
  return {
    names: [...entries.keys()],
    isAmbiguous: entries.size < files.length,
    has: (name) => entries.has(name),
    async read(name) {
      const entry = entryOf(name);
      if (entry.size > MOST_XML_BYTES) throw notChecked(`the part ${entry.name} is too large`);
      const chunks: Buffer[] = [];
      await streamEntry(file, entry, (chunk) => chunks.push(Buffer.from(chunk)));
      return Buffer.concat(chunks);
    },
    async digest(name, algorithm) {
      const hash = createHash(algorithm);
      await streamEntry(file, entryOf(name), (chunk) => hash.update(chunk));
      return hash.digest();
    },
  };
}

async function streamEntry(
  file: Reader,
  entry: ZipEntry,
  take: (chunk: Buffer) => unknown,
): Promise<void> {
  if (!entry.readable) throw notChecked(`${entry.name} is encrypted, or packed by a rare method`);
  const damaged = (): Error => broken(`the part ${entry.name} is damaged`);
  const header = await file.read(entry.headerOffset, LOCAL_HEADER_BYTES);
  const start =
    entry.headerOffset + header.length + header.readUInt16LE(26) + header.readUInt16LE(28);
  const packed = file.stream([[start, start + entry.packedSize]]);
  let size = 0;
  const write = (chunk: Buffer): void => {
    size += chunk.length;
    if (size > entry.size) throw damaged();
    take(chunk);
  };
  try {
    if (entry.deflated && entry.packedSize > 0) await pump(packed, createInflateRaw(), write);
    else for await (const chunk of packed) write(chunk);
  } catch (error) {
    throw systemCode(error)?.startsWith('Z_') ? damaged() : error;
  }
  if (size < entry.size) throw damaged();
}
