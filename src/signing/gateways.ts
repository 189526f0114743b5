// The two ways to the service, behind one interface: the REST API and the connector.
import path from 'node:path';
import { turnTaker } from '../base/collections.js';
import { log, timed, type Context } from '../base/context.js';
import { httpStatusOf, messageOf, SignstepError, throwIfAborted } from '../base/errors.js';
import { sha256Of } from '../base/files/content.js';
import { foldName } from '../base/files/paths.js';
import type { Scratch } from '../base/files/scratch.js';
import { checkArtifactSize, LIMITS } from '../base/limits.js';
import { setting } from '../base/spelling.js';
import { formatBytes, plural, publicUrl } from '../base/text.js';
import { writeZip, type PackedFile } from '../base/zip/writer.js';
import type { ArtifactStore, StoredArtifact } from '../ci/index.js';
import {
  fileBody,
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
  admit?(artifacts: readonly UnsignedArtifact[]): void;
  pack(unsigned: NewArtifact, packing: Packing, context: Context): Promise<Parcel>;
  status(id: string, context: Context): Promise<Standing>;
  download(id: string, target: DownloadTarget, context: Context): Promise<Download>;
  downloadUrl(id: string): string;
  /** Whether the service fetches the artifact with a token that ends with this job. */
  fetchesFromRun: boolean;
  /** False for the sandbox, whose requests end with this process. */
  keepsRequests: boolean;
}

export interface Packing {
  readonly scratch: Scratch;
  readonly fetchArtifact: (id: string) => Promise<HashedFile>;
}

/** An artifact that is ready to go. */
export interface Parcel {
  /** How much this process has to send. */
  bytes: number;
  /** The files of a zip that was packed here. */
  files?: readonly PackedFile[];
  /** `lookUp` finds the request, where the answer to the call that makes it leaves doubt. */
  create(
    submission: Submission,
    lookUp: LookUp<CreatedRequest>,
    context: Context,
  ): Promise<NewRequest>;
  /** Removes what was put out for the service to fetch. It never fails. */
  withdraw?(): Promise<void>;
  /** Leaves it there, unless it is being withdrawn. */
  leave?(): Promise<void>;
}

export interface NewRequest extends CreatedRequest {
  /** Set where the request exists before its artifact has been sent. */
  upload?(context: Context): Promise<void>;
}

export interface Standing extends RequestStatus {
  /** Why it failed, from a service that says so. */
  reason?: string | undefined;
}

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
    keepsRequests: true,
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

/** A raw artifact is named after its file, so namesakes go one by one, across a helper's calls too. */
const takeTurn = turnTaker();

/** Artifacts go by the signing's `context`: one that is on its way when a sibling fails must not be lost. */
export function connectorGateway(
  connector: Connector,
  run: () => Omit<RunArtifact, 'artifactId'>,
  artifacts: () => ArtifactStore,
  context: Context,
): Gateway {
  function parcelOf(artifactId: string): Parcel {
    return {
      bytes: 0,
      create: (submission, lookUp, creating) =>
        connector.submit(submission, { ...run(), artifactId }, creating, lookUp),
    };
  }

  /** Uploads a workflow artifact for the service to fetch. */
  async function lend(
    content: Parameters<ArtifactStore['lend']>[0],
    endTurn = (): void => undefined,
  ): Promise<Parcel> {
    const artifact = await timed(context, 'prepare', () => artifacts().lend(content, context));
    let withdrawal: Promise<void> | undefined;
    return {
      ...parcelOf(artifact.id),
      withdraw() {
        withdrawal ??= remove(artifact).then(endTurn);
        return withdrawal;
      },
      async leave() {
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
      if (!context.signal.aborted) log(context, 'warning', `${problem}: ${messageOf(error)}`);
    }
  }

  return {
    admit(all) {
      // Whether a deleted artifact still counts is not documented. The result needs one more.
      const lent = all.filter(({ kind }) => kind === 'file').length;
      if (lent < LIMITS.workflowArtifacts) return;
      throw new SignstepError(
        'limit',
        `The connector needs a workflow artifact for each of ${plural(lent, 'file')}, and GitHub allows a job ${LIMITS.workflowArtifacts}.`,
        {
          hint: `Set ${setting('archive', 'true')} to send them in one zip, or spread them over several jobs.`,
        },
      );
    },
    async pack(unsigned, { scratch }, { signal }) {
      if (unsigned.kind === 'workflow-artifact') return parcelOf(unsigned.id);
      if (unsigned.kind === 'tree') {
        // Packed on the disk first, so that the result's upload can take unchanged files from there.
        const { files } = await timed(context, 'prepare', () =>
          writeZip(unsigned.files, scratch.next(), signal),
        );
        return { ...(await lend({ files, root: unsigned.root, prefix: 'unsigned' })), files };
      }
      if (unsigned.kind !== 'file') {
        throw new SignstepError('internal', `The connector cannot take a ${unsigned.kind}.`);
      }
      const endTurn = await takeTurn(foldName(path.basename(unsigned.file.path)));
      try {
        throwIfAborted(signal);
        return await lend({ rawFile: unsigned.file.path }, endTurn);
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
