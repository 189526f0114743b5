// The names under which a packager's files are sent.
import { posix } from 'node:path';
import { TEMPORARY_PREFIX, whyUnsafeName } from '../../base/files/paths.js';
import type { FormatName } from '../../inspect/index.js';

/** The formats that packagers hand over under temporary names. */
const EXTENSIONS: Partial<Record<FormatName, string>> = { pe: '.exe', msi: '.msi', cab: '.cab' };
const TEMPORARY_ENDING = /^(\.te?mp)?$/i;

/**
 * An artifact configuration selects files by extension, and a re-run finds its request by the names
 * that were sent. A name such as makensis's `makensisa1B2c3` would defeat both.
 */
export function chooseNameToSend(
  name: string,
  format: FormatName | undefined,
  sha256: string,
): string {
  const extension = format && EXTENSIONS[format];
  if (extension && TEMPORARY_ENDING.test(posix.extname(name)))
    return `unnamed-${shortenHash(sha256)}${extension}`;
  // Inno Setup's uninstaller.
  if (format === 'pe' && /\.e(32|64)$/i.test(name)) return `${name}.exe`;
  const isUnfit = name.includes('\\') || name.startsWith(TEMPORARY_PREFIX) || whyUnsafeName(name);
  return isUnfit ? `file-${name.replace(/[^\w.-]/g, '_')}` : name;
}

export function shortenHash(sha256: string): string {
  return sha256.slice(0, 12);
}
