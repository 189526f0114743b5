export type { ArtifactStore, StoredArtifact } from './artifact-store.js';
export {
  artifactStore,
  findRefusedPath,
  isNameTaken,
  whyNoArtifacts,
  type LoanBook,
} from './github/artifacts.js';
export { fetchWorkflowFile } from './github/api.js';
export * from './run.js';
