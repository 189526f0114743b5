import type { FormatName } from '../../formats/verdict.js';
import { holdsFiles, signingFor } from './elements.js';
import type { UploadEntry } from './upload.js';

/** Builds are full of such files, which can hold a signature and are hardly ever given one. */
const SELDOM_SIGNED: (FormatName | undefined)[] = ['xml', 'json', 'office-binary', 'oci'];

/** Whether it is a program, a script, an installer or a package, as opposed to data. */
export function isUsuallySigned(file: UploadEntry): boolean {
  // A .js file is nearly always JavaScript, whose engines make no use of a signature.
  if (file.format === 'windows-script') return !/\.js$/i.test(file.name);
  return file.format !== undefined && !SELDOM_SIGNED.includes(file.format);
}

export function isSigned({ verdict }: UploadEntry): boolean {
  return verdict?.state === 'intact' || verdict?.state === 'not-checked';
}

/** The element through which the service signs the files inside `file`, if there is one. */
export function containerElementOf(file: UploadEntry): string | undefined {
  if (file.format) {
    const element = signingFor(file)?.element;
    return element !== undefined && holdsFiles(element) ? element : undefined;
  }
  // Other zips, such as Python wheels, list their files' hashes, which signing would make false.
  return file.isZip && /\.zip$/i.test(file.name) ? 'zip-file' : undefined;
}
