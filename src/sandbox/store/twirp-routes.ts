import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { readJson } from '../server/body.js';
import { Problem, validate } from '../server/problem.js';
import { json } from '../server/reply.js';
import type { Call, Route } from '../server/listen.js';
import { bearerToken } from '../routes/api-route.js';
import type { ArtifactStore, StoredArtifact } from './artifact-store.js';
import { blobUrl } from './blob-routes.js';

const ERROR_CODES: Partial<Record<number, string>> = {
  401: 'unauthenticated',
  403: 'permission_denied',
  404: 'not_found',
  409: 'already_exists',
};

const optionalText = v.optional(v.string());
const IN_RUN = { workflow_run_backend_id: v.string(), workflow_job_run_backend_id: v.string() };
const BY_NAME = { ...IN_RUN, name: v.pipe(v.string(), v.nonEmpty()) };
const CREATE = v.object({
  ...BY_NAME,
  mime_type: v.optional(v.string(), 'application/zip'),
  expires_at: v.optional(v.pipe(v.string(), v.isoTimestamp())),
});
const FINALIZE = v.object({ ...BY_NAME, size: v.optional(v.string(), '0'), hash: optionalText });
const LIST = v.object({ ...IN_RUN, name_filter: optionalText, id_filter: optionalText });

/** GitHub's results service, as `@actions/artifact` calls it. */
export function twirpRoutes(store: ArtifactStore): Route[] {
  const rpc = <Body extends { workflow_run_backend_id: string }>(
    name: string,
    schema: v.GenericSchema<unknown, Body>,
    answer: (body: Body, call: Call, jobId: string) => object,
  ): Route => ({
    method: 'POST',
    path: `/twirp/github.actions.results.api.v1.ArtifactService/${name}`,
    handle: async (call) => {
      try {
        const jobId = store.jobOf(bearerToken(call));
        const body = validate(schema, await readJson(call.message));
        if (body.workflow_run_backend_id !== store.runId) throw new Problem(403, 'another run');
        return json(answer(body, call, jobId));
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        const code = ERROR_CODES[error.status] ?? 'invalid_argument';
        return json({ code, msg: error.message }, error.status);
      }
    },
  });

  return [
    rpc('CreateArtifact', CREATE, ({ name, mime_type: mimeType, expires_at }, call, jobId) => {
      // Nothing else on the wire tells a raw zip from an archive that the toolkit made.
      const archived = mimeType === 'application/zip' && !/\.zip$/i.test(name);
      const expiresAt = expires_at === undefined ? undefined : new Date(expires_at);
      const artifact = store.create({ name, jobId, mimeType, archived, expiresAt });
      return { ok: true, signed_upload_url: blobUrl(call, artifact) };
    }),
    rpc('FinalizeArtifact', FINALIZE, (body) => {
      const artifact = named(store.existing(), body);
      const hashFits = body.hash === undefined || body.hash === digestOf(artifact);
      if (Number(body.size) !== artifact.content.length || !hashFits) {
        throw new Problem(400, 'the size or the hash is not that of the upload');
      }
      artifact.finalized = true;
      return { ok: true, artifact_id: String(artifact.id) };
    }),
    rpc('ListArtifacts', LIST, ({ name_filter, id_filter }) => ({
      artifacts: store
        .available()
        .filter(({ name }) => name_filter === undefined || name === name_filter)
        .filter(({ id }) => id_filter === undefined || String(id) === id_filter)
        .map((artifact) => ({
          workflow_run_backend_id: store.runId,
          workflow_job_run_backend_id: artifact.jobId,
          database_id: String(artifact.id),
          name: artifact.name,
          size: String(artifact.content.length),
          created_at: artifact.createdAt,
          digest: digestOf(artifact),
        })),
    })),
    rpc('GetSignedArtifactURL', v.object(BY_NAME), (body, call) => ({
      signed_url: blobUrl(call, named(store.available(), body)),
    })),
    rpc('DeleteArtifact', v.object(BY_NAME), (body) => {
      const artifact = named(store.existing(), body);
      artifact.deleted = true;
      return { ok: true, artifact_id: String(artifact.id) };
    }),
  ];
}

function named(
  candidates: StoredArtifact[],
  wanted: { name: string; workflow_job_run_backend_id: string },
): StoredArtifact {
  const artifact = candidates.find(
    ({ name, jobId }) => name === wanted.name && jobId === wanted.workflow_job_run_backend_id,
  );
  if (!artifact) throw new Problem(404, 'artifact not found');
  return artifact;
}

function digestOf({ content }: StoredArtifact): string {
  return `sha256:${createHash('sha256').update(content).digest('hex')}`;
}
