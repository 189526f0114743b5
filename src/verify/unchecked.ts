// What can be told by name of files whose signatures signstep cannot check.
import { SIGNATURE_NAME } from '../files/names.js';
import type { Inspection } from './inspection.js';

/** Formats that the service signs in place. */
const SIGNABLE =
  /\.(cab|cat|rpm|deb|(doc|dot|xls|xlt|ppt|pot|pps)[mb]?|(xla|ppa)m?|v[ds][dstwx]m?|mp[pt]|pub|wiz)$/i;
/** The same, but so common in a build that only a change to one means something. */
const SIGNABLE_TEXT = /\.(xml|json|js|vbs|wsf|manifest|application|vsto)$/i;
const SIGNATURE = /\.(msg|pgp|dsse|p7x|psdsxs)$|(^|\/)META-INF\/[^/]+\.(SF|DSA)$/i;

/** Makes a function that says whether one of `files` may be, or hold, a new signature. */
export function signatureSuspector(files: readonly Inspection[]): (file: Inspection) => boolean {
  const names = new Set(files.map(({ name }) => name));
  return ({ name, change, verdict }) => {
    if (verdict.format !== 'other' || SIGNATURE_NAME.test(name) || SIGNATURE.test(name))
      return true;
    // An artifact configuration can give a signature any ending.
    if (change === 'added') return names.has(name.replace(/\.[^./]*$/, ''));
    return SIGNABLE.test(name) || (change === 'changed' && SIGNABLE_TEXT.test(name));
  };
}

/** A file shrinks in signing only by an earlier signature that is replaced, or by indentation. */
const REPLACED_SIGNATURE_BYTES = 20_000;

export function hasShrunk(name: string, sizeBefore: number, size: number): boolean {
  if (size + 100 < sizeBefore / 10) return true;
  return (
    !SIGNABLE_TEXT.test(name) &&
    sizeBefore - size > Math.max(sizeBefore / 10, REPLACED_SIGNATURE_BYTES)
  );
}
