import type { DeflatedData } from '../base/files/content.js';
import type { FileReport } from '../inspect/index.js';

export interface RequestReport {
  id: string;
  webLink: string | undefined;
  downloadUrl: string;
  /** The last status that was read. */
  status: string | undefined;
}

export interface SigningResult {
  /** Whether signed files are in place. */
  signed: boolean;
  /** Whether every request came from an earlier attempt of the workflow run. */
  reused?: boolean;
  requests: RequestReport[];
  /** The files of the result, those that `already-signed` left out included. */
  files: FileReport[];
  /** The folder that the names of `files` start from. */
  root?: string;
  /** The files that `refresh` brought up to date, and the one that `checksums` wrote. */
  refreshed: string[];
}

/** What the pipeline gives back. */
export interface Signed {
  result: SigningResult;
  /** The packed form of files, by SHA-256. It lasts as long as the signing's scratch folder. */
  deflated?: ReadonlyMap<string, DeflatedData>;
}
