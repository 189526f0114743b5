import { deflateRawSync } from 'node:zlib';
import { readAt, withFile, type SizedFile } from '../content.js';

const SAMPLES = 8;
const SAMPLE_BYTES = 8 * 1024;
/** Below this, setting zlib up costs more time than the saved bytes take to send. */
const SMALLEST_WORTHWHILE_BYTES = 4096;

/** The fastest level: the zip lives only for one upload. */
export const DEFLATE_LEVEL = 1;

/** Whether samples from all over a file shrink by a tenth or more. */
export async function isWorthDeflating({ path, size }: SizedFile): Promise<boolean> {
  if (size < SMALLEST_WORTHWHILE_BYTES) return false;
  const count = Math.ceil(Math.min(size / (SAMPLE_BYTES * SAMPLES), SAMPLES));
  const sample = await withFile(path, 'r', (file) => {
    const at = (index: number): Buffer =>
      readAt(file, Math.floor((size * index) / count), SAMPLE_BYTES);
    return Buffer.concat(Array.from({ length: count }, (_, index) => at(index)));
  });
  return deflateRawSync(sample, { level: DEFLATE_LEVEL }).length < sample.length * 0.9;
}
