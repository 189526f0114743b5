export type { Arriving } from './arriving.js';
export { nameFolders } from './layout.js';
export { foldersToLock } from './named.js';
export { prepareRefresh, rehearse, writtenFiles, type Refresh } from './prepare.js';
export { refreshFor, type Refreshing } from './refresh.js';
export { findCompanions, type StaleFile } from './stale.js';
export { findWrongDigests } from './wrong-digests.js';
