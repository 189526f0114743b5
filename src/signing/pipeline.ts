import { mapConcurrently, memoized } from '../base/collections.js';
import { alsoStoppedBy, timed, type Context } from '../base/context.js';
import { toSignstepError } from '../base/errors.js';
import type { Scratch } from '../base/files/scratch.js';
import { LIMITS } from '../base/limits.js';
import type { SignedArtifact, UnsignedArtifact } from './artifact.js';
import { checkBeforeSigning } from './checks/index.js';
import { abandon } from './give-up.js';
import { place } from './place.js';
import type { SignPlan } from './plan.js';
import { prepare } from './prepare/index.js';
import { receive } from './receive/index.js';
import type { Ledger } from './request/ledger.js';
import { Obtainer } from './request/obtain.js';
import { wait } from './request/wait.js';
import type { Signed } from './result.js';
import type { Service, Signing } from './signing.js';
import { review, verifyReceived } from './verify.js';

/** Every stage of a signing. Files are placed only if every request passes. */
export async function sign(
  plan: SignPlan,
  service: Service,
  { ledger, scratch }: { ledger: Ledger; scratch: Scratch },
  context: Context,
): Promise<Signed> {
  const prepared = await timed(context, 'prepare', () => prepare(plan, context));
  service.gateway.admit?.(prepared.artifacts);
  const checked = await checkBeforeSigning(plan, prepared, service, scratch, context);
  const signing: Signing = {
    ...service,
    plan,
    prepared,
    checked,
    fetchArtifact: memoized((id) => service.artifacts().download(id, scratch.next(), context)),
    scratch,
    context,
  };

  try {
    const results = await signAll(signing, ledger);
    return await place(results, ledger.requests(), signing);
  } catch (error) {
    throw await abandon(toSignstepError(error), ledger, signing);
  }
}

/** Several at a time. The first failure stops the others. */
async function signAll(signing: Signing, ledger: Ledger): Promise<SignedArtifact[]> {
  const obtainer = new Obtainer(signing, ledger);

  async function signOne(
    unsigned: UnsignedArtifact,
    index: number,
    context: Context,
  ): Promise<SignedArtifact | undefined> {
    const request = await obtainer.obtain(unsigned, index, context);
    await wait(request, unsigned, ledger, signing, context);
    if (!signing.plan.download) return undefined;
    const signed = await timed(context, 'download', () =>
      receive(request, unsigned, signing, context),
    );
    request.isUnchanged = signed.files.every(({ isUnchanged }) => isUnchanged);
    try {
      return await verifyReceived(request, signed, signing, context);
    } catch (error) {
      if (!ledger.dropReused([request], error)) throw error;
      return signOne(unsigned, index, context);
    }
  }

  let results: (SignedArtifact | undefined)[] = [];
  for (;;) {
    results = await mapConcurrently(
      signing.prepared.artifacts,
      LIMITS.concurrentRequests,
      async (unsigned, index, siblingFailed) =>
        ledger.hasRequestFor(index)
          ? results[index]
          : signOne(unsigned, index, alsoStoppedBy(signing.context, siblingFailed)),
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
