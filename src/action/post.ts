// The post step stops the helper and reports on its work, or cleans up after the main step.
import { existsSync } from 'node:fs';
import { mapConcurrently } from '../base/collections.js';
import { withListener, createContext, log, type Context } from '../base/context.js';
import { describeError, getMessage, SignstepError } from '../base/errors.js';
import { formatPath } from '../base/files/paths.js';
import { recoverFromJournal } from '../base/files/place.js';
import { removeScratch } from '../base/files/scratch.js';
import { LIMITS } from '../base/limits.js';
import { listNames, pluralize } from '../base/text.js';
import {
  createAllowMatcher,
  createProblem,
  suggestSettings,
  type AllowRule,
  type FileReport,
} from '../inspect/index.js';
import type { ApiConnection } from '../service/index.js';
import {
  createApi,
  cancelBriefly,
  chooseRoute,
  makePlan,
  describeUnansweredSubmit,
  NOTHING_SIGNED,
  stopHelper,
  type FailedFile,
  type GivenOptions,
  type HelperEvent,
} from '../signing/index.js';
import { readEventLog } from './event-log.js';
import { removeRuntimeDir } from '../base/runtime-dir.js';
import { StepRecord } from './record.js';
import { createLog, readInputs, createWorkflowHost, type WorkflowHost } from './runner.js';
import {
  readState,
  readSavedInputs,
  StepState,
  type PendingCleanup,
  type StartedHelper,
} from './state.js';
import { writeSummary } from './summary.js';

/** Stops the helper, or cleans up after a step that failed or was killed. Returns the exit code. */
export async function runPost(signal: AbortSignal): Promise<number> {
  const helper = readState('helper');
  const cleanup = readState('cleanup');
  if (!helper && !cleanup) return 0;
  const { given, secrets } = readInputs(readSavedInputs());
  const write = createLog(secrets);
  const context = createContext(signal, (event) => {
    if (event.type === 'log') write(event.level, event.message);
  });
  const step = {
    given,
    secrets,
    host: createWorkflowHost(given, () => undefined, context),
    context,
  };
  if (helper) return endHelper(helper, step);
  if (cleanup) await tidyUp(cleanup, cleanup.requests, step);
  return 0;
}

interface PostStep {
  given: GivenOptions;
  secrets: readonly string[];
  host: WorkflowHost;
  context: Context;
}

/** It fails the job for files that were handed to the helper, and never signed. */
async function endHelper({ runtimeDir, pid }: StartedHelper, step: PostStep): Promise<number> {
  const { given, secrets, host, context } = step;
  // While its socket is open, the id is still the helper's.
  if (!(await stopHelper(runtimeDir.address, LIMITS.helperStopMs)) && pid)
    process.kill(pid, 'SIGKILL');

  const report = buildHelperReport(
    readEventLog(runtimeDir.eventLog),
    host.cwd,
    given.options.allow ?? [],
  );
  const { record, cleanup, warnings, wasCalled } = report;
  const recorded = withListener(context, (event) => record.onEvent(event));
  for (const warning of warnings) log(recorded, 'warning', warning);
  const known = record.listRequests().map(({ id }) => id);
  await tidyUp(cleanup, known, { ...step, context: recorded });
  try {
    removeRuntimeDir(runtimeDir);
  } catch (error) {
    log(recorded, 'warning', `Could not remove ${runtimeDir.folder}: ${getMessage(error)}`);
  }

  record.plan = makePlan(given, host);
  if (record.plan.mode !== 'skip' && !wasCalled) {
    const warning =
      "Nothing was signed, because no step called signstep. Check the packager's hook.";
    log(recorded, 'warning', warning);
  }
  const files = pluralize(record.listFiles().length, 'file');
  const requests = pluralize(record.listRequests().length, 'request');
  log(context, 'info', `The helper has ended. It placed ${files}, with ${requests}.`);
  if (record.error) log(context, 'error', describeError(record.error));
  await writeSummary(record, host.cwd, secrets);
  return record.error ? 1 : 0;
}

/** Failures here only warn. `known` are the ids of the requests that the step has recorded. */
async function tidyUp(cleanup: PendingCleanup, known: string[], step: PostStep): Promise<void> {
  const { given, host, context } = step;
  const tidyEach = async <T>(
    items: readonly T[],
    tidy: (item: T) => Promise<void>,
  ): Promise<void> => {
    await mapConcurrently(items, LIMITS.concurrentRequests, (item) =>
      tidy(item).catch((error: unknown) => log(context, 'warning', describeError(error))),
    );
  };

  const route = chooseRoute(given);
  // The sandbox has ended with the step, and its requests with it.
  const api = route.via === 'sandbox' || !route.apiToken ? undefined : createApi(route, context);
  if (api) await tidyEach(cleanup.requests, (id) => cancel(id, api, context));
  await tidyEach(cleanup.submits.slice(0, 1), async (at) => {
    const plan = makePlan(given, host);
    if (plan.mode !== 'sign') return;
    log(
      context,
      'warning',
      await describeUnansweredSubmit(plan, api?.withContext(context, 0), at, known),
    );
  });
  await tidyEach(cleanup.scratchFolders.filter(existsSync), (folder) => restore(folder, context));
  const { cancelAbandoned = true, waitForCompletion = true } = given.options;
  // A request that is left running may have yet to fetch its artifact.
  if (cancelAbandoned && waitForCompletion)
    await tidyEach(cleanup.artifacts, async (artifact) =>
      host.artifacts().delete(artifact, context),
    );
}

async function cancel(id: string, api: ApiConnection, context: Context): Promise<void> {
  const { endedAs, problem = '' } = await cancelBriefly(api, id, context);
  if (endedAs === undefined) {
    log(context, 'warning', `${problem} Request ${id} was not cancelled. Cancel it on its page.`);
    return;
  }
  context.emit({ type: 'status', id, status: endedAs, workflowStatus: undefined, final: true });
  if (endedAs === 'Completed') {
    log(
      context,
      'warning',
      `Request ${id} was completed after the step gave up. Collect it with signing-request-id.`,
    );
  } else {
    log(context, 'info', `The abandoned request ${id} has ended as ${endedAs}.`);
  }
}

async function restore(folder: string, context: Context): Promise<void> {
  const { rolledBack, problems } = await recoverFromJournal(folder, context.clock);
  if (rolledBack)
    log(
      context,
      'warning',
      'The step was killed while placing files. The originals were put back.',
    );
  for (const problem of problems) log(context, 'warning', problem);
  removeScratch(folder);
}

/** What the helper did in a job, as if one step had done it all. */
export interface HelperReport {
  record: StepRecord;
  cleanup: PendingCleanup;
  /** What no caller has been told, or what a packager may have ignored. */
  warnings: string[];
  /** It is false only where it is certain that no call came. */
  wasCalled: boolean;
}

function buildHelperReport(
  events: readonly HelperEvent[],
  cwd: string,
  allow: AllowRule[],
): HelperReport {
  const isAllowed = createAllowMatcher(allow);
  const record = new StepRecord();
  const state = new StepState(() => undefined);
  for (const event of events) {
    record.onEvent(event);
    state.onEvent(event);
  }

  const files = listPlacedFiles(events);
  const requests = record.listRequests();
  const result = { ...NOTHING_SIGNED, signed: files.length > 0, requests, files };
  record.outcome = { kind: 'signing', result };
  const queued = listStillQueued(events).map((path) => formatPath(cwd, path));
  if (queued.length > 0) {
    record.error = new SignstepError(
      'usage',
      `The job deferred ${pluralize(queued.length, 'file')} and never signed ${queued.length > 1 ? 'them' : 'it'}: ${listNames(queued, 100)}.`,
      { hint: 'Run "signstep flush" after the last "signstep sign --defer".' },
    );
  }
  // A packager may have ignored the failure, and packed a file that is gone by now.
  const failed = listUnresolvedFailures(events);
  const unsigned = [...new Set(failed.flatMap(({ paths }) => paths))]
    .map((path) => formatPath(cwd, path))
    .filter((name) => !isAllowed('unsigned', [name]));
  if (unsigned.length > 0) {
    const problems = unsigned.map((name) => createProblem('unsigned-asked-for', name, {}));
    const advice = [
      'Fix that call, or change the step with mode: setup.',
      ...suggestSettings(problems),
    ];
    record.error ??= new SignstepError(
      'verification',
      `The job ends with ${listNames(unsigned)} unsigned, after a call of signstep that failed.`,
      { hint: advice.join('\n') },
    );
  }
  const failures = failed.map(({ paths, message }) => {
    const subject = paths.length > 0 ? ` for ${listNames(paths)}` : '';
    return `A call of signstep${subject} failed. ${message}`;
  });
  return {
    record,
    cleanup: state.cleanup,
    warnings: [...new Set(failures), ...describeEarlyEnd(events)],
    wasCalled: events[0]?.type !== 'ended',
  };
}

/** A packager may sign several contents under one path, and each of them is listed. */
function listPlacedFiles(events: readonly HelperEvent[]): FileReport[] {
  const files = events.flatMap((event) => (event.type === 'placed' ? event.files : []));
  return [...new Map(files.map((file) => [file.sha256 + file.path, file])).values()];
}

function listStillQueued(events: readonly HelperEvent[]): string[] {
  const queued = new Set<string>();
  for (const event of events) {
    if (event.type === 'deferred') for (const path of event.paths) queued.add(path);
    if (event.type === 'flushed') for (const path of event.paths) queued.delete(path);
  }
  return [...queued];
}

/** Failed calls, with those of their files that no later call has signed. */
function listUnresolvedFailures(
  events: readonly HelperEvent[],
): { paths: string[]; message: string }[] {
  const pathsSigned = new Set<string>();
  const contentsSigned = new Set<string | undefined>();
  // A file with a temporary name has another in each call, and is known by its content.
  const isSignedLater = ({ path, sha256 }: FailedFile): boolean =>
    pathsSigned.has(path) || (!existsSync(path) && contentsSigned.has(sha256));
  const failures: { paths: string[]; message: string }[] = [];
  for (const event of events.toReversed()) {
    if (event.type === 'placed') {
      for (const { path } of event.files) pathsSigned.add(path);
      for (const sha256 of event.unsignedHashes) contentsSigned.add(sha256);
    } else if (event.type === 'failed') {
      const paths = event.files.filter((file) => !isSignedLater(file)).map(({ path }) => path);
      if (paths.length > 0 || event.files.length === 0) failures.unshift({ ...event, paths });
    }
  }
  return failures;
}

function describeEarlyEnd(events: readonly HelperEvent[]): string[] {
  const ended = events.findLast((event) => event.type === 'ended');
  if (!ended) return ['The helper was killed, or its folder was removed, before the job ended.'];
  return ended.reason ? [`The helper ended before the job did, because ${ended.reason}.`] : [];
}
