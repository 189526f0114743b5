// Judges what has come back from a signing request.
import { createProblem, type Problem } from '../problems.js';
import {
  isBroken,
  isIntact,
  listNewSignatures,
  getVerdict,
  type FileNode,
  type LocatedFile,
} from '../tree.js';
import { hasExpectedSigner } from '../trust/signer.js';
import {
  checkBrokenEarlier,
  checkDefects,
  checkOpened,
  checkReplacedSignature,
  checkSigner,
  checkVerifiable,
  hasOwnSignature,
  reportBroken,
  type VerificationPolicy,
} from './file.js';
import { createOwnFileTest, omitCarried } from './carried.js';
import { checkTrust } from './trust.js';
import { findUnsigned, lacksSignature, omitMismatched } from './unsigned.js';

export async function judgeResult(
  all: readonly LocatedFile[],
  policy: VerificationPolicy,
): Promise<Problem[]> {
  const problems = all.flatMap((located) => [
    ...(isNew(located) ? checkNewFile(located, policy) : checkOldFile(located, policy)),
    ...checkAccountedFor(located),
    ...checkOpened(located),
  ]);
  const signedOriginals = all.flatMap(({ file }) =>
    file.verdict?.state === 'intact' && file.sent ? file.sent : [],
  );
  const found = [
    ...problems,
    ...checkSomethingSigned(all, problems, policy.expectedSigners),
    ...(await findUnsigned(all, omitMismatched(all), signedOriginals, policy)),
  ];
  const signers = all.filter(isNew).flatMap(({ file }) => listNewSignatures(file));
  const isOwn = createOwnFileTest(policy, signers);
  return omitCarried(found, all, (each) => isNew(each) || isOwn(each));
}

/** Where nothing could be compared, a file inside a package may be a vendor's, and as it was sent. */
function isNew({ file, containers }: LocatedFile): boolean {
  const isInPackage = containers.some(({ format, isZip }) => format !== undefined || !isZip);
  return file.change !== 'unchanged' && !(file.change === 'unknown' && isInPackage);
}

function holdsSignature(file: FileNode): boolean {
  return isIntact(file) && file.pairing?.role !== 'content';
}

/** Checks a file that this request has changed or added. */
function checkNewFile(located: LocatedFile, policy: VerificationPolicy): Problem[] {
  const { file } = located;
  const signers = file.verdict?.signatures.map(({ signer }) => signer) ?? [];
  const isSigned = holdsSignature(file);
  return [
    ...(isBroken(file) ? [reportBroken(located)] : []),
    ...(isSigned ? checkSigner(located, true, policy.expectedSigners) : []),
    ...(isSigned ? checkTrust(located, getVerdict(file), listNewSignatures(file), policy) : []),
    ...checkVerifiable(located, 'unchecked'),
    ...(isBroken(file) ? [] : checkReplacedSignature(located, signers, file.sent)),
    ...checkDefects(located, file.verdict?.state === 'intact'),
  ];
}

/** Checks a file that this request has left alone. */
function checkOldFile(located: LocatedFile, policy: VerificationPolicy): Problem[] {
  const { file } = located;
  return [
    ...(holdsSignature(file) ? checkSigner(located, false, policy.expectedSigners) : []),
    ...checkBrokenEarlier(located),
    ...checkDefects(located, hasOwnSignature(file, policy)),
  ];
}

/** Each file of a result should be one that was sent, or a signature. */
function checkAccountedFor(located: LocatedFile): Problem[] {
  const { file, containers } = located;
  if (file.change === 'added' && !file.pairing && containers.at(-1)?.change !== 'added')
    return [createProblem('added', located, {})];
  const isUncompared = file.change === 'unknown' && containers.length === 0;
  return isUncompared ? [createProblem('uncompared', located, {})] : [];
}

/** A result must show that something was signed, and by the expected signer. */
function checkSomethingSigned(
  all: readonly LocatedFile[],
  problems: readonly Problem[],
  expected: readonly string[],
): Problem[] {
  const changed = all.filter(({ file }) => mayShowSigning(file));
  if (changed.some(({ file }) => isSignedBy(file, expected))) return [];
  // A failure that names a file says more than that nothing was signed.
  const hasFailed = problems.some(({ cause }) => cause === 'broken' || cause === 'other-signer');
  if (hasFailed && changed.some(({ file }) => hasVerdict(file))) return [];

  const unsigned = all.filter(({ file }) => lacksSignature(file)).map(({ name }) => name);
  const unchecked = changed
    .filter(({ file }) => mayBeSigned(file, unsigned.length === 0))
    .map(({ name }) => name);
  if (unchecked.length === 0) return [createProblem('nothing-signed', '', { unsigned })];
  if (expected.length === 0 || hasFailed) return [];
  return [createProblem('signer-unchecked', '', { unchecked })];
}

/** An added file shows nothing, unless it is a signature. */
function mayShowSigning(file: FileNode): boolean {
  if (file.change === 'unchanged' || getVerdict(file)?.format === 'in-toto') return false;
  return file.change !== 'added' || file.pairing !== undefined;
}

function isSignedBy(file: FileNode, expected: readonly string[]): boolean {
  if (!isIntact(file)) return false;
  if (expected.length === 0) return true;
  return (
    file.pairing?.role !== 'attestation' && hasExpectedSigner(listNewSignatures(file), expected)
  );
}

function hasVerdict(file: FileNode): boolean {
  const state = getVerdict(file)?.state;
  return state === 'intact' || state === 'broken';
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
