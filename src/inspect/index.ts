export { describeSignature } from './crypto/certificate.js';
export { NO_KEYS } from './crypto/keys.js';
export { openPkcs1, openPss, type SignatureAlgorithm } from './crypto/signature-value.js';
export { FORMATS, identify, isForWindows, isUsuallySigned, type FileType } from './formats/all.js';
export { readDetached } from './formats/detached/all.js';
export { readMetadata } from './formats/embedded.js';
export type { FileFormat, KeySource } from './formats/format.js';
export type { VerificationPolicy } from './judge/file.js';
export { predictSignature, ResultForecast, type SigningEffects } from './judge/forecast.js';
export { judgeRelease, omitCarriedAtGate } from './judge/release.js';
export { judgeResult } from './judge/result.js';
export { findTrustedSignature } from './judge/signed.js';
export { findPackagerGlob } from './judge/unsigned.js';
export { repairZips } from './repair.js';
export { isSignatureFile, checkOverwrite, pairSignatures } from './pairing.js';
export {
  createAllowMatcher,
  classifyProblems,
  createProblem,
  PROBLEM_KINDS,
  type AllowRule,
  type ClassifiedProblems,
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
  markUnchanged,
  isIntact,
  flattenTree,
  listNewSignatures,
  openTree,
  getPathOnDisk,
  type FileNode,
  type InputFile,
  type LocatedFile,
  isRepacked,
  type SelectionInfo,
  type TreeOptions,
} from './tree.js';
export { type TrustAnchors } from './trust/chain.js';
export { hasExpectedSigner, readTrust, type TrustInputs } from './trust/signer.js';
export type { FormatName, Signature, Verdict } from './verdict.js';
export { describeAllowed, describeProblems, describeWarnings, suggestSettings } from './wording.js';
export { parseXml } from './xml-document.js';
