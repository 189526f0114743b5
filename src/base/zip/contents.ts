import type { SizedFile } from '../files/content.js';
import type { Workspace } from '../files/scratch.js';
import { DamagedZipError, listZip } from './listing.js';
import {
  mapEntries,
  readEntry,
  sizeWithinLimits,
  unpackLimit,
  unpackZip,
  type UnpackedFile,
} from './reader.js';

/** The files in a zip that is only looked into. Undefined if it is damaged, or cannot be read. */
export async function tryUnpack(
  zip: SizedFile,
  workspace: Workspace,
): Promise<UnpackedFile[] | undefined> {
  try {
    const entries = await listZip(zip);
    if (entries.some(({ readable }) => !readable)) return undefined;
    return await unpackZip(zip, entries, workspace, unpackLimit(zip, undefined));
  } catch (error) {
    if (error instanceof DamagedZipError) return undefined;
    throw error;
  }
}

/** Throws if `zip` fails its checksums, unless `sent`, which it was made from, does so too. */
export async function requireWholeZip(
  zip: SizedFile,
  sent: SizedFile | undefined,
  signal: AbortSignal,
): Promise<void> {
  async function check(file: SizedFile, limitBytes: number): Promise<boolean> {
    const files = (await listZip(file)).filter(({ kind, readable }) => kind === 'file' && readable);
    sizeWithinLimits(files, limitBytes);
    await mapEntries(file, files, signal, (open, entry) => readEntry(open, entry, () => undefined));
    return true;
  }
  const sentEntries = sent && (await listZip(sent).catch(() => undefined));
  try {
    await check(zip, unpackLimit(zip, sentEntries));
  } catch (error) {
    if (!(error instanceof DamagedZipError) || !sent) throw error;
    if (await check(sent, Infinity).catch(() => false)) throw error;
  }
}
