import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

/** Files that placing keeps beside their targets for a moment start with this. */
export const TEMPORARY_PREFIX = '.signstep-';

/** A path as people type it: either slash on any system, and `~` for the home folder. */
export function resolveTyped(cwd: string, typed: string): string {
  const asTyped = path.resolve(cwd, typed);
  if (existsSync(asTyped)) return asTyped;
  return path.resolve(cwd, expandHome(typed.replaceAll('\\', '/')));
}

export function expandHome(typed: string): string {
  return typed.replace(/^~(?=\/|$)/, () => withSlashes(homedir()));
}

export function withSlashes(local: string): string {
  return IS_WINDOWS ? local.replaceAll('\\', '/') : local;
}

/** `target` as a name below `folder`, with forward slashes. */
export function nameBelow(folder: string, target: string): string {
  return withSlashes(path.relative(folder, target));
}

/** Also true for the folder itself. */
export function isInside(folder: string, target: string): boolean {
  const relative = path.relative(folder, target);
  return !path.isAbsolute(relative) && relative.split(path.sep)[0] !== '..';
}

/** The deepest folder that holds all of `folders`. There is none across drives. */
export function commonFolder(folders: Iterable<string>): string | undefined {
  let common: string | undefined;
  for (const folder of folders) {
    common ??= folder;
    while (!isInside(common, folder)) {
      if (path.dirname(common) === common) return undefined;
      common = path.dirname(common);
    }
  }
  return common;
}

/** Equal for two spellings of one path. */
export function pathKey(local: string): string {
  return IS_WINDOWS ? local.toLowerCase() : local;
}

/** Short where the file is below `cwd`. */
export function displayPath(cwd: string, target: string): string {
  return isInside(cwd, target) ? nameBelow(cwd, target) || '.' : target;
}
