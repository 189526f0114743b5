import { posix } from 'node:path';
import { sha256Of, type NamedFile } from '../../base/files/content.js';
import type { Workspace } from '../../base/files/scratch.js';
import type { LocalFile } from '../../base/files/select.js';
import { requireWholeZip, tryUnpack } from '../../base/zip/contents.js';
import { DamagedZipError } from '../../base/zip/damage.js';
import { identify, isZipFile, type FileTree } from '../../inspect/index.js';
import type { ResultFile, SignedArtifact, UnsignedArtifact } from '../artifact.js';
import type { SignPlan } from '../plan.js';
import { unpackResult } from './unzip.js';

type Downloaded = FileTree & { sha256: string | undefined };

/** Decides whether a download is one file or a zip of them, and checks that it is whole. */
export async function openResult(
  download: Downloaded,
  unsigned: UnsignedArtifact,
  fetched: NamedFile | undefined,
  { skipDecompress, unpacksAnyZip }: SignPlan,
  workspace: Workspace,
): Promise<SignedArtifact> {
  const isZip = isZipFile(download);
  const unpack = (sent?: readonly FileTree[], folder?: string): Promise<SignedArtifact> =>
    unpackResult(download, sent, folder, workspace);

  if (unsigned.kind === 'file') {
    const { file } = unsigned;
    // A signature that the service adds can come only in a zip, along with the file.
    if (isZip && !isZipFile(file)) {
      return withOriginals(await unpack([file], posix.dirname(file.name)), [file]);
    }
    return withOriginals(await asOneFile({ ...download, name: file.name }, file, workspace), [
      file,
    ]);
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

  const sent = fetched && (await tryUnpack(fetched, undefined, workspace));
  return unpack(Array.isArray(sent) ? sent : undefined);
}

function withOriginals(signed: SignedArtifact, files: readonly LocalFile[]): SignedArtifact {
  const byName = new Map(files.map((file) => [file.name, file]));
  return {
    files: signed.files.map((file) => ({ ...file, original: byName.get(file.name) })),
    originals: signed.originals,
  };
}

async function hashed(download: Downloaded, { signal }: Workspace): Promise<ResultFile> {
  const sha256 = download.sha256 ?? (await sha256Of(download, signal));
  return { path: download.path, name: download.name, size: download.size, sha256, mode: undefined };
}

/** A zip that stays packed has its checksums checked all the same. */
async function asOneFile(
  download: Downloaded,
  sent: FileTree | undefined,
  workspace: Workspace,
): Promise<SignedArtifact> {
  const file = await hashed(download, workspace);
  const original = sent && { path: sent.path, size: sent.size, name: file.name };
  if (!isZipFile(sent ?? file)) return { files: [file], originals: original && [original] };

  // Verification opens a package in its format's own way, so its files need not be written here.
  if ((await identify(file)).format) {
    await requireWholeZip(file, original, workspace.signal);
    return { files: [file], originals: original && [original] };
  }

  const before = original && (await tryUnpack(original, undefined, workspace));
  const known = Array.isArray(before) ? before : undefined;
  const entries = await tryUnpack(file, known, workspace);
  if (!Array.isArray(entries) && entries.damaged && (known || !sent)) {
    throw new DamagedZipError(entries.reason);
  }
  return {
    files: [{ ...file, entries: Array.isArray(entries) ? entries : undefined }],
    originals: original && [{ ...original, entries: known }],
  };
}
