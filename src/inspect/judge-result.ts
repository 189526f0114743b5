import { option } from '../base/spelling.js';
import {
  describeBroken,
  describeOtherSigner,
  hasOtherSigner,
  isBroken,
  isIntact,
  namesOf,
} from './failures.js';
import { flatten, type Inspection } from './inspection.js';

/** Why the result of one signing request may not be used. */
export function judgeResult(
  inspections: readonly Inspection[],
  expected: readonly string[],
): string[] {
  const all = flatten(inspections);
  const fresh = all.filter(({ change }) => change !== 'unchanged');
  // Where nothing could be compared, a file inside a package may be a vendor's, and as it was sent.
  const judged = fresh.filter(
    ({ change, containers }) => change !== 'unknown' || !containers.some(({ format }) => format),
  );
  const failures = [
    ...judged.filter(isBroken).map(describeBroken),
    ...judged
      .filter((file) => hasOtherSigner(file, expected))
      .map((file) => describeOtherSigner(file, expected)),
  ];

  // An added file proves nothing, unless it is a signature.
  const news = fresh.filter(
    ({ change, role, verdict }) => (change !== 'added' || role) && verdict.format !== 'in-toto',
  );
  const isProof = (file: Inspection): boolean =>
    isIntact(file) &&
    (expected.length === 0 || (file.role !== 'attestation' && !hasOtherSigner(file, expected)));
  const isExplained =
    failures.length > 0 && news.some(({ verdict }) => ['intact', 'broken'].includes(verdict.state));
  if (news.some(isProof) || isExplained) return failures;

  const unsigned = all.filter(({ verdict }) => verdict.state === 'unsigned');
  const unchecked = news.filter((file) => mayBeSigned(file, unsigned.length === 0));
  if (unchecked.length === 0) {
    const how =
      unsigned.length > 0
        ? `${namesOf(unsigned)} came back without a signature`
        : 'no file came back with a new signature';
    return [...failures, `Nothing was signed: ${how}.`];
  }
  if (expected.length === 0 || failures.length > 0) return failures;
  return [
    `${option('expected-signer')} is set, but no signature by it could be checked in ${namesOf(unchecked)}.`,
  ];
}

function mayBeSigned(file: Inspection, isAllThereIs: boolean): boolean {
  const { change, doubt, unopened, role, verdict, entries } = file;
  if (role !== undefined || (change === 'changed' && (doubt ?? unopened) !== undefined))
    return true;
  if (change !== 'unknown') return false;
  // Without the unsigned files, one of an unknown kind cannot be told from a signed one.
  const isOpaque = verdict.state === 'not-checked' && !entries;
  return (
    doubt !== undefined ||
    isIntact(file) ||
    (isOpaque && (verdict.format !== 'other' || isAllThereIs))
  );
}
