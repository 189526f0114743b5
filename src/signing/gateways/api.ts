import path from 'node:path';
import { log, timed } from '../../base/context.js';
import { httpStatusOf } from '../../base/errors.js';
import { sha256Of, type NamedFile } from '../../base/files/content.js';
import { checkArtifactSize } from '../../base/limits.js';
import { formatBytes, plural, publicUrl } from '../../base/text.js';
import { writeZip } from '../../base/zip/writer.js';
import type { ArtifactStore } from '../../ci/index.js';
import {
  artifactUrl,
  downloadArtifact,
  fileBody,
  readStatus,
  resubmit,
  submitWithArtifact,
  submitWithLink,
  submitWithoutArtifact,
  uploadArtifact,
  type ApiConnection,
} from '../../service/index.js';
import type { RemoteArtifact } from '../artifact.js';
import type { Gateway, Submitter } from './gateway.js';

/** How a server says that it has no such route. */
const NO_SUCH_ROUTE = [404, 405, 501];

export function apiGateway(api: ApiConnection, artifacts: () => ArtifactStore): Gateway {
  const submit: Gateway['submit'] = async (unsigned, submitter) => {
    const { scratch, context } = submitter;
    switch (unsigned.kind) {
      case 'file': {
        const { file } = unsigned;
        const sha256 = await timed(context, 'prepare', () => sha256Of(file, context.signal));
        return upload(api, { ...file, name: path.basename(file.path), sha256 }, submitter);
      }
      case 'tree': {
        const { files, zipName } = unsigned;
        const zip = await timed(context, 'prepare', () =>
          writeZip(files, scratch.next(), context.signal),
        );
        log(
          context,
          'info',
          `Packed ${plural(files.length, 'file')} as ${zipName} (${formatBytes(zip.size)}).`,
        );
        return upload(api, { ...zip, name: zipName }, submitter);
      }
      case 'workflow-artifact':
        unsigned.fetched ??= await artifacts().download(unsigned.id, scratch.next(), context);
        checkArtifactSize(`The workflow artifact ${unsigned.fetched.name}`, unsigned.fetched.size);
        return upload(api, unsigned.fetched, submitter);
      case 'resubmit':
        return submitAgain(api, unsigned.id, submitter);
      case 'link':
        return submitLink(api, unsigned, submitter);
    }
  };

  return {
    submit,
    artifacts,
    status: (id, context) => readStatus(api.within(context), id),
    download: (id, target, context) => downloadArtifact(api.within(context), id, 'Signed', target),
    downloadUrl: (id) => artifactUrl(api, id, 'Signed').href,
    fetchesFromRun: false,
  };
}

async function upload(
  api: ApiConnection,
  file: NamedFile & { sha256: string },
  submitter: Submitter,
): Promise<void> {
  const { context } = submitter;
  const creating = api.within(submitter.creating);
  const submission = await submitter.begin(file.size);
  const body = fileBody(file.path, file.size);
  const pending = await submitWithoutArtifact(creating, submission, {
    fileName: file.name,
    sha256Hash: file.sha256,
  }).catch((error: unknown) => {
    if (!NO_SUCH_ROUTE.includes(httpStatusOf(error) ?? 0)) throw error;
  });
  if (pending) {
    submitter.onCreated(pending);
    await uploadArtifact(api.within(context), pending, file.name, body);
  } else {
    log(context, 'info', 'The server has no SubmitWithoutArtifact. Using SubmitWithArtifact.');
    submitter.onCreated(
      await submitWithArtifact(creating, submission, file.name, body, submitter.lookUp),
    );
  }
}

async function submitAgain(
  api: ApiConnection,
  originalSigningRequestId: string,
  submitter: Submitter,
): Promise<void> {
  const { signingPolicySlug, description, cancellationTimeoutInSeconds } = await submitter.begin(0);
  const fields = {
    originalSigningRequestId,
    signingPolicySlug,
    description,
    cancellationTimeoutInSeconds,
  };
  submitter.onCreated(await resubmit(api.within(submitter.creating), fields, submitter.lookUp));
}

async function submitLink(
  api: ApiConnection,
  { url, fileName, sha256 }: Extract<RemoteArtifact, { kind: 'link' }>,
  submitter: Submitter,
): Promise<void> {
  const submission = await submitter.begin(0);
  log(submitter.context, 'info', `The service will fetch ${publicUrl(url)}.`);
  const link = { url: url.href, fileName, sha256Hash: sha256 };
  submitter.onCreated(
    await submitWithLink(api.within(submitter.creating), submission, link, submitter.lookUp),
  );
}
