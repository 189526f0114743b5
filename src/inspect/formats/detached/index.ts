import type { NamedFile } from '../../../base/files/content.js';
import { decodeText } from '../../../base/text-file.js';
import type { KeySource } from '../format.js';
import { SignatureProblem, verdictOf } from '../problem.js';
import { readHead, withReader, type Reader } from '../reader.js';
import type { DetachedFormatName, Verdict } from '../verdict.js';
import { cms } from './cms.js';
import { dsse } from './dsse.js';
import type { DetachedFormat, Head, Reading, Subject } from './format.js';
import { inToto } from './in-toto.js';
import { openpgp } from './openpgp.js';
import { MOST_RAW_BYTES } from './raw-shape.js';
import { raw } from './raw.js';
import { smime } from './smime.js';

/** A file is of the first kind that reads it. Raw signatures have no mark, so they come last. */
export const DETACHED_FORMATS: Record<DetachedFormatName, DetachedFormat> = {
  cms,
  smime,
  openpgp,
  dsse,
  'in-toto': inToto,
  raw,
};

type File = Pick<NamedFile, 'path' | 'name'>;

export interface DetachedSignature {
  format: DetachedFormatName;
  /** Whether it is an in-toto statement, signed or not. That tells of a build, and signs no file. */
  isAttestation: boolean;
  /** The digests that it states of what it signs. They are hints until `verify` agrees. */
  subjects: Subject[];
  verify(content: File): Promise<Verdict>;
}

/** Undefined if the file is no signature. A damaged one has the same verdict for any content. */
export function readDetached(
  file: File,
  keys: KeySource,
  signal?: AbortSignal,
): Promise<DetachedSignature | undefined> {
  return withReader(file, signal, async (reader) => {
    const bytes = await readHead(reader, MOST_RAW_BYTES);
    const head = { bytes, text: decodeText(bytes).text.trimStart() };
    for (const format of Object.keys(DETACHED_FORMATS) as DetachedFormatName[]) {
      const reading = await readAs(format, reader, head, keys);
      if (!reading) continue;
      return {
        format,
        isAttestation: reading.isAttestation,
        subjects: reading.subjects,
        verify: (content) =>
          withReader(content, signal, (signed) => verdictOf(format, () => reading.check(signed))),
      };
    }
    return undefined;
  });
}

async function readAs(
  format: DetachedFormatName,
  file: Reader,
  head: Head,
  keys: KeySource,
): Promise<Reading | undefined> {
  try {
    return await DETACHED_FORMATS[format].read(file, head, keys);
  } catch (error) {
    if (!(error instanceof SignatureProblem)) throw error;
    return { isAttestation: false, subjects: [], check: () => Promise.reject(error) };
  }
}

/** `readDetached` and `verify` in one, for a pair that is known. */
export async function verifyDetached(
  signaturePath: string,
  contentPath: string,
  keys: KeySource,
  signal?: AbortSignal,
): Promise<Verdict | undefined> {
  const signature = await readDetached({ path: signaturePath, name: '' }, keys, signal);
  return signature?.verify({ path: contentPath, name: '' });
}
