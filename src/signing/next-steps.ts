// How users get a result that a signing did not place, without signing again.
import { existsSync } from 'node:fs';
import path from 'node:path';
import { addHint, hasCode, type SignstepError } from '../base/errors.js';
import { formatPath } from '../base/files/paths.js';
import { LIMITS } from '../base/limits.js';
import { spellOption, spellSetting, spellCall, type Settings } from '../base/spelling.js';
import { pluralize } from '../base/text.js';
import { flattenTree } from '../inspect/index.js';
import type { ApiConnection } from '../service/index.js';
import { findOption } from './options/read.js';
import { getSpec } from './options/table.js';
import { listLocalFiles, signsCopies, type SignPlan } from './plan.js';
import { awaitsApproval, type TrackedRequest } from './request/tracker.js';
import { canStillSign, searchRun } from './request/search.js';
import type { Signing } from './signing.js';

/** Adds to `error` how to get the result without signing again. */
export async function addNextSteps(error: SignstepError, signing: Signing): Promise<SignstepError> {
  const { plan, gateway, tracker } = signing;
  if (!gateway.keepsRequests || tracker.listRequests().length === 0) return error;
  if (plan.run?.id && plan.run.keepsIdOnRetry && plan.source.kind !== 'collect') {
    if (error.code === 'timeout') addHint(error, await explainReRun(signing));
    if (error.code === 'verification') {
      addHint(error, 'A re-run of this job signs anew, if this result still fails.');
    }
  }
  const advice = error.httpStatus === 410 ? undefined : adviseCollecting(error, signing);
  return advice ? addHint(error, advice) : error;
}

function adviseCollecting({ code }: SignstepError, signing: Signing): string | undefined {
  const { plan, tracker } = signing;
  const usable = tracker
    .listRequests()
    .filter(({ isSubmitted, isUnchanged }) => isSubmitted && !isUnchanged)
    .filter(({ status }) => !status || canStillSign(status));
  const done = usable.filter(({ status }) => status?.status === 'Completed');
  if (code === 'verification' && done.length > 0) {
    const call = describeCollecting(done, signing, buildUncheckedSettings(done, signing));
    return `To get the result anyway, without signing again, use:\n${call}`;
  }
  if (usable.length === 0 || plan.source.kind === 'collect') return undefined;
  if (signsCopies(plan)) return 'Repeat the call in this job, and it goes on with its request.';
  const purpose =
    done.length < usable.length
      ? 'To collect what is still running later'
      : 'To fetch what was signed without signing again';
  return `${purpose}, use:\n${describeCollecting(usable, signing)}`;
}

/** A result that has failed verification goes to a new folder, and replaces nothing. */
function buildUncheckedSettings(
  requests: readonly TrackedRequest[],
  { plan, checked }: Signing,
): Settings {
  const isTaken = existsSync(path.join(plan.cwd, 'signed'));
  // Files that come together may describe each other.
  const isOneFile = flattenTree(checked.tree).length === 1;
  return {
    verify: 'false',
    'output-artifact-directory': isTaken ? `signed-${requests[0]?.id ?? ''}` : 'signed',
    allow: isOneFile ? undefined : ['stale'],
    'expected-signer': undefined,
    'fail-on': undefined,
    refresh: undefined,
    checksums: undefined,
  };
}

/** These belong to the attempt that has ended, and not to its result. */
const NOT_REPEATED = ['wait-for-completion', 'wait-for-completion-timeout-in-seconds', 'mode'];

/**
 * Returns the call that ends as this signing would have: with its files, and all its settings for
 * the result. Files that none of `requests` holds get a second call, since collecting never
 * submits.
 */
export function describeCollecting(
  requests: readonly TrackedRequest[],
  { plan, prepared }: Signing,
  changes: Settings = {},
): string {
  const ids = requests.map(({ id }) => id);
  const source = { 'signing-request-id': ids.length > 1 ? ids : ids[0] };
  // The helper's copies end with the job, so only the service's own artifact can be collected.
  const given = signsCopies(plan) ? pick(plan.settings, isAboutService) : plan.settings;
  const settings = pick(given, (input) => !NOT_REPEATED.includes(input));
  const forCollect = { ...source, ...pick(settings, isForCollecting), ...changes, ...source };

  const collected = new Set(requests.map(({ index }) => index));
  const left = prepared.artifacts
    .filter((_, index) => !collected.has(index))
    .flatMap(listLocalFiles)
    .map((file) => formatPath(plan.cwd, file.path));
  if (left.length === 0 || !settings.files) return spellCall('collect', forCollect);

  const layout = { root: formatPath(plan.cwd, prepared.root ?? plan.cwd), archive: 'false' };
  const files = [settings.files, left.map((file) => `!${file}`)].flat();
  const collect = spellCall('collect', { ...forCollect, files, ...layout });
  if (changes.verify) return collect;
  const sign = spellCall('sign', { ...settings, files: left, ...layout });
  return `${collect}\nThat leaves ${pluralize(left.length, 'file')} unsigned, with no request. For those, use:\n${sign}`;
}

function pick(settings: Settings, isWanted: (input: string) => boolean): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([input]) => isWanted(input)));
}

function isAboutService(input: string): boolean {
  return input === 'organization-id' || input === 'api-url';
}

/** The command line's `--branch` is no input. It says whether the run is a release. */
function isForCollecting(input: string): boolean {
  const name = findOption(input);
  return name ? getSpec(name).usedBy.includes('collect') : input === 'branch';
}

async function explainReRun({ tracker, plan, api }: Signing): Promise<string> {
  const requests = tracker.listRequests();
  const anew = 'A re-run of this job submits a new request';
  if (!plan.reusesRequest || !api) {
    const fix = api ? spellSetting('reuse-request', 'true') : spellOption('api-url');
    return `${anew}. To go on with an open one, set ${fix}.`;
  }
  if (requests.some(({ status }) => status?.status === 'Canceled')) {
    return `${anew} in place of a cancelled one. To keep it open, set ${spellSetting('cancel-abandoned', 'false')}.`;
  }
  const obstacle = await whyNotFoundAgain(requests[0]?.id, plan, api.withoutRetries(api.context));
  if (obstacle) return `The request stays open. ${anew}, because ${obstacle}.`;
  const first = requests.some(awaitsApproval) ? 'Approve it, then re-run' : 'Re-run';
  return `The request stays open. ${first} this job: with the same files, it goes on with this request.`;
}

/** Tries the search that a re-run would make, so that nobody approves a request in vain. */
async function whyNotFoundAgain(
  ours: string | undefined,
  plan: SignPlan,
  api: ApiConnection,
): Promise<string | undefined> {
  const search = searchRun(api, plan, Date.now() - LIMITS.searchedAgeMs, (id) => id !== ours);
  try {
    for await (const { found } of search) {
      if (found[0]?.isConfigurationKnown) return undefined;
      if (found[0])
        return `the token may not read the project. Set ${spellOption('artifact-configuration-slug')}`;
    }
    return 'the list of requests does not show which run has made this one';
  } catch (error) {
    return hasCode(error, 'refused') ? 'the token may not list requests' : undefined;
  }
}
