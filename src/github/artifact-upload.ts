// The toolkit's `uploadArtifact`, step by step, with our zip in place of the one that it would
// deflate on a single core. It has no entry point for that, so its own modules are imported. A test
// holds the calls to those of `uploadArtifact`.
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { internalArtifactTwirpClient } from '../../node_modules/@actions/artifact/lib/internal/shared/artifact-twirp-client.js';
import { getBackendIdsFromToken } from '../../node_modules/@actions/artifact/lib/internal/shared/util.js';
import { uploadToBlobStorage } from '../../node_modules/@actions/artifact/lib/internal/upload/blob-upload.js';
import { getExpiration } from '../../node_modules/@actions/artifact/lib/internal/upload/retention.js';

const CONTENT_TYPE = 'application/zip';
const ARTIFACT_VERSION = 7;

export async function uploadZip(
  name: string,
  zip: AsyncIterable<Buffer>,
  retentionDays: number | undefined,
): Promise<{ id: string }> {
  const service = internalArtifactTwirpClient();
  const artifact = { ...getBackendIdsFromToken(), name };
  const created = await service.CreateArtifact({
    ...artifact,
    mimeType: { value: CONTENT_TYPE },
    version: ARTIFACT_VERSION,
    expiresAt: getExpiration(retentionDays),
  });
  if (!created.ok) throw new Error('GitHub did not create the artifact');

  const stream = Readable.from(zip, { objectMode: false });
  // The toolkit does not hear when its source fails, and would wait for more.
  const [{ uploadSize = 0, sha256Hash = '' }] = await Promise.all([
    uploadToBlobStorage(created.signedUploadUrl, stream as never, CONTENT_TYPE),
    finished(stream),
  ]).finally(() => stream.destroy());

  const finalized = await service.FinalizeArtifact({
    ...artifact,
    size: String(uploadSize),
    hash: { value: `sha256:${sha256Hash}` },
  });
  if (!finalized.ok) throw new Error('GitHub did not finalize the artifact');
  return { id: finalized.artifactId };
}
