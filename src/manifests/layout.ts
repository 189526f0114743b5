import path from 'node:path';
import { isInside, nameBelow } from '../base/files/paths.js';
import { statIfThere } from '../base/files/walk.js';
import { filesIn } from './stale.js';
import { fileContent, type Subject } from './subjects.js';

export interface Layout {
  cwd: string;
  /** The folder that the names of local files start from. */
  root: string | undefined;
  outputFolder: string | undefined;
}

/** Where the relative names in a manifest start, besides its own folder. */
export function nameFolders({ cwd, root, outputFolder }: Layout): string[] {
  return [...new Set([root ?? outputFolder ?? cwd, cwd])];
}

/** Where the originals stay, so does their manifest, and a copy goes with the signed files. */
export function targetOf(file: string, { root, outputFolder }: Layout): string {
  if (root === undefined || outputFolder === undefined || isInside(outputFolder, file)) return file;
  const name = isInside(root, file) ? nameBelow(root, file) : path.basename(file);
  return path.join(outputFolder, name);
}

/**
 * The files that other commands have signed into `folders` of the output folder. A new copy of a
 * manifest starts from the original, and would otherwise undo their updates.
 */
export function signedEarlier(
  folders: Iterable<string>,
  { root, outputFolder }: Layout,
  signal: AbortSignal,
): Subject[] {
  if (root === undefined || outputFolder === undefined) return [];
  return [...new Set(folders)].flatMap(filesIn).flatMap((target) => {
    const original = path.join(root, nameBelow(outputFolder, target));
    const before = statIfThere(original);
    const now = statIfThere(target);
    if (!before?.isFile() || !now || now.size === before.size || now.mtimeMs < before.mtimeMs)
      return [];
    return {
      target,
      original,
      before: fileContent({ path: original, size: before.size }, signal),
      now: fileContent({ path: target, size: now.size }, signal),
      isChanged: true,
    };
  });
}
