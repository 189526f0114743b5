import { holdsFiles, signingFor } from './elements.js';
import type { UploadEntry } from './upload.js';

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
