export type { ArtifactStore, StoredArtifact } from './artifact-store.js';
export {
  artifactStore,
  findRefusedPath,
  isNameTaken,
  whyNoArtifacts,
  type LoanBook,
} from './github/artifacts.js';
export { originOf } from './github/origin.js';
export { readWorkflowFile } from './github/workflow-file.js';
export { describeRun, readWorkflowRun, variable, whyNoSecrets } from './github/workflow-run.js';
