import type { ArtifactStore, Run } from '../../ci/index.js';
import type { Origin } from '../../service/index.js';

/** What a front end knows of the place that it runs in. Functions are called only when needed. */
export interface Host {
  cwd: string;
  tempFolder: string;
  run?: Run | undefined;
  origin(): Origin | undefined;
  /** The parts of the origin that are not known, as a clause. */
  whyNoOrigin?(): string;
  /** Undefined unless the run's workspace is a checkout of the run's repository. */
  checkedOutCommit?(): string | undefined;
  buildSettings?(): Promise<Origin['buildSettings']>;
  /** Only the action has workflow artifacts. It throws where they cannot be had. */
  artifacts?(): ArtifactStore;
}
