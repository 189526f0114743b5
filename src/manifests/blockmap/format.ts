// electron-builder's `<file>.blockmap`: gzipped JSON with the size and checksum of each block.
import { gunzipSync, gzipSync } from 'node:zlib';

export interface Blocks {
  checksums: string[];
  sizes: number[];
}

const ENDING = /\.blockmap$/i;
/** Ample for the map of a 4 GB file. */
const LARGEST_JSON_BYTES = 64 * 1024 ** 2;

/** The file that a blockmap describes. Undefined for any other name. */
export function mappedFile(blockmap: string): string | undefined {
  return ENDING.test(blockmap) ? blockmap.replace(ENDING, '') : undefined;
}

export function encodeBlockmap({ checksums, sizes }: Blocks): Buffer {
  const map = { version: '2', files: [{ name: 'file', offset: 0, checksums, sizes }] };
  return gzipSync(JSON.stringify(map), { level: 9 });
}

/** Undefined if it is damaged. */
export function decodeBlockmap(bytes: Buffer): Blocks | undefined {
  try {
    const json = gunzipSync(bytes, { maxOutputLength: LARGEST_JSON_BYTES }).toString();
    const [{ checksums, sizes }] = (JSON.parse(json) as { files: [Blocks] }).files;
    const isWhole = sizes.every((size) => Number.isInteger(size) && size > 0);
    return isWhole && checksums.length === sizes.length ? { checksums, sizes } : undefined;
  } catch {
    return undefined;
  }
}
