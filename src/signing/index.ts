export * as values from './options/values.js';
export { localFilesOf } from './artifact.js';
export { bySlug } from './checks/entities.js';
export { examineSent, uploadsOf } from './checks/index.js';
export { apiOf, onRoute, requireApi } from './execute/connect.js';
export {
  execute,
  failureOf,
  logFindings,
  SANDBOX_FORMATS,
  type Outcome,
} from './execute/execute.js';
export { runAsProcess } from './execute/process.js';
export { describeProgress, progressLines, type Progress } from './execute/progress.js';
export { checkHashLength, hashSigner } from './hash/signer.js';
export { Helper, NOTHING_SIGNED } from './helper/helper.js';
export * from './helper/home.js';
export * from './helper/logbook.js';
export * from './helper/protocol.js';
export type { Host } from './options/host.js';
export { OUTPUTS, type OutputName } from './options/outputs.js';
export {
  makePlan,
  makeSetupPlan,
  type OnlinePlan,
  type Plan,
  type UploadPlan,
} from './options/plan.js';
export { GivenOptions, secretsIn, type RawOptions } from './options/read.js';
export { chooseRoute } from './options/route.js';
export {
  ARGUMENTS,
  dashed,
  functionFor,
  quotedForShell,
  spellingOf,
  variableFor,
} from './options/spelling.js';
export {
  isAccepted,
  isOffered,
  OPTION_NAMES,
  OPTIONS,
  specOf,
  type Operation,
  type OptionName,
  type Options,
} from './options/table.js';
export type { FilesSource, SignPlan } from './plan.js';
export { prepare, type Prepared } from './prepare/index.js';
export { cancelBriefly, nameUnanswered } from './give-up.js';
export { describeState } from './request/ledger.js';
export type { RequestReport, Signed, SigningResult } from './result.js';
