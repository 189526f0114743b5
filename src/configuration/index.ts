export { checkContents, type ContentCheck } from './check.js';
export { composeConfiguration } from './compose.js';
export { drawTree } from './explain.js';
export { doesUnknown } from './match.js';
export { describeDifference, parseConfiguration, readConfigurationFile } from './parse.js';
export { containerElementOf, isSigned, packedZip, type Upload } from './schema.js';
export { hasVersion, releasePatterns, versionPatterns } from './versions.js';
export * from './report.js';
