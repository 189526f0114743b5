// The stage that downloads a request's result, and checks that it is whole.
import path, { posix } from 'node:path';
import { once } from '../base/collections.js';
import { log } from '../base/context.js';
import { addHint, hasCode, SignstepError } from '../base/errors.js';
import {
  haveSameBytes,
  computeSha256,
  type NamedFile,
  type SizedFile,
} from '../base/files/content.js';
import { findClash, foldName, whyUnsafeName, toSafeFileName } from '../base/files/paths.js';
import type { Workspace } from '../base/files/scratch.js';
import { refuseChanged, type LocalFile } from '../base/files/select.js';
import { listNames } from '../base/text.js';
import {
  DamagedZipError,
  isZipFile,
  listZip,
  requireWholeZip,
  tryUnpack,
  computeUnpackLimit,
  unpackZip,
  type ZipEntry,
} from '../base/zip/reader.js';
import type { PackedFile } from '../base/zip/writer.js';
import { type InputFile } from '../inspect/index.js';
import type { Download } from '../service/index.js';
import { downloadWhole, createDownloadTarget } from './download.js';
import { listLocalFiles, type ResultFile, type SignedArtifact } from './plan.js';
import type { TrackedRequest } from './request/tracker.js';
import type { ArtifactTask } from './signing.js';
import { fetchFromRequest, isUnpacked, openFetched, type FetchedArtifact } from './unsigned.js';

/** Downloads a request's result into scratch files. */
export async function receive(
  request: TrackedRequest,
  task: ArtifactTask,
): Promise<SignedArtifact> {
  const { id, packed = [] } = request;
  const { unsigned, plan, prepared, gateway, context } = task;
  const localFiles = listLocalFiles(unsigned);
  const target = {
    ...createDownloadTarget(localFiles, task),
    name: unsigned.kind === 'file' ? path.basename(unsigned.file.path) : 'the signed artifact',
  };
  const fetchOnce = once(() => fetchSent(id, task));
  const tryDownload = async (): Promise<SignedArtifact> => {
    const download = await downloadWhole(() => gateway.download(id, target, context), context);
    const file = { ...download, name: await chooseResultName(download, id, task) };
    const isSame =
      unsigned.kind === 'link' && unsigned.sha256 === (await computeSha256(file, context.signal));
    const open = (fetched?: FetchedArtifact): Promise<SignedArtifact> =>
      openResult(file, { fetched, packed }, task);
    if (isSame) return open(await openFetched(file, task));
    if (plan.verify || prepared.fetched || localFiles.length > 0) return open(await fetchOnce());
    // Without verification, what was sent is needed only to repair a zip.
    const unverified = await open();
    return unverified.files.some(isZipFile) ? open(await fetchOnce()) : unverified;
  };

  const signed = await tryDownload()
    .catch((error: unknown) => {
      if (!(error instanceof DamagedZipError)) throw error;
      log(context, 'info', `${error.message} Downloading it again.`);
      return tryDownload();
    })
    .catch((error: unknown) => {
      throw hasCode(error, 'bad-result') ? addHint(error, 'No file was changed.') : error;
    });
  refuseChanged(localFiles);
  return { ...signed, files: await withUnchanged(signed) };
}

async function withUnchanged({ files, originals = [] }: SignedArtifact): Promise<ResultFile[]> {
  const byName = new Map(originals.map((original) => [original.name, original]));
  const marked: ResultFile[] = [];
  for (const file of files) {
    const sent = byName.get(file.name);
    const isUnchanged = sent && (sent.path === file.path || (await haveSameBytes(file, sent)));
    marked.push({ ...file, isUnchanged: isUnchanged === true });
  }
  return marked;
}

/** Without it, a file that came back as it went could not be told from one that was signed. */
async function fetchSent(id: string, task: ArtifactTask): Promise<FetchedArtifact | undefined> {
  if (listLocalFiles(task.unsigned).length > 0) return undefined;
  return task.prepared.fetched ?? fetchFromRequest(id, task);
}

async function chooseResultName(
  { fileName }: Download,
  id: string,
  task: ArtifactTask,
): Promise<string> {
  const { unsigned, gateway, fetchArtifact } = task;
  if (unsigned.kind === 'tree') return unsigned.zipName;
  if (unsigned.kind === 'workflow-artifact' && !gateway.fetchesFromRun) {
    return (await fetchArtifact(unsigned.id)).name;
  }
  const given = toSafeFileName(fileName);
  if (given !== undefined) return given;
  if (unsigned.kind === 'link') return unsigned.fileName;
  // Several collected results need names of their own.
  return unsigned.kind === 'collected' ? `signed-artifact-${id}` : 'signed-artifact';
}

/** Decides whether a download is one file or a zip of them, and checks that it is whole. */
async function openResult(
  download: NamedFile,
  { fetched, packed }: { fetched: FetchedArtifact | undefined; packed: readonly PackedFile[] },
  task: ArtifactTask,
): Promise<SignedArtifact> {
  const { unsigned, plan, scratch, context } = task;
  const { skipDecompress } = plan;
  const workspace = { scratch, signal: context.signal };
  const isZip = isZipFile(download);
  const unpack = (sent?: readonly InputFile[], folder?: string): Promise<SignedArtifact> =>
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
      files: [{ ...(await addSha256(download, workspace)), entries: tree.files }],
      originals: [{ name: download.name, path: '', size: 0, entries: [...unsigned.files] }],
    };
  }

  return openRemoteResult(download, fetched, task);
}

/** Returns the same for an artifact that holds no local file, where only the names say what it is. */
async function openRemoteResult(
  download: NamedFile,
  fetched: FetchedArtifact | undefined,
  { plan, scratch, context }: ArtifactTask,
): Promise<SignedArtifact> {
  const workspace = { scratch, signal: context.signal };
  const isZip = isZipFile(download);
  const sent = fetched?.file;
  if (sent?.name && isZip && !plan.skipDecompress && !isZipFile(sent))
    return unpackResult(download, { sent: [sent], folder: undefined, packed: [] }, workspace);
  const isArchive = isUnpacked(download.name, plan) && (isZip || /\.zip$/i.test(download.name));
  if (!isArchive) return asOneFile(download, sent, workspace);
  const entries = fetched?.entries ?? (sent && (await tryUnpack(sent, workspace)));
  const withCrcs = entries?.map((entry) => ({ ...entry, crc: entry.deflated?.crc })) ?? [];
  const expected = {
    sent: entries,
    folder: undefined,
    packed: withCrcs,
    mayLackFiles: !plan.verify,
  };
  return unpackResult(download, expected, workspace);
}

function withOriginals(signed: SignedArtifact, files: readonly LocalFile[]): SignedArtifact {
  const byName = new Map(files.map((file) => [file.name, file]));
  return {
    files: signed.files.map((file) => ({ ...file, original: byName.get(file.name) })),
    originals: signed.originals,
  };
}

async function addSha256(download: NamedFile, { signal }: Workspace): Promise<ResultFile> {
  const sha256 = await computeSha256(download, signal);
  return { path: download.path, name: download.name, size: download.size, sha256, mode: undefined };
}

/** A zip that stays packed has its checksums checked all the same. */
async function asOneFile(
  download: NamedFile,
  sent: InputFile | undefined,
  workspace: Workspace,
): Promise<SignedArtifact> {
  const file = await addSha256(download, workspace);
  const original = sent && { ...sent, name: file.name };
  if (isZipFile(sent ?? file)) await requireWholeZip(file, original, workspace.signal);
  return { files: [file], originals: original && [original] };
}

interface ExpectedFiles {
  sent: readonly InputFile[] | undefined;
  /** Where the names go below. */
  folder: string | undefined;
  /** With `verify: false`, the result for an artifact is taken as it comes. */
  mayLackFiles?: boolean;
  /** The sent files, with their modes and CRCs. */
  packed: readonly (ResultFile & { crc: number | undefined })[];
}

/**
 * Unpacks a result whose files are to be placed. If an entry has the size and CRC of the file that
 * was sent, that file is used instead, and none of the entry's bytes is read.
 */
async function unpackResult(
  zip: SizedFile,
  { sent, folder, packed, mayLackFiles }: ExpectedFiles,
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
  requireWhole(files, mayLackFiles ? undefined : sent);

  const byName = new Map<string, ResultFile & { crc?: number | undefined }>(
    packed.map((file) => [file.name, file]),
  );
  const changed = files.filter(({ name, size, crc }) => {
    const ours = byName.get(name);
    return ours?.size !== size || ours.crc !== crc;
  });
  for (const file of await unpackZip(zip, changed, workspace, computeUnpackLimit(zip, sent))) {
    byName.set(file.name, file);
  }
  // The service packs a zip anew, and may lose its modes.
  const sentModes = new Map(packed.map(({ name, mode }) => [name, mode]));
  return {
    files: files
      .flatMap(({ name }) => byName.get(name) ?? [])
      .map((file) => ({ ...file, mode: sentModes.get(file.name) ?? file.mode })),
    originals: sent,
    folders: below.filter(({ kind }) => kind === 'folder').map(({ name }) => name),
  };
}

function createBadResultError(message: string): SignstepError {
  const hint = "Look at the signed artifact on the request's page.";
  return new SignstepError('bad-result', message, { hint });
}

function refuseUnsafe({ name, kind, readable }: ZipEntry): void {
  const problem = kind === 'link' ? 'is a link' : whyUnsafeName(name);
  if (problem)
    throw createBadResultError(`The result is not safe to unpack: its entry ${name} ${problem}.`);
  if (kind === 'file' && !readable) {
    throw createBadResultError(
      `The result's entry ${name} is encrypted, or packed by a rare method.`,
    );
  }
}

/** The service ignores case, and may give a name back in another. */
function withSentNames(entries: readonly ZipEntry[], sent: readonly InputFile[]): ZipEntry[] {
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

function requireWhole(files: readonly ZipEntry[], sent: readonly InputFile[] | undefined): void {
  const names = files.map(({ name }) => name);
  const twice = findClash(names, (name) => name);
  if (twice) throw createBadResultError(`The result holds ${twice[0]} twice.`);
  const returned = new Set(names);
  const missing = (sent ?? []).map(({ name }) => name).filter((name) => !returned.has(name));
  if (missing.length > 0)
    throw createBadResultError(`The result lacks ${listNames(missing)}, which was sent.`);
  if (files.length === 0) throw createBadResultError('The result is a zip with no file in it.');
}
