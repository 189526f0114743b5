import { mapConcurrently } from '../base/collections.js';
import { withAbortSignal, timeStage } from '../base/context.js';
import { toSignstepError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { checkBeforeSigning } from './checks/index.js';
import { abandon } from './abandon.js';
import { addNextSteps } from './next-steps.js';
import { place } from './place.js';
import type { SigningOutput, SignedArtifact } from './plan.js';
import { prepare } from './prepare.js';
import { receive } from './receive.js';
import { RequestProvider } from './request/obtain.js';
import { wait } from './request/wait.js';
import type { Signing, SigningInput, ArtifactTask } from './signing.js';
import { fetchBeforeRequest } from './unsigned.js';
import { repairUnverified, review, verifyReceived } from './verify.js';

/** Every stage of a signing. Files are placed only if every request passes. */
export async function sign(start: SigningInput): Promise<SigningOutput> {
  const { plan, gateway, context } = start;
  const prepared = await timeStage(context, 'prepare', async () =>
    prepare(plan, context, await fetchBeforeRequest(start)),
  );
  if (plan.source.kind !== 'collect') gateway.checkCapacity?.(prepared.artifacts);
  const checked = await checkBeforeSigning({ ...start, prepared });
  const signing: Signing = { ...start, prepared, checked };

  try {
    return await place(await signAll(signing), signing);
  } catch (error) {
    throw await addNextSteps(await abandon(toSignstepError(error), signing), signing);
  }
}

/** Several at a time. The first failure stops the others. */
async function signAll(signing: Signing): Promise<SignedArtifact[]> {
  const { tracker, prepared } = signing;
  const provider = new RequestProvider(signing);
  const results: (SignedArtifact | undefined)[] = [];
  for (;;) {
    await mapConcurrently(
      prepared.artifacts,
      LIMITS.concurrentRequests,
      async (unsigned, index, siblingFailed) => {
        if (tracker.hasRequestFor(index)) return;
        const context = withAbortSignal(signing.context, siblingFailed);
        results[index] = await signOne({ ...signing, unsigned, index, context }, provider);
      },
    );
    const signed = results.filter((result) => result !== undefined);
    try {
      await review(signed, signing);
      return signed;
    } catch (error) {
      if (!tracker.dropReused(tracker.listRequests(), error)) throw error;
    }
  }
}

async function signOne(
  task: ArtifactTask,
  provider: RequestProvider,
): Promise<SignedArtifact | undefined> {
  const request = await provider.obtain(task);
  await wait(request, task);
  if (!task.plan.download) return undefined;
  const signed = await timeStage(task.context, 'download', () => receive(request, task));
  request.isUnchanged = signed.files.every(({ isUnchanged }) => isUnchanged);
  try {
    if (!task.plan.verify) return await repairUnverified(signed, task);
    return await timeStage(task.context, 'verify', () => verifyReceived(request.id, signed, task));
  } catch (error) {
    if (!task.tracker.dropReused([request], error)) throw error;
    return signOne(task, provider);
  }
}
