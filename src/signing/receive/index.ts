import path from 'node:path';
import { log, type Context } from '../../base/context.js';
import { addHint, messageOf, SignstepError, throwIfAborted } from '../../base/errors.js';
import type { NamedFile } from '../../base/files/content.js';
import { safeFileName } from '../../base/files/names.js';
import { refuseChanged } from '../../base/files/select.js';
import { DamagedZipError } from '../../base/zip/damage.js';
import type { Download } from '../../service/index.js';
import { localFilesOf, type SignedArtifact, type UnsignedArtifact } from '../artifact.js';
import type { TrackedRequest } from '../request/tracked.js';
import type { Signing } from '../signing.js';
import { downloadUnsigned, downloadWhole, targetFor } from './download.js';
import { openResult } from './open.js';

/** The unsigned artifact only makes verification stricter, so it is not waited for long. */
const UNSIGNED_RETRY_MS = 5000;

/** Downloads a request's result into scratch files. */
export async function receive(
  { id }: TrackedRequest,
  unsigned: UnsignedArtifact,
  signing: Signing,
  context: Context,
): Promise<SignedArtifact> {
  const { plan, scratch, gateway } = signing;
  const localFiles = localFilesOf(unsigned);
  const target = {
    ...targetFor(localFiles, signing),
    name: unsigned.kind === 'file' ? path.basename(unsigned.file.path) : 'the signed artifact',
    wantsHash: (fileName: string | undefined) =>
      plan.skipDecompress || !willBeUnpacked(unsigned, fileName),
  };
  let fetched: NamedFile | undefined =
    unsigned.kind === 'workflow-artifact' ? unsigned.fetched : undefined;
  const attempt = async (): Promise<SignedArtifact> => {
    const download = await downloadWhole(() => gateway.download(id, target, context), context);
    const file = { ...download, name: nameOf(download, id, unsigned) };
    if (unsigned.kind === 'link' && unsigned.sha256 === download.sha256) fetched ??= file;
    if (localFiles.length === 0) fetched ??= await fetchUnsigned(id, signing, context);
    return openResult(file, unsigned, fetched, plan, { scratch, signal: context.signal });
  };

  const signed = await attempt()
    .catch((error: unknown) => {
      if (!(error instanceof DamagedZipError)) throw error;
      log(context, 'info', `${error.message} Downloading it again.`);
      return attempt();
    })
    .catch((error: unknown) => {
      const isBadResult = error instanceof SignstepError && error.code === 'bad-result';
      throw isBadResult ? addHint(error, 'No file was changed.') : error;
    });
  refuseChanged(localFiles);
  context.deflated?.keep(signed.files);
  return signed;
}

function willBeUnpacked({ kind }: UnsignedArtifact, fileName = ''): boolean {
  if (kind === 'file' || kind === 'link') return false;
  return kind === 'tree' || /\.zip$/i.test(fileName);
}

/** Without it, a file that came back as it went could not be told from one that was signed. */
async function fetchUnsigned(
  id: string,
  signing: Signing,
  context: Context,
): Promise<NamedFile | undefined> {
  const { plan, api } = signing;
  if (plan.verify !== 'strict' || !api) return undefined;
  try {
    return await downloadUnsigned(
      api.within(context, Math.min(plan.retryMs, UNSIGNED_RETRY_MS)),
      id,
      signing,
    );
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

function nameOf({ fileName }: Download, id: string, unsigned: UnsignedArtifact): string {
  if (unsigned.kind === 'tree') return unsigned.zipName;
  if (unsigned.kind === 'workflow-artifact' && unsigned.fetched) return unsigned.fetched.name;
  const given = safeFileName(fileName);
  if (given !== undefined) return given;
  if (unsigned.kind === 'link') return unsigned.fileName;
  // Several collected results need names of their own.
  return unsigned.kind === 'collected' ? `signed-artifact-${id}` : 'signed-artifact';
}
