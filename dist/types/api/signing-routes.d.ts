export interface CreatedRequest {
    signingRequestId: string;
    /** The request's page. */
    webLink: string | undefined;
}
/** A file that the service fetches itself. */
export interface ArtifactLink {
    url: string;
    fileName: string;
    sha256Hash: string;
    httpHeaders?: Readonly<Record<string, string>> | undefined;
}
export interface Resubmission {
    originalSigningRequestId: string;
    signingPolicySlug: string;
    description?: string | undefined;
    cancellationTimeoutInSeconds?: number | undefined;
}
