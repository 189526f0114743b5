// The two ways to the service, behind one interface: the REST API and the connector.
import path from 'node:path';
import { createKeyedMutex } from '../base/collections.js';
import { log, timeStage, type Context } from '../base/context.js';
import { getHttpStatus, getMessage, SignstepError, throwIfAborted } from '../base/errors.js';
import { computeSha256 } from '../base/files/content.js';
import { foldName } from '../base/files/paths.js';
import type { Scratch } from '../base/files/scratch.js';
import { checkArtifactSize, LIMITS } from '../base/limits.js';
import { spellSetting } from '../base/spelling.js';
import { formatBytes, pluralize, stripUrlSecrets } from '../base/text.js';
import { writeZip, type PackedFile } from '../base/zip/writer.js';
import type { ArtifactStore, StoredArtifact } from '../ci/index.js';
import {
  createFileBody,
  signingRoutes,
  type ApiConnection,
  type Connector,
  type CreatedRequest,
  type Download,
  type DownloadTarget,
  type LookUp,
  type RequestStatus,
  type RunArtifact,
  type Submission,
} from '../service/index.js';
import type { HashedFile, NewArtifact, UnsignedArtifact } from './plan.js';

/** A way to the service. */
export interface Gateway {
  /** Throws if this route cannot take so many. */
  checkCapacity?(artifacts: readonly UnsignedArtifact[]): void;
  pack(unsigned: NewArtifact, packing: PackContext, context: Context): Promise<PreparedUpload>;
  status(id: string, context: Context): Promise<RequestState>;
  download(id: string, target: DownloadTarget, context: Context): Promise<Download>;
  downloadUrl(id: string): string;
  /** Whether the service fetches the artifact with a token that ends with this job. */
  fetchesFromRun: boolean;
  /** It is false for the sandbox, whose requests end with this process. */
  keepsRequests: boolean;
}

export interface PackContext {
  readonly scratch: Scratch;
  readonly fetchArtifact: (id: string) => Promise<HashedFile>;
}

/** An artifact that is ready to go. */
export interface PreparedUpload {
  /** How much this process has to send. */
  bytes: number;
  /** The files of a zip that was packed here. */
  files?: readonly PackedFile[];
  /** Creates the request. If the answer is unclear, `lookUp` finds out whether the request exists. */
  create(
    submission: Submission,
    lookUp: LookUp<CreatedRequest>,
    context: Context,
  ): Promise<NewRequest>;
  /** Deletes the temporary artifact that was uploaded for the service to fetch. It never throws. */
  deleteTemporary?(): Promise<void>;
  /** Leaves it there, unless it is being withdrawn. */
  keepTemporary?(): Promise<void>;
}

export interface NewRequest extends CreatedRequest {
  /** It is set if the request exists before its artifact has been sent. */
  upload?(context: Context): Promise<void>;
}

export interface RequestState extends RequestStatus {
  /** Why it failed, from a service that says so. */
  reason?: string | undefined;
}

/** How a server says that it has no such route. */
const NO_SUCH_ROUTE = [404, 405, 501];

export function createApiGateway(api: ApiConnection): Gateway {
  return {
    pack: (unsigned, packing, context) => pack(api, unsigned, packing, context),
    status: (id, context) => signingRoutes.readStatus(api.withContext(context), id),
    download: (id, target, context) =>
      signingRoutes.downloadArtifact(api.withContext(context), id, 'Signed', target),
    downloadUrl: (id) => signingRoutes.buildArtifactUrl(api, id, 'Signed').href,
    fetchesFromRun: false,
    keepsRequests: true,
  };
}

async function pack(
  api: ApiConnection,
  unsigned: NewArtifact,
  { scratch, fetchArtifact }: PackContext,
  context: Context,
): Promise<PreparedUpload> {
  const { signal } = context;
  switch (unsigned.kind) {
    case 'file': {
      const { file } = unsigned;
      const sha256 = await timeStage(context, 'prepare', () => computeSha256(file, signal));
      return prepareFileUpload(api, { ...file, name: path.basename(file.path), sha256 });
    }
    case 'tree': {
      const { files, zipName: name } = unsigned;
      const zip = await timeStage(context, 'prepare', () =>
        writeZip(files, scratch.next(), signal),
      );
      const size = formatBytes(zip.size);
      log(context, 'info', `Packed ${pluralize(files.length, 'file')} as ${name} (${size}).`);
      return { ...prepareFileUpload(api, { ...zip, name }), files: zip.files };
    }
    case 'workflow-artifact': {
      const file = await fetchArtifact(unsigned.id);
      checkArtifactSize(`The workflow artifact ${file.name}`, file.size);
      return prepareFileUpload(api, file);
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
          return signingRoutes.resubmit(api.withContext(creating), fields, lookUp);
        },
      };
    case 'link': {
      const { url, fileName, sha256 } = unsigned;
      const link = { url: url.href, fileName, sha256Hash: sha256 };
      log(context, 'info', `The service will fetch ${stripUrlSecrets(url)}.`);
      return {
        bytes: 0,
        create: (submission, lookUp, creating) =>
          signingRoutes.submitWithLink(api.withContext(creating), submission, link, lookUp),
      };
    }
  }
}

function prepareFileUpload(api: ApiConnection, file: HashedFile): PreparedUpload {
  return {
    bytes: file.size,
    async create(submission, lookUp, context) {
      const creating = api.withContext(context);
      const metadata = { fileName: file.name, sha256Hash: file.sha256 };
      const content = { fileName: file.name, body: createFileBody(file.path, file.size) };
      try {
        const pending = await signingRoutes.submitWithoutArtifact(creating, submission, metadata);
        const upload = (uploading: Context): Promise<void> =>
          signingRoutes.uploadUnsigned(api.withContext(uploading), pending, content);
        return { ...pending, upload };
      } catch (error) {
        if (!NO_SUCH_ROUTE.includes(getHttpStatus(error) ?? 0)) throw error;
      }
      log(context, 'info', 'The server has no SubmitWithoutArtifact. Using SubmitWithArtifact.');
      return signingRoutes.submitWithArtifact(creating, submission, content, lookUp);
    },
  };
}

/**
 * A raw artifact is named after its file, so files of one name go one by one, across a helper's
 * calls too.
 */
const takeTurn = createKeyedMutex();

/** Artifacts go by the signing's `context`: one that is on its way when a sibling fails must not be lost. */
export function createConnectorGateway(
  connector: Connector,
  run: () => Omit<RunArtifact, 'artifactId'>,
  artifacts: () => ArtifactStore,
  context: Context,
): Gateway {
  function prepareArtifactUpload(artifactId: string): PreparedUpload {
    return {
      bytes: 0,
      create: (submission, lookUp, creating) =>
        connector.submit(submission, { ...run(), artifactId }, creating, lookUp),
    };
  }

  /** Uploads a workflow artifact for the service to fetch. */
  async function uploadTemporary(
    content: Parameters<ArtifactStore['uploadTemporary']>[0],
    endTurn = (): void => undefined,
  ): Promise<PreparedUpload> {
    const artifact = await timeStage(context, 'prepare', () =>
      artifacts().uploadTemporary(content, context),
    );
    let withdrawal: Promise<void> | undefined;
    return {
      ...prepareArtifactUpload(artifact.id),
      deleteTemporary() {
        withdrawal ??= remove(artifact).then(endTurn);
        return withdrawal;
      },
      async keepTemporary() {
        if (withdrawal) return withdrawal;
        const reason = 'the service may have yet to fetch it';
        log(context, 'info', `The unsigned artifact ${artifact.name} is kept, since ${reason}.`);
        endTurn();
      },
    };
  }

  async function remove(artifact: StoredArtifact): Promise<void> {
    try {
      await artifacts().delete(artifact, context);
    } catch (error) {
      const problem = `Could not delete the unsigned artifact ${artifact.name}, which expires in a day`;
      // After a stop, the post step tries again.
      if (!context.signal.aborted) log(context, 'warning', `${problem}: ${getMessage(error)}`);
    }
  }

  return {
    checkCapacity(all) {
      // Whether a deleted artifact still counts is not documented. The result needs one more.
      const temporary = all.filter(({ kind }) => kind === 'file').length;
      if (temporary < LIMITS.workflowArtifacts) return;
      throw new SignstepError(
        'limit',
        `The connector needs a workflow artifact for each of ${pluralize(temporary, 'file')}, and GitHub allows a job ${LIMITS.workflowArtifacts}.`,
        {
          hint: `Set ${spellSetting('archive', 'true')} to send them in one zip, or spread them over several jobs.`,
        },
      );
    },
    async pack(unsigned, { scratch }, { signal }) {
      if (unsigned.kind === 'workflow-artifact') return prepareArtifactUpload(unsigned.id);
      if (unsigned.kind === 'tree') {
        // Packed on the disk first, so that the result's upload can take unchanged files from there.
        const { files } = await timeStage(context, 'prepare', () =>
          writeZip(unsigned.files, scratch.next(), signal),
        );
        return {
          ...(await uploadTemporary({ files, root: unsigned.root, prefix: 'unsigned' })),
          files,
        };
      }
      if (unsigned.kind !== 'file') {
        throw new SignstepError('internal', `The connector cannot take a ${unsigned.kind}.`);
      }
      const endTurn = await takeTurn(foldName(path.basename(unsigned.file.path)));
      try {
        throwIfAborted(signal);
        return await uploadTemporary({ rawFile: unsigned.file.path }, endTurn);
      } catch (error) {
        endTurn();
        throw error;
      }
    },
    status: (...args) => connector.status(...args),
    download: (...args) => connector.download(...args),
    downloadUrl: (id) => connector.downloadUrl(id).href,
    fetchesFromRun: true,
    keepsRequests: true,
  };
}
