import path from 'node:path';
import { once } from '../../base/collections.js';
import { log } from '../../base/context.js';
import { addHint, hasCode, messageOf, throwIfAborted } from '../../base/errors.js';
import { haveSameBytes, sha256Of, type NamedFile } from '../../base/files/content.js';
import { safeFileName } from '../../base/files/names.js';
import { refuseChanged } from '../../base/files/select.js';
import { LIMITS } from '../../base/limits.js';
import { DamagedZipError } from '../../base/zip/listing.js';
import type { Download } from '../../service/index.js';
import { localFilesOf, type ResultFile, type SignedArtifact } from '../artifact.js';
import type { TrackedRequest } from '../request/ledger.js';
import type { Task } from '../signing.js';
import { downloadUnsigned, downloadWhole, targetFor } from './download.js';
import { openResult } from './open.js';

/** Downloads a request's result into scratch files. */
export async function receive(request: TrackedRequest, task: Task): Promise<SignedArtifact> {
  const { id, packed = [] } = request;
  const { unsigned, gateway, context } = task;
  const localFiles = localFilesOf(unsigned);
  const target = {
    ...targetFor(localFiles, task),
    name: unsigned.kind === 'file' ? path.basename(unsigned.file.path) : 'the signed artifact',
  };
  const fetchSent = once(() => fetchUnsigned(id, task));
  const attempt = async (): Promise<SignedArtifact> => {
    const download = await downloadWhole(() => gateway.download(id, target, context), context);
    const file = { ...download, name: await nameOf(download, id, task) };
    const isSame =
      unsigned.kind === 'link' && unsigned.sha256 === (await sha256Of(file, context.signal));
    return openResult(file, { fetched: isSame ? file : await fetchSent(), packed }, task);
  };

  const signed = await attempt()
    .catch((error: unknown) => {
      if (!(error instanceof DamagedZipError)) throw error;
      log(context, 'info', `${error.message} Downloading it again.`);
      return attempt();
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
async function fetchUnsigned(id: string, task: Task): Promise<NamedFile | undefined> {
  const { unsigned, plan, api, gateway, fetchArtifact, context } = task;
  const isInRun = unsigned.kind === 'workflow-artifact';
  if (isInRun && !gateway.fetchesFromRun) return fetchArtifact(unsigned.id);
  if (!plan.verify || localFilesOf(unsigned).length > 0) return undefined;

  const sources: (() => Promise<NamedFile>)[] = [];
  const retryMs = Math.min(plan.retryMs, LIMITS.sideRetryMs);
  if (isInRun) sources.push(() => fetchArtifact(unsigned.id));
  if (api) sources.push(() => downloadUnsigned(api.within(context, retryMs), id, task));
  for (const fetch of sources) {
    try {
      return await fetch();
    } catch (error) {
      throwIfAborted(context.signal);
      log(context, 'info', `What was sent cannot be fetched for comparison. ${messageOf(error)}`);
    }
  }
  return undefined;
}

async function nameOf({ fileName }: Download, id: string, task: Task): Promise<string> {
  const { unsigned, gateway, fetchArtifact } = task;
  if (unsigned.kind === 'tree') return unsigned.zipName;
  if (unsigned.kind === 'workflow-artifact' && !gateway.fetchesFromRun) {
    return (await fetchArtifact(unsigned.id)).name;
  }
  const given = safeFileName(fileName);
  if (given !== undefined) return given;
  if (unsigned.kind === 'link') return unsigned.fileName;
  // Several collected results need names of their own.
  return unsigned.kind === 'collected' ? `signed-artifact-${id}` : 'signed-artifact';
}
