// electron-builder's `<file>.blockmap`: gzipped JSON with the size and checksum of each block.
import { readSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sum } from '../../base/collections.js';
import { yieldPeriodically } from '../../base/context.js';
import { tryOrUndefined } from '../../base/errors.js';
import { CHUNK_BYTES, withFile } from '../../base/files/content.js';
import type { ManifestKind } from '../manifest.js';

interface Blockmap {
  checksums: string[];
  sizes: number[];
}

/** Ample for the map of a 4 GB file. */
const LARGEST_JSON_BYTES = 64 * 1024 ** 2;

export const BLOCKMAP: ManifestKind = {
  fits: ({ path }) => /\.blockmap$/i.test(path),

  staleness({ path }, files) {
    const isStale = files.findByPath(path.replace(/\.\w+$/, ''))?.isChanged;
    return Promise.resolve(isStale ? { remedy: 'refresh', isKnownKind: true } : undefined);
  },

  async rewrite({ path, bytes }, files, { signal }) {
    const now = files.findOwner(path)?.now;
    if (!now) return { bytes, isMatched: false };
    // A rehearsal has no signed file to map, and needs only some other bytes.
    if (now.path === undefined) return { bytes: await now.digest('sha256'), isMatched: true };
    return { bytes: await buildBlockmap(now.path, bytes, signal), isMatched: true };
  },

  misdescribed({ path, bytes }, files) {
    const file = files.findByPath(path.replace(/\.\w+$/, ''));
    const sizes = decodeBlockmap(bytes)?.sizes;
    const isWrong = file && sizes && sum(sizes, (size) => size) !== file.now.size;
    return Promise.resolve({ wrong: isWrong ? [file] : [] });
  },
};

/** Returns the blockmap of `file`, in place of `earlier`. That is returned if it is still right. */
export async function buildBlockmap(
  file: string,
  earlier: Buffer,
  signal: AbortSignal,
): Promise<Buffer> {
  const { blake2b } = await import('@noble/hashes/blake2.js');
  const computeChecksum = (block: Uint8Array): string =>
    Buffer.from(blake2b(block, { dkLen: 18 })).toString('base64');
  const old = decodeBlockmap(earlier);
  const known = indexBlocks(old);
  const map: Blockmap = { checksums: [], sizes: [] };
  const buffer = new Uint8Array(CHUNK_BYTES);

  await withFile(file, 'r', async (descriptor) => {
    let ahead = buffer.subarray(0, 0);
    for (let offset = 0; ;) {
      await yieldPeriodically(map.sizes.length, signal);
      if (ahead.length < LARGEST_BLOCK) {
        ahead = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, offset));
      }
      if (ahead.length === 0) return;
      // A block that signing left as it was keeps its bounds. electron-builder can cut parts of an
      // installer finer (`differentialPackage: store-asar`), and only the earlier map says where.
      let block = known.get(offset);
      const fits = block && block.size <= Math.min(ahead.length, LARGEST_BLOCK);
      if (!block || !fits || block.checksum !== computeChecksum(ahead.subarray(0, block.size))) {
        const size = findFirstBlockLength(ahead);
        block = { size, checksum: computeChecksum(ahead.subarray(0, size)) };
      }
      map.sizes.push(block.size);
      map.checksums.push(block.checksum);
      offset += block.size;
      ahead = ahead.subarray(block.size);
    }
  });
  if (JSON.stringify(map) === JSON.stringify(old)) return earlier;
  const whole = { version: '2', files: [{ name: 'file', offset: 0, ...map }] };
  return gzipSync(JSON.stringify(whole), { level: 9 });
}

/** The last block is left out: it ended only because the file did. */
function indexBlocks(map?: Blockmap): Map<number, { size: number; checksum: string }> {
  const byOffset = new Map<number, { size: number; checksum: string }>();
  let offset = 0;
  for (const [index, size] of map?.sizes.slice(0, -1).entries() ?? []) {
    byOffset.set(offset, { size, checksum: map?.checksums[index] ?? '' });
    offset += size;
  }
  return byOffset;
}

/** Returns undefined if it is damaged. */
function decodeBlockmap(bytes: Buffer): Blockmap | undefined {
  return tryOrUndefined(() => {
    const json = gunzipSync(bytes, { maxOutputLength: LARGEST_JSON_BYTES }).toString();
    const [{ checksums, sizes }] = (JSON.parse(json) as { files: [Blockmap] }).files;
    const isWhole = sizes.every((size) => Number.isInteger(size) && size > 0);
    return isWhole && checksums.length === sizes.length ? { checksums, sizes } : undefined;
  });
}

// Content-defined chunking, with electron-builder's parameters. An update reuses blocks only if
// both versions were cut by the same rule.

const POLYNOMIAL = 0xbfe6b8a5bf378d83n;
const DEGREE = 63n;
const WINDOW = 64;
const SMALLEST_BLOCK = 8 * 1024;
const LARGEST_BLOCK = 32 * 1024;
/** A block ends where the fingerprint has all of these bits, so on average after 16 KiB more. */
const BOUNDARY = 16 * 1024 - 1;

/** For each byte, its remainder after a shift by `bits`, as a high and a low 32-bit word. */
function computeRemainders(bits: number): Int32Array {
  const table = new Int32Array(512);
  for (let byte = 0; byte < 256; byte++) {
    let value = BigInt(byte);
    for (let shifts = 0; shifts < bits; shifts++) {
      value <<= 1n;
      if (value >> DEGREE) value ^= POLYNOMIAL;
    }
    table[2 * byte] = Number(value >> 32n);
    table[2 * byte + 1] = Number(value & 0xffffffffn);
  }
  return table;
}

/** Made when first needed, since they take longer than a start of the program should. */
let tables: [overflow: Int32Array, departure: Int32Array] | undefined;

/**
 * Returns the length of the first block of `bytes`, which must hold a largest block or end the
 * file.
 */
function findFirstBlockLength(bytes: Uint8Array): number {
  tables ??= [computeRemainders(Number(DEGREE)), computeRemainders(8 * (WINDOW - 1))];
  const [overflow, departure] = tables;
  const end = Math.min(bytes.length, LARGEST_BLOCK);
  let high = 0;
  let low = 0;
  for (let position = SMALLEST_BLOCK - WINDOW; position < end; position++) {
    if (position >= SMALLEST_BLOCK) {
      const leaving = 2 * (bytes[position - WINDOW] ?? 0);
      high ^= departure[leaving] ?? 0;
      low ^= departure[leaving + 1] ?? 0;
    }
    const overflowing = 2 * (high >>> 23);
    high = (((high << 8) | (low >>> 24)) & 0x7fffffff) ^ (overflow[overflowing] ?? 0);
    low = ((low << 8) | (bytes[position] ?? 0)) ^ (overflow[overflowing + 1] ?? 0);
    if ((low & BOUNDARY) === BOUNDARY && position + 1 >= SMALLEST_BLOCK) return position + 1;
  }
  return end;
}
