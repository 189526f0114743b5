export { checkContents, type ContentCheck } from './check.js';
export { composeByExtension, composeConfiguration } from './compose.js';
export { drawTree } from './explain.js';
export { isNamedByUnknownDirective } from './match.js';
export { escapeGlob, type NeededFiles } from './needed.js';
export { describeDifference, parseConfiguration, readConfigurationFile } from './parse.js';
export { findContainerElement, isSigned, createZipUpload, type Upload } from './schema.js';
export { hasVersion, listReleasePatterns, listVersionPatterns } from '../base/versions.js';
export * from './report.js';
