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

/** The GitHub Actions run that a signing is part of. */
export interface WorkflowRun {
  repository: string;
  id: string | undefined;
  attempt: string | undefined;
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
  cancelAbandoned: boolean;
  download: boolean;
  /** Absolute. Without it, `files` are replaced. */
  outputFolder: string | undefined;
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
  run: WorkflowRun | undefined;
  reusesRequest: boolean;
}
