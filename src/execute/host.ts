import type { RunArtifact } from '../api/connector.js';
import type { Origin } from '../api/submission.js';
import type { ArtifactStore } from '../signing/artifact-store.js';

/** What a front end knows of the build that it runs in. Each part is asked for only when needed. */
export interface Host {
  origin(): Origin | undefined;
  buildSettings?(): Promise<Origin['buildSettings']>;
  /** Only a workflow step has these. They throw where they cannot be had. */
  workflow?: {
    run(): Omit<RunArtifact, 'artifactId'>;
    artifacts(): ArtifactStore;
  };
}
