import type { FileType } from '../../formats/identify.js';

export interface UploadEntry extends FileType {
  /** With `/` between folders. A name that ends in `/` is a folder. */
  name: string;
  /** What a zip holds, where that is known. */
  entries?: UploadEntry[];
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
}
