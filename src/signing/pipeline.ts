import { mapConcurrently } from '../base/collections.js';
import { alsoStoppedBy, timed, type Context } from '../base/context.js';
import { toSignstepError } from '../base/errors.js';
import { withScratch } from '../base/files/scratch.js';
import { LIMITS } from '../base/limits.js';
import { readPublicKey } from '../inspect/index.js';
import type { UnsignedArtifact } from './artifact.js';
import { giveUp } from './give-up.js';
import { place } from './place/index.js';
import type { SignPlan } from './plan.js';
import { startChecks } from './prepare/checks.js';
import { prepare, type Prepared } from './prepare/index.js';
import { receive } from './receive/index.js';
import { obtainRequest } from './request/obtain.js';
import { areAllReused } from './request/tracked.js';
import type { SigningResult } from './result.js';
import type { Service, Signing } from './signing.js';
import { review, verify } from './verify/index.js';
import { wait } from './wait/index.js';

/** Every stage of a signing. Files are placed only if every request passes. */
export async function sign(
  plan: SignPlan,
  service: Service,
  context: Context,
): Promise<SigningResult> {
  const prepared = await timed(context, 'prepare', () => prepare(plan, context));
  service.gateway.admit?.(prepared.artifacts);

  return during(plan, prepared, service, context, async (signing) => {
    const results = await forEachArtifact(signing, async (unsigned, index, context) => {
      const request = await obtainRequest(unsigned, index, signing, context);
      await wait(request, unsigned, signing, context);
      if (!plan.download) return [];
      const signed = await timed(context, 'download', () =>
        receive(request, unsigned, signing, context),
      );
      return [await verify(request, signed, signing, context)];
    });
    review(results.flat(), signing);
    return { ...(await place(results.flat(), signing)), reused: areAllReused(signing.requests) };
  });
}

/** Gives `work` a scratch folder and the running checks, and gives up its requests if it fails. */
function during(
  plan: SignPlan,
  prepared: Prepared,
  service: Service,
  context: Context,
  work: (signing: Signing) => Promise<SigningResult>,
): Promise<SigningResult> {
  const publicKey = readPublicKey(plan.publicKey);
  return withScratch(plan.tempFolder, context, async (scratch) => {
    const checks = startChecks(plan, prepared, service, context);
    const signing: Signing = {
      ...service,
      plan,
      prepared,
      publicKey,
      checks,
      scratch,
      context,
      requests: [],
      requestIds: new Set(),
      earlier: { fingerprints: new Map(), said: new Set() },
      failedSubmits: new Set(),
    };
    try {
      return await work(signing);
    } catch (error) {
      throw await giveUp(toSignstepError(error), signing);
    } finally {
      await checks.stop();
    }
  });
}

/** Several at a time. The first failure stops the others. */
function forEachArtifact<T>(
  { prepared, gateway, context }: Signing,
  work: (unsigned: UnsignedArtifact, index: number, context: Context) => Promise<T>,
): Promise<T[]> {
  return mapConcurrently(
    prepared.artifacts,
    LIMITS.concurrentRequests,
    (unsigned, index, siblingFailed) =>
      work(unsigned, index, alsoStoppedBy(context, siblingFailed)).finally(() =>
        gateway.finish?.(unsigned),
      ),
  );
}
