// What the readers of containers share to get an entry's content into a scratch file.
import { writeFileSync } from 'node:fs';
import { pipeline, type Transform } from 'node:stream';
import type { ZlibOptions } from 'node:zlib';
import { getMessage, getSystemCode, isMachineFault, throwIfAborted } from '../../base/errors.js';
import { CHUNK_BYTES, withFile, type NamedFile } from '../../base/files/content.js';
import { startsAsZip } from '../../base/zip/reader.js';
import type { UnpackContext } from '../formats/format.js';
import { readHead, streamAll, streamOwned, type Bytes } from '../reader.js';
import { createBrokenError, createUncheckedError } from '../verdict.js';

export const HEAD_BYTES = 512;

/** The first bytes in hex, by 7-Zip's name for the type. */
const MARKS = {
  gzip: /^1f8b08/,
  xz: /^fd377a585a00/,
  bzip2: /^425a683\d(314159|177245)/,
  zstd: /^28b52ffd/,
  '7z': /^377abcaf271c/,
  rar: /^526172211a0700/,
  rar5: /^526172211a0701/,
};
type MarkedKind = keyof typeof MARKS;
export type ArchiveKind = MarkedKind | 'tar';

/** Names an archive of a kind that holds no signature, other than a zip. */
export function detectArchive(head: Buffer): ArchiveKind | undefined {
  if (head.toString('latin1', 257, 262) === 'ustar') return 'tar';
  const hex = head.toString('hex', 0, 8);
  const marked = (Object.keys(MARKS) as MarkedKind[]).find((kind) => MARKS[kind].test(hex));
  return marked ?? (isOldestTar(head) ? 'tar' : undefined);
}

/** That form has no mark, but the checksum of its first header fits. */
function isOldestTar(head: Buffer): boolean {
  const stated = /^ *([0-7]+)[ \0]/.exec(head.toString('latin1', 148, 156))?.[1];
  if (stated === undefined || head.length < HEAD_BYTES) return false;
  const blanked = Buffer.from(head).fill(' ', 148, 156);
  return blanked.reduce((total, byte) => total + byte, 0) === parseInt(stated, 8);
}

/** A part of a container that may or may not be a file of its own. */
export interface Part {
  name: string;
  content: Bytes;
}

/** A Windows program, a cabinet and an MSI. */
const SIGNABLE_START = /^(4d5a|4d534346|d0cf11e0)/;

/** Saves the parts that are programs or archives. The others are pictures, texts and scripts. */
export async function saveProgramsAndArchives(
  parts: readonly Part[],
  unpacking: UnpackContext,
): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  for (const { name, content } of parts) {
    const head = await readHead(content, HEAD_BYTES);
    const isSignable = SIGNABLE_START.test(head.toString('hex', 0, 4));
    if (isSignable || startsAsZip(head) || detectArchive(head))
      files.push(await saveEntry(name, streamAll(content), unpacking));
  }
  return files;
}

/** Its name has no say in where it lands. */
export async function saveEntry(
  name: string,
  content: AsyncIterable<Buffer>,
  unpacking: UnpackContext,
): Promise<NamedFile> {
  const path = unpacking.scratch.next();
  let size = 0;
  unpacking.reserve(0, 1);
  await withFile(path, 'w', async (file) => {
    for await (const chunk of content) {
      throwIfAborted(unpacking.signal);
      unpacking.reserve(chunk.length);
      writeFileSync(file, chunk);
      size += chunk.length;
    }
  });
  return { name, path, size };
}

/** `create` is the function of `node:zlib` that makes a stream for the format. */
export async function* streamWithZlib(
  packed: Bytes,
  create: (options: ZlibOptions) => Transform,
): AsyncGenerator<Buffer> {
  try {
    // The last stream gets each error, and throws it to its reader.
    yield* pipeline(streamOwned(packed), create({ chunkSize: CHUNK_BYTES / 4 }), () => undefined);
  } catch (error) {
    if (!getSystemCode(error)?.startsWith('Z_') || isMachineFault(error)) throw error;
    // The first header was recognised, so this one is what follows a whole gzip stream.
    if (getMessage(error) === 'incorrect header check')
      throw createUncheckedError('other data follows its compressed data');
    throw createBrokenError(`its compressed data is damaged (${getMessage(error)})`);
  }
}
