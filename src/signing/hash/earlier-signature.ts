import { SignstepError } from '../../base/errors.js';
import { statIfThere } from '../../base/files/walk.js';
import { option } from '../../base/spelling.js';
import { readDetached } from '../../inspect/index.js';

/** Anything shorter is a placeholder, and no signature of any kind. */
const SHORTEST_SIGNATURE_BYTES = 48;
const NO_KEYS = (): Promise<undefined> => Promise.resolve(undefined);

/** Tauri, GnuPG and cosign write `<file>.sig` too, and hash signing could not make theirs again. */
export async function refuseOtherSignature(target: string, signal: AbortSignal): Promise<void> {
  const stats = statIfThere(target);
  if (!stats || (stats.isFile() && stats.size < SHORTEST_SIGNATURE_BYTES)) return;
  const file = { path: target, name: '' };
  if (stats.isFile() && (await readDetached(file, NO_KEYS, signal))?.format === 'raw') return;
  const what = stats.isFile()
    ? "a signature of another kind, such as Tauri's or GnuPG's"
    : 'not a file';
  throw new SignstepError('usage', `${target} would be overwritten, and it is ${what}.`, {
    hint: `Set ${option('output-artifact-directory')} to write the new signature elsewhere, or remove the file. Nothing was signed.`,
  });
}
