import { posix } from 'node:path';
import { SignstepError } from '../../base/errors.js';
import { sha256Of, type NamedFile, type SizedFile } from '../../base/files/content.js';
import { findClash, foldName, nameProblem } from '../../base/files/names.js';
import type { Workspace } from '../../base/files/scratch.js';
import type { LocalFile } from '../../base/files/select.js';
import { listNames } from '../../base/text.js';
import { requireWholeZip, tryUnpack } from '../../base/zip/contents.js';
import { DamagedZipError, listZip, type ZipEntry } from '../../base/zip/listing.js';
import { unpackLimit, unpackZip } from '../../base/zip/reader.js';
import type { PackedFile } from '../../base/zip/writer.js';
import { isZipFile, type FileTree } from '../../inspect/index.js';
import type { ResultFile, SignedArtifact } from '../artifact.js';
import type { Task } from '../signing.js';

/** Decides whether a download is one file or a zip of them, and checks that it is whole. */
export async function openResult(
  download: NamedFile,
  { fetched, packed }: { fetched: NamedFile | undefined; packed: readonly PackedFile[] },
  { unsigned, plan: { skipDecompress, unpacksAnyZip }, scratch, context }: Task,
): Promise<SignedArtifact> {
  const workspace = { scratch, signal: context.signal };
  const isZip = isZipFile(download);
  const unpack = (sent?: readonly FileTree[], folder?: string): Promise<SignedArtifact> =>
    unpackResult(download, { sent, folder, packed: skipDecompress ? [] : packed }, workspace);

  if (unsigned.kind === 'file') {
    const { file } = unsigned;
    // A signature that the service adds can come only in a zip, along with the file.
    const signed =
      isZip && !isZipFile(file)
        ? await unpack([file], posix.dirname(file.name))
        : await asOneFile({ ...download, name: file.name }, file, workspace);
    return withOriginals(signed, [file]);
  }
  if (unsigned.kind === 'tree') {
    if (!isZip) throw new DamagedZipError('it does not begin as a zip does');
    const tree = await unpack(unsigned.files);
    if (!skipDecompress) return withOriginals(tree, unsigned.files);
    return {
      files: [{ ...(await hashed(download, workspace)), entries: tree.files }],
      originals: [{ name: download.name, path: '', size: 0, entries: [...unsigned.files] }],
    };
  }

  if (fetched?.name && isZip && !skipDecompress && !isZipFile(fetched)) return unpack([fetched]);
  const isArchive = /\.zip$/i.test(download.name) || (unpacksAnyZip && isZip);
  if (skipDecompress || !isArchive) return asOneFile(download, fetched, workspace);

  return unpack(fetched && (await tryUnpack(fetched, workspace)));
}

function withOriginals(signed: SignedArtifact, files: readonly LocalFile[]): SignedArtifact {
  const byName = new Map(files.map((file) => [file.name, file]));
  return {
    files: signed.files.map((file) => ({ ...file, original: byName.get(file.name) })),
    originals: signed.originals,
  };
}

async function hashed(download: NamedFile, { signal }: Workspace): Promise<ResultFile> {
  const sha256 = await sha256Of(download, signal);
  return { path: download.path, name: download.name, size: download.size, sha256, mode: undefined };
}

/** A zip that stays packed has its checksums checked all the same. */
async function asOneFile(
  download: NamedFile,
  sent: FileTree | undefined,
  workspace: Workspace,
): Promise<SignedArtifact> {
  const file = await hashed(download, workspace);
  const original = sent && { path: sent.path, size: sent.size, name: file.name };
  if (isZipFile(sent ?? file)) await requireWholeZip(file, original, workspace.signal);
  return { files: [file], originals: original && [original] };
}

interface Expected {
  sent: readonly FileTree[] | undefined;
  /** Where the names go below. */
  folder: string | undefined;
  packed: readonly PackedFile[];
}

/**
 * Unpacks a result whose files are to be placed. Where an entry has the size and CRC of the file
 * that was packed, that file stands for it: none of the entry's bytes is read, so none is used.
 */
async function unpackResult(
  zip: SizedFile,
  { sent, folder, packed }: Expected,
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

  const byName = new Map<string, ResultFile & { crc?: number }>(
    packed.map((file) => [file.name, file]),
  );
  const changed = files.filter(({ name, size, crc }) => {
    const ours = byName.get(name);
    return ours?.size !== size || ours.crc !== crc;
  });
  for (const file of await unpackZip(zip, changed, workspace, unpackLimit(zip, sent))) {
    byName.set(file.name, file);
  }
  return {
    files: files.flatMap(({ name }) => byName.get(name) ?? []),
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
