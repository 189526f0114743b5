/** The formats that can hold a signature. */
type FormatName = 'pe' | 'msi' | 'powershell' | 'cab' | 'catalog' | 'msix' | 'appx' | 'nuget' | 'opc' | 'apk' | 'jar' | 'rpm' | 'deb' | 'windows-script' | 'office-oxml' | 'office-binary' | 'oci' | 'xml' | 'json';
/** The kinds of signature that are files of their own. `in-toto` is a statement without one. */
type DetachedFormatName = 'cms' | 'smime' | 'openpgp' | 'dsse' | 'in-toto' | 'raw';
/** What a report calls a file. `zip` and `other` stand for files of no signature format. */
type SignatureFormat = FormatName | DetachedFormatName | 'zip' | 'other';
/**
 * `intact` says that the signature fits the content and the certificate's key. It does not say
 * that the signer is the expected one, or that any system trusts the certificate.
 */
type VerdictState = 'intact' | 'broken' | 'unsigned' | 'not-checked';
interface SignatureDetails {
    /** The certificate's common name, or its whole subject if it has none. In OpenPGP, a user ID. */
    signer: string;
    /** The issuer's common name, or its whole name if it has none. */
    issuer: string;
    /**
     * SHA-1 of the certificate in capital hex, as Windows shows it. Without a certificate, both
     * thumbprints are of the public key, which makes this one an OpenPGP key's fingerprint.
     */
    thumbprint: string;
    /** SHA-256 of the certificate in capital hex. */
    thumbprintSha256: string;
    /** In OpenPGP: the primary key's fingerprint, and then the subkey's if a subkey signed. */
    fingerprints?: string[];
    /** The digest of the content: `sha1`, `sha256`, `sha384` or `sha512`. */
    digest: string;
    /** The time that a timestamp attests, in ISO 8601, or null without one. */
    timestamp: string | null;
    selfSigned: boolean;
    /** The end of the certificate's validity, in ISO 8601. It is in the year 9999 if there is none. */
    validUntil: string;
    expired: boolean;
}

type LogLevel = 'debug' | 'info' | 'notice' | 'warning' | 'error';
type Stage = 'prepare' | 'submit' | 'wait' | 'download' | 'verify' | 'place' | 'upload';
/** What the core has to say. It prints nothing itself. */
type SignstepEvent = {
    type: 'log';
    level: LogLevel;
    message: string;
}
/** A stage has ended. With several requests, a stage is reported once for each. */
 | {
    type: 'stage';
    stage: Stage;
    startedAt: number;
    endedAt: number;
} | {
    type: 'progress';
    direction: 'upload' | 'download';
    name: string;
    bytes: number;
    totalBytes: number | undefined;
}
/** An attempt of a call has failed, and the call is about to be repeated. */
 | {
    type: 'retry';
    reason: string;
}
/** A call that makes a request has begun, or has ended. `at` is the time of day it began. */
 | {
    type: 'submitting';
    at: number;
    isUnderWay: boolean;
}
/** A signing request is known. `index` is its place among the requests of this call. */
 | {
    type: 'request';
    index: number;
    id: string;
    webLink: string | undefined;
    downloadUrl: string;
    /** Whether it is to be cancelled if this process gives up on it. */
    cancelIfAbandoned: boolean;
    /** Whether an earlier attempt of the workflow run made it. */
    reused: boolean;
} | {
    type: 'status';
    id: string;
    status: string;
    workflowStatus: string | undefined;
    final: boolean;
}
/** A request waits for approval, or is left running. `isNew` is false for an earlier attempt's. */
 | {
    type: 'approval';
    id: string;
    webLink: string | undefined;
    text: string;
    isNew: boolean;
}
/** The result of a reused request has failed verification, so another request takes its place. */
 | {
    type: 'rejected';
    id: string;
}
/** A scratch folder was made. It is removed at the end, unless the process is killed. */
 | {
    type: 'scratch';
    path: string;
};

type ErrorCode = 
/** An input is wrong. Nothing was sent. */
'usage'
/** A stated limit was passed. */
 | 'limit'
/** The service answered, and said no. */
 | 'refused'
/** The service could not be reached, or gave no usable answer in time. */
 | 'unavailable'
/** A call may or may not have taken effect, and was therefore not repeated. */
 | 'unclear'
/** The request ended in another status than Completed. */
 | 'not-completed' | 'timeout' | 'aborted'
/** What came back is damaged, incomplete or unsafe to unpack. */
 | 'bad-result' | 'verification'
/** A check found a mistake that would make a signing fail. */
 | 'check' | 'file-system'
/** The workflow artifact store failed. */
 | 'artifact'
/** The packager that `record`, `replay` or `package` runs has failed. */
 | 'command' | 'internal';
interface ErrorDetails {
    /** What to do about it. */
    hint?: string | undefined;
    requestId?: string | undefined;
    httpStatus?: number | undefined;
    cause?: unknown;
}
/** The one kind of error that signstep throws. */
declare class SignstepError extends Error {
    readonly name = "SignstepError";
    readonly code: ErrorCode;
    /** What to do about it. */
    hint: string | undefined;
    requestId: string | undefined;
    readonly httpStatus: number | undefined;
    constructor(code: ErrorCode, message: string, details?: ErrorDetails);
}

/** What signing did to a file. It is `unknown` where there is nothing to compare with. */
type Change = 'changed' | 'unchanged' | 'added' | 'unknown';

/** The kinds that `allow` and `fail-on` name. */
declare const PROBLEM_KINDS: readonly ["unsigned", "self-signed", "untrusted", "no-timestamp", "stale", "unusable", "replaced", "misconfigured", "other-commit", "unchecked"];
type ProblemKind = (typeof PROBLEM_KINDS)[number];

interface ReportedSignature extends SignatureDetails {
    /** Whether users' systems will accept the signer. It is null where trust does not apply. */
    trusted: boolean | null;
    /** The certificates' names, from the signer up to the root or as far as they were found. */
    chain: string[];
}
/** What is known of a file's signature. The signer's members are null unless it is `intact`. */
interface SignatureReport {
    state: VerdictState;
    format: SignatureFormat | null;
    /** Why it is `broken` or `not-checked`, or what an intact signature lacks. */
    reason: string | null;
    signer: string | null;
    issuer: string | null;
    /** SHA-1 of the certificate in capital hex. */
    thumbprint: string | null;
    digest: string | null;
    timestamp: string | null;
    selfSigned: boolean | null;
    /** Whether users' systems will accept the file. It is null where trust does not apply. */
    trusted: boolean | null;
    chain: string[];
    /** Every signature. The members above repeat the first. */
    signatures: ReportedSignature[];
    /** What signing did to the file. It is `unknown` where there was nothing to compare with. */
    change: Change;
    /** For a detached signature, the name of the file that it signs. */
    signs?: string;
    /** For a container whose inside was not checked, why not. */
    unopened?: string;
    /** For a container that was opened, the files in it that are or could be signed. */
    entries?: (SignatureReport & {
        name: string;
    })[];
}
interface FileReport extends SignatureReport {
    /** The absolute path. */
    path: string;
    size: number;
    sha256: string;
}
interface VerificationResult {
    /** Whether every file is validly signed, and by an expected signer if any is named. */
    valid: boolean;
    /** A paragraph for each failure, and then the settings that would fix or accept them. */
    failures: string[];
    /** What does not make the files invalid, but needs attention. */
    warnings: string[];
    files: FileReport[];
}

/** A `workflowStatus` with which a request can end unsigned. */
type SandboxEnding = 'ProcessingFailed' | 'MalwareScanFailed' | 'MalwareDetected' | 'ArtifactRetrievalFailed' | 'Denied' | 'Canceled';
/** What every signing policy demands of a request's origin. */
interface SandboxOriginRules {
    /** The repositories that may submit. Case and a `.git` suffix do not matter. */
    repositoryUrls?: readonly string[];
    /** The branches and tags that may submit. `*` stands for any text, `/` included. */
    allowedBranches?: readonly string[];
    /** Refuse requests without the build system's token. By default, on when either list is given. */
    requireTrustedBuildSystem?: boolean;
}
/** What the connector would learn from GitHub. */
interface SandboxGitHub {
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
interface SandboxFailure {
    /** The request's UUID. */
    requestId: string;
    /** The reason, as the request's web page gives it. */
    reason: string;
    /** True when a limit of the sandbox is the cause, and not the artifact or its configuration. */
    isUnsupported: boolean;
}
/** How the sandbox is set up, and how it treats requests. */
interface SandboxOptions {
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
    quota?: {
        bytes?: number;
        signatures?: number;
    };
    /** Answer 403 on the project, policy, configuration and organization routes. */
    restrictReads?: boolean;
    /** Where final states are posted, and the `Authorization` value to send. */
    webhook?: {
        url: string;
        authorization?: string;
    };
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
interface SandboxOrigin {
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
    buildSettingsFile?: {
        name: string;
        text: string;
    };
}
/** A signing request, as it stood when it was listed. */
interface SandboxRequest {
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
interface SandboxArtifact {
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
interface Sandbox {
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
    artifactStoreEnv(jobId?: string): {
        ACTIONS_RESULTS_URL: string;
        ACTIONS_RUNTIME_TOKEN: string;
    };
    /** Every signing request, oldest first. */
    requests(): SandboxRequest[];
    /** Every uploaded workflow artifact, oldest first, deleted ones included. */
    artifacts(): SandboxArtifact[];
    /** Stores an artifact as if an earlier step had uploaded it, and returns its id. */
    addArtifact(name: string, content: Uint8Array, options: {
        archived: boolean;
    }): number;
    /** Approves a request. Throws unless it is waiting for approval. */
    approve(id: string): void;
    /** Denies a request. Throws unless it is waiting for approval. */
    deny(id: string): void;
    /** Stops listening, and drops open connections and timers. */
    close(): Promise<void>;
}

/** What projects, policies, configurations, certificates and build systems are called. */
interface Named {
    name: string;
    slug: string;
    description?: string | null;
}
/** A user or a group, as other objects refer to it. */
interface Participant {
    id: string;
    name: string;
    type: 'InteractiveUser' | 'CIUser' | 'Group';
    identity?: string | null;
    isDirectorySynchronized: boolean;
    link: string;
}
type SigningPurpose = 'TestSigning' | 'ReleaseSigning';
/** How a certificate or a chain is encoded. A chain in DER is a PKCS #7 file. */
type CertificateFormat = 'der' | 'pem';
/**
 * What an edit changes. A member that is left out keeps its value, at every depth. A list
 * replaces the whole list, and `null` removes an optional member.
 */
type Changes<T> = {
    [K in keyof T]?: (NonNullable<T[K]> extends readonly unknown[] ? T[K] : Changes<T[K]>) | (undefined extends T[K] ? null : never) | undefined;
};
/** `Key` is what names one object, such as its slug. */
interface Activation<Key extends string[]> {
    activate(...key: Key): Promise<void>;
    deactivate(...key: Key): Promise<void>;
}
/** What projects, certificates, users, groups and build systems all offer. `key` is a slug or an id. */
interface Collection<Listed, Whole, Settings> extends Activation<[key: string]> {
    list(): Promise<Listed[]>;
    get(key: string): Promise<Whole>;
    edit(key: string, changes: Changes<Settings>): Promise<void>;
}
/** Certificates, policies and requests all offer the same three files. */
interface KeyFiles<Key extends string[]> {
    /** Without `format`, the service chooses between DER and PEM. */
    x509Certificate(...key: [...Key, format?: CertificateFormat]): Promise<Uint8Array>;
    x509Chain(...key: [...Key, format?: CertificateFormat]): Promise<Uint8Array>;
    gpgPublicKey(...key: Key): Promise<Uint8Array>;
}

type KeyAlgorithm = `Rsa${2048 | 3072 | 4096 | 8192}` | `EcdsaNist${256 | 384 | 521}` | `EcdsaBrainpoolP${256 | 384 | 512}r1` | `Mldsa${44 | 65 | 87}`;
interface CertificateSettings extends Named {
    purpose?: SigningPurpose;
}
interface Certificate extends CertificateSettings {
    certificateId: string;
    type: 'X509' | 'GpgKey';
    status: 'Valid' | 'CsrPending' | 'Inactive' | 'Expired' | 'PrivateKeyDeleted';
    keyStoreId: string;
    keyStoreKeyId?: string | null;
    keyAlgorithm?: KeyAlgorithm;
    keyAlgorithmGroup: 'Rsa' | 'Ecdsa' | 'Mldsa';
    x509CertificateData?: X509Data | null;
    gpgKeyData?: GpgKeyData | null;
}
interface X509Data {
    creationMethod: 'SelfSigned' | 'Csr' | 'PfxImport' | 'ImportedWithExistingKeyPair';
    subjectName: string;
    subjectNameParts: {
        commonName: string;
    } & Record<string, string | null | undefined>;
    validFrom?: string | null;
    validTo?: string | null;
    x509CertificateLink: string;
    /** Lists leave out this member and those after it. */
    x509CertificateAdditionalFields?: X509Fields | null;
    x509CertificateChain?: (X509Fields & {
        subjectName: string;
    })[] | null;
    x509CertificateChainLink?: string | null;
}
interface X509Fields {
    issuer?: string | null;
    serialNumber?: string | null;
    sha1Thumbprint?: string | null;
    keyUsages?: string | null;
    keyUsagesCritical?: boolean | null;
    enhancedKeyUsages?: string[] | null;
    enhancedKeyUsagesCritical?: boolean | null;
}
interface GpgKeyData {
    userId: string;
    keyId: string;
    fingerprint: string;
    keyFlags: string;
    keyVersion: number;
    creationTime: string;
    expirationTime?: string | null;
    gpgPublicKeyLink: string;
}
interface NewCsrCertificate extends CertificateSettings {
    keyStoreId: string;
    keyAlgorithm?: KeyAlgorithm;
    /** A distinguished name, such as `CN=Example`. */
    x509Subject: string;
}
interface NewSelfSignedCertificate extends NewCsrCertificate {
    /** In ISO 8601, as is `validTo`. */
    validFrom: string;
    validTo: string;
}
interface ImportedCertificate extends CertificateSettings {
    keyStoreId: string;
    /** The key pair, which is already in the key store. */
    keyStoreKeyId: string;
    /** The certificate, as text. */
    x509Certificate: string;
}
interface Certificates extends Collection<Certificate, Certificate, CertificateSettings>, KeyFiles<[slug: string]> {
    createSelfSigned(certificate: NewSelfSignedCertificate): Promise<void>;
    /** Continue with `csr`, and give what the authority issues to `upload`. */
    createCsrBased(certificate: NewCsrCertificate): Promise<void>;
    importWithExistingKeyPair(certificate: ImportedCertificate): Promise<void>;
    /** The certificate signing request. */
    csr(slug: string): Promise<Uint8Array>;
    /** Uploads an X.509 certificate for the key. */
    upload(slug: string, file: {
        fileName: string;
        content: Uint8Array;
    }): Promise<void>;
    deletePrivateKey(slug: string): Promise<void>;
}

interface Quota {
    currentlyUsed: number;
    /** Left out or null where the service states no limit. */
    quota?: number | null;
}
interface Organization {
    name: string;
    subscriptionType: string;
    quotas: {
        yearlyMaxSizeOfArtifactsInBytes: Quota;
        yearlyMaxNumberOfIndividualSignatures: Quota;
        /** The dates between which the yearly quotas count. */
        quotaPeriodStart: string;
        quotaPeriodEnd: string;
        maxNumberOfActiveInteractiveUsers: Quota;
        maxNumberOfActiveProjects: Quota;
        maxNumberOfCertificates: Record<string, Quota>;
        releaseArtifactRetentionTime?: string | null;
        testArtifactRetentionTime?: string | null;
    };
}
interface SystemInfo {
    applicationVersion: string;
    /** The address of the service's site. */
    webBaseUrl: string;
}
interface AuditEvent {
    metadata: {
        eventName: string;
        eventVersion: number;
        timestamp: string;
        organizationId: string;
        entityId: string;
        actor: {
            type: 'User' | 'System' | 'Operator';
            id?: string | null;
            name?: string | null;
            identity?: string | null;
        };
    };
    entityMetadata: Record<string, unknown>;
    data: Record<string, unknown>;
}
/** Where in the log to start. */
interface AuditStart {
    /** A `Date`, or a time in ISO 8601. */
    startTime?: Date | string | undefined;
    cursor?: string | undefined;
}
interface AuditLog {
    events(start?: AuditStart): AsyncIterable<AuditEvent>;
    signingRequestEvents(start?: AuditStart): AsyncIterable<AuditEvent>;
}
interface TrustedBuildSystem extends Named {
    type: 'Custom' | 'Predefined';
    status: 'Active' | 'Inactive';
}
interface CustomBuildSystem extends Named {
    /** In Base64. */
    trustedBuildSystemTokenHash?: string;
}
interface PredefinedBuildSystem extends Partial<Named> {
    predefinedTrustedBuildSystemConfigurationId: string;
}
interface TrustedBuildSystems extends Collection<TrustedBuildSystem, TrustedBuildSystem, Named> {
    addCustom(system: CustomBuildSystem): Promise<void>;
    addPredefined(system: PredefinedBuildSystem): Promise<void>;
    /** Gives a custom system a new token, and returns it. */
    regenerateToken(slug: string): Promise<string>;
}
interface User {
    userId: string;
    name: string;
    /** Such as `RegularUser` or `GlobalAdministrator`. */
    role: string;
    status: 'Active' | 'Inactive';
    isDirectorySynchronized: boolean;
    notificationEmailAddress: {
        confirmedEmail?: string | null;
        unconfirmedEmail?: string | null;
    };
    /** Of a CI user. */
    description?: string | null;
    /** Of an interactive user, as are the next two. */
    identity?: string | null;
    accountEmailAddress?: string | null;
    isInvitationPending?: boolean | null;
}
interface CurrentUser extends User {
    userType: 'InteractiveUser' | 'CIUser';
}
/** The users of one kind. */
interface UsersOfKind<Settings> extends Collection<Participant, User, Settings> {
    /** The token's user, who must be of this kind. */
    me(): Promise<User>;
    /** Gives the user a new API token, and returns it. */
    regenerateApiToken(id: string): Promise<string>;
}
interface Users {
    /** The token's user, of either kind. */
    me(): Promise<CurrentUser>;
    ci: UsersOfKind<{
        name: string;
        description?: string;
    }>;
    interactive: UsersOfKind<{
        name: string;
    }> & {
        setDirectorySynchronized(id: string, isDirectorySynchronized: boolean): Promise<void>;
    };
}
interface GroupSettings {
    name: string;
    description?: string | null;
}
interface Group extends GroupSettings {
    userGroupId: string;
    status: 'Active' | 'Inactive';
    members: Participant[];
    isDirectorySynchronized: boolean;
}
interface Groups extends Collection<Participant, Group, GroupSettings> {
    /** Replaces the whole list of members. */
    changeMembers(id: string, memberIds: readonly string[]): Promise<void>;
    /** Adds and removes members, and keeps the others. */
    modifyMembers(id: string, changes: {
        memberIdsToAdd?: readonly string[];
        memberIdsToRemove?: readonly string[];
    }): Promise<void>;
    setDirectorySynchronized(id: string, isDirectorySynchronized: boolean): Promise<void>;
}

interface RequestStatus {
    /** Only `Completed` is success. The service may add values. */
    status: string;
    workflowStatus: string | undefined;
    isFinalStatus: boolean;
    webLink: string | undefined;
    /** The service has no artifact yet, and expects one from us. */
    waitsForUpload: boolean;
    /** Whether the service has fetched the workflow artifact. Only the connector says. */
    hasFetchedArtifact: boolean | undefined;
}
/** Where a build came from. It counts only beside a trusted build system token. */
interface Origin {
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
interface Submission {
    projectSlug: string;
    signingPolicySlug: string;
    artifactConfigurationSlug?: string | undefined;
    description?: string | undefined;
    parameters?: Readonly<Record<string, string>> | undefined;
    origin?: Origin | undefined;
    /** The service cancels the request if it is not final by then. */
    cancellationTimeoutInSeconds?: number | undefined;
}
interface CreatedRequest {
    signingRequestId: string;
    /** The request's page. */
    webLink: string | undefined;
}
/** A file that the service fetches itself. */
interface ArtifactLink {
    url: string;
    fileName: string;
    sha256Hash: string;
    httpHeaders?: Readonly<Record<string, string>> | undefined;
}
interface Resubmission {
    originalSigningRequestId: string;
    signingPolicySlug: string;
    description?: string | undefined;
    cancellationTimeoutInSeconds?: number | undefined;
}
/** A request that waits for its artifact. */
interface PendingUpload extends CreatedRequest {
    uploadLink: string;
}
interface HashSigningRequest {
    projectSlug: string;
    signingPolicySlug: string;
    artifactConfigurationSlug?: string | undefined;
    description?: string | undefined;
    hashSigningData: {
        /** The public key, in Base64. */
        hash: string;
        metadata?: {
            sourceProcess: SourceProcess;
        };
    } & ({
        signatureAlgorithm: 'Rsa';
        rsaOptions: {
            paddingMode: 'Pkcs1' | 'Pss';
        } & ({
            hashAlgorithmName: 'Sha1' | 'Sha256' | 'Sha384' | 'Sha512';
        } | {
            hashAlgorithmOid: string;
        });
    } | {
        signatureAlgorithm: 'Ecdsa';
        ecdsaOptions: {
            signatureFormat: 'Ieee' | 'Asn1';
        };
    });
}
/** Who asked for a signature. The service keeps and shows it, so it must hold no secret. */
interface SourceProcess {
    commandLine?: string;
    user?: string;
    operatingSystem?: {
        type: string;
        version: string;
        architecture: string;
    };
}
interface HashSigningResponse {
    signingRequestId: string;
    webLink: string | undefined;
    /** In Base64. */
    signature: string;
}
/** A policy that the token's user may submit to, with its key. */
interface SubmittablePolicy {
    projectSlug: string;
    signingPolicySlug: string;
    signingPolicyId?: string | null | undefined;
    keyType?: string | null | undefined;
    keySizeInBits?: number | null | undefined;
    /** The X.509 certificate, in Base64. */
    certificateBytes?: string | null | undefined;
    /** The public key, in Base64. */
    publicKeyBytes?: string | null | undefined;
    rsaParameters?: {
        modulus: string;
        publicExponent: string;
    } | null | undefined;
}

interface ProjectSummary extends Named {
    status: 'Valid' | 'Inactive' | 'Invalid';
    signingPolicies: Pick<PolicyInProject, keyof Named | 'status'>[];
}
interface Project extends ProjectSummary {
    repositoryUrls?: string[] | null;
    artifactConfigurations: ArtifactConfiguration[];
    signingPolicies: PolicyInProject[];
    trustedBuildSystemLinks: (TrustedBuildSystem & {
        link: string;
    })[];
    readers: Participant[];
    configurators: Participant[];
}
interface ProjectSettings extends Named {
    /** Of users or groups, as are `configuratorIds`. */
    readerIds?: readonly string[];
    configuratorIds?: readonly string[];
    repositoryUrls?: readonly string[];
}
interface NewProject extends ProjectSettings {
    /** The project's first artifact configuration. */
    artifactConfigurationXml: string;
}
interface Projects extends Collection<ProjectSummary, Project, ProjectSettings> {
    create(project: NewProject): Promise<void>;
    setDefaultArtifactConfiguration(slug: string, artifactConfigurationSlug: string): Promise<void>;
    trustedBuildSystemLinks(slug: string): Promise<Project['trustedBuildSystemLinks']>;
    linkTrustedBuildSystem(slug: string, trustedBuildSystemSlug: string): Promise<void>;
}
interface ArtifactConfiguration extends Named {
    status: 'Valid' | 'Pending' | 'Invalid' | 'Inactive';
    /** Whether a request that names no configuration gets this one. */
    isDefault: boolean;
    artifactConfigurationXmlLink: string;
}
interface NewArtifactConfiguration extends Named {
    artifactConfigurationXml: string;
}
/** `project` is the project's slug. */
interface ArtifactConfigurations extends Activation<[project: string, slug: string]> {
    list(project: string): Promise<ArtifactConfiguration[]>;
    xml(project: string, slug: string): Promise<string>;
    create(project: string, configuration: NewArtifactConfiguration): Promise<void>;
    edit(project: string, slug: string, changes: Changes<Named>): Promise<void>;
    editXml(project: string, slug: string, xml: string): Promise<void>;
}
interface OriginRules {
    verifyOriginPolicy: boolean;
    allowedBranchNames?: readonly string[] | null;
    allowedBuildDefinitions?: readonly string[] | null;
}
/** A pipeline policy that a signing policy applies. */
interface AppliedPipelinePolicy {
    id: string;
    name: string;
    slug: string;
    level: 'Log' | 'Enforce';
    type: 'Internal' | 'External';
    status: 'Active' | 'Inactive';
    /** Its rules, in YAML. A project's list of policies leaves them out. */
    definition?: string | null;
    link: string;
}
/** A signing policy as its project lists it. */
interface PolicyInProject extends Named {
    status: 'Valid' | 'Inactive' | 'Invalid';
    purpose?: SigningPurpose;
    submitters: Participant[];
    approvers: Participant[];
    /** 0 where no approval is needed. */
    numberOfRequiredApprovals: number;
    certificateLink: string;
    disableMalwareScanning: boolean;
    verifiesTrustedBuildSystem: boolean;
    verifiesOriginPolicy: boolean;
    pipelinePolicies: AppliedPipelinePolicy[];
}
interface Policy extends PolicyInProject {
    /** @deprecated Read `trustedBuildSystemVerification.pipelinePolicyVerification`. */
    pipelinePolicies: AppliedPipelinePolicy[];
    trustedBuildSystemVerification?: {
        requireTrustedBuildSystem: boolean;
        originPolicyVerification?: OriginRules | null;
        pipelinePolicyVerification?: {
            pipelinePolicies: AppliedPipelinePolicy[];
        } | null;
    } | null;
}
/** A signing policy as it is written. */
interface PolicySettings extends Named {
    certificateSlug: string;
    purpose?: SigningPurpose;
    /** Of users or groups, as are `approverIds`. */
    submitterIds: readonly string[];
    /** Left out for a policy that needs no approval. */
    approval?: {
        approverIds: readonly string[];
        numberOfRequiredApprovals: number;
    };
    trustedBuildSystemVerification?: {
        requireTrustedBuildSystem: boolean;
        originPolicyVerification?: OriginRules;
        pipelinePolicyVerification?: {
            pipelinePolicies: readonly {
                pipelinePolicySlug: string;
                level: 'Log' | 'Enforce';
            }[];
        };
    };
    disableMalwareScanning: boolean;
}
/** `project` is the project's slug. */
interface Policies extends Activation<[project: string, slug: string]>, KeyFiles<[project: string, slug: string]> {
    /** The policies that the token's user may submit to, with their keys. */
    mine(filter?: {
        projectSlug?: string | undefined;
        signingPolicySlug?: string | undefined;
    }): Promise<SubmittablePolicy[]>;
    get(project: string, slug: string): Promise<Policy>;
    create(project: string, policy: PolicySettings): Promise<void>;
    /** `approval: null` ends the need for approval. */
    edit(project: string, slug: string, changes: Changes<PolicySettings>): Promise<void>;
    certificate(project: string, slug: string): Promise<Certificate>;
}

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
interface SigningRequestSummary extends RequestFacts {
    certificateId: string;
    certificateSlug: string;
    certificateName: string;
    submittedAt: string;
    submittedById: string;
    submittedByName: string;
    submittedByIdentity?: string | null;
    signingRequestDetailsLink: string;
}
interface SigningRequest extends RequestFacts {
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
            buildSettingsFile?: {
                fileName: string;
                downloadLink: string;
            } | null;
        };
    } | null;
}
interface RequestFilter {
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
type ArtifactFile = {
    path: string;
    fileName?: string | undefined;
} | {
    content: Uint8Array;
    fileName: string;
};
interface SavedArtifact {
    path: string;
    size: number;
    /** The service's name for the file. It is not safe to use as a path. */
    fileName: string | undefined;
}
/** One call each: none of these waits for a request to end, or verifies a result. */
interface Requests extends KeyFiles<[id: string]> {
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
}

interface ClientOptions {
    apiToken: string;
    organizationId: string;
    /** The vendor's by default. With or without a trailing `/v1`. */
    apiUrl?: string | undefined;
    /** Sent only with the calls that create a signing request. */
    trustedBuildSystemToken?: string | undefined;
    /** Stops every call of this client. */
    signal?: AbortSignal | undefined;
    /** Receives retries, and the progress of uploads and downloads. */
    onEvent?: ((event: SignstepEvent) => void) | undefined;
    /** How long one call is retried, in total: 600 by default, 0 for one attempt. */
    retrySeconds?: number | undefined;
}
/** The REST API of one organization. Every failure is a `SignstepError`. */
interface SignPathClient {
    requests: Requests;
    projects: Projects;
    artifactConfigurations: ArtifactConfigurations;
    policies: Policies;
    certificates: Certificates;
    users: Users;
    groups: Groups;
    trustedBuildSystems: TrustedBuildSystems;
    organization: {
        get(): Promise<Organization>;
    };
    auditLog: AuditLog;
    system: {
        info(): Promise<SystemInfo>;
    };
    /**
     * Any other route. `path` starts below the organization (`PipelinePolicies`), or at the version
     * (`v1-pre/{organizationId}/AuditLog/Events`), or is a link that the service returned.
     */
    request(method: string, path: string, options?: {
        json?: unknown;
    }): Promise<RawResponse>;
}
declare function createClient(options: ClientOptions): SignPathClient;
interface RawResponse {
    status: number;
    /** The `Location` header, where there is one. */
    location: string | undefined;
    body: Uint8Array;
    /** The body, parsed, if it is JSON. */
    json: unknown;
}

/** A call that a webhook receiver got. */
interface WebhookCall {
    /** A plain record, as Node gives it, or anything with `get`, such as `Headers`. */
    headers: Readonly<Record<string, string | readonly string[] | undefined>> | {
        get(name: string): string | null | undefined;
    };
    /** The body as it arrived, not yet parsed. */
    body: string | Uint8Array;
}
interface WebhookNotification {
    organizationId: string;
    signingRequestId: string;
    /** `Completed`, `Failed`, `Denied` or `Canceled`. */
    status: string;
}
/**
 * Checks a webhook call against the header value that the project's webhook is configured with,
 * scheme word included, and reads it. The body is not signed: read the request's status before
 * acting on it. Where the call is at fault, the error's `httpStatus` is the one to answer with.
 */
declare function parseWebhook({ headers, body }: WebhookCall, expectedAuthorization: string | undefined): WebhookNotification;

interface RequestReport {
    id: string;
    webLink: string | undefined;
    downloadUrl: string;
    /** The last status that was read. */
    status: string | undefined;
}
interface SigningResult {
    /** Whether signed files are in place. */
    signed: boolean;
    /** Whether every request came from an earlier attempt of the workflow run. */
    reused?: boolean;
    requests: RequestReport[];
    /** The files of the result, those that `already-signed` left out included. */
    files: FileReport[];
    /** The folder that the names of `files` start from. */
    root?: string;
    /** The files that `refresh` brought up to date, and the one that `checksums` wrote. */
    refreshed: string[];
}

/** The result of one check that is made before signing. */
interface Finding {
    /** It is `error` only where a signing would certainly fail, and `unchecked` where nobody can tell. */
    level: 'error' | 'warning' | 'unchecked' | 'ok';
    message: string;
    fix?: string | undefined;
    /** A preformatted block, such as a tree of files or XML. */
    detail?: string | undefined;
}
interface CheckResult {
    /** It is false where a signing would certainly fail. */
    ok: boolean;
    findings: Finding[];
}

type Optional<T> = {
    [Name in keyof T]?: T[Name] | undefined;
};
type List = string | readonly string[];
/** Seconds, or text such as `90s`, `10m` or `2h`. */
type Time = number | string;
type CallOptions = Optional<{
    /** Stops the work. A request that it was waiting for is cancelled. */
    signal: AbortSignal;
    /** Receives log lines, progress, requests and their status. It must not throw. */
    onEvent: (event: SignstepEvent) => void;
    /** Where relative paths start. The process's own folder by default. */
    cwd: string;
}>;
type ServiceOptions = Optional<{
    apiToken: string;
    organizationId: string;
    /** With it, a request carries `origin`. */
    trustedBuildSystemToken: string;
    apiUrl: string;
    /** `sandbox` needs no account, and signs with a throwaway certificate. */
    via: 'api' | 'sandbox';
    serviceUnavailableTimeoutInSeconds: Time;
}>;
type PolicyOptions = Optional<{
    projectSlug: string;
    signingPolicySlug: string;
    artifactConfigurationSlug: string;
    description: string;
}>;
type ResultOptions = Optional<{
    waitForCompletion: boolean;
    waitForCompletionTimeoutInSeconds: Time;
    downloadSignedArtifactTimeoutInSeconds: Time;
    cancelAbandoned: boolean;
    /** A chat's incoming webhook, which is told when a request waits for approval. */
    notifyUrl: string;
    outputArtifactDirectory: string;
    skipDecompress: boolean;
    verify: boolean;
    expectedSigner: List;
    publicKey: string;
    trustedRoots: string;
    /** Each is a kind, or `kind: glob`. */
    allow: List;
    failOn: ProblemKind | readonly ProblemKind[];
    refresh: List;
    checksums: string;
    tauriPrivateKey: string;
    tauriPrivateKeyPassword: string;
    /** Set it to `true` to go on with an earlier attempt's request in a CI run. */
    reuseRequest: boolean;
}>;
type SignOptions = CallOptions & ServiceOptions & PolicyOptions & ResultOptions & Optional<{
    /** Paths, folders or globs. One that starts with `!` excludes. */
    files: List;
    root: string;
    archive: boolean;
    alreadySigned: 'sign' | 'skip';
    /** In place of `files`: the service fetches the file itself. */
    artifactUrl: string;
    artifactSha256: string;
    artifactConfigurationFile: string;
    parameters: Readonly<Record<string, string>>;
    origin: Origin;
}>;
type CollectOptions = CallOptions & ServiceOptions & ResultOptions & Pick<SignOptions, 'files' | 'root' | 'archive' | 'alreadySigned'> & {
    /** Ids or web links. With the `files` that were sent, these are signed in place. */
    signingRequestId: List;
};
type ResubmitOptions = CallOptions & ServiceOptions & PolicyOptions & ResultOptions & {
    resubmitRequestId: string;
    signingPolicySlug: string;
};
type VerifyOptions = CallOptions & {
    files: List;
} & Pick<ResultOptions, 'expectedSigner' | 'publicKey' | 'trustedRoots' | 'allow' | 'failOn'> & Optional<{
    ignoreUnsignable: boolean;
}>;
type HashOptions = CallOptions & ServiceOptions & PolicyOptions & Optional<{
    /** `sha1`, `sha256` (the default), `sha384` or `sha512`, or the OID of one. */
    hashAlgorithm: string;
    rsaPadding: 'pkcs1' | 'pss';
    /** The encoding of an ECDSA signature. */
    signatureFormat: 'asn1' | 'ieee';
    verify: boolean;
    expectedSigner: List;
}>;
type SignHashOptions = HashOptions & {
    hash: Uint8Array;
};
type SignFileHashesOptions = HashOptions & {
    files: List;
} & Optional<{
    root: string;
    outputArtifactDirectory: string;
}>;

interface DeferOption {
    /** After `mode: setup`: queue the files for `flush` or the next `sign`, and return at once. */
    defer?: boolean | undefined;
}
/**
 * Submits files, waits, verifies the result and puts it in place: all files or none. After `mode:
 * setup`, a call without `apiToken` hands its files to the helper.
 */
declare function sign({ defer, ...options }: SignOptions & DeferOption): Promise<SigningResult>;
/** After `mode: setup`: signs the deferred files in one request, and puts them in place. */
declare function flush(options?: CallOptions): Promise<SigningResult>;
/** Waits for earlier requests, and puts their results in `outputArtifactDirectory`. */
declare function collect(options: CollectOptions): Promise<SigningResult>;
/** Signs an earlier request's artifact under another policy. */
declare function resubmit(options: ResubmitOptions): Promise<SigningResult>;
/** Looks for what would make `sign` fail with the same options, and signs nothing. */
declare function check(options: SignOptions): Promise<CheckResult>;
/** Checks the signatures of files, with no token and no network. Read `valid` in the result. */
declare function verify(options: VerifyOptions): Promise<VerificationResult>;
/** Signs each file's hash, and writes the signature to `<file>.sig`. */
declare function signFileHashes(options: SignFileHashesOptions): Promise<SigningResult>;
interface HashSignature {
    signature: Uint8Array;
    request: RequestReport;
}
/** Signs a hash that the caller has made, and verifies the signature with the policy's key. */
declare function signHash({ hash, ...options }: SignHashOptions): Promise<HashSignature>;
/** Starts a stand-in for the service on 127.0.0.1. It signs with a throwaway certificate. */
declare function startSandbox(options?: SandboxOptions): Promise<Sandbox>;

export { SignstepError, check, collect, createClient, flush, parseWebhook, resubmit, sign, signFileHashes, signHash, startSandbox, verify };
export type { AuditEvent, CallOptions, Certificate, CheckResult, ClientOptions, CollectOptions, DeferOption, ErrorCode, FileReport, Finding, HashOptions, HashSignature, Organization, Origin, Policy, PolicyOptions, ProblemKind, Project, RequestReport, RequestStatus, ResubmitOptions, ResultOptions, Sandbox, SandboxOptions, ServiceOptions, SignFileHashesOptions, SignHashOptions, SignOptions, SignPathClient, ReportedSignature as Signature, SignatureReport, SigningRequest, SigningRequestSummary, SigningResult, SignstepEvent, Submission, VerificationResult, VerifyOptions, WebhookCall, WebhookNotification };
