// The gate: judges local files that are about to be released.
import { posix } from 'node:path';
import { FORMATS, isUsuallySigned } from '../formats/all.js';
import { SiblingFiles } from '../siblings.js';
import { createProblem, type Problem } from '../problems.js';
import {
  isBroken,
  isIntact,
  listNewSignatures,
  getVerdict,
  type FileNode,
  type LocatedFile,
} from '../tree.js';
import { checkWheel } from '../wheel.js';
import { createOwnFileTest, omitCarried } from './carried.js';
import {
  checkBrokenEarlier,
  checkDefects,
  checkOpened,
  checkSigner,
  checkVerifiable,
  isAskedFor,
  isSealed,
  reportBroken,
  type VerificationPolicy,
} from './file.js';
import { checkTrust } from './trust.js';
import { findUnsigned, lacksSignature, omitMismatched } from './unsigned.js';

/** In a zip at the gate, these must be by the expected signer. Other formats are often a vendor's. */
const MUST_BE_OURS = ['pe', 'msi', 'powershell', 'cms'];
/** Files of other kinds have these endings too, such as a Linux add-on or an Alpine package. */
const SHARED_EXTENSIONS = /\.(node|sys|cat|apk|xml)$|(^|\/)\._/i;

interface Gate {
  policy: VerificationPolicy;
  /** It is undefined by default. */
  ignoresUnsignable: boolean | undefined;
  siblings: SiblingFiles;
  /** If some files with an extension have a detached signature, the others lack theirs. */
  signedExtensions: ReadonlySet<string>;
}

export async function judgeRelease(
  all: readonly LocatedFile[],
  ignoresUnsignable: boolean | undefined,
  policy: VerificationPolicy,
): Promise<Problem[]> {
  const withDetached = all.filter(({ file }) => file.pairing?.role === 'content');
  const signedExtensions = new Set(withDetached.map(({ name }) => posix.extname(name)));
  const gate = { policy, ignoresUnsignable, siblings: new SiblingFiles(all), signedExtensions };

  const problems = await findUnsigned(all, omitMismatched(all), [], policy, gate.siblings);
  for (const located of all.filter((each) => !isSealedData(each))) {
    problems.push(
      ...checkSignature(located, policy),
      ...checkVerified(located, gate),
      ...checkDefects(located, located.file.verdict?.state === 'intact'),
      ...checkOpened(located),
      ...(await checkWheel(located)),
      ...checkSignable(located, gate),
    );
  }
  return [...problems, ...checkSomethingJudged(all)];
}

/** Whatever reads a signed package checks no signature of a document in it. */
function isSealedData(located: LocatedFile): boolean {
  const { format, pairing } = located.file;
  return (format === 'xml' || format === 'json') && !pairing && isSealed(located);
}

/**
 * Drops the problems inside other publishers' files. Without `expected-signer`, anyone whose
 * signature no other one covers may be the release's publisher.
 */
export function omitCarriedAtGate(
  problems: readonly Problem[],
  all: readonly LocatedFile[],
  policy: VerificationPolicy,
): Problem[] {
  const unsealed = policy.expectedSigners.length > 0 ? [] : all.filter((each) => !isSealed(each));
  const signers = unsealed.flatMap(({ file }) => listNewSignatures(file));
  return omitCarried(problems, all, createOwnFileTest(policy, signers));
}

function checkSignature(located: LocatedFile, policy: VerificationPolicy): Problem[] {
  const { file } = located;
  if (isBroken(file))
    return isSealed(located) ? checkBrokenEarlier(located) : [reportBroken(located)];
  if (!isIntact(file)) return [];
  const signer = checkSigner(located, mustBeUsers(located), policy.expectedSigners);
  // A detached signature's trust is reported once, for the signature.
  if (file.pairing?.role === 'content') return signer;
  return [...signer, ...checkTrust(located, getVerdict(file), listNewSignatures(file), policy)];
}

function mustBeUsers({ file, containers }: LocatedFile): boolean {
  const isInPlainZips = containers.every(
    ({ name, format }, depth) => !format && (depth === 0 || /\.zip$/i.test(name)),
  );
  const format = getVerdict(file)?.format ?? '';
  return isInPlainZips && (containers.length === 0 || MUST_BE_OURS.includes(format));
}

function isDemanded({ file, containers }: LocatedFile, { ignoresUnsignable }: Gate): boolean {
  return containers.length === 0 && (ignoresUnsignable === false || isAskedFor(file));
}

function checkVerified(located: LocatedFile, gate: Gate): Problem[] {
  const { pairing } = located.file;
  const isUnpaired = pairing?.role === 'signature' && pairing.signs === undefined;
  const counterpart = isUnpaired ? gate.siblings.findCounterpart(located) : undefined;
  if (counterpart) return [createProblem('unpaired', located, { counterpart })];
  return checkVerifiable(located, isDemanded(located, gate) ? 'unchecked-asked-for' : 'unchecked');
}

/** Reports a selected file that should have a signature, and cannot hold one. */
function checkSignable(located: LocatedFile, gate: Gate): Problem[] {
  const { file, containers } = located;
  if (containers.length > 0 || holdsSignable(file)) return [];
  const promised = findFormatByName(file);
  if (promised) {
    const reason = `it has the name of ${promised}, but is empty, damaged or another kind of file. Replace it, or leave it out of the files.`;
    return [createProblem('unusable', located, { reason })];
  }
  const extension = posix.extname(file.name);
  const lacksDetached = extension !== '' && gate.signedExtensions.has(extension);
  if (gate.ignoresUnsignable || !(isDemanded(located, gate) || lacksDetached)) return [];
  return [
    createProblem('unsignable', located, { counterpart: gate.siblings.findCounterpart(located) }),
  ];
}

function checkSomethingJudged(all: readonly LocatedFile[]): Problem[] {
  const isAnyJudged = all.some(
    ({ file }) => isIntact(file) || isBroken(file) || lacksSignature(file),
  );
  return isAnyJudged ? [] : [createProblem('nothing-checked', '', {})];
}

function holdsSignable(file: FileNode): boolean {
  const verdict = getVerdict(file);
  if (file.mismatch || (verdict && (verdict.state !== 'unsigned' || isUsuallySigned(file))))
    return true;
  return file.entries?.some(holdsSignable) ?? false;
}

/** A failed download leaves an empty file or an error page under the installer's name. */
function findFormatByName({ name, format }: FileNode): string | undefined {
  if (format || SHARED_EXTENSIONS.test(name)) return undefined;
  return Object.values(FORMATS).find(({ verify, extensions }) => verify && extensions.test(name))
    ?.title;
}
