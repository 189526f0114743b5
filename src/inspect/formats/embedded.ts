// The formats' functions, for files on the disk. Only the file system, `signal` and the limit on
// unpacking make them throw.
import { getMessage, throwUnlessBadContent } from '../../base/errors.js';
import type { NamedFile } from '../../base/files/content.js';
import { openArchive } from '../containers/archive.js';
import { openZip } from '../containers/zip.js';
import { withReader, type Reader } from '../reader.js';
import {
  createUncheckedError,
  VerificationError,
  runVerification,
  type Defect,
  type FormatName,
  type Verdict,
} from '../verdict.js';
import { findFormat, FORMATS, type FileType } from './all.js';
import type { KeySource, UnpackContext, UnpackedEntry } from './format.js';

type File = Pick<NamedFile, 'path' | 'name'>;

/** Why a question about a file has no answer. The reason is a clause. */
export interface ReadFailure {
  state: 'broken' | 'not-checked';
  reason: string;
}

/** Checks the signatures that a file holds. Returns undefined for a file that can hold none. */
export async function verifyEmbedded(
  file: File,
  { format }: FileType,
  { signal, keys }: { signal?: AbortSignal; keys: KeySource },
): Promise<Verdict | undefined> {
  if (!format) return undefined;
  const { verify, showsSignature, title } = FORMATS[format];
  return withReader(file, signal, (reader) =>
    runVerification(format, async () => {
      if (verify) return verify(reader, keys);
      if (!(await showsSignature?.(reader).catch(ignoreDamage))) return [];
      throw createUncheckedError(`signstep cannot verify the signature of ${title}`);
    }),
  );
}

/** A file that is damaged shows no signature. One that is over a limit may have one. */
function ignoreDamage(error: unknown): false {
  throwUnlessBadContent(error);
  if (error instanceof VerificationError && error.state === 'not-checked') throw error;
  return false;
}

/** Whether `signed` is `sent`, but for its signature and its files, or why that cannot be told. */
export async function hasSameContent(
  format: FormatName,
  sent: File,
  signed: File,
  signal?: AbortSignal,
): Promise<boolean | { reason: string }> {
  const { isSameContent, title } = FORMATS[format];
  if (!isSameContent) return { reason: `signstep cannot compare ${title} with what was sent` };
  const answer = await ask(sent, signal, (before) =>
    withReader(signed, signal, (after) => isSameContent(before, after)),
  );
  if (typeof answer === 'boolean') return answer;
  return answer.state === 'broken' ? false : { reason: answer.reason };
}

/**
 * Returns the files in a package, an installer or an archive, or undefined for any other file.
 */
export function openFile(
  file: File,
  { format, isZip }: FileType,
  unpacking: UnpackContext,
): Promise<UnpackedEntry[] | ReadFailure | undefined> {
  const openPlain = isZip ? openZip : openArchive;
  // An error page can be XML, and have the name of an archive.
  const open = format && format !== 'xml' ? FORMATS[format].open : openPlain;
  return open
    ? ask(file, unpacking.signal, (reader) => open(reader, unpacking))
    : Promise.resolve(undefined);
}

export async function findDefects(file: File & FileType, signal?: AbortSignal): Promise<Defect[]> {
  const defects = findFormat(file.format)?.defects;
  const found = defects && (await ask(file, signal, defects));
  return Array.isArray(found) ? found : [];
}

/** Returns a file's metadata, or undefined if its format has none, or if it cannot be read. */
export async function readMetadata(
  file: File & Partial<FileType>,
  signal?: AbortSignal,
): Promise<Record<string, string> | undefined> {
  const metadata = findFormat(file.format)?.metadata;
  if (!metadata) return undefined;
  const answer = await ask(file, signal, async (reader) => ({ values: await metadata(reader) }));
  return 'values' in answer ? answer.values : undefined;
}

async function ask<T>(
  file: File,
  signal: AbortSignal | undefined,
  question: (reader: Reader) => Promise<T>,
): Promise<T | ReadFailure> {
  try {
    return await withReader(file, signal, question);
  } catch (error) {
    if (error instanceof VerificationError) return { state: error.state, reason: error.message };
    throwUnlessBadContent(error);
    // A parser has met something that it does not foresee, which proves nothing about the file.
    return { state: 'not-checked', reason: `it cannot be read (${getMessage(error)})` };
  }
}
