import path from 'node:path';
import { log, timed, type Context } from '../../base/context.js';
import { httpStatusOf } from '../../base/errors.js';
import { sha256Of } from '../../base/files/content.js';
import { checkArtifactSize } from '../../base/limits.js';
import { formatBytes, plural, publicUrl } from '../../base/text.js';
import { writeZip } from '../../base/zip/writer.js';
import { fileBody, signingRoutes, type ApiConnection } from '../../service/index.js';
import type { HashedFile, NewArtifact } from '../artifact.js';
import type { Gateway, Packing, Parcel } from './gateway.js';

/** How a server says that it has no such route. */
const NO_SUCH_ROUTE = [404, 405, 501];

export function apiGateway(api: ApiConnection): Gateway {
  return {
    pack: (unsigned, packing, context) => pack(api, unsigned, packing, context),
    status: (id, context) => signingRoutes.readStatus(api.within(context), id),
    download: (id, target, context) =>
      signingRoutes.downloadArtifact(api.within(context), id, 'Signed', target),
    downloadUrl: (id) => signingRoutes.artifactUrl(api, id, 'Signed').href,
    fetchesFromRun: false,
  };
}

async function pack(
  api: ApiConnection,
  unsigned: NewArtifact,
  { scratch, fetchArtifact }: Packing,
  context: Context,
): Promise<Parcel> {
  const { signal } = context;
  switch (unsigned.kind) {
    case 'file': {
      const { file } = unsigned;
      const sha256 = await timed(context, 'prepare', () => sha256Of(file, signal));
      return fileParcel(api, { ...file, name: path.basename(file.path), sha256 });
    }
    case 'tree': {
      const { files, zipName: name } = unsigned;
      const zip = await timed(context, 'prepare', () => writeZip(files, scratch.next(), signal));
      const size = formatBytes(zip.size);
      log(context, 'info', `Packed ${plural(files.length, 'file')} as ${name} (${size}).`);
      return { ...fileParcel(api, { ...zip, name }), files: zip.files };
    }
    case 'workflow-artifact': {
      const file = await fetchArtifact(unsigned.id);
      checkArtifactSize(`The workflow artifact ${file.name}`, file.size);
      return fileParcel(api, file);
    }
    case 'resubmit':
      return {
        bytes: 0,
        create({ signingPolicySlug, description, cancellationTimeoutInSeconds }, lookUp, creating) {
          const fields = {
            originalSigningRequestId: unsigned.id,
            signingPolicySlug,
            description,
            cancellationTimeoutInSeconds,
          };
          return signingRoutes.resubmit(api.within(creating), fields, lookUp);
        },
      };
    case 'link': {
      const { url, fileName, sha256 } = unsigned;
      const link = { url: url.href, fileName, sha256Hash: sha256 };
      log(context, 'info', `The service will fetch ${publicUrl(url)}.`);
      return {
        bytes: 0,
        create: (submission, lookUp, creating) =>
          signingRoutes.submitWithLink(api.within(creating), submission, link, lookUp),
      };
    }
  }
}

function fileParcel(api: ApiConnection, file: HashedFile): Parcel {
  return {
    bytes: file.size,
    async create(submission, lookUp, context) {
      const creating = api.within(context);
      const metadata = { fileName: file.name, sha256Hash: file.sha256 };
      const content = { fileName: file.name, body: fileBody(file.path, file.size) };
      try {
        const pending = await signingRoutes.submitWithoutArtifact(creating, submission, metadata);
        const upload = (uploading: Context): Promise<void> =>
          signingRoutes.uploadUnsigned(api.within(uploading), pending, content);
        return { ...pending, upload };
      } catch (error) {
        if (!NO_SUCH_ROUTE.includes(httpStatusOf(error) ?? 0)) throw error;
      }
      log(context, 'info', 'The server has no SubmitWithoutArtifact. Using SubmitWithArtifact.');
      return signingRoutes.submitWithArtifact(creating, submission, content, lookUp);
    },
  };
}
