import type { CheckResult } from '../preflight/finding.js';
import type { RequestReport, SigningResult } from '../signing/result.js';
import type { VerificationResult } from '../verify/file-report.js';
import type * as Options from './options.js';
export interface DeferOption {
    /** After `mode: setup`: queue the files for `flush` or the next `sign`, and return at once. */
    defer?: boolean | undefined;
}
/**
 * Submits files, waits, verifies the result and puts it in place: all files or none.
 * After `mode: setup`, a call without `apiToken` hands its files to the helper.
 */
export declare function sign({ defer, ...options }: Options.SignOptions & DeferOption): Promise<SigningResult>;
/** After `mode: setup`: signs the deferred files in one request, and puts them in place. */
export declare function flush(options?: Options.CallOptions): Promise<SigningResult>;
/** Waits for earlier requests, and puts their results in `outputArtifactDirectory`. */
export declare function collect(options: Options.CollectOptions): Promise<SigningResult>;
/** Signs an earlier request's artifact under another policy. */
export declare function resubmit(options: Options.ResubmitOptions): Promise<SigningResult>;
/** Looks for what would make `sign` fail with the same options, and signs nothing. */
export declare function check(options: Options.SignOptions): Promise<CheckResult>;
/** Checks the signatures of files, with no token and no network. Read `valid` in the result. */
export declare function verify(options: Options.VerifyOptions): Promise<VerificationResult>;
/** Signs each file's hash, and writes the signature to `<file>.sig`. */
export declare function signFileHashes(options: Options.SignFileHashesOptions): Promise<SigningResult>;
export interface HashSignature {
    signature: Uint8Array;
    request: RequestReport;
}
/** Signs a hash that the caller has made, and verifies the signature with the policy's key. */
export declare function signHash({ hash, ...options }: Options.SignHashOptions): Promise<HashSignature>;
