// What is said of a tree: the report for programs, and the lines for people.
import { groupBy } from '../base/collections.js';
import type { SizedFile } from '../base/files/content.js';
import { listNames, pluralize } from '../base/text.js';
import { findFormat, isUsuallySigned } from './formats/all.js';
import { isUnsignedToWindows } from './judge/unsigned.js';
import {
  isIntact,
  listNewSignatures,
  getVerdict,
  type Change,
  type FileNode,
  type LocatedFile,
} from './tree.js';
import { isTrusted } from './trust/chain.js';
import {
  createUncheckedVerdict,
  type Signature,
  type SignatureDetails,
  type SignatureFormat,
  type Verdict,
  type VerdictState,
} from './verdict.js';

export interface ReportedSignature extends SignatureDetails {
  /** Whether users' systems will accept the signer. It is null where trust does not apply. */
  trusted: boolean | null;
  /** The certificates' names, from the signer up to the root or as far as they were found. */
  chain: string[];
}

/** What is known of a file's signature. The signer's members are null unless it is `intact`. */
export interface SignatureReport {
  state: VerdictState;
  format: SignatureFormat | null;
  /** Why it is `broken` or `not-checked`, or what an intact signature lacks. */
  reason: string | null;
  signer: string | null;
  issuer: string | null;
  /** SHA-1 of the certificate in capital hex. */
  thumbprint: string | null;
  digest: string | null;
  timestamp: string | null;
  selfSigned: boolean | null;
  /** Whether users' systems will accept the file. It is null where trust does not apply. */
  trusted: boolean | null;
  chain: string[];
  /** Every signature. The members above repeat the first. */
  signatures: ReportedSignature[];
  /** What signing did to the file. It is `unknown` where there was nothing to compare with. */
  change: Change;
  /** For a detached signature, the name of the file that it signs. */
  signs?: string;
  /** For a container whose inside was not checked, why not. */
  unopened?: string;
  /** For a container that was opened, the files in it that are or could be signed. */
  entries?: (SignatureReport & { name: string })[];
}

export interface FileReport extends SignatureReport {
  /** The absolute path. */
  path: string;
  size: number;
  sha256: string;
}

export interface VerificationResult {
  /** Whether every file is validly signed, and by an expected signer if any is named. */
  valid: boolean;
  /** A paragraph for each failure, and then the settings that would fix or accept them. */
  failures: string[];
  /** What does not make the files invalid, but needs attention. */
  warnings: string[];
  files: FileReport[];
}

export function reportFile(
  { path, size, sha256 }: SizedFile & { sha256: string },
  node: Partial<FileNode> | undefined,
): FileReport {
  return { path, sha256, size, ...reportSignature(node) };
}

const NO_SIGNER = {
  signer: null,
  issuer: null,
  thumbprint: null,
  digest: null,
  timestamp: null,
  selfSigned: null,
  trusted: null,
};

function reportSigner(
  file: Partial<FileNode>,
  first: ReportedSignature | undefined,
): Pick<SignatureReport, keyof typeof NO_SIGNER | 'chain'> {
  if (!first) return { ...NO_SIGNER, chain: [] };
  const { signer, issuer, thumbprint, digest, timestamp, selfSigned, chain } = first;
  const trusted = first.trusted === null ? null : isFileTrusted(file);
  return { signer, issuer, thumbprint, digest, timestamp, selfSigned, trusted, chain };
}

/** Without a file, verification was off. */
function reportSignature(file: Partial<FileNode> | undefined): SignatureReport {
  const { state, format, reason } = file
    ? toReportedVerdict(file)
    : ({ state: 'not-checked', format: null, reason: 'verify is off' } as const);
  const signatures = file && isIntact(file) ? listNewestFirst(file).map(toReportedSignature) : [];
  const report: SignatureReport = {
    ...reportSigner(file ?? {}, signatures[0]),
    state,
    format,
    reason: reason ?? null,
    signatures,
    change: file?.change ?? 'unknown',
  };
  if (file?.pairing?.signs !== undefined) report.signs = file.pairing.signs;
  if (file?.unopened !== undefined) report.unopened = file.unopened;
  if (file?.entries) {
    const entries = file.entries.map((entry) => ({ name: entry.name, ...reportSignature(entry) }));
    report.entries = entries.filter(
      (entry) => entry.format !== 'other' || entry.entries || entry.state === 'unsigned',
    );
  }
  return report;
}

/** One signature is trusted, and so is the one that Windows reads, apart from its strength. */
export function isFileTrusted(file: Partial<FileNode>): boolean {
  const verdict = getVerdict(file);
  if (!isIntact(file) || !verdict?.signatures.some(isTrusted)) return false;
  const { trust } = verdict.signatures[0] ?? {};
  return !findFormat(verdict.format)?.hasPublicRoots || (trust?.isAnchored === true && !trust.flaw);
}

function listNewestFirst(file: Partial<FileNode>): Signature[] {
  return [...new Set([...listNewSignatures(file), ...(getVerdict(file)?.signatures ?? [])])];
}

function toReportedSignature(signature: Signature): ReportedSignature {
  const { credentials, stamp, trust, ...details } = signature;
  const trusted = trust?.applies ? isTrusted(signature) : null;
  return { ...details, trusted, chain: trust?.chain ?? [] };
}

function toReportedVerdict(file: Partial<FileNode>): Omit<Verdict, 'signatures'> {
  const verdict = getVerdict(file);
  const isOwnFormat =
    verdict && (findFormat(verdict.format)?.verify ?? !findFormat(verdict.format));
  const isData =
    !verdict || (verdict.state === 'unsigned' && !isUsuallySigned({ name: '', ...file }));
  const isPlainZip = file.isZip && !file.format && !verdict;
  const otherFormat = isPlainZip ? 'zip' : 'other';
  const format = isOwnFormat && !isData ? verdict.format : otherFormat;
  if (file.mismatch !== undefined) return { format, state: 'broken', reason: file.mismatch };
  if (isPlainZip)
    return createUncheckedVerdict(format, 'a zip has no signature of its own; see its entries');
  if (isData)
    return createUncheckedVerdict(
      format,
      'it holds no signature of a kind that signstep can check',
    );
  let reason = file.doubt ?? verdict.reason;
  if (isUnsignedToWindows(file)) reason = 'its signature is detached, so Windows sees no signature';
  if (verdict.signatures.some(({ stamp }) => stamp === 'damaged'))
    reason ??= 'its timestamp is damaged';
  if (verdict.signatures.some(({ stamp }) => stamp === 'unchecked'))
    reason ??= 'its timestamp uses MD5, and was not checked';
  return { format, state: verdict.state, reason };
}

export function describeVerdict(
  report: Pick<SignatureReport, 'state' | 'reason' | 'signatures'>,
): string {
  const { state, reason, signatures } = report;
  if (state === 'intact') {
    return ['intact', signatures.map(describeReported).join('; also ')].filter(Boolean).join(', ');
  }
  const words = { broken: 'broken', unsigned: 'not signed', 'not-checked': 'not checked' }[state];
  return reason ? `${words} (${reason})` : words;
}

function describeReported(signature: ReportedSignature): string {
  const { signer, issuer, thumbprint, digest, timestamp, selfSigned, expired } = signature;
  return [
    `signed by ${signer}`,
    `issued by ${issuer}${selfSigned ? ' (self-signed)' : ''}`,
    `thumbprint ${thumbprint}`,
    `digest ${digest}`,
    timestamp === null ? 'no timestamp' : `timestamp ${timestamp}`,
    ...(expired ? [`certificate expired on ${signature.validUntil.slice(0, 10)}`] : []),
  ].join(', ');
}

/**
 * Describes a signature as, for example, `Acme (trusted, timestamped)`. Files that were signed
 * alike get the same text.
 */
export function describeSigning({
  signer,
  trusted,
  selfSigned,
  timestamp,
}: SignatureReport): string {
  const marks: string[] = [];
  if (selfSigned) marks.push('self-signed');
  if (trusted !== null) marks.push(trusted ? 'trusted' : 'not trusted');
  if (timestamp !== null) marks.push('timestamped');
  return marks.length > 0 ? `${signer ?? ''} (${marks.join(', ')})` : (signer ?? '');
}

/** Who signed what, with each signer once. Files that signing left alone are counted. */
export function describeSigned(all: readonly LocatedFile[]): string[] {
  const intact = all.filter(({ file }) => isIntact(file));
  const isNew = ({ file }: LocatedFile): boolean =>
    file.change !== 'unchanged' || file.pairing !== undefined;
  const describeFileSigning = ({ file }: LocatedFile): string =>
    describeSigning(reportSignature({ ...file, entries: undefined }));
  const lines = [...groupBy(intact.filter(isNew), describeFileSigning)].map(
    ([signing, files]) => `Signed by ${signing}:\n  ${listNames(files, 5)}`,
  );
  const earlier = groupBy(
    intact.filter((each) => !isNew(each)),
    ({ file }) => file.verdict?.signatures[0]?.signer ?? '',
  );
  const counts = [...earlier].map(
    ([signer, files]) => `${pluralize(files.length, 'file')} by ${signer}`,
  );
  return counts.length > 0 ? [...lines, `Signed earlier: ${listNames(counts, 3)}.`] : lines;
}
