/** Where a build came from. It counts only beside a trusted build system token. */
export interface Origin {
    repositoryUrl: string;
    /** A branch's or a tag's short name. */
    branch: string;
    commit: string;
    buildUrl?: string | undefined;
    repositoryWebUrl?: string | undefined;
    commitWebUrl?: string | undefined;
    isPublicRepository?: boolean | undefined;
    /** The file that defines the build, such as a workflow. */
    buildSettings?: {
        fileName: string;
        content: Uint8Array;
    } | undefined;
}
/** What every new signing request says. */
export interface Submission {
    projectSlug: string;
    signingPolicySlug: string;
    artifactConfigurationSlug?: string | undefined;
    description?: string | undefined;
    parameters?: Readonly<Record<string, string>> | undefined;
    origin?: Origin | undefined;
    /** The service cancels the request if it is not final by then. */
    cancellationTimeoutInSeconds?: number | undefined;
}
