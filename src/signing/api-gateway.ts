import path from 'node:path';
import type { ApiConnection } from '../api/connection.js';
import * as routes from '../api/signing-routes.js';
import { log, type Context } from '../core/context.js';
import { httpStatusOf } from '../core/errors.js';
import { checkArtifactSize } from '../core/limits.js';
import { formatBytes, plural, publicUrl } from '../core/text.js';
import { sha256Of } from '../files/content.js';
import type { Scratch } from '../files/scratch.js';
import { fileBody } from '../http/body.js';
import type { NamedFile } from '../verify/inspect.js';
import type { ArtifactStore } from './artifact-store.js';
import type { Dispatch, Gateway, Payload } from './gateway.js';
import type { RemoteSource } from './job.js';

/** How a server says that it has no such route. */
const NO_SUCH_ROUTE = [404, 405, 501];

export function apiGateway(api: ApiConnection, artifacts: () => ArtifactStore): Gateway {
  async function prepare(payload: Payload, scratch: Scratch, context: Context): Promise<Dispatch> {
    switch (payload.kind) {
      case 'file': {
        const { file } = payload;
        const sha256 = await sha256Of(file, context.signal);
        return uploading(api, { ...file, name: path.basename(file.path), sha256 });
      }
      case 'tree': {
        const { writeZip } = await import('../files/zip/writer.js');
        const zip = await writeZip(payload.files, scratch.next(), context.signal);
        const packed = `Packed ${plural(payload.files.length, 'file')} as ${payload.zipName}`;
        log(context, 'info', `${packed} (${formatBytes(zip.size)}).`);
        return uploading(api, { ...zip, name: payload.zipName });
      }
      case 'workflow-artifact': {
        const fetched = await artifacts().download(payload.id, scratch.next(), context);
        checkArtifactSize(`The workflow artifact ${fetched.name}`, fetched.size);
        return { ...uploading(api, fetched), fetched };
      }
      case 'resubmit':
        return resubmitting(api, payload.id);
      case 'link':
        return linking(api, payload);
    }
  }

  return {
    prepare,
    status: (id, context) => routes.readStatus(api.within(context), id),
    download: (id, target, context) =>
      routes.downloadArtifact(api.within(context), id, 'Signed', target),
    downloadUrl: (id) => routes.artifactUrl(api, id, 'Signed').href,
    fetchesFromRun: false,
  };
}

function uploading(api: ApiConnection, file: NamedFile & { sha256: string }): Dispatch {
  const body = fileBody(file.path, file.size);
  const metadata = { fileName: file.name, sha256Hash: file.sha256 };
  return {
    bytes: file.size,
    async submit(submission, { context, creating }, onCreated) {
      const pending = await routes
        .submitWithoutArtifact(api.within(creating), submission, metadata)
        .catch((error: unknown) => {
          if (!NO_SUCH_ROUTE.includes(httpStatusOf(error) ?? 0)) throw error;
        });
      if (pending) {
        onCreated(pending);
        await routes.uploadArtifact(api.within(context), pending, file.name, body);
      } else {
        log(context, 'info', 'The server has no SubmitWithoutArtifact. Using SubmitWithArtifact.');
        onCreated(
          await routes.submitWithArtifact(api.within(creating), submission, file.name, body),
        );
      }
    },
  };
}

function resubmitting(api: ApiConnection, originalSigningRequestId: string): Dispatch {
  return {
    bytes: 0,
    async submit(submission, { creating }, onCreated) {
      const { signingPolicySlug, description, cancellationTimeoutInSeconds } = submission;
      const fields = { signingPolicySlug, description, cancellationTimeoutInSeconds };
      onCreated(
        await routes.resubmit(api.within(creating), { originalSigningRequestId, ...fields }),
      );
    },
  };
}

function linking(api: ApiConnection, source: Extract<RemoteSource, { kind: 'link' }>): Dispatch {
  const { url, fileName, sha256 } = source;
  return {
    bytes: 0,
    async submit(submission, { creating }, onCreated) {
      log(creating, 'info', `The service will fetch ${publicUrl(url)}.`);
      const link = { url: url.href, fileName, sha256Hash: sha256 };
      onCreated(await routes.submitWithLink(api.within(creating), submission, link));
    },
  };
}
