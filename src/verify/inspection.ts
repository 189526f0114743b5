import type { NamedFile } from '../files/content.js';
import type { Workspace } from '../files/scratch.js';
import type { Verdict } from '../formats/verdict.js';

/** @internal */
export interface FileTree extends NamedFile {
  /** A zip's files, where they are unpacked already. */
  entries?: FileTree[] | undefined;
}

/** @internal */
export interface InspectOptions extends Workspace {
  /** For raw signatures, which carry none. */
  certificate(): Promise<Uint8Array | undefined>;
}

/** What signing did to a file. It is `unknown` where the unsigned files were not at hand. */
export type Change = 'changed' | 'unchanged' | 'added' | 'unknown';

export interface Inspection {
  name: string;
  change: Change;
  /** For a file with a detached signature, and for that signature, the verdict on the pair. */
  verdict: Verdict;
  /** The files in a zip that was opened. */
  entries?: Inspection[];
  /** A jar, a NuGet package or the like: a zip that can have a signature of its own. */
  isPackage?: boolean;
  isEmpty?: boolean;
  /** How many of the verdict's signatures the file had when it was sent. They come last. */
  inherited?: number;
}

/** @internal Every inspection in the tree, with names such as `app.zip/bin/app.exe`. */
export function flatten(inspections: readonly Inspection[], prefix = ''): Inspection[] {
  return inspections.flatMap((inspection) => {
    const name = prefix + inspection.name;
    return [{ ...inspection, name }, ...flatten(inspection.entries ?? [], `${name}/`)];
  });
}
