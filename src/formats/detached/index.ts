import { checkDetachedCms, readDetachedCms } from './cms.js';
import { looksRaw, MOST_RAW_BYTES } from './raw-shape.js';
import { checkRaw } from './raw.js';
import { verdictOf } from '../problem.js';
import { withReader } from '../reader.js';
import type { Verdict } from '../verdict.js';

/**
 * Checks a CMS or raw signature of the file at `contentPath`. Gives undefined if the file at
 * `signaturePath` is neither. `certificate` gives DER or PEM, and is asked only for a raw one.
 */
export function verifyDetached(
  signaturePath: string,
  contentPath: string,
  certificate: () => Promise<Uint8Array | undefined>,
  signal?: AbortSignal,
): Promise<Verdict | undefined> {
  return withReader({ path: signaturePath, name: '' }, signal, async (file) => {
    const cms = await readDetachedCms(file);
    if (cms) {
      return withReader({ path: contentPath, name: '' }, signal, (content) =>
        verdictOf('cms', () => checkDetachedCms(cms, content)),
      );
    }

    if (file.size > MOST_RAW_BYTES) return undefined;
    const signature = await file.read(0, file.size);
    if (!looksRaw(signature)) return undefined;
    const certificateBytes = await certificate();
    const verdict = await withReader({ path: contentPath, name: '' }, signal, (content) =>
      verdictOf('raw', () => checkRaw(signature, certificateBytes, content)),
    );
    return verdict.state === 'unsigned' ? undefined : verdict;
  });
}
