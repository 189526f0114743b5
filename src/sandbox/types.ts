/** A `workflowStatus` with which a request can end unsigned. */
export type SandboxEnding =
  | 'ProcessingFailed'
  | 'MalwareScanFailed'
  | 'MalwareDetected'
  | 'ArtifactRetrievalFailed'
  | 'Denied'
  | 'Canceled';

/** What every signing policy demands of a request's origin. */
export interface SandboxOriginRules {
  /** The repositories that may submit. Case and a `.git` suffix do not matter. */
  repositoryUrls?: readonly string[];
  /** The branches and tags that may submit. `*` stands for any text, `/` included. */
  allowedBranches?: readonly string[];
  /** Refuse requests without the build system's token. By default, on when either list is given. */
  requireTrustedBuildSystem?: boolean;
}

/** What the connector would learn from GitHub. */
export interface SandboxGitHub {
  /** `owner/name`. When given, the connector refuses any other repository. */
  repository?: string;
  /** When given, the connector refuses any other workflow run. */
  runId?: string | number;
  /** The run's branch or tag; `main` by default. */
  branch?: string;
  /** The run's commit; all zeros by default. */
  commit?: string;
  /** `https://github.com` by default. */
  serverUrl?: string;
}

/** Why the processing of a request failed. */
export interface SandboxFailure {
  /** The request's UUID. */
  requestId: string;
  /** The reason, as the request's web page gives it. */
  reason: string;
  /** True when a limit of the sandbox is the cause, and not the artifact or its configuration. */
  isUnsupported: boolean;
}

/** How the sandbox is set up, and how it treats requests. */
export interface SandboxOptions {
  /** The port on 127.0.0.1; a free one by default. */
  port?: number;
  /** The organization's UUID; random by default. */
  organizationId?: string;
  /** The one API token that is accepted; random by default. */
  apiToken?: string;
  /** The one trusted build system token that is accepted; random by default. */
  trustedBuildSystemToken?: string;
  /** The one project; `widget` by default. */
  projectSlug?: string;
  /** One more RSA policy, beside `test-signing`, `release-signing` and the P-256 `ec-signing`. */
  signingPolicySlug?: string;
  /** One more name for the artifact configuration, beside `default`. */
  artifactConfigurationSlug?: string;
  /** Let a request name any artifact configuration slug. Each stands for the one configuration. */
  acceptsAnyConfigurationSlug?: boolean;
  /** The artifact configuration's XML. Without it, every file is signed by its kind. */
  artifactConfiguration?: string;
  /** Rules that are checked when a request is submitted. */
  originRules?: SandboxOriginRules;
  /** Hold each request until it is approved or denied, or for this many milliseconds. */
  approval?: 'manual' | number;
  /** How many milliseconds `Processing` lasts at least; 0 by default. */
  signingMs?: number;
  /** How every request ends, in place of `Completed`. */
  ending?: SandboxEnding;
  /** The yearly limits on unsigned bytes and on signatures; none by default. */
  quota?: { bytes?: number; signatures?: number };
  /** Answer 403 on the project, policy, configuration and organization routes. */
  restrictReads?: boolean;
  /** Where final states are posted, and the `Authorization` value to send. */
  webhook?: { url: string; authorization?: string };
  /** The origin of requests made through the connector. */
  github?: SandboxGitHub;
  /** Gets one line whenever a request is created, changes its state or causes a warning. */
  onEvent?: (message: string) => void;
  /** Is told where a result falls short of the service's, such as an MSI whose inside is unsigned. */
  onWarning?: (message: string) => void;
  /** Is told why a request ended as `ProcessingFailed`, before any client can see that state. */
  onFailure?: (failure: SandboxFailure) => void;
}

/** The origin that came with a request. */
export interface SandboxOrigin {
  /** The kind of source control, such as `git`. */
  sourceControl: string;
  /** The repository's address. */
  repositoryUrl: string;
  /** The short name of the branch or tag. */
  branch: string;
  /** The commit's id. */
  commit: string;
  /** The repository's web page. */
  webUrl?: string;
  /** The commit's web page. */
  commitWebUrl?: string;
  /** Whether anyone can read the repository. */
  isPublicRepository?: boolean;
  /** The build's web page. */
  buildUrl?: string;
  /** The file that defines the build. */
  buildSettingsFile?: { name: string; text: string };
}

/** A signing request, as it stood when it was listed. */
export interface SandboxRequest {
  /** The request's UUID. */
  id: string;
  /** The route by which it came. */
  via: 'api' | 'connector';
  /** The project, spelled as the sandbox spells it. */
  projectSlug: string;
  /** The policy, spelled as the sandbox spells it. */
  signingPolicySlug: string;
  /** The artifact configuration; `default` when the request named none. */
  artifactConfigurationSlug: string;
  /** The coarse state, such as `InProgress` or `Failed`. */
  status: string;
  /** The fine state, such as `Processing` or `MalwareDetected`. */
  workflowStatus: string;
  /** The description that was sent. */
  description?: string;
  /** The parameters that were sent. */
  parameters: Record<string, string>;
  /** The origin, when a trusted build system vouched for one. */
  origin?: SandboxOrigin;
  /** The cancellation timeout that was sent. */
  cancellationTimeoutInSeconds?: number;
  /** The artifact's file name. */
  fileName: string;
  /** The artifact, once the sandbox has it. */
  unsigned?: Uint8Array;
  /** The result, once the request is completed. */
  signed?: Uint8Array;
  /** Why it ended unsigned, as its web page says. */
  failureReason?: string;
}

/** A workflow artifact, as it stood when it was listed. */
export interface SandboxArtifact {
  /** The id that the upload returned. */
  id: number;
  /** Its name in the workflow run. */
  name: string;
  /** The stored bytes: a zip when `archived`, otherwise the file itself. */
  content: Uint8Array;
  /** It is false for a single file that was uploaded as it is. */
  archived: boolean;
  /** The end of its retention, when the upload set one. Nothing expires in the sandbox. */
  expiresAt?: Date;
  /** Whether it has been deleted since. */
  deleted: boolean;
}

/** A running sandbox. */
export interface Sandbox {
  /** The REST API's root, ending in `/Api`. */
  apiUrl: string;
  /** The GitHub connector's base address. */
  connectorUrl: string;
  /** The organization's UUID. */
  organizationId: string;
  /** The token for every call. */
  apiToken: string;
  /** The token that lets a submit carry an origin. */
  trustedBuildSystemToken: string;
  /** The one project. */
  projectSlug: string;
  /** The self-signed certificate of the RSA policies. */
  certificatePem: string;
  /** That certificate's SHA-1 hash, in capital hex. */
  thumbprint: string;
  /** The self-signed certificate of the authority that timestamps the signatures. */
  timestampCertificatePem: string;
  /** The OpenPGP public key of the RSA policies, armored. */
  gpgPublicKey: string;
  /** That key's fingerprint, in capital hex. */
  gpgFingerprint: string;
  /** The variables that point `@actions/artifact` here, for one job of the workflow run. */
  artifactStoreEnv(jobId?: string): { ACTIONS_RESULTS_URL: string; ACTIONS_RUNTIME_TOKEN: string };
  /** Every signing request, oldest first. */
  requests(): SandboxRequest[];
  /** Every uploaded workflow artifact, oldest first, deleted ones included. */
  artifacts(): SandboxArtifact[];
  /** Stores an artifact as if an earlier step had uploaded it, and returns its id. */
  addArtifact(name: string, content: Uint8Array, options: { archived: boolean }): number;
  /** Approves a request. Throws unless it is waiting for approval. */
  approve(id: string): void;
  /** Denies a request. Throws unless it is waiting for approval. */
  deny(id: string): void;
  /** Stops listening, and drops open connections and timers. */
  close(): Promise<void>;
}
