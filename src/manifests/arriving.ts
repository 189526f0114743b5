import { haveSameBytes, type NamedFile, type SizedFile } from '../base/files/content.js';
import { SIGNATURE_NAME } from '../base/files/names.js';
import type { Verdict } from '../inspect/index.js';
import { fileContent, type Subject } from './subjects.js';

/** A file of the result that is about to be placed. `path` is where it is until then. */
export interface Arriving extends NamedFile {
  target: string;
  sha256: string;
  mode: number | undefined;
  /** The local file that it is the signed form of. */
  original?: SizedFile | undefined;
  /** Its unsigned form, local or fetched. */
  sent: SizedFile | undefined;
  /** Undefined where verification is off. */
  inspection?: { verdict: Verdict; change: string } | undefined;
}

export async function subjectOf(file: Arriving, signal: AbortSignal): Promise<Subject> {
  const { sent, inspection } = file;
  const isSame = inspection
    ? inspection.change === 'unchanged'
    : sent !== undefined && (await haveSameBytes(sent, file));
  const now = fileContent(file, signal, file.sha256);
  return {
    target: file.target,
    original: file.original?.path,
    now,
    before: isSame ? now : sent && fileContent(sent, signal),
    isChanged: !isSame,
  };
}

/** Whether the service may have made it, as a signature or an attestation of the signed files. */
export function mayBeNewSignature({ name, sent, inspection }: Arriving): boolean {
  if (inspection?.change === 'added') return true;
  const isIntact = inspection?.verdict.state === 'intact';
  if (!SIGNATURE_NAME.test(name)) return isIntact && !sent;
  return isIntact || !sent || inspection?.change === 'changed';
}
