// The sentences that judging a result and judging local files share.
import { option } from '../base/spelling.js';
import { listNames } from '../base/text.js';
import { newSignatures, type Inspection } from './inspection.js';
import { anyMatchesSigner } from './signer.js';

export function namesOf(files: readonly Inspection[]): string {
  return listNames(files.map(({ name }) => name));
}

export function isBroken({ mismatch, verdict }: Inspection): boolean {
  return mismatch !== undefined || verdict.state === 'broken';
}

export function isIntact(file: Inspection): boolean {
  return !isBroken(file) && file.verdict.state === 'intact';
}

export function describeBroken({ name, mismatch, verdict }: Inspection): string {
  return `${name} fails verification: ${mismatch ?? verdict.reason ?? 'its signature is broken'}.`;
}

/** The service signs attestations with a certificate of its own. */
export function hasOtherSigner(file: Inspection, expected: readonly string[]): boolean {
  if (expected.length === 0 || !isIntact(file) || file.role === 'attestation') return false;
  return !anyMatchesSigner(newSignatures(file), expected);
}

export function signersOf(file: Inspection): string {
  const signers = newSignatures(file).map(({ signer, thumbprint }) => `${signer} (${thumbprint})`);
  return [...new Set(signers)].join(' and ');
}

export function describeOtherSigner(file: Inspection, expected: readonly string[]): string {
  return `${file.name} is intact, but signed by ${signersOf(file)}, not by ${option('expected-signer')} (${listNames(expected)}).`;
}
