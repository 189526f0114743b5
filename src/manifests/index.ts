export { nameFolders } from './described.js';
export { foldersToLock, refreshFor, type Arriving, type Refreshing } from './placing.js';
export { publisherProblems } from './publishers.js';
export { prepareRefresh, rehearse, writtenFiles, type Refresh } from './refresh.js';
export { findStale, findWrongDigests, type StaleFile } from './stale.js';
