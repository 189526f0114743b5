import { posix } from 'node:path';
import { SignstepError } from '../../base/errors.js';
import type { SizedFile } from '../../base/files/content.js';
import { findClash, foldName, nameProblem } from '../../base/files/names.js';
import type { Workspace } from '../../base/files/scratch.js';
import { listNames } from '../../base/text.js';
import { listZip, type ZipEntry } from '../../base/zip/listing.js';
import { unpackLimit, unpackZip } from '../../base/zip/reader.js';
import type { FileTree } from '../../inspect/index.js';
import type { SignedArtifact } from '../artifact.js';

/** Unpacks a result whose files are to be placed. Their names go below `folder`. */
export async function unpackResult(
  zip: SizedFile,
  sent: readonly FileTree[] | undefined,
  folder: string | undefined,
  workspace: Workspace,
): Promise<SignedArtifact> {
  // A zip may list its own top folder, as "/" or "./".
  const listed = (await listZip(zip)).filter(
    ({ kind, name }) => kind !== 'folder' || /[^/]/.test(name),
  );
  for (const entry of listed) refuseUnsafe(entry);
  const below = listed.map((entry) => ({ ...entry, name: posix.join(folder ?? '', entry.name) }));
  const files = withSentNames(
    below.filter(({ kind }) => kind === 'file'),
    sent ?? [],
  );
  requireWhole(files, sent);

  const limitBytes = unpackLimit(zip, sent);
  return {
    files: await unpackZip(zip, files, { ...workspace, limitBytes }),
    originals: sent,
    folders: below.filter(({ kind }) => kind === 'folder').map(({ name }) => name),
  };
}

function badResult(message: string): SignstepError {
  const hint = "Look at the signed artifact on the request's page.";
  return new SignstepError('bad-result', message, { hint });
}

function refuseUnsafe({ name, kind, readable }: ZipEntry): void {
  const problem = kind === 'link' ? 'is a link' : nameProblem(name);
  if (problem) throw badResult(`The result is not safe to unpack: its entry ${name} ${problem}.`);
  if (kind === 'file' && !readable) {
    throw badResult(`The result's entry ${name} is encrypted, or packed by a rare method.`);
  }
}

/** The service ignores case, and may give a name back in another. */
function withSentNames(entries: readonly ZipEntry[], sent: readonly FileTree[]): ZipEntry[] {
  const returned = new Set(entries.map(({ name }) => name));
  const sentNames = new Set(sent.map(({ name }) => name));
  const unreturned = new Map(
    [...sentNames].filter((name) => !returned.has(name)).map((name) => [foldName(name), name]),
  );
  return entries.map((entry) => {
    const name = sentNames.has(entry.name) ? undefined : unreturned.get(foldName(entry.name));
    return name === undefined ? entry : { ...entry, name };
  });
}

function requireWhole(files: readonly ZipEntry[], sent: readonly FileTree[] | undefined): void {
  const names = files.map(({ name }) => name);
  const twice = findClash(names, (name) => name);
  if (twice) throw badResult(`The result holds ${twice[0]} twice.`);
  const returned = new Set(names);
  const missing = (sent ?? []).map(({ name }) => name).filter((name) => !returned.has(name));
  if (missing.length > 0)
    throw badResult(`The result lacks ${listNames(missing)}, which was sent.`);
  if (files.length === 0) throw badResult('The result is a zip with no file in it.');
}
