export { describeSignature } from './crypto/cms/certificate.js';
export { openPkcs1, openPss } from './crypto/cms/rsa-padding.js';
export type { Method } from './crypto/cms/signature-value.js';
export {
  reportSignature,
  type FileReport,
  type SignatureReport,
  type VerificationResult,
} from './file-report.js';
export { readDetached } from './formats/detached/index.js';
export { DIGEST_BYTES, digestOf, type DigestName } from './formats/digests.js';
export { metadataOf, openFile, verifyEmbedded } from './formats/embedded.js';
export type { FileFormat, KeySource } from './formats/format.js';
export { guessType, identify, isVerifiable, isZipFile, type FileType } from './formats/identify.js';
export { FORMATS } from './formats/index.js';
export { withReader } from './formats/reader.js';
export { isUsuallySigned } from './formats/usually-signed.js';
export type { FormatName, Signature, Verdict } from './formats/verdict.js';
export { parseXml } from './formats/xml-document.js';
export { inspectFiles } from './inspect.js';
export { flatten, type FileTree, type Inspection } from './inspection.js';
export { judgeFiles } from './judge-files.js';
export { judgeResult } from './judge-result.js';
export { neighbourAdvice } from './neighbours.js';
export { whyNotOverwrite } from './overwriting.js';
export { isSignatureFile } from './pairing.js';
export { readPublicKey } from './public-key.js';
export { describeVerdict, logInspections, signingOf, TRUST_NOTE } from './report.js';
export { anyMatchesSigner } from './signer.js';
export { findWarnings, isClosedToSandbox, SANDBOX_LIMIT } from './warnings.js';
