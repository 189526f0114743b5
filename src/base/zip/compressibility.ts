import { deflateRawSync } from 'node:zlib';
import { readAt, withFile, type SizedFile } from '../files/content.js';

const MOST_SAMPLES = 8;
const SAMPLE_BYTES = 8 * 1024;
const BYTES_PER_SAMPLE = 256 * 1024;
/** Below this, setting zlib up costs more time than the saved bytes take to send. */
const SMALLEST_WORTHWHILE_BYTES = 1024;

/** The fastest level. On programs, the default level saves a tenth more in three times as long. */
export const DEFLATE_LEVEL = 1;

export function savesEnough(packedSize: number, size: number): boolean {
  return packedSize < size * 0.9;
}

/** Whether samples from all over a file shrink by a tenth or more. Short files are not sampled. */
export async function isWorthDeflating({ path, size }: SizedFile): Promise<boolean> {
  if (size < SAMPLE_BYTES * MOST_SAMPLES) return size >= SMALLEST_WORTHWHILE_BYTES;
  const count = Math.min(Math.ceil(size / BYTES_PER_SAMPLE) + 1, MOST_SAMPLES);
  const sample = await withFile(path, 'r', (file) => {
    const at = (index: number): Buffer =>
      readAt(file, Math.floor((size * index) / count), SAMPLE_BYTES);
    return Buffer.concat(Array.from({ length: count }, (_, index) => at(index)));
  });
  return savesEnough(deflateRawSync(sample, { level: DEFLATE_LEVEL }).length, sample.length);
}
