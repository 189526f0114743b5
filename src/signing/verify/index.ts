import path from 'node:path';
import { log, timed, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { setting } from '../../base/spelling.js';
import { listLines } from '../../base/text.js';
import {
  findWarnings,
  flatten,
  inspectFiles,
  isClosedToSandbox,
  judgeResult,
  logInspections,
  SANDBOX_LIMIT,
  whyNotOverwrite,
  type Inspection,
} from '../../inspect/index.js';
import type { ResultFile, SignedArtifact } from '../artifact.js';
import type { TrackedRequest } from '../request/ledger.js';
import type { Signing } from '../signing.js';
import { keysOf } from './keys.js';

/** Accounts for every difference between what was sent and what came back. */
export async function verify(
  request: TrackedRequest,
  signed: SignedArtifact,
  signing: Signing,
  context: Context,
): Promise<SignedArtifact> {
  const { id } = request;
  const { plan, scratch } = signing;
  if (plan.verify === 'off') return signed;
  const options = { scratch, signal: context.signal, keys: keysOf(id, signing, context) };
  const inspections = await timed(context, 'verify', () =>
    inspectFiles(signed.files, signed.originals, options),
  );
  await excuseUnknownDirectives(inspections, [], signing);
  const files = signed.files.map((file, index) => ({ ...file, inspection: inspections[index] }));
  const failures = [
    ...judgeResult(inspections, plan.expectedSigners),
    ...(await findOverwrites(files, signing)),
  ];
  if (failures.length === 0) return { ...signed, files, inspections };

  const message = `Verification failed. ${listLines(failures)}`;
  if (plan.verify === 'warn') {
    log(
      context,
      'warning',
      `${message}\nSet ${setting('verify', 'true')} to make this fail the step.`,
    );
    return { ...signed, files, inspections, hasFailed: true };
  }
  logInspections(inspections, context);
  const wasSigned = inspections.some(
    ({ change, verdict }) => change === 'unchanged' && verdict.state === 'intact',
  );
  const skip = wasSigned
    ? ` To leave out files that are signed already, set ${setting('already-signed', 'skip')}.`
    : '';
  const isSandboxLimit = signing.isStandIn && flatten(inspections).some(isClosedToSandbox);
  const advice = isSandboxLimit
    ? SANDBOX_LIMIT
    : 'Check the artifact configuration and the signing policy.';
  const hint = `No file was changed. ${advice}${skip}`;
  throw new SignstepError('verification', message, { hint, requestId: id });
}

/** Reports on all requests together, so that each signer and each kind of warning is named once. */
export function review(results: readonly SignedArtifact[], signing: Signing): void {
  const { plan, context, isStandIn } = signing;
  const inspections = results.flatMap((result) => result.inspections ?? []);
  logInspections(inspections, context);
  // A result that has failed verification has had its warning.
  const passed = results
    .filter(({ hasFailed }) => !hasFailed)
    .flatMap((result) => result.inspections ?? []);
  const { warnings, failures } = findWarnings(flatten(passed), {
    ...plan,
    isSandbox: isStandIn,
  });
  for (const warning of warnings) log(context, 'warning', warning);
  if (failures.length === 0) return;
  throw new SignstepError('verification', `Verification failed. ${listLines(failures)}`, {
    hint: 'No file was changed.',
  });
}

/** The service may have learned to sign a kind of file since this release. */
async function excuseUnknownDirectives(
  inspections: readonly Inspection[],
  containers: string[],
  signing: Signing,
): Promise<void> {
  for (const inspection of inspections) {
    const names = [...containers, inspection.name];
    if (
      inspection.mismatch !== undefined &&
      (await signing.checked.namesWithUnknownDirective(names))
    ) {
      delete inspection.mismatch;
      inspection.doubt =
        'the artifact configuration names it with a directive that signstep does not know';
    }
    await excuseUnknownDirectives(inspection.entries ?? [], names, signing);
  }
}

async function findOverwrites(
  files: readonly ResultFile[],
  { plan, prepared, context }: Signing,
): Promise<string[]> {
  const destination = plan.outputFolder ?? prepared.root ?? plan.cwd;
  const failures: string[] = [];
  for (const file of files.filter(({ inspection }) => inspection?.change === 'added')) {
    const target = path.join(destination, file.name);
    const isSignature = file.inspection?.role !== undefined;
    const failure = await whyNotOverwrite(target, file, isSignature, context.signal);
    if (failure) failures.push(failure);
  }
  return failures;
}
