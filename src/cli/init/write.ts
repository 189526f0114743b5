import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../../base/errors.js';
import { displayPath, pathKey } from '../../base/files/paths.js';
import { nearestExisting } from '../../base/files/place.js';
import { statIfThere } from '../../base/files/walk.js';

const OTHER_PATHS = 'other paths with --artifact-configuration-file and --workflow-file';

/** Throws unless each of `files` is new, or is a file that may be overwritten. */
export function checkTargets(files: readonly string[], force: boolean, cwd: string): void {
  if (new Set(files.map(pathKey)).size < files.length) {
    throw new SignstepError('usage', 'The configuration and the workflow cannot be one file.', {
      hint: `Choose ${OTHER_PATHS}.`,
    });
  }
  for (const file of files) refuseFileAsFolder(nearestExisting(path.dirname(file)), cwd);
  const blocked = files.filter((file) => {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    return stats !== undefined && (!force || stats.isDirectory());
  });
  if (blocked.length === 0) return;
  const names = blocked.map((file) => displayPath(cwd, file)).join(' and ');
  const verb = blocked.length > 1 ? 'exist' : 'exists';
  throw new SignstepError('usage', `${names} ${verb} already, so nothing was written.`, {
    hint: force
      ? `A folder is never overwritten. Choose ${OTHER_PATHS}.`
      : `Add --force to overwrite, or choose ${OTHER_PATHS}.`,
  });
}

function refuseFileAsFolder(folder: string, cwd: string): void {
  if (statIfThere(folder)?.isDirectory() !== false) return;
  const message = `${displayPath(cwd, folder)} is a file and not a folder, so nothing was written.`;
  throw new SignstepError('usage', message, { hint: `Move it away, or choose ${OTHER_PATHS}.` });
}

/** The folders come first, so that a path that cannot be written leaves no half of the pair. */
export function writeAll(files: readonly { path: string; text: string }[], force: boolean): void {
  for (const file of files) mkdirSync(path.dirname(file.path), { recursive: true });
  for (const file of files) writeFileSync(file.path, file.text, { flag: force ? 'w' : 'wx' });
}
