export { listBaseFolders } from './described.js';
export {
  listFoldersToLock,
  refreshManifests,
  type IncomingFile,
  type RefreshResult,
} from './placing.js';
export { readTauriPublicKeys } from './kinds/tauri-key.js';
export { isTauriSignature } from './kinds/tauri.js';
export { checkPublishers } from './publishers.js';
export { prepareRefresh, dryRunRefresh, listWrittenFiles, type RefreshPlan } from './refresh.js';
export { findStale, findWrongDigests, type StaleFile } from './stale.js';
