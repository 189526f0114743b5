import { IS_WINDOWS } from './paths.js';

const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$)(\.|$)/i;

/** A zip entry's name with forward slashes, and without empty and `.` segments. */
export function tidyName(name: string): string {
  const segments = name.split(/[\\/]/);
  const kept = segments.filter((segment) => segment !== '' && segment !== '.');
  return (segments[0] === '' ? '/' : '') + kept.join('/');
}

/** Why a tidy name from elsewhere must not be written below a folder, if it must not. */
export function nameProblem(name: string, onWindows = IS_WINDOWS): string | undefined {
  const segments = name.split('/');
  if (name === '' || name.includes('\0')) return 'is not a file name';
  if (name.startsWith('/') || /^[a-z]:/i.test(name)) return 'is an absolute path';
  if (segments.includes('..')) return 'leads out of its folder';
  if (segments.some((segment) => /^\.git[. ]*$/i.test(segment))) return 'is inside .git';
  const unfit = (segment: string): boolean =>
    /[<>:"|?*\p{Cc}]|[. ]$/u.test(segment) || WINDOWS_DEVICE.test(segment);
  return onWindows && segments.some(unfit) ? 'is not a valid name on Windows' : undefined;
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

/** The last part of a name that a server gave, or undefined if that is no usable file name. */
export function safeFileName(name: string | undefined): string | undefined {
  const last =
    name
      ?.split(/[\\/]/)
      .at(-1)
      ?.replace(/^[a-z]:/i, '')
      .trim() ?? '';
  return last === '.' || /\p{Cc}/u.test(last) || nameProblem(last) ? undefined : last;
}

/** Names that detached signatures usually have. */
export const SIGNATURE_NAME =
  /\.(sig|sign|signature|p7s|p7|cms|asc|gpg|rsa|ec|raw)(\.(pem|der))?$/i;
