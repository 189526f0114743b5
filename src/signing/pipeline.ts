import type { ApiConnection } from '../api/connection.js';
import { log, timed, type Context } from '../core/context.js';
import { addHint, toSignstepError, type SignstepError } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { mapConcurrently } from '../core/pool.js';
import { withScratch } from '../files/scratch.js';
import type { Provenance } from '../preflight/subject.js';
import { abandon, howToCollect } from './abandon.js';
import { failedInProcessing } from './endings.js';
import { collect, submitAndFollow, type Followed } from './follow.js';
import type { Gateway } from './gateway.js';
import type { Job } from './job.js';
import { findWork, type Work } from './prepare.js';
import type { TrackedRequest } from './request.js';
import type { SigningResult } from './result.js';
import type { Run } from './run.js';
import { addCauses, startChecks, type RunningChecks } from './side-checks.js';

export interface Service {
  gateway: Gateway;
  /** The REST API, unless the route forbids calling it. */
  api: ApiConnection | undefined;
  provenance: Provenance;
  /** False for a sandbox that ends with the job, and its requests with it. */
  outlastsJob: boolean;
}

/** Prepare, submit, wait, download, verify, place. Files are placed only if every request passes. */
export async function sign(job: Job, service: Service, context: Context): Promise<SigningResult> {
  const work = await timed(context, 'prepare', () => findWork(job, context));
  return withScratch(job.tempFolder, context, async (scratch) => {
    const checks = startChecks(job, work, service, context);
    const checked = job.source.kind === 'files' ? checks.done : Promise.resolve();
    const run: Run & Service = {
      ...service,
      job,
      scratch,
      context,
      requests: [],
      failedSubmits: new Set(),
      checked,
    };
    try {
      const arrivals = (await followAll(work, run)).filter((each) => each !== undefined);
      const requests = run.requests
        .toSorted((a, b) => a.index - b.index)
        .map(({ id, webLink, downloadUrl, status }) => ({
          id,
          webLink,
          downloadUrl,
          status: status?.status,
        }));
      if (!job.download) {
        log(context, 'info', whyNothingIsPlaced(job, requests));
        return { signed: false, requests, files: [], refreshed: [] };
      }
      const { deliver } = await import('./deliver.js');
      const delivered = await timed(context, 'place', () => deliver(arrivals, work, run, context));
      return { signed: arrivals.every(({ passed }) => passed), requests, ...delivered };
    } catch (error) {
      throw await giveUp(toSignstepError(error), run, work, checks);
    } finally {
      checks.stop();
    }
  });
}

function followAll({ payloads }: Work, run: Run): Promise<Followed[]> {
  const { source } = run.job;
  const limit = LIMITS.concurrentRequests;
  return source.kind === 'collect'
    ? mapConcurrently(source.requests, limit, (each, index, stop) =>
        collect(each, index, run, stop),
      )
    : mapConcurrently(payloads, limit, (each, index, stop) =>
        submitAndFollow(each, index, run, stop),
      );
}

function whyNothingIsPlaced({ wait }: Job, requests: readonly { id: string }[]): string {
  if (requests.length === 0) return 'There is nothing to submit.';
  const ids = requests.map(({ id }) => id).join(', ');
  return wait
    ? 'The result is not downloaded, because output-artifact-directory is not set.'
    : `Not waiting for the result. Collect it later with signing-request-id: ${ids}`;
}

async function giveUp(
  error: SignstepError,
  { job, api, requests, failedSubmits, outlastsJob, context }: Run & Service,
  { payloads }: Work,
  checks: RunningChecks,
): Promise<SignstepError> {
  // A lone request that was to be left running is left running, unless it never got its files.
  const shouldCancel = ({ isSubmitted }: TrackedRequest): boolean =>
    job.cancelAbandoned && (job.wait || payloads.length > 1 || !isSubmitted);
  const notes = await abandon(requests, shouldCancel, api, context);

  const ended = requests.find(({ id }) => id === error.requestId);
  const payload = payloads.length > 1 ? payloads[ended?.index ?? -1] : undefined;
  if (payload?.kind === 'file') addHint(error, `That request was for ${payload.file.name}.`);
  if (error.code === 'refused' && failedSubmits.has(error)) await checks.explain(error, 'submit');
  else if (error.code === 'refused') addCauses(error);
  else if (ended && failedInProcessing(ended)) await checks.explain(error, 'processing');
  if (requests.length === 1) error.requestId ??= requests[0]?.id;
  // A result that failed verification, or is no longer kept, is not worth collecting.
  const isWorthCollecting = error.code !== 'verification' && error.httpStatus !== 410;
  const advice = isWorthCollecting && outlastsJob ? howToCollect(requests) : '';
  return [...notes, advice].filter(Boolean).reduce(addHint, error);
}
