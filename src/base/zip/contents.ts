import type { SizedFile } from '../files/content.js';
import type { Scratch } from '../files/scratch.js';
import { DamagedZipError, listZip } from './listing.js';
import { checkEntries, unpackLimit, unpackZip, type UnpackedFile } from './reader.js';

export interface Unopened {
  damaged: boolean;
  /** As a clause. */
  reason: string;
}

/** The files in a zip that is only looked into, so that its names and links do not matter. */
export async function tryUnpack(
  zip: SizedFile,
  sent: readonly SizedFile[] | undefined,
  { scratch, signal }: { scratch: Scratch; signal: AbortSignal },
): Promise<UnpackedFile[] | Unopened> {
  try {
    const entries = await listZip(zip);
    if (entries.some(({ readable }) => !readable)) {
      return { damaged: false, reason: 'it is encrypted, or packed by a rare method' };
    }
    const limitBytes = unpackLimit(zip, sent);
    return await unpackZip(zip, entries, { scratch, signal, limitBytes });
  } catch (error) {
    if (!(error instanceof DamagedZipError)) throw error;
    return { damaged: true, reason: error.reason };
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
