import { tmpdir } from 'node:os';
import path from 'node:path';
import { createContext, type Context } from '../base/context.js';
import { SignstepError, toSignstepError } from '../base/errors.js';
import { withSpelling } from '../base/spelling.js';
import { readRun } from '../ci/index.js';
import type { VerificationResult } from '../inspect/index.js';
import type { Sandbox, SandboxOptions } from '../sandbox/index.js';
import type { Origin } from '../service/index.js';
import {
  createApi,
  forwardCall,
  checkHashLength,
  execute,
  getFunctionName,
  GivenOptions,
  createHashSigner,
  isAccepted,
  isForHelper,
  isOffered,
  makePlan,
  withRoute,
  OPTION_NAMES,
  requireApi,
  getSpec,
  getSpelling,
  type CheckResult,
  type HelperCall,
  type Host,
  type Operation,
  type Outcome,
  type Plan,
  type RequestReport,
  type SigningResult,
} from '../signing/index.js';
import type * as Options from './options.js';

type Results = { [Each in Outcome as Each['kind']]: Each['result'] };

function runOperation<Kind extends Outcome['kind']>(
  operation: Operation,
  options: Options.CallOptions,
): Promise<Results[Kind]> {
  return withPlan(operation, options, async (plan, host, context) => {
    const outcome = await execute(plan, host, context);
    return outcome.result as Results[Kind];
  });
}

export interface DeferOption {
  /** After `mode: setup`: queue the files for `flush` or the next `sign`, and return at once. */
  defer?: boolean | undefined;
}

/**
 * Submits files, waits, verifies the result and puts it in place: all files or none. After `mode:
 * setup`, a call without `apiToken` hands its files to the helper.
 */
export async function sign({
  defer,
  ...options
}: Options.SignOptions & DeferOption): Promise<SigningResult> {
  const command = defer ? 'defer' : 'sign';
  if (isForHelper(process.env, { command, front: 'library', options }))
    return sendToHelper(command, options);
  return runOperation<'signing'>('sign', options);
}

/** After `mode: setup`: signs the deferred files in one request, and puts them in place. */
export function flush(options: Options.CallOptions = {}): Promise<SigningResult> {
  return sendToHelper('flush', options);
}

/** Waits for earlier requests, and puts their results in `outputArtifactDirectory`. */
export function collect(options: Options.CollectOptions): Promise<SigningResult> {
  return runOperation<'signing'>('collect', options);
}

/** Signs an earlier request's artifact under another policy. */
export function resubmit(options: Options.ResubmitOptions): Promise<SigningResult> {
  return runOperation<'signing'>('resubmit', options);
}

/** Looks for what would make `sign` fail with the same options, and signs nothing. */
export function check(options: Options.SignOptions): Promise<CheckResult> {
  return runOperation<'check'>('check', options);
}

/** Checks the signatures of files, with no token and no network. Read `valid` in the result. */
export function verify(options: Options.VerifyOptions): Promise<VerificationResult> {
  return runOperation<'verification'>('verify', options);
}

/** Signs each file's hash, and writes the signature to `<file>.sig`. */
export function signFileHashes(options: Options.SignFileHashesOptions): Promise<SigningResult> {
  return runOperation<'signing'>('hash', options);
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
  return withPlan('hash', withSource, (plan, _, context) => {
    if (plan.mode !== 'hash') throw new SignstepError('internal', 'The plan is not for a hash.');
    checkHashLength(hash, plan.digest);
    return withRoute(plan.route, plan.submission, context, async (route) => {
      const signer = await createHashSigner(plan, requireApi(createApi(route, context)), context);
      return signer.sign(Buffer.from(hash), 0);
    });
  });
}

/** Reads a function's options by the same rules as a step's inputs, and does `work` with them. */
function withPlan<T>(
  operation: Operation,
  {
    signal,
    onEvent,
    cwd = '.',
    origin,
    ...raw
  }: Options.CallOptions & { origin?: Origin | undefined },
  work: (plan: Plan, host: Host, context: Context) => Promise<T>,
): Promise<T> {
  return withSpelling(getSpelling('library'), async () => {
    refuseUnknownOptions(raw, operation);
    const mode = operation === 'collect' || operation === 'resubmit' ? 'sign' : operation;
    const given = new GivenOptions({ ...raw, mode }, 'library');
    if (operation === 'collect') given.requireRequestId();
    if (origin && !given.has('trustedBuildSystemToken') && given.options.via !== 'sandbox') {
      given.refuse('An origin can be sent only with trustedBuildSystemToken.');
    }
    const found = readRun(process.env);
    // A program says all else itself, so its requests name its run only if it asks for reuse.
    const isNamed = !found || given.options.reuseRequest;
    const run = isNamed ? found : { ...found, id: undefined, description: undefined };
    const host = { cwd: path.resolve(cwd), tempFolder: tmpdir(), run, origin: () => origin };
    return work(makePlan(given, host), host, createContext(signal, onEvent));
  }).catch(throwAsSignstepError);
}

function throwAsSignstepError(error: unknown): never {
  throw toSignstepError(error);
}

function refuseUnknownOptions(raw: object, operation: Operation): void {
  for (const [option, value] of Object.entries(raw)) {
    const name = OPTION_NAMES.find((each) => each === option);
    if (name === undefined) throw new SignstepError('usage', `There is no option ${option}.`);
    const isOwn = isOffered(name, 'library') && isAccepted(name, operation);
    if (isOwn || value === undefined) continue;
    const hint = isOffered(name, 'library')
      ? `It is for ${getSpec(name).usedBy.map(getFunctionName).join(', ')}.`
      : 'The library does not have it.';
    const message = `${getFunctionName(operation)} does not take the option ${name}.`;
    throw new SignstepError('usage', message, { hint });
  }
}

/** Hands a call to the helper of `mode: setup`. */
function sendToHelper(
  command: HelperCall['command'],
  { signal, onEvent, cwd = '.', ...options }: Options.CallOptions,
): Promise<SigningResult> {
  const call: HelperCall = { command, cwd: path.resolve(cwd), front: 'library', options };
  return forwardCall(process.env, call, createContext(signal, onEvent)).catch(throwAsSignstepError);
}

/** Starts a stand-in for the service on 127.0.0.1. It signs with a throwaway certificate. */
export async function startSandbox(options?: SandboxOptions): Promise<Sandbox> {
  return (await import('../sandbox/index.js')).startSandbox(options);
}
