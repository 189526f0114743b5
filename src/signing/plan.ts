import type { Run } from '../ci/index.js';
import type { Submission } from '../service/index.js';
import type { EarlierRequest, RemoteArtifact } from './artifact.js';
import type { Standards } from './checks/problems.js';

export interface FilesSource {
  kind: 'files';
  lines: readonly string[];
  root: string | undefined;
  /** Undefined leaves it to the form of `lines`. */
  archive: boolean | undefined;
}

export type Source =
  FilesSource | RemoteArtifact | { kind: 'collect'; requests: readonly EarlierRequest[] };

/** One signing, with every choice made. */
export interface SignPlan extends Standards {
  source: Source;
  /** Its slugs are empty where the source needs none. */
  submission: Submission;
  cwd: string;
  tempFolder: string;
  wait: boolean;
  /** Undefined for the default, which leaves out the time spent waiting for approval. */
  waitLimitMs: number | undefined;
  retryMs: number;
  stallMs: number;
  /** Undefined for the default, which spares a request whose approval has timed out. */
  cancelAbandoned: boolean | undefined;
  download: boolean;
  /** Absolute. Without it, `files` are replaced. */
  outputFolder: string | undefined;
  /** Whether the user has said where the result goes, so that it may replace what is there. */
  mayOverwrite: boolean;
  skipDecompress: boolean;
  /** As the vendor's action does. Otherwise a result is unpacked only if it is named `.zip`. */
  unpacksAnyZip: boolean;
  verify: boolean;
  skipSigned: boolean;
  refresh: readonly string[];
  /** Absolute, as is `configurationFile`. */
  checksums: string | undefined;
  tauriPrivateKey: string | undefined;
  tauriPrivateKeyPassword: string | undefined;
  configurationFile: string | undefined;
  run: Run | undefined;
  reusesRequest: boolean;
}
