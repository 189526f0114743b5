import { type HashSigningRequest, type HashSigningResponse } from '../hash-routes.js';
import type { RequestStatus } from '../request-status.js';
import { type ArtifactLink, type CreatedRequest, type Resubmission } from '../signing-routes.js';
import type { Submission } from '../submission.js';
import type { ArtifactFile, RequestFilter, SavedArtifact, SigningRequest, SigningRequestSummary } from './request-shapes.js';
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
    submitWithoutArtifact(submission: Submission, artifact: {
        fileName: string;
        sha256Hash: string;
    }): Promise<PendingUpload>;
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
