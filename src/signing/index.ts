export { bySlug } from './checks/account.js';
export { examineSent, uploadsOf } from './checks/index.js';
export { SANDBOX_FORMATS } from './checks/facts.js';
export { apiOf, onRoute, requireApi } from './connect.js';
export { execute } from './execute.js';
export { logFindings, type CheckResult, type Finding } from './checks/findings.js';
export { failureOf, type Outcome } from './outcome.js';
export { cancelBriefly, nameUnanswered } from './give-up.js';
export { checkHashLength, hashSigner } from './hash/signer.js';
export { Helper, NOTHING_SIGNED } from './helper/helper.js';
export type { FailedFile, Logbook, Note } from './helper/events.js';
export {
  callHelper,
  HELPER_VARIABLE,
  isForHelper,
  startServer,
  stopHelper,
  toLine,
  type HelperCall,
} from './helper/protocol.js';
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
  functionFor,
  isBoolean,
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
