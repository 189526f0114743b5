// The post step: it ends the helper and reports on its work, or tidies up after the step.
import { existsSync } from 'node:fs';
import { mapConcurrently } from '../base/collections.js';
import { alsoHeardBy, createContext, log, type Context } from '../base/context.js';
import { describeError, messageOf, SignstepError } from '../base/errors.js';
import { displayPath } from '../base/files/paths.js';
import { settleJournal } from '../base/files/place.js';
import { removeScratch } from '../base/files/scratch.js';
import { LIMITS } from '../base/limits.js';
import { listNames, plural } from '../base/text.js';
import { allowing, type Allowance, type FileReport } from '../inspect/index.js';
import type { ApiConnection } from '../service/index.js';
import {
  apiOf,
  cancelBriefly,
  chooseRoute,
  makePlan,
  nameUnanswered,
  NOTHING_SIGNED,
  stopHelper,
  type FailedFile,
  type GivenOptions,
  type Note,
} from '../signing/index.js';
import { readLogbook } from './event-log.js';
import { removeHome } from './runtime-dir.js';
import { StepRecord } from './record.js';
import { createLog, readInputs, workflowHost, type WorkflowHost } from './runner.js';
import { readState, savedInputs, StepState, type Leftovers, type StartedHelper } from './state.js';
import { writeSummary } from './summary.js';

/** Ends the helper, or tidies up after a step that failed or was killed. Gives its exit code. */
export async function runPost(signal: AbortSignal): Promise<number> {
  const helper = readState('helper');
  const leftovers = readState('leftovers');
  if (!helper && !leftovers) return 0;
  const { given, secrets } = readInputs(savedInputs());
  const write = createLog(secrets);
  const context = createContext(signal, (event) => {
    if (event.type === 'log') write(event.level, event.message);
  });
  const step = { given, secrets, host: workflowHost(given, () => undefined, context), context };
  if (helper) return endHelper(helper, step);
  if (leftovers) await tidyUp(leftovers, leftovers.requests, step);
  return 0;
}

interface PostStep {
  given: GivenOptions;
  secrets: readonly string[];
  host: WorkflowHost;
  context: Context;
}

/** It fails the job for files that were handed to the helper, and never signed. */
async function endHelper({ home, pid }: StartedHelper, step: PostStep): Promise<number> {
  const { given, secrets, host, context } = step;
  // While its socket is open, the id is still the helper's.
  if (!(await stopHelper(home.address, LIMITS.helperStopMs)) && pid) process.kill(pid, 'SIGKILL');

  const report = reportOf(readLogbook(home.logbook), host.cwd, given.options.allow ?? []);
  const { record, leftovers, warnings, wasCalled } = report;
  const recorded = alsoHeardBy(context, (event) => record.hear(event));
  for (const warning of warnings) log(recorded, 'warning', warning);
  const known = record.requests().map(({ id }) => id);
  await tidyUp(leftovers, known, { ...step, context: recorded });
  try {
    removeHome(home);
  } catch (error) {
    log(recorded, 'warning', `Could not remove ${home.folder}: ${messageOf(error)}`);
  }

  record.plan = makePlan(given, host);
  if (record.plan.mode !== 'skip' && !wasCalled) {
    const warning =
      "Nothing was signed, because no step called signstep. Check the packager's hook.";
    log(recorded, 'warning', warning);
  }
  const files = plural(record.files().length, 'file');
  const requests = plural(record.requests().length, 'request');
  log(context, 'info', `The helper has ended. It placed ${files}, with ${requests}.`);
  if (record.error) log(context, 'error', describeError(record.error));
  await writeSummary(record, host.cwd, secrets);
  return record.error ? 1 : 0;
}

/** It only warns. `known` are the requests that the step has heard of. */
async function tidyUp(leftovers: Leftovers, known: string[], step: PostStep): Promise<void> {
  const { given, host, context } = step;
  const each = async <T>(items: readonly T[], tidy: (item: T) => Promise<void>): Promise<void> => {
    await mapConcurrently(items, LIMITS.concurrentRequests, (item) =>
      tidy(item).catch((error: unknown) => log(context, 'warning', describeError(error))),
    );
  };

  const route = chooseRoute(given);
  // The sandbox has ended with the step, and its requests with it.
  const api = route.via === 'sandbox' || !route.apiToken ? undefined : apiOf(route, context);
  if (api) await each(leftovers.requests, (id) => cancel(id, api, context));
  await each(leftovers.submits.slice(0, 1), async (at) => {
    const plan = makePlan(given, host);
    if (plan.mode !== 'sign') return;
    log(context, 'warning', await nameUnanswered(plan, api?.within(context, 0), at, known));
  });
  await each(leftovers.scratchFolders.filter(existsSync), (folder) => restore(folder, context));
  const { cancelAbandoned = true, waitForCompletion = true } = given.options;
  // A request that is left running may have yet to fetch its artifact.
  if (cancelAbandoned && waitForCompletion)
    await each(leftovers.artifacts, async (artifact) => host.artifacts().delete(artifact, context));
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
  const { rolledBack, problems } = await settleJournal(folder, context.clock);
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
  leftovers: Leftovers;
  /** What no caller has been told, or what a packager may have ignored. */
  warnings: string[];
  /** False only where it is certain that no call came. */
  wasCalled: boolean;
}

function reportOf(notes: readonly Note[], cwd: string, allow: Allowance[]): HelperReport {
  const isAllowed = allowing(allow);
  const record = new StepRecord();
  const state = new StepState(() => undefined);
  for (const note of notes) {
    record.hear(note);
    state.hear(note);
  }

  const files = placedFiles(notes);
  const requests = record.requests();
  const result = { ...NOTHING_SIGNED, signed: files.length > 0, requests, files };
  record.outcome = { kind: 'signing', result };
  const queued = stillQueued(notes).map((path) => displayPath(cwd, path));
  if (queued.length > 0) {
    record.error = new SignstepError(
      'usage',
      `The job deferred ${plural(queued.length, 'file')} and never signed ${queued.length > 1 ? 'them' : 'it'}: ${listNames(queued, 100)}.`,
      { hint: 'Run "signstep flush" after the last "signstep sign --defer".' },
    );
  }
  // A packager may have ignored the failure, and packed a file that is gone by now.
  const failed = unmendedFailures(notes);
  const unsigned = [...new Set(failed.flatMap(({ paths }) => paths))]
    .map((path) => displayPath(cwd, path))
    .filter((name) => !isAllowed('unsigned', [name]));
  if (unsigned.length > 0) {
    record.error ??= new SignstepError(
      'verification',
      `The job ends with ${listNames(unsigned)} unsigned, after a call of signstep that failed.`,
      { hint: 'If that is intended, add "allow: unsigned" to the step with mode: setup.' },
    );
  }
  const failures = failed.map(({ paths, message }) => {
    const subject = paths.length > 0 ? ` for ${listNames(paths)}` : '';
    return `A call of signstep${subject} failed. ${message}`;
  });
  return {
    record,
    leftovers: state.leftovers,
    warnings: [...new Set(failures), ...ending(notes)],
    wasCalled: notes[0]?.type !== 'ended',
  };
}

/** A packager may sign several contents under one path, and each of them is listed. */
function placedFiles(notes: readonly Note[]): FileReport[] {
  const files = notes.flatMap((note) => (note.type === 'placed' ? note.files : []));
  return [...new Map(files.map((file) => [file.sha256 + file.path, file])).values()];
}

function stillQueued(notes: readonly Note[]): string[] {
  const queued = new Set<string>();
  for (const note of notes) {
    if (note.type === 'deferred') for (const path of note.paths) queued.add(path);
    if (note.type === 'flushed') for (const path of note.paths) queued.delete(path);
  }
  return [...queued];
}

/** Failed calls, with those of their files that no later call has signed. */
function unmendedFailures(notes: readonly Note[]): { paths: string[]; message: string }[] {
  const pathsSigned = new Set<string>();
  const contentsSigned = new Set<string | undefined>();
  // A file with a temporary name has another in each call, and is known by its content.
  const isSignedLater = ({ path, sha256 }: FailedFile): boolean =>
    pathsSigned.has(path) || (!existsSync(path) && contentsSigned.has(sha256));
  const failures: { paths: string[]; message: string }[] = [];
  for (const note of notes.toReversed()) {
    if (note.type === 'placed') {
      for (const { path } of note.files) pathsSigned.add(path);
      for (const sha256 of note.unsignedHashes) contentsSigned.add(sha256);
    } else if (note.type === 'failed') {
      const paths = note.files.filter((file) => !isSignedLater(file)).map(({ path }) => path);
      if (paths.length > 0 || note.files.length === 0) failures.unshift({ ...note, paths });
    }
  }
  return failures;
}

function ending(notes: readonly Note[]): string[] {
  const ended = notes.findLast((note) => note.type === 'ended');
  if (!ended) return ['The helper was killed, or its folder was removed, before the job ended.'];
  return ended.reason ? [`The helper ended before the job did, because ${ended.reason}.`] : [];
}
