export { describeSignature } from './crypto/certificate.js';
export {
  digestOf,
  DIGEST_BYTES,
  DIGEST_NAMES,
  DIGEST_OIDS,
  type DigestName,
} from './crypto/digests.js';
export { NO_KEYS } from './crypto/keys.js';
export { openPkcs1, openPss, type Method } from './crypto/signature-value.js';
export {
  formatNamed,
  FORMATS,
  identify,
  isForWindows,
  isUsuallySigned,
  isZipFile,
  type FileType,
} from './formats/all.js';
export { readDetached } from './formats/detached/all.js';
export { metadataOf } from './formats/embedded.js';
export type { FileFormat, KeySource } from './formats/format.js';
export {
  judgeRelease,
  judgeResult,
  judgeUnsigned,
  lacksSignature,
  otherSignerIn,
  replacedIn,
  trustProblems,
  type Expectations,
} from './judge.js';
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
} from './problems.js';
export {
  describeSigned,
  describeSigning,
  describeVerdict,
  isFileTrusted,
  reportFile,
  type FileReport,
  type ReportedSignature,
  type SignatureReport,
  type VerificationResult,
} from './report.js';
export {
  asUnchanged,
  isIntact,
  isRepacked,
  locate,
  newSignatures,
  openTree,
  pathOnDisk,
  readNode,
  type FileNode,
  type FileTree,
  type Located,
  type Selected,
  type TreeOptions,
} from './tree.js';
export { withTrust, type Anchors } from './trust/chain.js';
export { anyMatchesSigner, isSignerName, readTrust, type TrustInputs } from './trust/signer.js';
export type { FormatName, Signature, Verdict } from './verdict.js';
export { describeAllowed, describeProblems, describeWarnings, linesToPaste } from './wording.js';
export { parseXml } from './xml-document.js';
