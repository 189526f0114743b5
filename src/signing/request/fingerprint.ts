// An artifact's content, in a form that can be compared: names and bytes, without times.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sumSizes } from '../../base/collections.js';
import { computeSha256, type NamedFile } from '../../base/files/content.js';
import { LIMITS } from '../../base/limits.js';
import {
  DamagedZipError,
  hashEntry,
  isZipFile,
  listZip,
  mapEntries,
  computeUnpackLimit,
} from '../../base/zip/reader.js';
import type { ApiConnection } from '../../service/index.js';
import { downloadUnsigned } from '../download.js';
import type { NewArtifact } from '../plan.js';
import type { Signing } from '../signing.js';

/** One file by its name and hash, or a zip by those of its entries, sorted by name. */
export interface Fingerprint {
  file?: { name: string; sha256: string };
  entries?: Entry[] | undefined;
}

type Entry = [name: string, sha256: string];

export function isSameContent(ours: Fingerprint, held: Fingerprint): boolean {
  if (ours.entries && isDeepStrictEqual(ours.entries, held.entries)) return true;
  if (!ours.file || ours.file.sha256 !== held.file?.sha256) return false;
  // The service need not give a name.
  return held.file.name === '' || held.file.name === ours.file.name;
}

/** Of what would be submitted. */
export async function fingerprintArtifact(
  unsigned: Exclude<NewArtifact, { kind: 'resubmit' }>,
  { fetchArtifact, context: { signal } }: Signing,
): Promise<Fingerprint> {
  switch (unsigned.kind) {
    case 'file':
      return fingerprintFile({ ...unsigned.file, name: path.basename(unsigned.file.path) }, signal);
    case 'tree': {
      const entries: Entry[] = [];
      for (const file of unsigned.files)
        entries.push([file.name, await computeSha256(file, signal)]);
      return { entries: sortByName(entries) };
    }
    case 'workflow-artifact':
      return fingerprintFile(await fetchArtifact(unsigned.id), signal);
    case 'link':
      return { file: { name: unsigned.fileName, sha256: unsigned.sha256 } };
  }
}

/** Fingerprints the unsigned artifact that the service holds for a request. */
export async function fingerprintRequest(
  id: string,
  api: ApiConnection,
  signing: Signing,
): Promise<Fingerprint> {
  const file = await downloadUnsigned(api, id, signing);
  const fingerprint = await fingerprintFile(file, api.context.signal);
  rmSync(file.path);
  return fingerprint;
}

async function fingerprintFile(file: NamedFile, signal: AbortSignal): Promise<Fingerprint> {
  // A package is a zip too, but all of its bytes matter.
  const isArchive = /^$|\.zip$/i.test(file.name) && isZipFile(file);
  return {
    file: { name: file.name, sha256: await computeSha256(file, signal) },
    entries: isArchive ? await fingerprintEntries(file, signal) : undefined,
  };
}

async function fingerprintEntries(
  zip: NamedFile,
  signal: AbortSignal,
): Promise<Entry[] | undefined> {
  try {
    const files = (await listZip(zip)).filter(({ kind }) => kind !== 'folder');
    const isTooLarge =
      sumSizes(files) > Math.max(computeUnpackLimit(zip, undefined), LIMITS.artifactBytes);
    if (isTooLarge || files.some(({ readable }) => !readable)) return undefined;
    const entries = await mapEntries(zip, files, signal, async (open, entry): Promise<Entry> => {
      const digest = await hashEntry(open, entry, 'sha256');
      return [entry.name, digest.toString('hex')];
    });
    return sortByName(entries);
  } catch (error) {
    if (error instanceof DamagedZipError) return undefined;
    throw error;
  }
}

function sortByName(entries: Entry[]): Entry[] {
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}
