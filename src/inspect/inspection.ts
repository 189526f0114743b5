import type { NamedFile } from '../base/files/content.js';
import type { FormatName, Hazard, Signature, Verdict } from './formats/verdict.js';

export interface FileTree extends NamedFile {
  /** Where it is known already. */
  sha256?: string | undefined;
  /** A zip's files, where they are unpacked already. */
  entries?: FileTree[] | undefined;
}

/** What signing did to a file. It is `unknown` where the unsigned files were not at hand. */
export type Change = 'changed' | 'unchanged' | 'added' | 'unknown';

/** All that was found out about one file. */
export interface Inspection {
  name: string;
  change: Change;
  format?: FormatName | undefined;
  /** For a file with only a detached signature, and for that signature, the verdict on the pair. */
  verdict: Verdict;
  /** How many of the verdict's signatures the file had when it was sent. They come last. */
  inherited?: number;
  /** Why signing does not account for its change, as a clause. */
  mismatch?: string;
  /** Why it is not known whether signing does, as a clause. */
  doubt?: string;
  /** Set for a file that is itself a signature or an attestation. */
  role?: 'signature' | 'attestation';
  /** Whether the file that was sent under this name was one of the two. */
  wasSignature?: boolean;
  /** The file that it signs, among those beside it. */
  signs?: string;
  /** Set where the verdict is that of a detached signature. */
  isSignedDetached?: boolean;
  /** The files in a container that was opened. */
  entries?: Inspection[];
  /** Why a container was not opened, as a clause. */
  unopened?: string;
  hazards?: Hazard[];
}

/** An inspection under its whole path, such as `app.zip/bin/app.exe`. */
export interface Located extends Inspection {
  /** Those that it lies in, the outermost first. */
  containers: Inspection[];
}

/** Every inspection in the tree. */
export function flatten(
  inspections: readonly Inspection[],
  containers: Inspection[] = [],
): Located[] {
  const prefix = containers.map(({ name }) => `${name}/`).join('');
  return inspections.flatMap((inspection) => [
    { ...inspection, name: prefix + inspection.name, containers },
    ...flatten(inspection.entries ?? [], [...containers, inspection]),
  ]);
}

/** Those that the file did not have when it was sent. */
export function newSignatures({ verdict: { signatures }, inherited = 0 }: Inspection): Signature[] {
  return signatures.slice(0, signatures.length - inherited);
}
