import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../core/errors.js';
import { applyEdits, decodeText, type Edit, type TextFile } from '../core/text-file.js';
import { formatBytes } from '../core/text.js';
import { checksumClaims } from './checksum-claims.js';
import { inStyleOf, type Claim } from './claim.js';
import { subjectFinder, type ChangedFile } from './subjects.js';

/** A file that states other files' hashes. */
export interface Manifest {
  path: string;
  bytes: Buffer;
  file: TextFile;
  claims: Claim[];
}

export interface Refreshed {
  manifest: Manifest;
  bytes: Buffer;
  /** How many of its claims are about changed files. */
  matches: number;
  /** Whether one of those is in an algorithm that could not be computed. */
  staysStale: boolean;
}

const LARGEST_MANIFEST_BYTES = 32 * 1024 ** 2;
/** A checksum file can list `latest.yml`, and have a checksum file of its own. */
const MOST_PASSES = 4;

/** Reads the manifest at `manifestPath`, whose content is still at `source` if it is on its way. */
export async function readManifest(manifestPath: string, source = manifestPath): Promise<Manifest> {
  if (statSync(source).size > LARGEST_MANIFEST_BYTES) {
    const limit = `the limit of ${formatBytes(LARGEST_MANIFEST_BYTES)}`;
    throw new SignstepError('limit', `${manifestPath}, named in refresh, is over ${limit}.`, {
      hint: 'Name only checksum files and latest*.yml files in refresh.',
    });
  }
  const bytes = readFileSync(source);
  const file = decodeText(bytes);
  const name = path.basename(manifestPath);
  const claims = /\.ya?ml$/i.test(name)
    ? (await import('./update-info-claims.js')).updateInfoClaims(file.text, name)
    : checksumClaims(file.text, name);
  return { path: manifestPath, bytes, file, claims };
}

/** The manifests with the hashes and sizes of `changed`. No other byte differs. */
export async function refreshManifests(
  manifests: readonly Manifest[],
  changed: readonly ChangedFile[],
  folders: readonly string[],
): Promise<Refreshed[]> {
  let results: Refreshed[] = [];
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const earlier = results;
    results = [];
    for (const manifest of manifests) {
      const others = earlier.filter((other) => other.manifest !== manifest && other.matches > 0);
      results.push(await refreshOne(manifest, [...changed, ...others.map(asChanged)], folders));
    }
    const isSettled = results.every(({ bytes }, index) => earlier[index]?.bytes.equals(bytes));
    if (isSettled || manifests.length === 1) break;
  }
  return results;
}

export function asChanged({ manifest, bytes }: Refreshed): ChangedFile {
  const digestOf = (content: Buffer) => (algorithm: string) =>
    Promise.resolve(createHash(algorithm).update(content).digest());
  return {
    paths: [manifest.path, manifest.path],
    size: bytes.length,
    digest: digestOf(bytes),
    digestBefore: digestOf(manifest.bytes),
  };
}

export async function refreshOne(
  manifest: Manifest,
  changed: readonly ChangedFile[],
  folders: readonly string[],
): Promise<Refreshed> {
  const subjectOf = subjectFinder(changed, [path.dirname(manifest.path), ...folders]);
  const edits: Edit[] = [];
  let matches = 0;
  let staysStale = false;
  for (const claim of manifest.claims) {
    const file = await subjectOf(claim);
    if (!file) continue;
    matches++;
    if (claim.size) edits.push({ ...claim.size, text: String(file.size) });
    for (const hash of claim.hashes) {
      staysStale ||= hash.algorithm === undefined;
      if (hash.algorithm === undefined) continue;
      const text = inStyleOf(hash, await file.digest(hash.algorithm));
      edits.push({ start: hash.start, length: hash.value.length, text });
    }
  }
  const bytes = manifest.file.encode(applyEdits(manifest.file.text, edits));
  return { manifest, bytes, matches, staysStale };
}
