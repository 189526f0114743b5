import type { Origin } from '../api/submission.js';
import { SignstepError, toSignstepError } from '../core/errors.js';
import { apiOf, onRoute, requireApi } from '../execute/connect.js';
import { execute, type Outcome } from '../execute/execute.js';
import type {
  CheckResult,
  RequestReport,
  SigningResult,
  VerificationResult,
} from '../signing/result.js';
import type * as Options from './options.js';
import { planCall } from './plan.js';

type Results = { [Each in Outcome as Each['kind']]: Each['result'] };
const MODES = { signing: 'sign', check: 'check', verification: 'verify' } as const;

async function call<Kind extends Outcome['kind']>(
  kind: Kind,
  { origin, ...options }: Options.CallOptions & { origin?: Origin | undefined },
  mode: string = MODES[kind],
): Promise<Results[Kind]> {
  const { plan, context } = planCall(options, { mode, 'if-no-token': 'fail' });
  if (
    origin &&
    'access' in plan &&
    plan.access.via === 'api' &&
    !plan.access.trustedBuildSystemToken
  ) {
    throw new SignstepError('usage', 'An origin can be sent only with trustedBuildSystemToken.');
  }
  return (await execute(plan, { origin: () => origin }, context)).result as Results[Kind];
}

/** Submits files, waits, verifies the result and puts it in place: all files or none. */
export function sign(options: Options.SignOptions): Promise<SigningResult> {
  return call('signing', options);
}

/** Waits for earlier requests, and puts their results in `outputArtifactDirectory`. */
export function collect(options: Options.CollectOptions): Promise<SigningResult> {
  return call('signing', options);
}

/** Signs an earlier request's artifact under another policy. */
export function resubmit(options: Options.ResubmitOptions): Promise<SigningResult> {
  return call('signing', options);
}

/** Looks for what would make `sign` fail with the same options, and signs nothing. */
export function check(options: Options.SignOptions): Promise<CheckResult> {
  return call('check', options);
}

/** Checks the signatures of files, with no token and no network. Read `valid` in the result. */
export function verify(options: Options.VerifyOptions): Promise<VerificationResult> {
  return call('verification', options);
}

/** Signs each file's hash, and writes the signature to `<file>.sig`. */
export function signFileHashes(options: Options.SignFileHashesOptions): Promise<SigningResult> {
  return call('signing', options, 'hash');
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
  try {
    // The plan wants a source, and this one is never read.
    const { plan, context } = planCall(options, {
      mode: 'hash',
      files: '-',
      'if-no-token': 'fail',
    });
    if (plan.mode !== 'hash') throw new SignstepError('internal', 'The plan is not for a hash.');
    const { checkHashLength, hashSigner } = await import('../hash-signing/signer.js');
    checkHashLength(hash, plan.job.digest);
    return await onRoute(plan.access, plan.job.submission, context, async (access) => {
      const signer = await hashSigner(plan.job, requireApi(apiOf(access, context)), context);
      return signer.sign(Buffer.from(hash), 0);
    });
  } catch (error) {
    throw toSignstepError(error);
  }
}
