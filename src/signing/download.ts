// Downloads an artifact from the service into a scratch file, whole and within a limit.
import { log, type Context } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import type { NamedFile, SizedFile } from '../base/files/content.js';
import { toSafeFileName } from '../base/files/paths.js';
import { getFreeBytes, createNoSpaceError, type Scratch } from '../base/files/scratch.js';
import { computeResultLimit, LIMITS } from '../base/limits.js';
import { formatBytes } from '../base/text.js';
import { isZipFile } from '../base/zip/reader.js';
import {
  signingRoutes,
  type ApiConnection,
  type Download,
  type DownloadTarget,
} from '../service/index.js';
import type { SignPlan } from './plan.js';

export interface DownloadInput {
  readonly plan: SignPlan;
  readonly scratch: Scratch;
}

/** Where a download goes, with a limit by the size of the `files` that were sent. */
export function createDownloadTarget(
  files: readonly SizedFile[],
  { plan, scratch }: DownloadInput,
): Omit<DownloadTarget, 'name'> {
  const limit = computeResultLimit(files.length > 0 ? files : [{ size: LIMITS.artifactBytes }]);
  const free = getFreeBytes(scratch.folder);
  return {
    path: scratch.next(),
    stallMs: plan.stallMs,
    checkSize(bytes) {
      if (bytes > free) throw createNoSpaceError('The download', bytes, scratch.folder, free);
      if (bytes <= limit) return;
      const message = `The download is far larger than what was sent, and over the limit of ${formatBytes(limit)}.`;
      throw new SignstepError('limit', message, {
        hint: "Look at the signed artifact on the request's page before using it.",
      });
    },
  };
}

/** Without Content-Length a cut download looks complete, so two sizes must match. A cut zip shows. */
export async function downloadWhole(
  download: () => Promise<Download>,
  context: Context,
): Promise<Download> {
  let longest = 0;
  for (let tries = 0; tries < LIMITS.unframedDownloads; tries++) {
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

/** Returns the artifact that a request was made with. Its name is empty if the service gives none. */
export async function downloadUnsigned(
  api: ApiConnection,
  id: string,
  start: DownloadInput,
): Promise<NamedFile> {
  const target = {
    ...createDownloadTarget([], start),
    name: 'the unsigned artifact, for comparison',
  };
  const download = await downloadWhole(
    () => signingRoutes.downloadArtifact(api, id, 'Unsigned', target),
    api.context,
  );
  return {
    path: download.path,
    size: download.size,
    name: toSafeFileName(download.fileName) ?? '',
  };
}
