export { findBySlug } from './checks/account.js';
export { examineSent, listUploads } from './checks/index.js';
export { SANDBOX_FORMATS } from './checks/facts.js';
export { createApi, withRoute, requireApi } from './connect.js';
export { execute } from './execute.js';
export { logFindings, type CheckResult, type Finding } from './checks/findings.js';
export { toFailure, type Outcome } from './outcome.js';
export { cancelBriefly, describeUnansweredSubmit } from './abandon.js';
export { checkHashLength, createHashSigner } from './hash/signer.js';
export { Helper, NOTHING_SIGNED } from './helper/helper.js';
export type { FailedFile, EventLog, HelperEvent } from './helper/events.js';
export { forwardCall, isForHelper } from './helper/call.js';
export { HELPER_VARIABLE, stopHelper, toLine, type HelperCall } from './helper/client.js';
export { startServer } from './helper/server.js';
export { packageRelease } from './passes/package.js';
export { createDirectSigner, createHelperSigner } from './passes/signers.js';
export { readPassSettings, record, replay, type Packager } from './passes/passes.js';
export {
  checkInstall,
  makePlan,
  makeSetupPlan,
  type Host,
  type OnlinePlan,
  type Plan,
  type UploadPlan,
} from './options/plan.js';
export {
  GivenOptions,
  listSecrets,
  ARGUMENTS,
  getFunctionName,
  isBoolean,
  getSpelling,
  getVariableName,
  type RawOptions,
} from './options/read.js';
export { chooseRoute } from './options/route.js';
export {
  OUTPUTS,
  isAccepted,
  isOffered,
  OPTION_NAMES,
  OPTIONS,
  getSpec,
  type OutputName,
  type Operation,
  type OptionName,
  type Options,
} from './options/table.js';
export * as values from './options/values.js';
export {
  findFilesSource,
  listLocalFiles,
  type FilesSource,
  type SignPlan,
  type RequestReport,
  type SigningOutput,
  type SigningResult,
} from './plan.js';
export { prepare, type PreparedSigning } from './prepare.js';
export { describeState } from './request/tracker.js';
