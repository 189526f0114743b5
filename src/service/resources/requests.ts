import { randomUUID } from 'node:crypto';
import { rename, rm, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { SignstepError, toSignstepError } from '../../base/errors.js';
import { TEMPORARY_PREFIX } from '../../base/files/paths.js';
import { route, type ApiConnection } from '../connection.js';
import { createBytesBody, createFileBody, type FileBody } from '../http/attempt.js';
import {
  downloadArtifact,
  createLinkSchema,
  readStatus,
  resubmit,
  signHash,
  submitWithArtifact,
  submitWithLink,
  submitWithoutArtifact,
  uploadUnsigned,
  type ArtifactLink,
  type CreatedRequest,
  type HashSigningRequest,
  type HashSigningResponse,
  type PendingUpload,
  type RequestStatus,
  type Resubmission,
  type Submission,
} from '../signing-routes.js';
import {
  filterTime,
  createItemsSchema,
  createKeyFilesApi,
  readPages,
  type KeyFiles,
} from './common.js';

/** What a request says both in a list and by itself. */
interface RequestFacts {
  signingRequestId: string;
  /** Only `Completed` is success. The service may add values. */
  status: string;
  projectId: string;
  projectSlug: string;
  projectName: string;
  signingPolicyId: string;
  signingPolicySlug: string;
  signingPolicyName: string;
  artifactConfigurationId: string;
  artifactConfigurationSlug: string;
  artifactConfigurationName: string;
  cancellationTimeoutInSeconds?: number | null;
  cancellationReason?: 'ManualRequest' | 'GarbageCollection' | 'Timeout' | null;
}

export interface SigningRequestSummary extends RequestFacts {
  certificateId: string;
  certificateSlug: string;
  certificateName: string;
  submittedAt: string;
  submittedById: string;
  submittedByName: string;
  submittedByIdentity?: string | null;
  signingRequestDetailsLink: string;
}

export interface SigningRequest extends RequestFacts {
  workflowStatus: string;
  isFinalStatus: boolean;
  malwareScanningStatus?: string | null;
  description?: string | null;
  parameters?: Record<string, string> | null;
  /** The request's page, which alone shows why it failed or was denied. */
  webLink: string;
  unsignedArtifactLink?: string | null;
  signedArtifactLink?: string | null;
  artifactDescriptionXmlLink?: string | null;
  /** Of a request that was resubmitted. */
  originalSigningRequestLink?: string | null;
  origin?: {
    repositoryData: {
      sourceControlManagementType: string;
      url: string;
      branchName: string;
      commitId: string;
      isPublicRepository?: boolean | null;
      webUrl?: string | null;
      commitWebUrl?: string | null;
    };
    buildData: {
      url?: string | null;
      buildSettingsFile?: { fileName: string; downloadLink: string } | null;
    };
  } | null;
}

export interface RequestFilter {
  projectSlug?: string | undefined;
  signingPolicySlug?: string | undefined;
  artifactConfigurationSlug?: string | undefined;
  certificateSlug?: string | undefined;
  /** One status, or any of several. */
  signingRequestStatus?: string | readonly string[] | undefined;
  /** A `Date`, or a time in ISO 8601, as is `submittedBefore`. */
  submittedAfter?: Date | string | undefined;
  submittedBefore?: Date | string | undefined;
}

/** A file to send, from the disk or from memory. */
export type ArtifactFile =
  { path: string; fileName?: string | undefined } | { content: Uint8Array; fileName: string };

export interface SavedArtifact {
  path: string;
  size: number;
  /** The service's name for the file. It is not safe to use as a path. */
  fileName: string | undefined;
}

/** One call each: none of these waits for a request to end, or verifies a result. */
export interface Requests extends KeyFiles<[id: string]> {
  submit(submission: Submission, file: ArtifactFile): Promise<CreatedRequest>;
  /** The service fetches the file itself. */
  submitWithLink(submission: Submission, link: ArtifactLink): Promise<CreatedRequest>;
  /** Continue with `upload`. `sha256Hash` is 64 hex digits. */
  submitWithoutArtifact(
    submission: Submission,
    artifact: { fileName: string; sha256Hash: string },
  ): Promise<PendingUpload>;
  upload(request: Omit<PendingUpload, 'webLink'>, file: ArtifactFile): Promise<void>;
  resubmit(resubmission: Resubmission): Promise<CreatedRequest>;
  signHash(request: HashSigningRequest): Promise<HashSigningResponse>;
  list(filter?: RequestFilter): AsyncIterable<SigningRequestSummary>;
  get(id: string): Promise<SigningRequest>;
  /** The route to poll. */
  status(id: string): Promise<RequestStatus>;
  /** Writes the artifact to `path`, which is replaced only by a whole download. */
  downloadSigned(id: string, path: string): Promise<SavedArtifact>;
  downloadUnsigned(id: string, path: string): Promise<SavedArtifact>;
  approve(id: string): Promise<void>;
  deny(id: string, reason?: string): Promise<void>;
  cancel(id: string): Promise<void>;
  /** Each file's size and SHA-256, before and after signing. */
  artifactDescriptionXml(id: string): Promise<string>;
  buildSettingsFile(id: string): Promise<Uint8Array>;
}

export function createRequestsApi(api: ApiConnection): Requests {
  const getPath = (id: string): string => route`SigningRequests/${id}`;
  function validateSubmission(submission: Submission): Submission {
    if (!submission.origin || api.access.trustedBuildSystemToken !== undefined) return submission;
    throw new SignstepError('usage', 'An origin can be sent only with trustedBuildSystemToken.');
  }
  return {
    submit: (submission, file) =>
      sendArtifact(file, (upload) =>
        submitWithArtifact(api, validateSubmission(submission), upload),
      ),
    submitWithLink: async (submission, link) =>
      submitWithLink(api, validateSubmission(submission), link),
    submitWithoutArtifact: async (submission, artifact) =>
      submitWithoutArtifact(api, validateSubmission(submission), artifact),
    upload: (request, file) => sendArtifact(file, (upload) => uploadUnsigned(api, request, upload)),
    resubmit: (resubmission) => resubmit(api, resubmission),
    signHash: (request) => signHash(api, request),
    list: (filter = {}) => listRequests(api, filter),
    get: (id) => api.fetchJson({ what: 'Reading the signing request', path: getPath(id) }),
    status: (id) => readStatus(api, id),
    downloadSigned: (id, path) => saveArtifact(api, id, 'Signed', path),
    downloadUnsigned: (id, path) => saveArtifact(api, id, 'Unsigned', path),
    approve: (id) => api.postOnce('Approving the request', `${getPath(id)}/Approve`),
    deny: (id, denyReason) =>
      api.postOnce('Denying the request', `${getPath(id)}/Deny`, { denyReason }),
    cancel: (id) => api.postState('Cancelling the request', `${getPath(id)}/Cancel`),
    artifactDescriptionXml: (id) =>
      api.fetchXml('Reading the artifact description', `${getPath(id)}/ArtifactDescriptionXml`),
    buildSettingsFile: (id) =>
      api.fetchDocument('Reading the build settings', `${getPath(id)}/BuildSettingsFile`),
    ...createKeyFilesApi(api, getPath),
  };
}

async function* listRequests(
  api: ApiConnection,
  filter: RequestFilter,
): AsyncGenerator<SigningRequestSummary> {
  const query = {
    ...filter,
    submittedAfter: filterTime(filter.submittedAfter),
    submittedBefore: filterTime(filter.submittedBefore),
  };
  const first = api.buildUrl({ path: 'SigningRequests', query });
  const schema = v.object({
    signingRequests: createItemsSchema<SigningRequestSummary>(),
    pagination: v.nullish(v.object({ nextLink: v.nullish(createLinkSchema(first)) })),
  });
  yield* readPages(first.href, async (href) => {
    const path = new URL(href ?? first);
    const page = await api.fetchJson({ what: 'Listing the signing requests', path }, schema);
    return { items: page.signingRequests, next: page.pagination?.nextLink };
  });
}

/** Hands `file` to `send` as a body that is streamed. */
async function sendArtifact<T>(
  file: ArtifactFile,
  send: (file: FileBody) => Promise<T>,
): Promise<T> {
  try {
    if ('content' in file)
      return await send({ fileName: file.fileName, body: createBytesBody(file.content) });
    const stats = await stat(file.path);
    if (!stats.isFile()) throw new SignstepError('usage', `${file.path} is not a file.`);
    const fileName = file.fileName ?? basename(file.path);
    return await send({ fileName, body: createFileBody(file.path, stats.size) });
  } catch (error) {
    throw toSignstepError(error);
  }
}

/** Downloads beside `path` first, so that a failure leaves what was there. */
async function saveArtifact(
  api: ApiConnection,
  id: string,
  which: 'Signed' | 'Unsigned',
  path: string,
): Promise<SavedArtifact> {
  const partial = join(dirname(path), `${TEMPORARY_PREFIX}${randomUUID()}`);
  try {
    const target = { path: partial, name: basename(path) };
    const { size, fileName } = await downloadArtifact(api, id, which, target);
    await rename(partial, path);
    return { path, size, fileName };
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw toSignstepError(error);
  }
}
