// Calls to GitHub's artifact service, made with the toolkit's own modules. Its public client takes
// no ready-made zip, and loading it costs time and memory. A test holds our calls to the client's.
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { internalArtifactTwirpClient } from '../../../node_modules/@actions/artifact/lib/internal/shared/artifact-twirp-client.js';
import { getBackendIdsFromToken } from '../../../node_modules/@actions/artifact/lib/internal/shared/util.js';
import { uploadToBlobStorage } from '../../../node_modules/@actions/artifact/lib/internal/upload/blob-upload.js';
import { getExpiration } from '../../../node_modules/@actions/artifact/lib/internal/upload/retention.js';

interface ListedArtifact {
  databaseId: string;
  name: string;
  workflowRunBackendId: string;
  workflowJobRunBackendId: string;
}

const CONTENT_TYPE = 'application/zip';
const ARTIFACT_VERSION = 7;

/** The run's artifacts, the newest first. Those of earlier attempts are among them. */
export async function listArtifacts(): Promise<ListedArtifact[]> {
  const { artifacts } = await internalArtifactTwirpClient().ListArtifacts(getBackendIdsFromToken());
  return artifacts.sort((a, b) => Number(b.databaseId) - Number(a.databaseId));
}

export async function deleteArtifact(artifact: ListedArtifact): Promise<void> {
  const { workflowRunBackendId, workflowJobRunBackendId, name } = artifact;
  await internalArtifactTwirpClient().DeleteArtifact({
    workflowRunBackendId,
    workflowJobRunBackendId,
    name,
  });
}

/** The steps of the toolkit's `uploadArtifact`, with `zip` in place of the one that it would make. */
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
