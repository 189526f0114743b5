// The formats' functions, for files on the disk. Only the file system and `signal` make them throw.
import type { NamedFile } from '../files/content.js';
import type { KeySource } from './format.js';
import { identify, reportedFormat } from './identify.js';
import { FORMATS } from './index.js';
import { SignatureProblem, verdictOf } from './problem.js';
import { withReader } from './reader.js';
import type { FormatName, Verdict } from './verdict.js';

type File = Pick<NamedFile, 'path' | 'name'>;

const NO_KEYS: KeySource = () => Promise.resolve(undefined);

/** Checks the signatures that a file holds. */
export async function verifyEmbedded(
  file: File,
  { signal, keys = NO_KEYS }: { signal?: AbortSignal; keys?: KeySource } = {},
): Promise<Verdict> {
  const type = await identify(file);
  const format = reportedFormat(type);
  const verify = type.format && FORMATS[type.format].verify;
  if (!verify) {
    const reason = 'it is not a PE file, a package or another kind of file that signstep checks';
    return { format, state: 'not-checked', reason, signatures: [] };
  }
  return withReader(file, signal, (reader) => verdictOf(format, () => verify(reader, keys)));
}

/** Whether `signed` is `sent` but for its signature. Undefined where that cannot be told. */
export async function hasSameContent(
  format: FormatName,
  sent: File,
  signed: File,
  signal?: AbortSignal,
): Promise<boolean | undefined> {
  const { isSameContent } = FORMATS[format];
  if (!isSameContent) return undefined;
  try {
    return await withReader(sent, signal, (before) =>
      withReader(signed, signal, (after) => isSameContent(before, after)),
    );
  } catch (error) {
    if (!(error instanceof SignatureProblem)) throw error;
    return error.state === 'broken' ? false : undefined;
  }
}
