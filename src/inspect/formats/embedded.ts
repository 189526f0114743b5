// The formats' functions, for files on the disk. Only the file system, `signal` and the limit on
// unpacking make them throw.
import { messageOf, SignstepError } from '../../base/errors.js';
import type { NamedFile } from '../../base/files/content.js';
import type { KeySource, Opener, Unpacking } from './format.js';
import { identify, reportedFormat, type FileType } from './identify.js';
import { FORMATS } from './index.js';
import { openZip } from './package/open.js';
import { SignatureProblem, verdictOf } from './problem.js';
import { readHead, withReader, type Reader } from './reader.js';
import { openSevenZip, SEVEN_ZIP_MARK } from './seven-zip/open.js';
import type { FormatName, Hazard, SignatureFormat, Verdict } from './verdict.js';

type File = Pick<NamedFile, 'path' | 'name'>;

/** Why a question about a file has no answer. The reason is a clause. */
export interface Unanswered {
  state: 'broken' | 'not-checked';
  reason: string;
}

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

/** The files in a package, an installer, a zip or a 7z archive. Undefined for any other file. */
export function openFile(
  file: File,
  type: FileType,
  unpacking: Unpacking,
): Promise<NamedFile[] | Unanswered | undefined> {
  return ask(file, unpacking.signal, async (reader) => {
    const open = await openerOf(reader, type);
    const files = await open?.(reader, unpacking);
    // Most programs are no installers.
    return type.format === 'pe' && files?.length === 0 ? undefined : files;
  });
}

async function openerOf(reader: Reader, { format, isZip }: FileType): Promise<Opener | undefined> {
  const open = format && FORMATS[format].open;
  if (open) return open;
  if (isZip) return openZip;
  const head = await readHead(reader, SEVEN_ZIP_MARK.length / 2);
  return head.toString('hex') === SEVEN_ZIP_MARK ? openSevenZip : undefined;
}

/** What will go wrong for users of the file, even if its signature is intact. */
export async function hazardsOf(
  format: FormatName,
  file: File,
  signal?: AbortSignal,
): Promise<Hazard[]> {
  const { hazards } = FORMATS[format];
  const found = hazards && (await ask(file, signal, hazards));
  return Array.isArray(found) ? found : [];
}

/** A file's metadata. Undefined if its format has none, or if it cannot be read. */
export async function metadataOf(
  format: FormatName,
  file: File,
  signal?: AbortSignal,
): Promise<Record<string, string> | undefined> {
  const { metadata } = FORMATS[format];
  if (!metadata) return undefined;
  const answer = await ask(file, signal, async (reader) => ({ values: await metadata(reader) }));
  return 'values' in answer ? answer.values : undefined;
}

export function hasTimestamps(format: SignatureFormat): boolean {
  return format in FORMATS && FORMATS[format as FormatName].hasTimestamps;
}

async function ask<T>(
  file: File,
  signal: AbortSignal | undefined,
  question: (reader: Reader) => Promise<T>,
): Promise<T | Unanswered> {
  try {
    return await withReader(file, signal, question);
  } catch (error) {
    if (error instanceof SignatureProblem) return { state: error.state, reason: error.message };
    if (error instanceof SignstepError || 'syscall' in Object(error)) throw error;
    // A parser has met something that it does not foresee, which proves nothing about the file.
    return { state: 'not-checked', reason: `it cannot be read (${messageOf(error)})` };
  }
}
