// The checks of one file that the forecast, the result and the gate share.
import { problem, type Problem } from '../problems.js';
import { isIntact, newSignatures, verdictOn, type FileNode, type Located } from '../tree.js';
import { isTrusted } from '../trust/chain.js';
import { anyMatchesSigner } from '../trust/signer.js';
import type { Signature } from '../verdict.js';

/** What a file is verified against, besides its own content. */
export interface Expectations {
  expectedSigners: readonly string[];
  /** The thumbprint of the signing policy's certificate, where that could be read. */
  policySigner?: string | undefined;
  /** Whether a self-signed certificate would reach users. */
  isRelease: boolean;
  /** False for a file that the service could sign, and the signer at hand cannot. */
  canSign: (file: Located) => boolean;
}

export function isAskedFor({ selected }: FileNode): boolean {
  return selected?.isAskedFor === true;
}

/** An intact signature on a container shows that its files are as their publisher meant them. */
export function isSealed({ containers }: Located): boolean {
  return containers.some(isIntact);
}

/** Whether a signature that a file has already is the user's own, and no vendor's. */
export function hasOwnSignature(file: FileNode, policy: Expectations): boolean {
  if (file.verdict?.state !== 'intact') return false;
  const { expectedSigners, policySigner } = policy;
  const signers = policySigner ? [...expectedSigners, policySigner] : expectedSigners;
  return isAskedFor(file) || anyMatchesSigner(file.verdict.signatures, signers);
}

export function reportBroken(located: Located): Problem {
  const { file } = located;
  const reason = file.mismatch ?? verdictOn(file)?.reason ?? 'its signature is broken';
  return problem('broken', located, { reason });
}

export function checkOpened(located: Located): Problem[] {
  const { unopened: reason, mismatch } = located.file;
  return reason === undefined || mismatch ? [] : [problem('unopened', located, { reason })];
}

export function checkVerifiable(
  located: Located,
  cause: 'unchecked' | 'unchecked-asked-for',
): Problem[] {
  const { doubt, pairing } = located.file;
  const verdict = verdictOn(located.file);
  const isUnchecked = verdict?.state === 'not-checked' && pairing?.role !== 'attestation';
  const reason = doubt ?? (isUnchecked ? verdict.reason : undefined);
  return reason === undefined ? [] : [problem(cause, located, { reason })];
}

/** A defect that comes with a signature is the user's to fix only if that signature is theirs. */
export function checkDefects(located: Located, isSignedByUser: boolean): Problem[] {
  return located.file.defects.flatMap(({ text: reason, comesWithSigning }): Problem[] => {
    if (isSignedByUser || !comesWithSigning) return [problem('unusable', located, { reason })];
    const isSigned = located.file.verdict?.state === 'intact';
    return isSigned ? [problem('unusable-elsewhere', located, { reason })] : [];
  });
}

/** Reports a trusted signature of `before` whose signer is none of `signers`. */
export function checkReplacedSignature(
  located: Located,
  signers: readonly string[],
  before: FileNode | undefined,
): Problem[] {
  const lost = before?.verdict?.signatures.find(
    (signature) => isTrusted(signature) && !signers.includes(signature.signer),
  );
  return lost ? [problem('replaced', located, { publisher: lost.signer })] : [];
}

/** Another signer fails for the user's own file, and only warns for a vendor's. */
export function checkSigner(
  located: Located,
  isUsers: boolean,
  expected: readonly string[],
): Problem[] {
  // The service signs attestations with a certificate of its own.
  if (located.file.pairing?.role === 'attestation') return [];
  const signatures = newSignatures(located.file);
  if (isUsers) return checkExpectedSigner(located, signatures, expected);
  if (expected.length === 0 || anyMatchesSigner(signatures, expected)) return [];
  return [problem('other-signer-before', located, { signers: listSigners(signatures) })];
}

export function checkExpectedSigner(
  where: Located | string,
  signatures: readonly Signature[],
  expected: readonly string[],
): Problem[] {
  if (expected.length === 0 || anyMatchesSigner(signatures, expected)) return [];
  return [problem('other-signer', where, { signers: listSigners(signatures), expected })];
}

function listSigners(signatures: readonly Signature[]): string[] {
  return [...new Set(signatures.map(({ signer, thumbprint }) => `${signer} (${thumbprint})`))];
}
