import { withListener, log, startWatchdog, timeStage } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption, spellSetting } from '../../base/spelling.js';
import { formatDuration, listNames } from '../../base/text.js';
import { signingRoutes } from '../../service/index.js';
import type { RequestState } from '../gateways.js';
import { listLocalFiles } from '../plan.js';
import type { ArtifactTask } from '../signing.js';
import {
  awaitsApproval,
  describeState,
  getLink,
  type KnownStatus,
  type TrackedRequest,
} from './tracker.js';

const FIRST_GAP_MS = 250;
const STEADY_GAP_MS = 1000;
const LONGEST_GAP_MS = 15_000;
/** The poll at the deadline gets this long to be answered. */
const LAST_POLL_MS = 1000;
/** Some CI systems end a job that prints nothing. */
const LINE_GAP_MS = 60_000;

/** Waits for as long as the plan asks, and throws if the request ends badly. */
export async function wait(request: TrackedRequest, task: ArtifactTask): Promise<void> {
  const { plan, gateway, api, checked, tracker, context } = task;
  const isCollected = request.obtained === 'collected';
  // A step that does not wait will not see the wait for approval begin.
  if (!plan.wait && !gateway.fetchesFromRun && !isCollected) {
    notifyApprover(request, task);
    return;
  }
  let isApproverTold = false;
  try {
    await timeStage(context, 'wait', async () => {
      for await (const status of poll(request, task)) {
        if (status.hasFetchedArtifact || status.isFinalStatus)
          void request.preparedUpload?.deleteTemporary?.();
        const isLeftRunning = !plan.wait && status.hasFetchedArtifact !== false;
        const mayAwaitApproval = isLeftRunning && !status.isFinalStatus && !isCollected;
        if ((awaitsApproval(request) || mayAwaitApproval) && !isApproverTold) {
          isApproverTold = true;
          notifyApprover(request, task);
        }
        if (isLeftRunning) return;
      }
    });
  } finally {
    await request.preparedUpload?.keepTemporary?.();
  }

  // The connector says only "Failed", and the REST API may say more.
  if (api && gateway.fetchesFromRun && request.status?.status === 'Failed') {
    const status = await signingRoutes
      .readStatus(api.withoutRetries(context), request.id)
      .catch(() => undefined);
    if (status?.isFinalStatus && status.status === 'Failed') tracker.setStatus(request, status);
  }
  const { status } = request;
  if (!status?.isFinalStatus || status.status === 'Completed') return;
  const error = createEndingError(request, status);
  const { workflowStatus = 'ProcessingFailed' } = status;
  if (status.status === 'Failed' && workflowStatus === 'ProcessingFailed' && !status.reason) {
    checked.explain(error, 'processing');
  }
  throw error;
}

/** Yields each status, up to the final one. */
async function* poll(request: TrackedRequest, task: ArtifactTask): AsyncGenerator<RequestState> {
  const { tracker, context } = task;
  const { waitLimitMs } = task.plan;
  const { clock, signal } = context;
  const allStartedAt = tracker.getWaitStart();
  const startedAt = clock.now();
  let polledAt = startedAt;
  let lines = 0;
  let approvalMs = 0;
  const getRemainingMs = (): number => {
    if (waitLimitMs !== undefined) return allStartedAt + waitLimitMs - clock.now();
    const allowanceMs = Math.min(
      awaitsApproval(request) ? Infinity : approvalMs,
      LIMITS.approvalMs,
    );
    return startedAt + LIMITS.processingMs + allowanceMs - clock.now();
  };
  const createTimeout = (lastFault?: string): SignstepError =>
    createTimeoutError(request, waitLimitMs ?? clock.now() - startedAt, lastFault);

  for (let polls = 0; ; polls++) {
    // A timeout of 0 asks for one look, however long that takes.
    const pollMs = waitLimitMs === 0 ? Infinity : Math.max(getRemainingMs(), LAST_POLL_MS);
    const status = await readStatusWithin(pollMs, request.id, task);
    if (typeof status === 'string') throw createTimeout(status);

    if (awaitsApproval(request)) approvalMs += clock.now() - polledAt;
    polledAt = clock.now();
    if (!request.webLink && status.webLink) tracker.setLink(request, status.webLink);
    tracker.setStatus(request, status);
    yield status;
    if (status.isFinalStatus) return;
    if (getRemainingMs() <= 0) throw createTimeout();

    const waitedMs = polledAt - startedAt;
    if (Math.floor(waitedMs / LINE_GAP_MS) > lines) {
      lines = Math.floor(waitedMs / LINE_GAP_MS);
      const state = describeState(status);
      log(context, 'info', `Request ${request.id}: still ${state} after ${lines} min.`);
    }
    await clock.sleep(
      Math.min(computePollGapMs(polls, waitedMs, clock.random()), getRemainingMs() + 1),
      signal,
    );
  }
}

/** The pause after the poll numbered `polls`, from 0: a tenth of the time waited, within bounds. */
function computePollGapMs(polls: number, waitedMs: number, jitter: number): number {
  const shortestMs = Math.min(FIRST_GAP_MS * 2 ** polls, STEADY_GAP_MS);
  const gapMs = Math.min(Math.max(waitedMs / 10, shortestMs), LONGEST_GAP_MS);
  // Always short of the gap, so that the poll's own time fits into it too.
  return gapMs * (0.85 + jitter / 10);
}

/** Returns the status, or else what kept it from being read in time. */
async function readStatusWithin(
  limitMs: number,
  id: string,
  task: ArtifactTask,
): Promise<RequestState | string> {
  const { gateway, context } = task;
  const watchdog = startWatchdog(limitMs, context.clock, context.signal);
  let lastFault = 'The last call for the status got no answer.';
  const listening = withListener(context, (event) => {
    if (event.type === 'retry') lastFault = event.reason;
  });
  try {
    return await gateway.status(id, { ...listening, signal: watchdog.signal });
  } catch (error) {
    if (watchdog.expired()) return lastFault;
    throw error;
  } finally {
    watchdog.stop();
  }
}

function notifyApprover(request: TrackedRequest, { unsigned, plan, context }: ArtifactTask): void {
  const { submission, run } = plan;
  const files = listLocalFiles(unsigned).map(({ name }) => name);
  if (unsigned.kind === 'link') files.push(unsigned.fileName);
  if (unsigned.kind === 'workflow-artifact') files.push(`the workflow artifact ${unsigned.id}`);
  const facts = Object.entries({
    Project: submission.projectSlug,
    Policy: submission.signingPolicySlug,
    Ref: submission.origin?.branch ?? run?.ref,
    Commit: submission.origin?.commit ?? run?.commit,
    Files: listNames(files, 5),
  }).flatMap(([name, value]) => (value ? `${name}: ${value.replace(/\s+/g, ' ')}` : []));
  const call = awaitsApproval(request)
    ? `A signing request waits for approval. Approve it at ${getLink(request)}`
    : `A signing request was submitted. If it needs approval, approve it at ${getLink(request)}`;
  const text = [call, ...facts].join('\n');
  if (awaitsApproval(request)) log(context, 'notice', text);
  const isNew = ['submitted', 'collected'].includes(request.obtained);
  context.emit({ type: 'approval', id: request.id, webLink: request.webLink, text, isNew });
}

function createTimeoutError(
  request: TrackedRequest,
  waitedMs: number,
  lastFault = '',
): SignstepError {
  const lines = [
    `Timed out after ${formatDuration(waitedMs)} of waiting for the signing request; its status is ${describeState(request.status)}:`,
    getLink(request),
    lastFault,
  ];
  return new SignstepError('timeout', lines.join('\n').trim(), {
    hint: `To wait longer, raise ${spellOption('wait-for-completion-timeout-in-seconds')}.`,
    requestId: request.id,
  });
}

function createEndingError(request: TrackedRequest, status: KnownStatus): SignstepError {
  const meaning =
    status.reason ??
    explainEnding(status.workflowStatus) ??
    explainEnding(status.status) ??
    'That is not Completed, so nothing was signed.';
  return new SignstepError(
    'not-completed',
    `The signing request ended as ${describeState(status)}. ${meaning}`,
    {
      hint: status.reason ? undefined : `The request's page has the details: ${getLink(request)}`,
      requestId: request.id,
    },
  );
}

function explainEnding(ending = ''): string | undefined {
  const misfit = `The service could not sign the files.\nMost often they do not fit the artifact configuration: it expects one file and got a zip, names a file that is not there, or has a wildcard without max-matches.\n${spellSetting('mode', 'check')} looks for these.`;
  return new Map([
    ['Denied', 'An approver denied it.'],
    ['Canceled', 'It was cancelled, by a person or because its time ran out.'],
    ['ProcessingFailed', misfit],
    ['Failed', `${misfit} A malware finding, or an artifact that was not fetched, also ends so.`],
    [
      'MalwareDetected',
      "The service's scanner reported malware in the files. Examine the build before sending it again.",
    ],
    ['MalwareScanFailed', 'The malware scan could not be finished. Sending it again may work.'],
    [
      'ArtifactRetrievalFailed',
      'The service could not fetch the artifact.\nCheck that it was still there, that the service may read it, and that its hash is right.',
    ],
  ]).get(ending);
}
