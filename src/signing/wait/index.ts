import { timed, type Context } from '../../base/context.js';
import { readStatus } from '../../service/index.js';
import type { UnsignedArtifact } from '../artifact.js';
import { recordStatus, type TrackedRequest } from '../request/tracked.js';
import type { Signing } from '../signing.js';
import { refuseBadEnding } from './endings.js';
import { waitFor, type WaitRules } from './poll.js';

/** Waits for as long as the plan asks, and throws if the request ends badly. */
export async function wait(
  request: TrackedRequest,
  unsigned: UnsignedArtifact,
  signing: Signing,
  context: Context,
): Promise<void> {
  const { plan, gateway } = signing;
  if (!plan.wait && !gateway.fetchesFromRun && request.obtained !== 'collected') return;
  signing.firstWaitAt ??= context.clock.now();
  const startedAt = signing.firstWaitAt;
  const rules: WaitRules = {
    limit: plan.waitLimitMs === undefined ? undefined : { ms: plan.waitLimitMs, startedAt },
    isEnough: (status) => !plan.wait && status.hasFetchedArtifact !== false,
    onStatus(status) {
      if (status.hasFetchedArtifact || status.isFinalStatus) void gateway.withdraw?.(unsigned);
    },
  };
  await timed(context, 'wait', () => waitFor(request, gateway, rules, context));
  await learnHowItFailed(request, signing, context);
  refuseBadEnding(request);
}

/** The connector says only "Failed", and the REST API may say more. */
async function learnHowItFailed(
  request: TrackedRequest,
  { api, gateway }: Signing,
  context: Context,
): Promise<void> {
  if (!api || !gateway.fetchesFromRun || request.status?.status !== 'Failed') return;
  const status = await readStatus(api.briefly(context), request.id).catch(() => undefined);
  if (status?.isFinalStatus && status.status === 'Failed') recordStatus(request, status, context);
}
