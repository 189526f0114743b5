import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../core/errors.js';
import { displayPath } from '../files/paths.js';

export function refuseExisting(files: readonly string[], cwd: string): void {
  const existing = files.filter((file) => lstatSync(file, { throwIfNoEntry: false }));
  if (existing.length === 0) return;
  const names = existing.map((file) => displayPath(cwd, file)).join(' and ');
  const verb = existing.length > 1 ? 'exist' : 'exists';
  throw new SignstepError('usage', `${names} ${verb} already, so nothing was written.`, {
    hint: 'Add --force to overwrite, or choose other paths with --artifact-configuration-file and --workflow-file.',
  });
}

/** The folders come first, so that a path that cannot be written leaves no half of the pair. */
export function writeAll(texts: ReadonlyMap<string, string>, force: boolean): void {
  for (const file of texts.keys()) mkdirSync(path.dirname(file), { recursive: true });
  for (const [file, text] of texts) writeFileSync(file, text, { flag: force ? 'w' : 'wx' });
}
