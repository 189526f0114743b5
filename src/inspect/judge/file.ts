// The checks of one file that the forecast, the result and the gate share.
import { isUsuallySigned } from '../formats/all.js';
import { createProblem, type Problem } from '../problems.js';
import {
  isIntact,
  listNewSignatures,
  getVerdict,
  type FileNode,
  type LocatedFile,
} from '../tree.js';
import { isTrusted } from '../trust/chain.js';
import { hasExpectedSigner } from '../trust/signer.js';
import type { Signature } from '../verdict.js';

/** What a file is verified against, besides its own content. */
export interface VerificationPolicy {
  expectedSigners: readonly string[];
  /** The thumbprint of the signing policy's certificate, where that could be read. */
  policySigner?: string | undefined;
  /** Whether a self-signed certificate would reach users. */
  isRelease: boolean;
  /** Whether everyone expects a test certificate, as on a pull request and in the sandbox. */
  isRehearsal?: boolean | undefined;
  /** Returns false for a file that the service could sign, and the signer available cannot. */
  canSign: (file: LocatedFile) => boolean;
}

export function isAskedFor({ selected }: FileNode): boolean {
  return selected?.isAskedFor === true;
}

/** An intact signature on a container shows that its files are as their publisher meant them. */
export function isSealed({ containers }: LocatedFile): boolean {
  return containers.some(isIntact);
}

/** Whether a signature that a file has already is the user's own, and no vendor's. */
export function hasOwnSignature(file: FileNode, policy: VerificationPolicy): boolean {
  if (file.verdict?.state !== 'intact') return false;
  const { expectedSigners, policySigner } = policy;
  const signers = policySigner ? [...expectedSigners, policySigner] : expectedSigners;
  return isAskedFor(file) || hasExpectedSigner(file.verdict.signatures, signers);
}

export function reportBroken(located: LocatedFile): Problem {
  const { file } = located;
  const reason = file.mismatch ?? getVerdict(file)?.reason ?? 'its signature is broken';
  // What a signing has just broken is not the user's to repair, unless it was sent like that.
  const isUsers = !file.sent || file.sent.verdict?.state === 'broken';
  return createProblem('broken', located, { reason, format: isUsers ? file.format : undefined });
}

/** Reports a program or a package that was broken already, and that this step does not sign. */
export function checkBrokenEarlier(located: LocatedFile): Problem[] {
  const { file, containers } = located;
  if (file.verdict?.state !== 'broken' || !isUsuallySigned(file)) return [];
  const { reason = 'it does not fit the file' } = file.verdict;
  // A loose program still runs, and may be one that is never shipped. Java refuses such a JAR.
  const isCertain = containers.length > 0 || isAskedFor(file) || file.format === 'jar';
  const facts = { reason, format: file.format };
  return [createProblem(isCertain ? 'broken-inside' : 'broken-beside', located, facts)];
}

export function checkOpened(located: LocatedFile): Problem[] {
  const { unopened: reason, mismatch } = located.file;
  return reason === undefined || mismatch ? [] : [createProblem('unopened', located, { reason })];
}

export function checkVerifiable(
  located: LocatedFile,
  cause: 'unchecked' | 'unchecked-asked-for',
): Problem[] {
  const { doubt, pairing } = located.file;
  const verdict = getVerdict(located.file);
  const isUnchecked = verdict?.state === 'not-checked' && pairing?.role !== 'attestation';
  const reason = doubt ?? (isUnchecked ? verdict.reason : undefined);
  return reason === undefined ? [] : [createProblem(cause, located, { reason })];
}

/** A defect that comes with a signature is the user's to fix only if that signature is theirs. */
export function checkDefects(located: LocatedFile, isSignedByUser: boolean): Problem[] {
  return located.file.defects.flatMap(({ text: reason, comesWithSigning }): Problem[] => {
    if (isSignedByUser || !comesWithSigning)
      return [createProblem('unusable', located, { reason })];
    const isSigned = located.file.verdict?.state === 'intact';
    return isSigned ? [createProblem('unusable-elsewhere', located, { reason })] : [];
  });
}

/** Reports a trusted signature of `before` whose signer is none of `signers`. */
export function checkReplacedSignature(
  located: LocatedFile,
  signers: readonly string[],
  before: FileNode | undefined,
): Problem[] {
  const lost = before?.verdict?.signatures.find(
    (signature) => isTrusted(signature) && !signers.includes(signature.signer),
  );
  return lost ? [createProblem('replaced', located, { publisher: lost.signer })] : [];
}

/** Another signer fails for the user's own file. A vendor's warns, unless it is trusted. */
export function checkSigner(
  located: LocatedFile,
  isUsers: boolean,
  expected: readonly string[],
): Problem[] {
  // The service signs attestations with a certificate of its own.
  if (located.file.pairing?.role === 'attestation') return [];
  const signatures = listNewSignatures(located.file);
  if (isUsers) return checkExpectedSigner(located, signatures, expected);
  if (expected.length === 0 || hasExpectedSigner(signatures, expected)) return [];
  if (signatures.some(isTrusted)) return [];
  return [createProblem('other-signer-before', located, { signers: listSigners(signatures) })];
}

export function checkExpectedSigner(
  where: LocatedFile | string,
  signatures: readonly Signature[],
  expected: readonly string[],
): Problem[] {
  if (expected.length === 0 || hasExpectedSigner(signatures, expected)) return [];
  return [createProblem('other-signer', where, { signers: listSigners(signatures), expected })];
}

function listSigners(signatures: readonly Signature[]): string[] {
  return [...new Set(signatures.map(({ signer, thumbprint }) => `${signer} (${thumbprint})`))];
}
