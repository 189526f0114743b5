import { SignstepError } from '../base/errors.js';
import type { CheckResult } from '../base/finding.js';
import type { VerificationResult } from '../inspect/index.js';
import {
  apiOf,
  checkHashLength,
  execute,
  hashSigner,
  onRoute,
  requireApi,
  type Operation,
  type Outcome,
  type RequestReport,
  type SigningResult,
} from '../signing/index.js';
import { call } from './call.js';
import { goesToHelper, useHelper } from './helper.js';
import type * as Options from './options.js';

type Results = { [Each in Outcome as Each['kind']]: Each['result'] };

function perform<Kind extends Outcome['kind']>(
  operation: Operation,
  options: Options.CallOptions,
): Promise<Results[Kind]> {
  return call(operation, options, async ({ plan, host, context }) => {
    const outcome = await execute(plan, host, context);
    return outcome.result as Results[Kind];
  });
}

export interface DeferOption {
  /** After `mode: setup`: queue the files for `flush` or the next `sign`, and return at once. */
  defer?: boolean | undefined;
}

/**
 * Submits files, waits, verifies the result and puts it in place: all files or none.
 * After `mode: setup`, a call without `apiToken` hands its files to the helper.
 */
export async function sign({
  defer,
  ...options
}: Options.SignOptions & DeferOption): Promise<SigningResult> {
  const command = defer ? 'defer' : 'sign';
  if (goesToHelper(command, options)) return useHelper(command, options);
  return perform<'signing'>('sign', options);
}

/** After `mode: setup`: signs the deferred files in one request, and puts them in place. */
export function flush(options: Options.CallOptions = {}): Promise<SigningResult> {
  return useHelper('flush', options);
}

/** Waits for earlier requests, and puts their results in `outputArtifactDirectory`. */
export function collect(options: Options.CollectOptions): Promise<SigningResult> {
  return perform<'signing'>('collect', options);
}

/** Signs an earlier request's artifact under another policy. */
export function resubmit(options: Options.ResubmitOptions): Promise<SigningResult> {
  return perform<'signing'>('resubmit', options);
}

/** Looks for what would make `sign` fail with the same options, and signs nothing. */
export function check(options: Options.SignOptions): Promise<CheckResult> {
  return perform<'check'>('check', options);
}

/** Checks the signatures of files, with no token and no network. Read `valid` in the result. */
export function verify(options: Options.VerifyOptions): Promise<VerificationResult> {
  return perform<'verification'>('verify', options);
}

/** Signs each file's hash, and writes the signature to `<file>.sig`. */
export function signFileHashes(options: Options.SignFileHashesOptions): Promise<SigningResult> {
  return perform<'signing'>('hash', options);
}

export interface HashSignature {
  signature: Uint8Array;
  request: RequestReport;
}

/** Signs a hash that the caller has made, and verifies the signature with the policy's key. */
export async function signHash({
  hash,
  ...options
}: Options.SignHashOptions): Promise<HashSignature> {
  const forFiles = ['files', 'root', 'outputArtifactDirectory'].find(
    (name) => Reflect.get(options, name) !== undefined,
  );
  if (forFiles)
    throw new SignstepError('usage', `signHash() does not take the option ${forFiles}.`);
  // The plan wants a source, and this one is never read.
  const withSource = { ...options, files: '-' };
  return call('hash', withSource, ({ plan, context }) => {
    if (plan.mode !== 'hash') throw new SignstepError('internal', 'The plan is not for a hash.');
    checkHashLength(hash, plan.digest);
    return onRoute(plan.route, plan.submission, context, async (route) => {
      const signer = await hashSigner(plan, requireApi(apiOf(route, context)), context);
      return signer.sign(Buffer.from(hash), 0);
    });
  });
}
