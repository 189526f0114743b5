import { posix } from 'node:path';
import { sha256Of } from '../files/content.js';
import type { Scratch } from '../files/scratch.js';
import type { LocalFile } from '../files/select.js';
import type { Unopened } from '../files/zip/contents.js';
import { DamagedZipError } from '../files/zip/damage.js';
import { isZipFile } from '../formats/identify.js';
import type { NamedFile } from '../verify/inspect.js';
import type { Sent } from './download.js';
import type { Job } from './job.js';

/** A file of the result, in the scratch folder. Its name is safe to use below a folder. */
export interface ResultFile extends NamedFile {
  sha256: string;
  mode: number | undefined;
  /** The local file that it is the signed form of. */
  original?: LocalFile | undefined;
}

export interface Received {
  files: ResultFile[];
  /** The files as they were sent, under the same names, where they are at hand. */
  originals: readonly NamedFile[] | undefined;
  /** Folders that the zip lists, and that may be empty. */
  folders?: string[];
}

export interface Workspace {
  scratch: Scratch;
  signal: AbortSignal;
}

type Downloaded = NamedFile & { sha256: string | undefined };

/** Decides whether a download is one file or a zip of them, and checks that it is whole. */
export async function openResult(
  download: Downloaded,
  { payload, fetched }: Sent,
  { skipDecompress, unpacksAnyZip }: Job,
  workspace: Workspace,
): Promise<Received> {
  const isZip = isZipFile(download);
  const unpack = async (sent?: readonly NamedFile[], folder?: string): Promise<Received> => {
    const { unpackResult } = await import('./zip-result.js');
    return unpackResult(download, sent, folder, workspace);
  };

  if (payload?.kind === 'file') {
    const { file } = payload;
    // A signature that the service adds can come only in a zip, along with the file.
    if (isZip && !isZipFile(file)) {
      return withOriginals(await unpack([file], posix.dirname(file.name)), [file]);
    }
    return withOriginals(await asOneFile({ ...download, name: file.name }, file, workspace), [
      file,
    ]);
  }
  if (payload?.kind === 'tree') {
    if (!isZip) throw new DamagedZipError('it does not begin as a zip does');
    const tree = await unpack(payload.files);
    if (!skipDecompress) return withOriginals(tree, payload.files);
    return {
      files: [{ ...(await hashed(download, workspace)), entries: tree.files }],
      originals: [{ name: download.name, path: '', size: 0, entries: [...payload.files] }],
    };
  }

  if (fetched?.name && isZip && !skipDecompress && !isZipFile(fetched)) return unpack([fetched]);
  const isArchive = /\.zip$/i.test(download.name) || (unpacksAnyZip && isZip);
  if (skipDecompress || !isArchive) return asOneFile(download, fetched, workspace);

  const sent = fetched && (await entriesOf(fetched, undefined, workspace));
  return unpack(Array.isArray(sent) ? sent : undefined);
}

function withOriginals(received: Received, files: readonly LocalFile[]): Received {
  const byName = new Map(files.map((file) => [file.name, file]));
  return {
    files: received.files.map((file) => ({ ...file, original: byName.get(file.name) })),
    originals: received.originals,
  };
}

async function hashed(download: Downloaded, { signal }: Workspace): Promise<ResultFile> {
  const sha256 = download.sha256 ?? (await sha256Of(download, signal));
  return { path: download.path, name: download.name, size: download.size, sha256, mode: undefined };
}

/** A zip that stays packed has its checksums checked all the same. */
async function asOneFile(
  download: Downloaded,
  sent: NamedFile | undefined,
  workspace: Workspace,
): Promise<Received> {
  const file = await hashed(download, workspace);
  const original = sent && { path: sent.path, size: sent.size, name: file.name };
  if (!isZipFile(sent ?? file)) return { files: [file], originals: original && [original] };

  const before = original && (await entriesOf(original, undefined, workspace));
  const known = Array.isArray(before) ? before : undefined;
  const entries = await entriesOf(file, known, workspace);
  if (!Array.isArray(entries) && entries.damaged && (known || !sent)) {
    throw new DamagedZipError(entries.reason);
  }
  return {
    files: [{ ...file, entries: Array.isArray(entries) ? entries : undefined }],
    originals: original && [{ ...original, entries: known }],
  };
}

async function entriesOf(
  zip: NamedFile,
  sent: readonly NamedFile[] | undefined,
  workspace: Workspace,
): Promise<NamedFile[] | Unopened> {
  const { tryUnpack } = await import('../files/zip/contents.js');
  return tryUnpack(zip, sent, workspace);
}
