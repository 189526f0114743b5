import path from 'node:path';
import { log, type Context } from '../core/context.js';
import { addHint, SignstepError } from '../core/errors.js';
import { grownLimit, LIMITS } from '../core/limits.js';
import { formatBytes } from '../core/text.js';
import { safeFileName } from '../files/names.js';
import { freeBytes, noRoom, type Scratch } from '../files/scratch.js';
import { DamagedZipError } from '../files/zip-damage.js';
import type { Download } from '../http/download.js';
import type { NamedFile } from '../verify/inspect.js';
import type { Gateway, Payload } from './gateway.js';
import type { Job } from './job.js';
import { localFilesOf } from './prepare.js';
import { openResult, type Received } from './unpack.js';

/** What a request was made from. A collected one has no payload. */
export interface Sent {
  payload: Payload | undefined;
  fetched: NamedFile | undefined;
}

/** Downloads a request's result into scratch files. */
export async function receive(
  id: string,
  sent: Sent,
  { job, gateway, scratch }: { job: Job; gateway: Gateway; scratch: Scratch },
  context: Context,
): Promise<Received> {
  const { payload } = sent;
  const free = freeBytes(scratch.folder);
  const limit = downloadLimit(sent);
  const target = {
    path: scratch.next(),
    name: payload?.kind === 'file' ? path.basename(payload.file.path) : 'the signed artifact',
    stallMs: job.stallMs,
    wantsHash: (fileName: string | undefined) =>
      payload?.kind === 'file' ||
      job.skipDecompress ||
      (payload?.kind !== 'tree' && !/\.zip$/i.test(fileName ?? '')),
    checkSize(bytes: number): void {
      if (bytes > limit) throw tooLarge(limit);
      if (bytes > free) throw noRoom('The download', bytes, scratch.folder, free);
    },
  };
  const attempt = async (): Promise<Received> => {
    const download = await gateway.download(id, target, context);
    const name = nameOf(download, id, payload);
    return openResult({ ...download, name }, sent, job, { scratch, signal: context.signal });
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

function nameOf({ fileName }: Download, id: string, payload: Payload | undefined): string {
  if (payload?.kind === 'tree') return payload.zipName;
  const given = safeFileName(fileName);
  if (given !== undefined) return given;
  if (payload?.kind === 'link') return payload.fileName;
  // Several collected results need names of their own.
  return payload ? 'signed-artifact' : `signed-artifact-${id}`;
}

function downloadLimit({ payload }: Sent): number {
  const files = localFilesOf(payload);
  return grownLimit(files.length > 0 ? files : [{ size: LIMITS.artifactBytes }]);
}

function tooLarge(limit: number): SignstepError {
  return new SignstepError(
    'limit',
    `The download is far larger than what was sent, and over the limit of ${formatBytes(limit)}.`,
    { hint: "Look at the signed artifact on the request's page before using it." },
  );
}
