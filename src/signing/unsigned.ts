// Fetches an unsigned artifact that is not on this machine, so that it is checked as local files are.
import path from 'node:path';
import { log, type Context } from '../base/context.js';
import { getMessage, throwIfAborted } from '../base/errors.js';
import type { NamedFile } from '../base/files/content.js';
import { LIMITS } from '../base/limits.js';
import { isZipFile, tryUnpack, type UnpackedFile } from '../base/zip/reader.js';
import { type SelectionInfo } from '../inspect/index.js';
import type { ApiConnection } from '../service/index.js';
import type { Provenance } from './checks/policy-rules.js';
import { downloadUnsigned, type DownloadInput } from './download.js';
import type { HashedFile, SignPlan } from './plan.js';

export interface FetchInput extends DownloadInput {
  /** The REST API, unless the route forbids calling it. */
  readonly api: ApiConnection | undefined;
  readonly provenance: Provenance;
  readonly context: Context;
  /** Downloads the workflow artifact that the plan names, at most once. */
  readonly fetchArtifact: (id: string) => Promise<HashedFile>;
}

export interface FetchedArtifact {
  file: NamedFile & { selected: SelectionInfo };
  /** The files of a zip whose result is to be unpacked. */
  entries: (UnpackedFile & { selected: SelectionInfo })[] | undefined;
}

/** What a new request would sign, where that can be had before the request. */
export async function fetchBeforeRequest(start: FetchInput): Promise<FetchedArtifact | undefined> {
  const { plan, provenance, fetchArtifact } = start;
  const { source } = plan;
  if (source.kind === 'resubmit') return fetchFromRequest(source.id, start);
  if (source.kind !== 'workflow-artifact') return undefined;
  const download = fetchArtifact(source.id);
  // The connector fetches the artifact itself, so a signing can go on without our copy.
  const file = await (provenance.buildSystem === 'connector'
    ? logIfFailed(download, start)
    : download);
  return file && openFetched(file, start);
}

/** What an existing request was made with. */
export async function fetchFromRequest(
  id: string,
  start: FetchInput,
): Promise<FetchedArtifact | undefined> {
  const { api, plan, context } = start;
  const patient = api?.withContext(context, Math.min(plan.retryMs, LIMITS.sideRetryMs));
  const file = patient && (await logIfFailed(downloadUnsigned(patient, id, start), start));
  return file && openFetched(file, start);
}

async function logIfFailed<T>(
  download: Promise<T>,
  { context }: FetchInput,
): Promise<T | undefined> {
  try {
    return await download;
  } catch (error) {
    throwIfAborted(context.signal);
    log(
      context,
      'info',
      `The unsigned artifact cannot be fetched for checking. ${getMessage(error)}`,
    );
    return undefined;
  }
}

export async function openFetched(
  file: NamedFile,
  { plan, scratch, context }: FetchInput,
): Promise<FetchedArtifact> {
  const isArchive = isZipFile(file) && isUnpacked(file.name || 'unnamed.zip', plan);
  const entries = isArchive
    ? await tryUnpack(file, { scratch, signal: context.signal })
    : undefined;
  // Nobody has asked for these files by name. They are judged where their results will lie.
  const select = ({ name }: NamedFile): SelectionInfo => ({
    path: path.join(plan.outputFolder ?? plan.cwd, name),
    name,
    isAskedFor: false,
  });
  return {
    file: { ...file, selected: select(file) },
    entries: entries?.map((entry) => ({ ...entry, selected: select(entry) })),
  };
}

/** Whether a zip of this name is unpacked, where it is not one of the user's local files. */
export function isUnpacked(name: string, { skipDecompress, unpacksAnyZip }: SignPlan): boolean {
  return !skipDecompress && (unpacksAnyZip || /\.zip$/i.test(name));
}

export function listFetchedFiles({ file, entries }: FetchedArtifact): FetchedArtifact['file'][] {
  return entries ?? [file];
}
