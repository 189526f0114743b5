import path from 'node:path';
import { downloadArtifact } from '../api/signing-routes.js';
import { log, type Context } from '../core/context.js';
import { addHint, messageOf, SignstepError, throwIfAborted } from '../core/errors.js';
import { grownLimit, LIMITS } from '../core/limits.js';
import { formatBytes } from '../core/text.js';
import { safeFileName } from '../files/names.js';
import { freeBytes, noRoom } from '../files/scratch.js';
import { DamagedZipError } from '../files/zip/damage.js';
import type { Download, DownloadTarget } from '../http/download.js';
import { isZipFile } from '../formats/identify.js';
import type { NamedFile } from '../verify/inspect.js';
import type { Payload } from './gateway.js';
import { localFilesOf } from './prepare.js';
import type { Run } from './run.js';
import { openResult, type Received } from './unpack.js';

/** What a request was made from. A collected one has no payload. */
export interface Sent {
  payload: Payload | undefined;
  /** The unsigned artifact, where it is no local file. Its name is empty if it came with none. */
  fetched: NamedFile | undefined;
}

const MOST_UNFRAMED_TRIES = 4;
/** The unsigned artifact only makes verification stricter, so it is not waited for long. */
const UNSIGNED_RETRY_MS = 5000;

/** Downloads a request's result into scratch files. */
export async function receive(
  id: string,
  sent: Sent,
  run: Run,
  context: Context,
): Promise<Received> {
  const { job, scratch } = run;
  const { payload } = sent;
  const target = {
    ...targetFor(payload, run),
    name: payload?.kind === 'file' ? path.basename(payload.file.path) : 'the signed artifact',
    wantsHash: (fileName: string | undefined) =>
      job.skipDecompress ||
      payload?.kind === 'file' ||
      payload?.kind === 'link' ||
      (payload?.kind !== 'tree' && !/\.zip$/i.test(fileName ?? '')),
  };
  let { fetched } = sent;
  const attempt = async (): Promise<Received> => {
    const download = await whole(() => run.gateway.download(id, target, context), context);
    const file = { ...download, name: sent.fetched?.name ?? nameOf(download, id, payload) };
    if (payload?.kind === 'link' && payload.sha256 === download.sha256) fetched ??= file;
    if (localFilesOf(payload).length === 0) fetched ??= await fetchUnsigned(id, run, context);
    return openResult(file, { payload, fetched }, job, { scratch, signal: context.signal });
  };

  return attempt()
    .catch((error: unknown) => {
      if (!(error instanceof DamagedZipError)) throw error;
      log(context, 'info', `${error.message} Downloading it again.`);
      return attempt();
    })
    .catch((error: unknown) => {
      const isBadResult = error instanceof SignstepError && error.code === 'bad-result';
      throw isBadResult ? addHint(error, 'No file was changed.') : error;
    });
}

function targetFor(
  payload: Payload | undefined,
  { job, scratch }: Run,
): Omit<DownloadTarget, 'name'> {
  const files = localFilesOf(payload);
  const limit = grownLimit(files.length > 0 ? files : [{ size: LIMITS.artifactBytes }]);
  const free = freeBytes(scratch.folder);
  return {
    path: scratch.next(),
    stallMs: job.stallMs,
    checkSize(bytes) {
      if (bytes > free) throw noRoom('The download', bytes, scratch.folder, free);
      if (bytes <= limit) return;
      const message = `The download is far larger than what was sent, and over the limit of ${formatBytes(limit)}.`;
      throw new SignstepError('limit', message, {
        hint: "Look at the signed artifact on the request's page before using it.",
      });
    },
  };
}

/** An answer that states no length is whole when it is as long twice. A zip shows that itself. */
async function whole(download: () => Promise<Download>, context: Context): Promise<Download> {
  let longest = 0;
  for (let tries = 0; tries < MOST_UNFRAMED_TRIES; tries++) {
    const result = await download();
    if (result.isFramed || result.size === longest || isZipFile(result)) return result;
    longest = Math.max(longest, result.size);
    log(
      context,
      'info',
      'The download states no length. Fetching it again, to see that it is whole.',
    );
  }
  throw new SignstepError(
    'bad-result',
    'The download states no length, and has another each time.',
  );
}

/** Without it, a file that came back as it went could not be told from one that was signed. */
async function fetchUnsigned(
  id: string,
  run: Run,
  context: Context,
): Promise<NamedFile | undefined> {
  if (run.job.verify !== 'strict' || !run.api) return undefined;
  const api = run.api.within(context, Math.min(run.job.retryMs, UNSIGNED_RETRY_MS));
  const target = { ...targetFor(undefined, run), name: 'the unsigned artifact, for comparison' };
  try {
    const download = await whole(() => downloadArtifact(api, id, 'Unsigned', target), context);
    return { ...download, name: safeFileName(download.fileName) ?? '' };
  } catch (error) {
    throwIfAborted(context.signal);
    log(
      context,
      'info',
      `The result is verified without comparing it to what was sent. ${messageOf(error)}`,
    );
    return undefined;
  }
}

function nameOf({ fileName }: Download, id: string, payload: Payload | undefined): string {
  if (payload?.kind === 'tree') return payload.zipName;
  const given = safeFileName(fileName);
  if (given !== undefined) return given;
  if (payload?.kind === 'link') return payload.fileName;
  // Several collected results need names of their own.
  return payload ? 'signed-artifact' : `signed-artifact-${id}`;
}
