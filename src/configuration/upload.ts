import type { FileType, Verdict } from '../inspect/index.js';

/** What the artifact configuration needs of a `FileNode`. */
export interface UploadEntry extends FileType {
  /** With `/` between folders. */
  readonly name: string;
  readonly size?: number;
  /** Undefined for the zip that signstep has yet to pack. */
  readonly path?: string;
  readonly entries?: readonly UploadEntry[] | undefined;
  /** Why a container could not be unpacked, as a clause. */
  readonly unopened?: string | undefined;
  readonly verdict?: Verdict | undefined;
}

/** The one file that a signing request carries. */
export interface Upload extends UploadEntry {
  /** True for a zip that we made from the user's files, false for one file sent as it is. */
  packed: boolean;
  /**
   * The folder that the names of a packed zip start from, or that a single file lies in. It is
   * relative to the workspace, with `/`, and empty for the workspace itself.
   */
  rootFolder?: string;
  /** The files that `already-signed: skip` keeps out of a packed zip. */
  skipped?: UploadEntry[];
}
