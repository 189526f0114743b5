import { readSync } from 'node:fs';
import { blake2b } from '@noble/hashes/blake2.js';
import { CHUNK_BYTES } from '../../base/chunks.js';
import { checkpoint } from '../../base/context.js';
import { withFile } from '../../base/files/content.js';
import { decodeBlockmap, encodeBlockmap, type Blocks } from './format.js';
import { firstBlockLength, LARGEST_BLOCK } from './rabin.js';

interface Block {
  size: number;
  checksum: string | undefined;
}

/** The blockmap of `file`, in place of `earlier`. That is returned if it is still right. */
export async function buildBlockmap(
  file: string,
  earlier: Buffer,
  signal: AbortSignal,
): Promise<Buffer> {
  const old = decodeBlockmap(earlier);
  const known = blocksByOffset(old);
  const blocks: Blocks = { checksums: [], sizes: [] };
  const buffer = new Uint8Array(CHUNK_BYTES);

  await withFile(file, 'r', async (descriptor) => {
    let ahead = buffer.subarray(0, 0);
    for (let offset = 0; ;) {
      await checkpoint(blocks.sizes.length, signal);
      if (ahead.length < LARGEST_BLOCK) {
        ahead = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, offset));
      }
      if (ahead.length === 0) return;
      const { size, checksum } = firstBlock(ahead, known.get(offset));
      blocks.sizes.push(size);
      blocks.checksums.push(checksum);
      offset += size;
      ahead = ahead.subarray(size);
    }
  });
  return JSON.stringify(blocks) === JSON.stringify(old) ? earlier : encodeBlockmap(blocks);
}

/**
 * A block that signing left as it was keeps its bounds. electron-builder can cut parts of an
 * installer finer (`differentialPackage: store-asar`), and only the earlier map says where.
 */
function firstBlock(
  bytes: Uint8Array,
  earlier: Block | undefined,
): { size: number; checksum: string } {
  if (earlier && earlier.size <= Math.min(bytes.length, LARGEST_BLOCK)) {
    const checksum = checksumOf(bytes.subarray(0, earlier.size));
    if (checksum === earlier.checksum) return { size: earlier.size, checksum };
  }
  const size = firstBlockLength(bytes);
  return { size, checksum: checksumOf(bytes.subarray(0, size)) };
}

/** The last block is left out: it ended only because the file did. */
function blocksByOffset(blocks: Blocks | undefined): Map<number, Block> {
  const byOffset = new Map<number, Block>();
  let offset = 0;
  for (const [index, size] of blocks?.sizes.slice(0, -1).entries() ?? []) {
    byOffset.set(offset, { size, checksum: blocks?.checksums[index] });
    offset += size;
  }
  return byOffset;
}

function checksumOf(block: Uint8Array): string {
  return Buffer.from(blake2b(block, { dkLen: 18 })).toString('base64');
}
