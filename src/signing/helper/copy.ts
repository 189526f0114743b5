import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { throwIfAborted } from '../../base/errors.js';
import { chunksOf } from '../../base/files/content.js';
import { nameProblem } from '../../base/files/names.js';
import { TEMPORARY_PREFIX } from '../../base/files/paths.js';
import type { Workspace } from '../../base/files/scratch.js';
import type { LocalFile } from '../../base/files/select.js';
import { FORMATS, identify, type FormatName } from '../../inspect/index.js';

/** The helper signs copies, so that one caller's files cannot spoil a request that others share. */
export interface Copy {
  original: LocalFile;
  path: string;
  sha256: string;
  /** The name that it is sent under, unless another file of its request has that name too. */
  name: string;
}

/** The formats that packagers hand over under temporary names. */
const EXTENSIONS: Partial<Record<FormatName, string>> = { pe: '.exe', msi: '.msi', cab: '.cab' };

export async function makeCopy(original: LocalFile, { scratch, signal }: Workspace): Promise<Copy> {
  const path = scratch.next();
  const sha256 = await copyAndHash(original, path, signal);
  const { format } = await identify({ path, name: original.name });
  return { original, path, sha256, name: nameToSend(original.name, format, sha256) };
}

/** In one pass, so that the hash is that of the copy even if the original changes meanwhile. */
async function copyAndHash(file: LocalFile, target: string, signal: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  const output = await open(target, 'wx');
  try {
    for await (const chunk of chunksOf(file)) {
      throwIfAborted(signal);
      const writing = output.appendFile(chunk);
      hash.update(chunk);
      await writing;
    }
  } finally {
    await output.close();
  }
  return hash.digest('hex');
}

/**
 * An artifact configuration selects files by extension, and a re-run finds its request by the names
 * that were sent. A name such as makensis's `makensisa1B2c3` would defeat both.
 */
function nameToSend(name: string, format: FormatName | undefined, sha256: string): string {
  const extension = format && EXTENSIONS[format];
  const isKnown = Object.values(FORMATS).some(({ extensions }) => extensions.test(name));
  if (extension && !isKnown) return `unnamed-${shortHash(sha256)}${extension}`;
  const isUnfit = name.includes('\\') || name.startsWith(TEMPORARY_PREFIX) || nameProblem(name);
  return isUnfit ? `file-${name.replace(/[^\w.-]/g, '_')}` : name;
}

export function shortHash(sha256: string): string {
  return sha256.slice(0, 12);
}
