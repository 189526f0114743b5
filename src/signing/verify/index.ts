import { route, type ApiConnection } from '../../api/connection.js';
import { certificateFiles } from '../../api/resources/calls.js';
import { log, timed, type Context } from '../../core/context.js';
import { messageOf, SignstepError, throwIfAborted } from '../../core/errors.js';
import { listLines } from '../../core/text.js';
import { inspectFiles } from '../../verify/inspect.js';
import { judgeResult } from '../../verify/judge.js';
import { logInspections } from '../../verify/report.js';
import type { SignedArtifact } from '../artifact.js';
import type { TrackedRequest } from '../request/tracked.js';
import type { Signing } from '../signing.js';

/** Compares a result with what was sent, and checks its signatures. */
export async function verify(
  { id }: TrackedRequest,
  signed: SignedArtifact,
  signing: Signing,
  context: Context,
): Promise<SignedArtifact> {
  if (signing.plan.verify === 'off') return signed;
  return timed(context, 'verify', () => verifyResult(id, signed, signing, context));
}

async function verifyResult(
  id: string,
  signed: SignedArtifact,
  { plan, api, scratch }: Signing,
  context: Context,
): Promise<SignedArtifact> {
  const { signal } = context;
  let known: Promise<Uint8Array | undefined> | undefined;
  const certificate = (): Promise<Uint8Array | undefined> => {
    known ??= readCertificate(api, id, context);
    return known;
  };

  const inspections = await inspectFiles(signed.files, signed.originals, {
    scratch,
    signal,
    certificate,
  });
  const { failures, warnings } = judgeResult(inspections, plan.expectedSigners);
  logInspections(inspections, context);
  for (const warning of warnings) log(context, 'warning', warning);
  const files = signed.files.map((file, index) => ({ ...file, inspection: inspections[index] }));
  if (failures.length === 0) return { ...signed, files };

  const message = `Verification failed. ${listLines(failures)}`;
  if (plan.verify === 'strict') {
    const wasSigned = inspections.some(
      ({ change, verdict }) => change === 'unchanged' && verdict.state === 'intact',
    );
    const skip = wasSigned
      ? ' To leave out files that are signed already, set already-signed: skip.'
      : '';
    const hint = `No file was changed. Check the artifact configuration and the signing policy.${skip}`;
    throw new SignstepError('verification', message, { hint, requestId: id });
  }
  log(context, 'warning', `${message}\nSet verify: true to make this fail the step.`);
  return { ...signed, files, hasFailed: true };
}

async function readCertificate(
  api: ApiConnection | undefined,
  id: string,
  context: Context,
): Promise<Uint8Array | undefined> {
  try {
    return (
      api && (await certificateFiles(api.within(context), route`SigningRequests/${id}`).x509())
    );
  } catch (error) {
    throwIfAborted(context.signal);
    log(context, 'warning', `Raw signatures cannot be checked. ${messageOf(error)}`);
    return undefined;
  }
}
