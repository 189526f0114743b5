export { describeSignature } from './crypto/certificate.js';
export { NO_KEYS } from './crypto/keys.js';
export { openPkcs1, openPss, type Method } from './crypto/signature-value.js';
export { FORMATS, identify, isForWindows, isUsuallySigned, type FileType } from './formats/all.js';
export { readDetached } from './formats/detached/all.js';
export { metadataOf } from './formats/embedded.js';
export type { FileFormat, KeySource } from './formats/format.js';
export type { Expectations } from './judge/file.js';
export { predictSignature, ResultForecast, type SigningEffects } from './judge/forecast.js';
export { judgeRelease } from './judge/release.js';
export { judgeResult } from './judge/result.js';
export { findTrustedSignature } from './judge/signed.js';
export { mendZips } from './mend.js';
export { isSignatureFile, overwriteIn, pairSignatures } from './pairing.js';
export {
  allowing,
  decide,
  problem,
  PROBLEM_KINDS,
  type Allowance,
  type Judgement,
  type Problem,
  type ProblemKind,
  type SetupFacts,
} from './problems.js';
export {
  describeSigned,
  describeSigning,
  describeVerdict,
  reportFile,
  type FileReport,
  type ReportedSignature,
  type SignatureReport,
  type VerificationResult,
} from './report.js';
export {
  asUnchanged,
  isIntact,
  locate,
  newSignatures,
  openTree,
  pathOnDisk,
  type FileNode,
  type FileTree,
  type Located,
  type Selected,
  type TreeOptions,
} from './tree.js';
export { type Anchors } from './trust/chain.js';
export { anyMatchesSigner, readTrust, type TrustInputs } from './trust/signer.js';
export type { FormatName, Signature, Verdict } from './verdict.js';
export { describeAllowed, describeProblems, describeWarnings, linesToPaste } from './wording.js';
export { parseXml } from './xml-document.js';
