import * as v from 'valibot';
import { parseUrl } from '../../base/address.js';
import { SignstepError } from '../../base/errors.js';
import { route, type ApiConnection } from '../connection.js';
import { signHash, type HashSigningRequest, type HashSigningResponse } from '../hash-routes.js';
import type { RequestStatus } from '../request-status.js';
import {
  cancelRequest,
  readStatus,
  resubmit,
  submitWithArtifact,
  submitWithLink,
  submitWithoutArtifact,
  uploadArtifact,
  type ArtifactLink,
  type CreatedRequest,
  type Resubmission,
} from '../signing-routes.js';
import type { Submission } from '../submission.js';
import { saveArtifact, sendArtifact } from './artifact-files.js';
import { certificateFiles, postOnce, readDocument, readXml } from './calls.js';
import { itemsOf, paged, timeOf } from './paging.js';
import type {
  ArtifactFile,
  RequestFilter,
  SavedArtifact,
  SigningRequest,
  SigningRequestSummary,
} from './request-shapes.js';
import type { CertificateFormat } from './shapes.js';

/** A request that waits for its artifact. */
export interface PendingUpload extends CreatedRequest {
  uploadLink: string;
}

/** One call each: none of these waits for a request to end, or verifies a result. */
export interface Requests {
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
  /** The certificate that signed it. Without `format`, the service chooses between DER and PEM. */
  x509Certificate(id: string, format?: CertificateFormat): Promise<Uint8Array>;
  x509Chain(id: string, format?: CertificateFormat): Promise<Uint8Array>;
  gpgPublicKey(id: string): Promise<Uint8Array>;
}

export function requests(api: ApiConnection): Requests {
  const at = (id: string): string => route`SigningRequests/${id}`;
  function checked(submission: Submission): Submission {
    if (!submission.origin || api.access.trustedBuildSystemToken !== undefined) return submission;
    throw new SignstepError('usage', 'An origin can be sent only with trustedBuildSystemToken.');
  }
  return {
    submit: (submission, file) =>
      sendArtifact(file, (name, body) => submitWithArtifact(api, checked(submission), name, body)),
    submitWithLink: async (submission, link) => submitWithLink(api, checked(submission), link),
    submitWithoutArtifact: async (submission, artifact) =>
      submitWithoutArtifact(api, checked(submission), artifact),
    upload: (request, file) =>
      sendArtifact(file, (name, body) => uploadArtifact(api, request, name, body)),
    resubmit: (resubmission) => resubmit(api, resubmission),
    signHash: (request) => signHash(api, request),
    list: (filter = {}) => listRequests(api, filter),
    get: (id) => api.json({ what: 'Reading the signing request', path: at(id) }),
    status: (id) => readStatus(api, id),
    downloadSigned: (id, path) => saveArtifact(api, id, 'Signed', path),
    downloadUnsigned: (id, path) => saveArtifact(api, id, 'Unsigned', path),
    approve: (id) => postOnce(api, 'Approving the request', `${at(id)}/Approve`),
    deny: (id, denyReason) =>
      postOnce(api, 'Denying the request', `${at(id)}/Deny`, { denyReason }),
    cancel: (id) => cancelRequest(api, id),
    artifactDescriptionXml: (id) =>
      readXml(api, 'Reading the artifact description', `${at(id)}/ArtifactDescriptionXml`),
    buildSettingsFile: (id) =>
      readDocument(api, 'Reading the build settings', `${at(id)}/BuildSettingsFile`),
    x509Certificate: (id, format) => certificateFiles(api, at(id)).x509(format),
    x509Chain: (id, format) => certificateFiles(api, at(id)).chain(format),
    gpgPublicKey: (id) => certificateFiles(api, at(id)).gpg(),
  };
}

async function* listRequests(
  api: ApiConnection,
  filter: RequestFilter,
): AsyncGenerator<SigningRequestSummary> {
  const query = {
    ...filter,
    submittedAfter: timeOf(filter.submittedAfter),
    submittedBefore: timeOf(filter.submittedBefore),
  };
  const first = api.url({ path: 'SigningRequests', query });
  const link = v.pipe(
    v.string(),
    v.transform((text) => text && parseUrl(text, first)?.href),
    v.string(),
  );
  const schema = v.object({
    signingRequests: itemsOf<SigningRequestSummary>(),
    pagination: v.nullish(v.object({ nextLink: v.nullish(link) })),
  });
  yield* paged(first.href, async (href) => {
    const path = new URL(href ?? first);
    const page = await api.json({ what: 'Listing the signing requests', path }, schema);
    return { items: page.signingRequests, next: page.pagination?.nextLink };
  });
}
