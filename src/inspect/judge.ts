// Reads a tree, and says what is wrong with it: before signing, after it, and at the gate.
import { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import { haveSameBytes } from '../base/files/content.js';
import { option } from '../base/spelling.js';
import { listNames } from '../base/text.js';
import { formatNamed, FORMATS, isForWindows, isUsuallySigned } from './formats/all.js';
import { checkWheel } from './mend.js';
import { checkDrivers, Neighbours } from './neighbours.js';
import { problem, type Cause, type Problem } from './problems.js';
import {
  isBroken,
  isIntact,
  isRepacked,
  newSignatures,
  verdictOn,
  type FileNode,
  type Located,
} from './tree.js';
import { isTrusted } from './trust/chain.js';
import { anyMatchesSigner, matchesSigner } from './trust/signer.js';
import type { Signature, Trust, Verdict } from './verdict.js';

/** What the caller knows and the tree does not. */
export interface Expectations {
  expectedSigners: readonly string[];
  /** The thumbprint of the signing policy's certificate, where that could be read. */
  policySigner?: string | undefined;
  /** Whether a self-signed certificate would reach users. */
  isRelease: boolean;
  /** False for a file that the service could sign, and the signer at hand cannot. */
  canSign: (file: Located) => boolean;
}

/** In a zip at the gate, these must be by the expected signer. Other formats are often a vendor's. */
const MUST_BE_OURS = ['pe', 'msi', 'powershell', 'cms'];
/** Files of other kinds have these endings too, such as a Linux add-on or an Alpine package. */
const SHARED_EXTENSIONS = /\.(node|sys|cat|apk|xml)$|(^|\/)\._/i;

/** What is certain to be wrong with the result. `willSign` is undefined where that is not known. */
export async function judgeUnsigned(
  all: readonly Located[],
  willSign: (file: Located) => boolean | undefined,
  expectations: Expectations,
): Promise<Problem[]> {
  const toBeSigned = all.filter(willSign).map(({ file }) => file);
  const leftAlone = all.filter((each) => willSign(each) === false);
  return [
    ...all.flatMap((each) =>
      defectsIn(each, willSign(each) === true || isOwn(each.file, expectations)),
    ),
    ...(await findUnsigned(all, leftAlone, toBeSigned, expectations)),
    ...all.flatMap(unopenedIn),
  ];
}

/** What is wrong with the result of one signing request. */
export async function judgeResult(
  all: readonly Located[],
  expectations: Expectations,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const each of all) {
    const { file, containers } = each;
    // Where nothing could be compared, a file inside a package may be a vendor's, and as it was sent.
    const mayBeVendors =
      file.change === 'unknown' && containers.some((one) => one.format || !one.isZip);
    const isNew = file.change !== 'unchanged' && !mayBeVendors;
    if (isBroken(file) && isNew) problems.push(problem('broken', each, whyBroken(file)));
    if (isIntact(file) && file.pairing?.role !== 'content') {
      problems.push(...signerProblems(each, isNew, expectations.expectedSigners));
      if (isNew)
        problems.push(...trustProblems(each, verdictOn(file), newSignatures(file), expectations));
    }
    if (isNew) problems.push(...uncheckedIn(each, 'unchecked'));
    const signers = file.verdict?.signatures.map(({ signer }) => signer) ?? [];
    if (isNew && !isBroken(file)) problems.push(...replacedIn(each, signers, file.sent));
    if (file.change === 'added' && !file.pairing && containers.at(-1)?.change !== 'added') {
      problems.push(problem('added', each));
    }
    if (file.change === 'unknown' && containers.length === 0)
      problems.push(problem('uncompared', each));
    problems.push(
      ...defectsIn(each, (isNew && file.verdict?.state === 'intact') || isOwn(file, expectations)),
      ...unopenedIn(each),
    );
  }
  const signed = all.flatMap(({ file }) =>
    file.verdict?.state === 'intact' && file.sent ? file.sent : [],
  );
  const unsigned = await findUnsigned(all, withoutMismatch(all), signed, expectations);
  return [...problems, ...lackOfProof(all, problems, expectations), ...unsigned];
}

/** What keeps local files from being released. `ignoresUnsignable` is undefined by default. */
export async function judgeRelease(
  all: readonly Located[],
  ignoresUnsignable: boolean | undefined,
  expectations: Expectations,
): Promise<Problem[]> {
  const neighbours = new Neighbours(all);
  const problems = await findUnsigned(all, withoutMismatch(all), [], expectations, neighbours);
  // Where some files of a kind have a detached signature, the others lack theirs.
  const withDetached = all.filter(({ file }) => file.pairing?.role === 'content');
  const signedEndings = new Set(withDetached.map(({ name }) => posix.extname(name)));
  for (const each of all) {
    const { file, containers } = each;
    const isSelected = containers.length === 0;
    const isAskedFor = isSelected && (ignoresUnsignable === false || isNamed(file));
    if (isBroken(file) && !isSealed(each)) problems.push(problem('broken', each, whyBroken(file)));
    if (isIntact(file)) {
      const isOurs =
        isInPlainZips(each) && (isSelected || MUST_BE_OURS.includes(verdictOn(file)?.format ?? ''));
      problems.push(...signerProblems(each, isOurs, expectations.expectedSigners));
      if (file.pairing?.role !== 'content') {
        problems.push(...trustProblems(each, verdictOn(file), newSignatures(file), expectations));
      }
    }
    const isUnpaired = file.pairing?.role === 'signature' && file.pairing.signs === undefined;
    const otherHalf = isUnpaired ? neighbours.otherHalfOf(each) : '';
    if (otherHalf) problems.push(problem('unpaired', each, otherHalf));
    else problems.push(...uncheckedIn(each, isAskedFor ? 'unchecked-asked-for' : 'unchecked'));
    problems.push(...defectsIn(each, file.verdict?.state === 'intact'), ...unopenedIn(each));
    problems.push(...(await checkWheel(each)));
    if (!isSelected || holdsSignable(file)) continue;
    const promised = formatByName(file);
    if (promised) {
      const why = `it has the name of ${promised}, but is empty, damaged or another kind of file. Replace it, or leave it out of the files.`;
      problems.push(problem('unusable', each, why));
    } else if (
      !ignoresUnsignable &&
      (isAskedFor || signedEndings.has(posix.extname(file.name) || '/'))
    ) {
      problems.push(problem('unsignable', each, neighbours.otherHalfOf(each)));
    }
  }
  const isAnyJudged = all.some(
    ({ file }) => isIntact(file) || isBroken(file) || lacksSignature(file),
  );
  if (isAnyJudged) return problems;
  return [
    ...problems,
    problem('nothing-checked', '', 'none of them holds a signature that signstep can check'),
  ];
}

function holdsSignable(file: FileNode): boolean {
  const verdict = verdictOn(file);
  if (file.mismatch || (verdict && (verdict.state !== 'unsigned' || isUsuallySigned(file))))
    return true;
  return file.entries?.some(holdsSignable) ?? false;
}

/** A failed download leaves an empty file or an error page under the installer's name. */
function formatByName({ name, format }: FileNode): string | undefined {
  if (format || SHARED_EXTENSIONS.test(name)) return undefined;
  return Object.values(FORMATS).find(({ verify, extensions }) => verify && extensions.test(name))
    ?.title;
}

function isInPlainZips({ containers }: Located): boolean {
  return containers.every(
    ({ name, format }, depth) => !format && (depth === 0 || /\.zip$/i.test(name)),
  );
}

/** An intact signature on a container shows that its files are as their publisher meant them. */
function isSealed({ containers }: Located): boolean {
  return containers.some(isIntact);
}

/** A file with a mismatch is reported as broken, and need not be called unsigned too. */
function withoutMismatch(all: readonly Located[]): Located[] {
  return all.filter(({ file }) => !file.mismatch);
}

function whyBroken(file: FileNode): string {
  return file.mismatch ?? verdictOn(file)?.reason ?? 'its signature is broken';
}

function unopenedIn(each: Located): Problem[] {
  const { unopened, mismatch } = each.file;
  return unopened === undefined || mismatch ? [] : [problem('unopened', each, unopened)];
}

function uncheckedIn(each: Located, cause: Cause): Problem[] {
  const { doubt, pairing } = each.file;
  const verdict = verdictOn(each.file);
  const isUnchecked = verdict?.state === 'not-checked' && pairing?.role !== 'attestation';
  const reason = doubt ?? (isUnchecked ? verdict.reason : undefined);
  return reason === undefined ? [] : [problem(cause, each, reason)];
}

function isNamed({ selected }: FileNode): boolean {
  return selected?.isAskedFor === true;
}

/** Whether a signature that a file has already is the user's own, and no vendor's. */
function isOwn(file: FileNode, { expectedSigners, policySigner }: Expectations): boolean {
  if (file.verdict?.state !== 'intact') return false;
  const signers = policySigner ? [...expectedSigners, policySigner] : expectedSigners;
  return isNamed(file) || anyMatchesSigner(file.verdict.signatures, signers);
}

/** A defect that comes with a signature is the user's to mend only if that signature is theirs. */
function defectsIn(each: Located, isSignedByUs: boolean): Problem[] {
  return each.file.defects.flatMap(({ text, comesWithSigning }) => {
    if (isSignedByUs || !comesWithSigning) return problem('unusable', each, text);
    return each.file.verdict?.state === 'intact' ? problem('unusable-elsewhere', each, text) : [];
  });
}

/** Whether it is a program, a script or a package, and its users' systems will see no signature. */
export function lacksSignature(file: FileNode): boolean {
  if (file.verdict?.state !== 'unsigned' || !isUsuallySigned(file)) return false;
  return file.pairing?.role !== 'content' || isUnsignedToWindows(file);
}

export function isUnsignedToWindows(file: Partial<FileNode>): boolean {
  return file.pairing?.role === 'content' && isForWindows(file) && file.format !== 'windows-script';
}

/** The files among `candidates` that reach users unsigned, and the drivers that their catalogs miss. */
async function findUnsigned(
  all: readonly Located[],
  candidates: readonly Located[],
  signedOriginals: readonly FileNode[],
  expectations: Expectations,
  neighbours = new Neighbours(all),
): Promise<Problem[]> {
  const { problems, covered } = await checkDrivers(all, neighbours);
  const signedBySize = groupBy(signedOriginals, ({ size }) => String(size));
  for (const each of candidates) {
    const { file, containers } = each;
    const wasBroken =
      file.verdict?.state === 'broken' && (file.change === 'unchanged' || isSealed(each));
    if ((!lacksSignature(file) && !wasBroken) || covered.has(file.path)) continue;
    const isSelected = containers.length === 0;
    let cause: Cause = isSelected || isWindowsProgram(file) ? 'unsigned-program' : 'unsigned-other';
    if (isNamed(file)) cause = 'unsigned-asked-for';
    for (const signed of isSelected ? [] : (signedBySize.get(String(file.size)) ?? [])) {
      if (cause !== 'unsigned-copy' && (await haveSameBytes(signed, file))) cause = 'unsigned-copy';
    }
    if (!expectations.canSign(each))
      problems.push(problem('unsigned-other', each, 'beyond-signer'));
    else problems.push(problem(cause, each, obstacleOf(each) || neighbours.otherHalfOf(each)));
  }
  return problems;
}

function isWindowsProgram(file: FileNode): boolean {
  return isForWindows(file) && file.format !== 'cab' && file.format !== 'catalog';
}

function obstacleOf({ file, containers }: Located): string {
  if (file.verdict?.state === 'broken') return 'damaged';
  if (file.pairing) return 'detached';
  const closed = containers.find((each) => !isRepacked(each));
  if (!closed) return '';
  return closed.format === 'pe' ? 'installer' : 'archive';
}

/** The trusted signatures of a file that no signature by one of `signers` stands in for. */
export function replacedIn(
  each: Located,
  signers: readonly string[],
  before: FileNode | undefined,
): Problem[] {
  const lost = before?.verdict?.signatures.filter(
    (one) => isTrusted(one) && !signers.includes(one.signer),
  );
  return lost?.slice(0, 1).map(({ signer }) => problem('replaced', each, signer)) ?? [];
}

/** The service signs attestations with a certificate of its own. */
function signerProblems(each: Located, isOurs: boolean, expected: readonly string[]): Problem[] {
  if (each.file.pairing?.role === 'attestation') return [];
  const signatures = newSignatures(each.file);
  if (isOurs) return otherSignerIn(each, signatures, expected);
  if (expected.length === 0 || anyMatchesSigner(signatures, expected)) return [];
  return [problem('other-signer-before', each, describeSigners(signatures))];
}

export function otherSignerIn(
  where: Located | string,
  signatures: readonly Signature[],
  expected: readonly string[],
): Problem[] {
  if (expected.length === 0 || anyMatchesSigner(signatures, expected)) return [];
  const signers = `it is ${describeSigners(signatures)}, not ${listNames(expected)}`;
  return [problem('other-signer', where, signers)];
}

function describeSigners(signatures: readonly Signature[]): string {
  const signers = signatures.map(({ signer, thumbprint }) => `${signer} (${thumbprint})`);
  return [...new Set(signers)].join(' and ');
}

function describeChainEnd({ lastIssuer, reachedLimit }: Trust): string {
  return reachedLimit
    ? `${lastIssuer}, as far as it was followed within ${reachedLimit}`
    : lastIssuer;
}

/** One of `fresh` must meet everything, and so must the first, which is the one that Windows reads. */
export function trustProblems(
  where: Located | string,
  verdict: Verdict | undefined,
  fresh: readonly Signature[],
  { expectedSigners, isRelease }: Pick<Expectations, 'expectedSigners' | 'isRelease'>,
): Problem[] {
  if (typeof where !== 'string' && where.file.pairing?.role === 'attestation') return [];
  const format = formatNamed(verdict?.format);

  function faultsOf({ trust, selfSigned, signer, stamp }: Signature, mayBeWeak = false): Problem[] {
    if (!trust) return [];
    const faults: Problem[] = [];
    const note = (cause: Cause, evidence: string): number =>
      faults.push(problem(cause, where, evidence));
    if (selfSigned && !trust.isAnchored)
      note(isRelease && trust.applies ? 'self-signed-release' : 'self-signed-test', signer);
    const takesTimestamp =
      format?.needsTimestamp ?? ['cms', 'smime'].includes(verdict?.format ?? '');
    if (takesTimestamp && typeof stamp !== 'object') {
      const cause = format && !selfSigned ? 'no-timestamp' : 'no-needless-timestamp';
      note(cause, stamp ? 'a damaged timestamp' : 'no timestamp');
    }
    if (!trust.applies) return faults;
    // Whoever trusts the signer's own certificate has no need of an authority.
    const hasRoot = trust.isAnchored && trust.chain.length > 1;
    if (trust.unknownAuthority && hasRoot && format?.needsTimestamp)
      note('untrusted-timestamp', trust.unknownAuthority);
    if (trust.flaw) note('flawed-certificate', trust.flaw);
    const weakness = 'its only digest is SHA-1, and no trusted timestamp dates it before 2016';
    if (trust.isWeak && !mayBeWeak) note('flawed-certificate', weakness);
    if (!trust.isAnchored && !selfSigned) note('unknown-root', describeChainEnd(trust));
    return faults;
  }

  const expected = fresh.filter((signature) => matchesSigner(signature, expectedSigners));
  const candidates = (expected.length > 0 ? expected : fresh).map((signature) =>
    faultsOf(signature),
  );
  const [best = []] = candidates.sort((a, b) => a.length - b.length);
  const [first] = format?.hasPublicRoots ? (verdict?.signatures ?? []) : [];
  return first ? [...best, ...faultsOf(first, true)] : best;
}

/** A result must show that something was signed, and by the expected signer. */
function lackOfProof(
  all: readonly Located[],
  problems: readonly Problem[],
  { expectedSigners: expected }: Expectations,
): Problem[] {
  // An added file proves nothing, unless it is a signature.
  const news = all.filter(({ file }) => {
    if (file.change === 'unchanged' || verdictOn(file)?.format === 'in-toto') return false;
    return file.change !== 'added' || file.pairing !== undefined;
  });
  const isProof = ({ file }: Located): boolean => {
    if (!isIntact(file)) return false;
    if (expected.length === 0) return true;
    return file.pairing?.role !== 'attestation' && anyMatchesSigner(newSignatures(file), expected);
  };
  const hasFailed = problems.some(({ cause }) => cause === 'broken' || cause === 'other-signer');
  const hasVerdict = ({ file }: Located): boolean =>
    ['intact', 'broken'].includes(verdictOn(file)?.state ?? '');
  if (news.some(isProof) || (hasFailed && news.some(hasVerdict))) return [];

  const unsigned = all.filter(({ file }) => lacksSignature(file));
  const unchecked = news.filter(({ file }) => mayBeSigned(file, unsigned.length === 0));
  if (unchecked.length === 0) {
    const how =
      unsigned.length > 0
        ? `${listNames(unsigned, 5)} came back without a signature`
        : 'no file came back with a new signature';
    return [problem('nothing-signed', '', how)];
  }
  if (expected.length === 0 || hasFailed) return [];
  const why = `${option('expected-signer')} is set, but no signature by it could be checked in ${listNames(unchecked, 5)}`;
  return [problem('nothing-checked', '', why)];
}

function mayBeSigned(file: FileNode, isAllThereIs: boolean): boolean {
  const { change, doubt, unopened, pairing, verdict, entries } = file;
  if (pairing !== undefined) return true;
  if (change === 'changed') return (doubt ?? unopened) !== undefined;
  if (change !== 'unknown') return false;
  if (verdict?.state === 'not-checked' || isIntact(file)) return true;
  // Without the unsigned files, one of an unknown kind cannot be told from a signed one.
  return !entries && !lacksSignature(file) && (file.isZip || isAllThereIs);
}
