// The one file that reaches into @actions/artifact. Its public upload takes no ready-made zip, cannot
// be stopped, and fails at one 502. The version is exact, and a test holds our calls to its own.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import type { HttpClient } from '@actions/http-client';
import { BlockBlobClient, RestError } from '@azure/storage-blob';
import { internalArtifactTwirpClient } from '../../../node_modules/@actions/artifact/lib/internal/shared/artifact-twirp-client.js';
import * as config from '../../../node_modules/@actions/artifact/lib/internal/shared/config.js';
import { getBackendIdsFromToken } from '../../../node_modules/@actions/artifact/lib/internal/shared/util.js';
import { getExpiration } from '../../../node_modules/@actions/artifact/lib/internal/upload/retention.js';
import { getMimeType } from '../../../node_modules/@actions/artifact/lib/internal/upload/types.js';
import { log, startWatchdog, type Context } from '../../base/context.js';
import { getMessage, SignstepError, throwIfAborted } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { formatDuration } from '../../base/text.js';
import { parseRetryAfter } from '../../service/index.js';

export interface ListedArtifact {
  databaseId: string;
  name: string;
  workflowRunBackendId: string;
  workflowJobRunBackendId: string;
  digest?: { value: string };
}

export interface ArtifactUpload {
  /** Is asked again after a fault. A name that may be any other should then be a new one. */
  chooseName(): string;
  /** Tells the content type. */
  fileName: string;
  /** Returns the content from its start. */
  open(): AsyncIterable<Buffer> | Iterable<Buffer>;
  retentionDays: number | undefined;
}

const ARTIFACT_VERSION = 7;
/** Half the toolkit's size, since several blocks are in memory at once. */
const BLOCK_BYTES = 4 * 1024 * 1024;

/** Returns the run's artifacts, the newest first. Those of earlier attempts are among them. */
export async function listArtifacts(): Promise<ListedArtifact[]> {
  const { artifacts } = await internalArtifactTwirpClient().ListArtifacts(getBackendIdsFromToken());
  return artifacts.sort((a, b) => Number(b.databaseId) - Number(a.databaseId));
}

export async function deleteArtifact(artifact: Omit<ListedArtifact, 'databaseId'>): Promise<void> {
  const { workflowRunBackendId, workflowJobRunBackendId, name } = artifact;
  const target = { workflowRunBackendId, workflowJobRunBackendId, name };
  await internalArtifactTwirpClient().DeleteArtifact(target);
}

/** The steps of the toolkit's `uploadArtifact`. Each is repeated in a way that leaves one artifact. */
export async function uploadArtifact(
  upload: ArtifactUpload,
  context: Context,
): Promise<{ id: string; name: string }> {
  const { service, takeRetryAfter } = createSingleAttemptClient();
  const retryStep = <T>(step: Step<T>): Promise<T> => retry(step, takeRetryAfter, context);
  const job = getBackendIdsFromToken();
  const contentType = getMimeType(upload.fileName);
  const findOwn = async (name: string): Promise<ListedArtifact | undefined> =>
    (await listArtifacts()).find(
      (each) => each.name === name && each.workflowJobRunBackendId === job.workflowJobRunBackendId,
    );

  let name = '';
  const { signedUploadUrl } = await retryStep(async () => {
    const earlier = name;
    name = upload.chooseName();
    // A call whose answer was lost may hold the name with an artifact that has no content.
    if (name === earlier && !(await findOwn(name)))
      await deleteArtifact({ ...job, name }).catch(() => undefined);
    const created = await service.CreateArtifact({
      ...job,
      name,
      mimeType: { value: contentType },
      version: ARTIFACT_VERSION,
      expiresAt: getExpiration(upload.retentionDays),
    });
    if (!created.ok) throw new Error('GitHub did not create the artifact');
    return created;
  });

  const { size, hash } = await retryStep(() =>
    sendBlob(signedUploadUrl, upload, contentType, context),
  );

  const id = await retryStep(async (isRepeated) => {
    const done = isRepeated ? await findOwn(name) : undefined;
    if (done) return done.databaseId;
    const finalized = await service.FinalizeArtifact({ ...job, name, size, hash: { value: hash } });
    if (!finalized.ok) throw new Error('GitHub did not finalize the artifact');
    return finalized.artifactId;
  });
  return { id, name };
}

/** A step of an upload. `isRepeated` says that an earlier attempt at it has failed. */
type Step<T> = (isRepeated: boolean) => Promise<T>;

/** The toolkit's errors have no headers, so `Retry-After` is read as each answer passes. */
function createSingleAttemptClient(): {
  service: ReturnType<typeof internalArtifactTwirpClient>;
  takeRetryAfter: () => string | undefined;
} {
  const service = internalArtifactTwirpClient({ maxAttempts: 1 });
  const { httpClient } = (service as unknown as { rpc: { httpClient: HttpClient } }).rpc;
  const post = httpClient.post.bind(httpClient);
  let retryAfter: string | undefined;
  httpClient.post = async (...args) => {
    const response = await post(...args);
    retryAfter = response.message.headers['retry-after'];
    return response;
  };
  function takeRetryAfter(): string | undefined {
    const taken = retryAfter;
    retryAfter = undefined;
    return taken;
  }
  return { service, takeRetryAfter };
}

async function sendBlob(
  url: string,
  upload: ArtifactUpload,
  blobContentType: string,
  { clock, signal }: Context,
): Promise<{ size: string; hash: string }> {
  const hash = createHash('sha256');
  let size = 0;
  async function* streamAndMeasure(): AsyncGenerator<Buffer> {
    for await (const chunk of upload.open()) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  const stream = Readable.from(streamAndMeasure(), { objectMode: false });
  const watchdog = startWatchdog(config.getUploadChunkTimeout(), clock, signal);
  const sent = new BlockBlobClient(url).uploadStream(stream, BLOCK_BYTES, config.getConcurrency(), {
    blobHTTPHeaders: { blobContentType },
    onProgress: () => watchdog.feed(),
  });
  try {
    // Azure's client does not pass a signal on to the blocks that it sends.
    await Promise.race([sent, once(watchdog.signal, 'abort')]);
    if (watchdog.signal.aborted) throw new Error('the upload has stalled');
    return { size: String(size), hash: `sha256:${hash.digest('hex')}` };
  } finally {
    watchdog.stop();
    stream.destroy();
  }
}

async function retry<T>(
  step: Step<T>,
  takeRetryAfter: () => string | undefined,
  context: Context,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await step(attempt > 1);
    } catch (error) {
      throwIfAborted(context.signal);
      if (attempt === LIMITS.artifactAttempts || isLasting(error)) throw error;
      const retryAfter =
        error instanceof RestError ? error.response?.headers.get('retry-after') : takeRetryAfter();
      const askedMs = parseRetryAfter(retryAfter) ?? 0;
      if (askedMs > LIMITS.retryMs) {
        const asked = `GitHub asks to wait ${formatDuration(askedMs)}`;
        throw new Error(`${describeToolkitError(error)}. ${asked}`, { cause: error });
      }
      const delayMs = Math.max(500 * 4 ** (attempt - 1), askedMs);
      const when = `in ${formatDuration(delayMs)}`;
      log(
        context,
        'info',
        `The upload is tried again ${when}, after this fault: ${describeToolkitError(error)}`,
      );
      await context.clock.sleep(delayMs, context.signal);
    }
  }
}

/** The toolkit's errors have no status, and tell a refusal by their text alone. */
function isLasting(error: unknown): boolean {
  const { statusCode = 500, path } = error as { statusCode?: number; path?: string };
  const isOurs = error instanceof SignstepError || path !== undefined;
  const isRefused = statusCode < 500 && statusCode !== 408 && statusCode !== 429;
  return isOurs || isRefused || /non-retryable|quota/i.test(getMessage(error));
}

/** Azure's errors have a whole web page as their message, or nothing. */
export function describeToolkitError(error: unknown): string {
  const { statusCode, code } = error as { statusCode?: number; code?: string };
  return statusCode ? `HTTP ${statusCode} ${code ?? ''}`.trim() : getMessage(error).trim();
}
