export { bySlug } from './checks/account.js';
export { examineSent, uploadsOf } from './checks/index.js';
export { apiOf, onRoute, requireApi, execute, SANDBOX_FORMATS, type Outcome } from './execute.js';
export {
  failureOf,
  logFindings,
  runAsProcess,
  describeProgress,
  progressLines,
  type Progress,
} from './front-end.js';
export { cancelBriefly, nameUnanswered } from './give-up.js';
export { checkHashLength, hashSigner } from './hash/signer.js';
export { Helper, NOTHING_SIGNED } from './helper/helper.js';
export * from './helper/home.js';
export * from './helper/logbook.js';
export * from './helper/protocol.js';
export {
  makePlan,
  makeSetupPlan,
  type Host,
  type OnlinePlan,
  type Plan,
  type UploadPlan,
} from './options/plan.js';
export {
  GivenOptions,
  secretsIn,
  ARGUMENTS,
  dashed,
  functionFor,
  isBoolean,
  quotedForShell,
  spellingOf,
  variableFor,
  type RawOptions,
} from './options/read.js';
export { chooseRoute } from './options/route.js';
export {
  OUTPUTS,
  isAccepted,
  isOffered,
  OPTION_NAMES,
  OPTIONS,
  specOf,
  type OutputName,
  type Operation,
  type OptionName,
  type Options,
} from './options/table.js';
export * as values from './options/values.js';
export {
  findFilesSource,
  localFilesOf,
  type FilesSource,
  type SignPlan,
  type RequestReport,
  type Signed,
  type SigningResult,
} from './plan.js';
export { prepare, type Prepared } from './prepare.js';
export { describeState } from './request/ledger.js';
