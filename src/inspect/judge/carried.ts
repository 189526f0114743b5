// What another publisher has sealed inside its own trusted file is not the user's to repair.
import { posix } from 'node:path';
import type { Problem } from '../problems.js';
import { isFileTrusted } from '../report.js';
import type { LocatedFile } from '../tree.js';
import { hasExpectedSigner } from '../trust/signer.js';
import type { Signature } from '../verdict.js';
import { isAskedFor, type VerificationPolicy } from './file.js';

/**
 * Returns a function that says whether a signed file is the release's own: by `expected-signer`,
 * by the signing policy's certificate, or by a signer of `known`. Those count by their names, since
 * certificates are renewed. If no signer is known, it is a file that the user has asked for.
 */
export function createOwnFileTest(
  { expectedSigners, policySigner }: VerificationPolicy,
  known: readonly Signature[],
): (located: LocatedFile) => boolean {
  const expected = policySigner ? [...expectedSigners, policySigner] : expectedSigners;
  const names = new Set(known.map(({ signer }) => signer));
  if (expected.length === 0 && names.size === 0) return ({ file }) => isAskedFor(file);
  return ({ file }) => {
    const signatures = file.verdict?.signatures ?? [];
    return (
      hasExpectedSigner(signatures, expected) || signatures.some(({ signer }) => names.has(signer))
    );
  };
}

/**
 * Drops the problems with the inside of the trusted files that a release only carries. An unsigned
 * copy of a file that the step signs is the user's wherever it lies.
 */
export function omitCarried(
  problems: readonly Problem[],
  all: readonly LocatedFile[],
  isOwn: (located: LocatedFile) => boolean,
): Problem[] {
  // A detached signature does not show that its signer has made the file.
  const isCarried = (each: LocatedFile): boolean =>
    !each.file.pairing && isFileTrusted(each.file) && !isOwn(each);
  const carried = new Set(all.filter(isCarried).map(({ name }) => name));
  // An installer can hold two files of one name.
  for (const each of all) if (carried.has(each.name) && !isCarried(each)) carried.delete(each.name);

  function liesInCarried(path: string): boolean {
    const folder = posix.dirname(path);
    return folder !== path && (carried.has(folder) || liesInCarried(folder));
  }
  return problems.filter(({ cause, file }) => {
    if (cause === 'unsigned-copy') return true;
    return !liesInCarried(file) && !(cause === 'unopened' && carried.has(file));
  });
}
