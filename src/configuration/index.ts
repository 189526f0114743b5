export { composeConfiguration } from './compose.js';
export { checkContents, type ContentCheck, type Effects } from './contents.js';
export { describeDifference } from './difference.js';
export { readConfigurationFile } from './file.js';
export { parseConfiguration } from './parse.js';
export { containerElementOf, isSigned } from './signable.js';
export { doesUnknown } from './unknown.js';
export type { Upload, UploadEntry } from './upload.js';
export { hasVersion, versionPatterns } from './versions.js';
