import type { FileType, Verdict } from '../inspect/index.js';

export interface UploadEntry extends FileType {
  /** With `/` between folders. A name that ends in `/` is a folder. */
  name: string;
  size?: number;
  /** Where its bytes are on the disk. A file that is only listed in a zip has none. */
  path?: string;
  /** What a container holds, where that is known. */
  entries?: UploadEntry[];
  /** Why a container could not be unpacked, as a clause. */
  whyClosed?: string;
  /** What its signature is, once that has been looked at. */
  verdict?: Verdict;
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
