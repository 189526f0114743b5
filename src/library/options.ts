// The library's view of src/signing/options/table.ts: the action's inputs in camel case.
import type { SignstepEvent } from '../base/context.js';
import type { ProblemKind } from '../inspect/index.js';
import type { Origin } from '../service/index.js';

type Optional<T> = { [Name in keyof T]?: T[Name] | undefined };
type List = string | readonly string[];
/** Seconds, or text such as `90s`, `10m` or `2h`. */
type Time = number | string;

export type CallOptions = Optional<{
  /** Stops the work. A request that it was waiting for is cancelled. */
  signal: AbortSignal;
  /** Receives log lines, progress, requests and their status. It must not throw. */
  onEvent: (event: SignstepEvent) => void;
  /** Where relative paths start. The process's own folder by default. */
  cwd: string;
}>;

export type ServiceOptions = Optional<{
  apiToken: string;
  organizationId: string;
  /** With it, a request carries `origin`. */
  trustedBuildSystemToken: string;
  apiUrl: string;
  /** `sandbox` needs no account, and signs with a throwaway certificate. */
  via: 'api' | 'sandbox';
  serviceUnavailableTimeoutInSeconds: Time;
}>;

export type PolicyOptions = Optional<{
  projectSlug: string;
  signingPolicySlug: string;
  artifactConfigurationSlug: string;
  description: string;
}>;

export type ResultOptions = Optional<{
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

export type SignOptions = CallOptions &
  ServiceOptions &
  PolicyOptions &
  ResultOptions &
  Optional<{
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

export type CollectOptions = CallOptions &
  ServiceOptions &
  ResultOptions &
  Pick<SignOptions, 'files' | 'root' | 'archive' | 'alreadySigned'> & {
    /** Ids or web links. With the `files` that were sent, these are signed in place. */
    signingRequestId: List;
  };

export type ResubmitOptions = CallOptions &
  ServiceOptions &
  PolicyOptions &
  ResultOptions & { resubmitRequestId: string; signingPolicySlug: string };

export type VerifyOptions = CallOptions & { files: List } & Pick<
    ResultOptions,
    'expectedSigner' | 'publicKey' | 'trustedRoots' | 'allow' | 'failOn'
  > &
  Optional<{ ignoreUnsignable: boolean }>;

export type HashOptions = CallOptions &
  ServiceOptions &
  PolicyOptions &
  Optional<{
    /** `sha1`, `sha256` (the default), `sha384` or `sha512`, or the OID of one. */
    hashAlgorithm: string;
    rsaPadding: 'pkcs1' | 'pss';
    /** The encoding of an ECDSA signature. */
    signatureFormat: 'asn1' | 'ieee';
    verify: boolean;
    expectedSigner: List;
  }>;

export type SignHashOptions = HashOptions & { hash: Uint8Array };

export type SignFileHashesOptions = HashOptions & { files: List } & Optional<{
    root: string;
    outputArtifactDirectory: string;
  }>;
