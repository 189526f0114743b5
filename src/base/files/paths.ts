// Paths on this machine, and names from elsewhere that are to become paths.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';

export const IS_WINDOWS = process.platform === 'win32';

/**
 * Files that placing keeps beside their targets for a moment start with this. Wine marks a file
 * whose name starts with a dot as hidden, and the mark stays when the file is renamed.
 */
export const TEMPORARY_PREFIX = IS_WINDOWS ? '~signstep-' : '.signstep-';

/** Returns a path as people type it: either slash on any system, and `~` for the home folder. */
export function resolveUserPath(cwd: string, typed: string): string {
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
export function toRelativeName(folder: string, target: string): string {
  return withSlashes(path.relative(folder, target));
}

/** Also true for the folder itself. */
export function isInside(folder: string, target: string): boolean {
  const relative = path.relative(folder, target);
  return !path.isAbsolute(relative) && relative.split(path.sep)[0] !== '..';
}

/** Returns the deepest folder that holds all of `folders`. There is none across drives. */
export function findCommonFolder(folders: Iterable<string>): string | undefined {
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
export function toPathKey(local: string): string {
  return IS_WINDOWS ? local.toLowerCase() : local;
}

/** Short where the file is below `cwd`. */
export function formatPath(cwd: string, target: string): string {
  return isInside(cwd, target) ? toRelativeName(cwd, target) || '.' : target;
}

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$)(\.|$)/i;

/** A zip entry's name with forward slashes, and without empty and `.` segments. */
export function normalizeName(name: string): string {
  const segments = name.split(/[\\/]/);
  const kept = segments.filter((segment) => segment !== '' && segment !== '.');
  return (segments[0] === '' ? '/' : '') + kept.join('/');
}

/** Why a tidy name from elsewhere must not be written below a folder, if it must not. */
export function whyUnsafeName(name: string, onWindows = IS_WINDOWS): string | undefined {
  const segments = name.split('/');
  if (name === '' || name.includes('\0')) return 'is not a file name';
  if (name.startsWith('/') || /^[a-z]:/i.test(name)) return 'is an absolute path';
  if (segments.includes('..')) return 'leads out of its folder';
  if (segments.some((segment) => /^\.git[. ]*$/i.test(segment))) return 'is inside .git';
  const isInvalidOnWindows = (segment: string): boolean =>
    /[<>:"|?*\p{Cc}]|[. ]$/u.test(segment) || WINDOWS_DEVICE.test(segment);
  return onWindows && segments.some(isInvalidOnWindows)
    ? 'is not a valid name on Windows'
    : undefined;
}

/** Equal for names that the service, Windows or macOS takes to be the same. */
export function foldName(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** The first two names that `key` cannot tell apart. */
export function findClash(
  names: readonly string[],
  key: (name: string) => string = foldName,
): [string, string] | undefined {
  const seen = new Map<string, string>();
  for (const name of names) {
    const earlier = seen.get(key(name));
    if (earlier !== undefined) return [earlier, name];
    seen.set(key(name), name);
  }
  return undefined;
}

/**
 * Returns the last part of a name that a server gave, or undefined if that is no usable file name.
 */
export function toSafeFileName(name: string | undefined): string | undefined {
  const last =
    name
      ?.split(/[\\/]/)
      .at(-1)
      ?.replace(/^[a-z]:/i, '')
      .trim() ?? '';
  return last === '.' || /\p{Cc}/u.test(last) || whyUnsafeName(last) ? undefined : last;
}

/** Names that detached signatures usually have. */
export const SIGNATURE_NAME =
  /\.(sig|sign|signature|p7s|p7|cms|asc|gpg|rsa|ec|raw)(\.(pem|der))?$/i;
