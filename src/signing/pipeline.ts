import { mapConcurrently } from '../base/collections.js';
import { alsoStoppedBy, timed } from '../base/context.js';
import { toSignstepError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { checkBeforeSigning } from './checks/index.js';
import { abandon } from './give-up.js';
import { addNextSteps } from './next-steps.js';
import { place } from './place.js';
import type { Signed, SignedArtifact } from './plan.js';
import { prepare } from './prepare.js';
import { receive } from './receive.js';
import { Obtainer } from './request/obtain.js';
import { wait } from './request/wait.js';
import type { Signing, Start, Task } from './signing.js';
import { fetchBeforeRequest } from './unsigned.js';
import { mendUnverified, review, verifyReceived } from './verify.js';

/** Every stage of a signing. Files are placed only if every request passes. */
export async function sign(start: Start): Promise<Signed> {
  const { plan, gateway, context } = start;
  const prepared = await timed(context, 'prepare', async () =>
    prepare(plan, context, await fetchBeforeRequest(start)),
  );
  if (plan.source.kind !== 'collect') gateway.admit?.(prepared.artifacts);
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
  const { ledger, prepared } = signing;
  const obtainer = new Obtainer(signing);
  const results: (SignedArtifact | undefined)[] = [];
  for (;;) {
    await mapConcurrently(
      prepared.artifacts,
      LIMITS.concurrentRequests,
      async (unsigned, index, siblingFailed) => {
        if (ledger.hasRequestFor(index)) return;
        const context = alsoStoppedBy(signing.context, siblingFailed);
        results[index] = await signOne({ ...signing, unsigned, index, context }, obtainer);
      },
    );
    const signed = results.filter((result) => result !== undefined);
    try {
      await review(signed, signing);
      return signed;
    } catch (error) {
      if (!ledger.dropReused(ledger.requests(), error)) throw error;
    }
  }
}

async function signOne(task: Task, obtainer: Obtainer): Promise<SignedArtifact | undefined> {
  const request = await obtainer.obtain(task);
  await wait(request, task);
  if (!task.plan.download) return undefined;
  const signed = await timed(task.context, 'download', () => receive(request, task));
  request.isUnchanged = signed.files.every(({ isUnchanged }) => isUnchanged);
  try {
    if (!task.plan.verify) return await mendUnverified(signed, task);
    return await timed(task.context, 'verify', () => verifyReceived(request.id, signed, task));
  } catch (error) {
    if (!task.ledger.dropReused([request], error)) throw error;
    return signOne(task, obtainer);
  }
}
