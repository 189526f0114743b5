import { isUsuallySigned } from '../inspect/index.js';
import type { Inspector } from './inspector.js';
import { containerElementOf, isSigned } from './signable.js';
import type { UploadEntry } from './upload.js';

const DEEPEST_NESTING = 8;

/** Finds out which files are signed already, as deep as the service could sign the others. */
export async function survey(file: UploadEntry, inspector: Inspector, depth = 0): Promise<void> {
  if (isUsuallySigned(file)) await inspector.verdictOf(file);
  if (isSigned(file) || !containerElementOf(file)) return;
  if (depth === DEEPEST_NESTING) {
    file.whyClosed = 'it is nested too deeply';
    delete file.entries;
    return;
  }

  // Most JARs hold nothing but classes, which their listing shows without unpacking.
  await inspector.list(file);
  const mayMatter = (entry: UploadEntry): boolean => entry.isZip || isUsuallySigned(entry);
  if (file.entries?.some(mayMatter) === false) return;
  await inspector.unpack(file);
  for (const entry of file.entries ?? []) await survey(entry, inspector, depth + 1);
}
