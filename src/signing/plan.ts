import type { WarningKind } from '../base/warning-kinds.js';
import type { Submission } from '../service/index.js';
import type { EarlierRequest, RemoteArtifact } from './artifact.js';

export interface FilesSource {
  kind: 'files';
  lines: readonly string[];
  root: string | undefined;
  /** Undefined leaves it to the form of `lines`. */
  archive: boolean | undefined;
}

export type Source =
  FilesSource | RemoteArtifact | { kind: 'collect'; requests: readonly EarlierRequest[] };

/** The run of a CI system that a signing is part of. */
export interface Run {
  repository: string;
  id: string | undefined;
  /** Undefined where the system does not count attempts. */
  attempt: string | undefined;
  /** The job and step, by a name that they keep in each attempt. */
  step?: string | undefined;
  /** The time of day at which its first attempt began. */
  startedAt?: number | undefined;
  ref?: string | undefined;
  commit?: string | undefined;
  /** The file that defines the run, such as `.github/workflows/release.yml`. */
  workflowFile?: string | undefined;
}

/** One signing, with every choice made. */
export interface SignPlan {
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
  verify: 'strict' | 'warn' | 'off';
  expectedSigners: readonly string[];
  skipSigned: boolean;
  refresh: readonly string[];
  /** Absolute, as are `publicKey` and `configurationFile`. */
  checksums: string | undefined;
  tauriPrivateKey: string | undefined;
  tauriPrivateKeyPassword: string | undefined;
  publicKey: string | undefined;
  failOn: readonly WarningKind[];
  configurationFile: string | undefined;
  run: Run | undefined;
  reusesRequest: boolean;
}
