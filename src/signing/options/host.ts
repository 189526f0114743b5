import type { ArtifactStore } from '../../ci/index.js';
import type { Origin } from '../../service/index.js';
import type { Run } from '../plan.js';

/** What a front end knows of the place that it runs in. Functions are called only when needed. */
export interface Host {
  cwd: string;
  tempFolder: string;
  /** The GitHub Actions run, if this is one. */
  run?: Run | undefined;
  /** For requests that are given none. */
  description?: string | undefined;
  /** Why this run would get no secrets, as a sentence. */
  whyNoSecrets?: string | undefined;
  origin(): Origin | undefined;
  buildSettings?(): Promise<Origin['buildSettings']>;
  /** Only the action has workflow artifacts. It throws where they cannot be had. */
  artifacts?(): ArtifactStore;
}
