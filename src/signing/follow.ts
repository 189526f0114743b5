import { alsoStoppedBy, timed, type Context } from '../core/context.js';
import type { Arrival } from './deliver.js';
import type { Sent } from './download.js';
import { refuseBadEnding } from './endings.js';
import type { Payload } from './gateway.js';
import type { EarlierRequest } from './job.js';
import { localFilesOf, refuseChanged } from './prepare.js';
import type { TrackedRequest } from './request.js';
import { track, type Run } from './run.js';
import { learnHowItFailed, learnLink } from './side-reads.js';
import { submit } from './submit.js';
import { waitFor, type WaitRules } from './wait.js';

export type Followed = (Arrival & { passed: boolean }) | undefined;

/** Takes one payload through a new request, as far as the job goes. */
export async function submitAndFollow(
  payload: Payload,
  index: number,
  run: Run,
  siblingFailed: AbortSignal,
): Promise<Followed> {
  const { job, gateway, scratch } = run;
  const context = alsoStoppedBy(run.context, siblingFailed);
  const dispatch = await timed(context, 'prepare', () =>
    gateway.prepare(payload, scratch, context),
  );
  let withdrawal: Promise<void> | undefined;
  const onFetched = (): void => void (withdrawal ??= dispatch.withdraw?.());
  try {
    const request = await submit(dispatch, index, run, context);
    await learnLink(request, run, context);
    if (job.wait || gateway.fetchesFromRun) await wait(request, run, context, onFetched);
    const sent = { payload, fetched: dispatch.fetched };
    return job.download ? await fetchResult(request, sent, run, context) : undefined;
  } finally {
    await withdrawal;
    dispatch.end?.();
  }
}

export async function collect(
  { id, webLink }: EarlierRequest,
  index: number,
  run: Run,
  siblingFailed: AbortSignal,
): Promise<Followed> {
  const context = alsoStoppedBy(run.context, siblingFailed);
  const request = track({ signingRequestId: id, webLink }, index, false, run);
  await learnLink(request, run, context);
  await wait(request, run, context);
  if (!run.job.download) return undefined;
  return fetchResult(request, { payload: undefined, fetched: undefined }, run, context);
}

async function wait(
  request: TrackedRequest,
  run: Run,
  context: Context,
  onFetched?: () => void,
): Promise<void> {
  const { job, gateway } = run;
  const startedAt = (run.firstWaitAt ??= context.clock.now());
  const rules: WaitRules = {
    limit: job.waitLimitMs === undefined ? undefined : { ms: job.waitLimitMs, startedAt },
    isEnough: (status) => !job.wait && status.hasFetchedArtifact !== false,
    onStatus(status) {
      if (status.hasFetchedArtifact || status.isFinalStatus) onFetched?.();
    },
  };
  await timed(context, 'wait', () => waitFor(request, gateway, rules, context));
  await learnHowItFailed(request, run, context);
  refuseBadEnding(request);
}

async function fetchResult(
  { id }: TrackedRequest,
  sent: Sent,
  run: Run,
  context: Context,
): Promise<Followed> {
  const { receive } = await import('./download.js');
  const received = await timed(context, 'download', () => receive(id, sent, run, context));
  refuseChanged(localFilesOf(sent.payload));
  if (run.job.verify === 'off') return { ...received, inspections: undefined, passed: true };
  const { verifyResult } = await import('./verify-result.js');
  const verified = await timed(context, 'verify', () => verifyResult(id, received, run, context));
  return { ...received, ...verified };
}
