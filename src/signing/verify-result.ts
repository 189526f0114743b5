import { route, type ApiConnection } from '../api/connection.js';
import { certificateFiles } from '../api/resources/calls.js';
import { log, type Context } from '../core/context.js';
import { messageOf, SignstepError, throwIfAborted } from '../core/errors.js';
import { listLines } from '../core/text.js';
import { inspectFiles } from '../verify/inspect.js';
import type { Inspection } from '../verify/inspection.js';
import { judgeResult } from '../verify/judge.js';
import { logInspections } from '../verify/report.js';
import type { Run } from './run.js';
import type { Received } from './unpack.js';

export interface Verified {
  /** One for each file, in their order. */
  inspections: Inspection[];
  passed: boolean;
}

export async function verifyResult(
  id: string,
  { files, originals }: Received,
  { job, api, scratch }: Run,
  context: Context,
): Promise<Verified> {
  const { signal } = context;
  let known: Promise<Uint8Array | undefined> | undefined;
  const certificate = (): Promise<Uint8Array | undefined> =>
    (known ??= readCertificate(api, id, context));

  const inspections = await inspectFiles(files, originals, { scratch, signal, certificate });
  const { failures, warnings } = judgeResult(inspections, job.expectedSigners);
  logInspections(inspections, context);
  for (const warning of warnings) log(context, 'warning', warning);
  if (failures.length === 0) return { inspections, passed: true };

  const message = `Verification failed. ${listLines(failures)}`;
  if (job.verify === 'strict') {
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
  return { inspections, passed: false };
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
