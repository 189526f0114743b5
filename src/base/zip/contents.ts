import type { SizedFile } from '../files/content.js';
import type { Workspace } from '../files/scratch.js';
import { DamagedZipError, listZip } from './listing.js';
import { checkEntries, unpackLimit, unpackZip, type UnpackedFile } from './reader.js';

/** The files in a zip that is only looked into. Undefined if it is damaged, or cannot be read. */
export async function tryUnpack(
  zip: SizedFile,
  workspace: Workspace,
): Promise<UnpackedFile[] | undefined> {
  try {
    const entries = await listZip(zip);
    if (entries.some(({ readable }) => !readable)) return undefined;
    return await unpackZip(zip, entries, { ...workspace, limitBytes: unpackLimit(zip, undefined) });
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
  const sentEntries = sent && (await listZip(sent).catch(() => undefined));
  try {
    await checkEntries(zip, await listZip(zip), unpackLimit(zip, sentEntries), signal);
  } catch (error) {
    if (!(error instanceof DamagedZipError) || !sent) throw error;
    if (!sentEntries) return;
    const wasWhole = await checkEntries(sent, sentEntries, Infinity, signal).then(
      () => true,
      () => false,
    );
    if (wasWhole) throw error;
  }
}
