import type { NamedFile } from '../../../base/files/content.js';
import { decodeText } from '../../../base/text-file.js';
import { MOST_RAW_BYTES } from '../../crypto/bare-value.js';
import { readHead, withReader } from '../../reader.js';
import { Unreadable, verdictOf, type DetachedFormatName, type Verdict } from '../../verdict.js';
import type { KeySource } from '../format.js';
import { dsse, inToto } from './attestation.js';
import { cms, smime } from './cms.js';
import type { DetachedFormat, SignatureFile } from './format.js';
import { openpgp } from './openpgp.js';
import { raw } from './raw.js';

/** A file is of the first kind that reads it. Raw signatures have no mark, so they come last. */
const DETACHED_FORMATS: Record<DetachedFormatName, DetachedFormat> = {
  cms,
  smime,
  openpgp,
  dsse,
  'in-toto': inToto,
  raw,
};

type File = Pick<NamedFile, 'path' | 'name'>;

export interface DetachedSignature extends SignatureFile {
  format: DetachedFormatName;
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
      const reading = await DETACHED_FORMATS[format](reader, head, keys).catch(asDamaged);
      if (!reading) continue;
      return {
        format,
        ...reading,
        verify: (content) =>
          withReader(content, signal, (signed) => verdictOf(format, () => reading.check(signed))),
      };
    }
    return undefined;
  });
}

function asDamaged(error: unknown): SignatureFile {
  if (!(error instanceof Unreadable)) throw error;
  return { isAttestation: false, subjects: [], check: () => Promise.reject(error) };
}
