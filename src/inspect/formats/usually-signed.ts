import type { FormatName } from './verdict.js';

/** Builds are full of such files, which can hold a signature and are hardly ever given one. */
const SELDOM_SIGNED: FormatName[] = ['xml', 'json', 'office-binary', 'oci'];

/** Whether it is a program, a script, an installer or a package, as opposed to data. */
export function isUsuallySigned(file: { name: string; format?: FormatName | undefined }): boolean {
  // A .js file is nearly always JavaScript, whose engines make no use of a signature.
  if (file.format === 'windows-script') return !/\.js$/i.test(file.name);
  return file.format !== undefined && !SELDOM_SIGNED.includes(file.format);
}
