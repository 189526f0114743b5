import { existsSync } from 'node:fs';
import { mapConcurrently } from '../base/collections.js';
import { alsoHeardBy, createContext, log, type Context } from '../base/context.js';
import { describeError, messageOf } from '../base/errors.js';
import { settleJournal } from '../base/files/journal.js';
import { removeScratch } from '../base/files/scratch.js';
import { LIMITS } from '../base/limits.js';
import { plural } from '../base/text.js';
import type { ApiConnection } from '../service/index.js';
import {
  apiOf,
  cancelBriefly,
  chooseRoute,
  makePlan,
  nameUnanswered,
  readLogbook,
  removeHome,
  stopHelper,
  type GivenOptions,
} from '../signing/index.js';
import { reportOf } from './helper-report.js';
import { workflowHost, type WorkflowHost } from './host.js';
import { createLog, readInputs } from './runner.js';
import { readState, savedInputs, type Leftovers, type StartedHelper } from './state.js';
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
