// Finds the requests that this run may have made with the settings of a signing.
import { alsoStoppedBy, type Context } from '../../base/context.js';
import { throwIfAborted } from '../../base/errors.js';
import {
  projects,
  requests,
  type ApiConnection,
  type SigningRequest,
  type Submission,
} from '../../service/index.js';
import type { Signing } from '../signing.js';
import type { Candidate, Candidates } from './earlier.js';
import { recentRequests } from './recent.js';
import { describesRun, originatesIn, withRunMark } from './run-mark.js';

const LONGEST_RETRY_MS = 30_000;
const LONGEST_SEARCH_MS = 120_000;
/** Each request's details cost a call, and an organization can have thousands. */
const MOST_OF_OTHER_RUNS = 100;
/** Beside this signing's own. A matrix has at most 256 legs. */
const MOST_LISTED = 400;

export function canStillSign({ status, isFinalStatus }: SigningRequest): boolean {
  return (
    status === 'Completed' || !(isFinalStatus || ['Failed', 'Denied', 'Canceled'].includes(status))
  );
}

/** A search gives up on an unavailable service sooner than a signing does. */
export function searchApi(api: ApiConnection, context: Context): ApiConnection {
  return api.within(context, Math.min(api.access.retryMs / 4, LONGEST_RETRY_MS));
}

export async function findCandidates(
  unlimited: ApiConnection,
  signing: Signing,
  horizonMs: number,
): Promise<Candidates> {
  const { context } = unlimited;
  const mostListed = MOST_LISTED + 3 * signing.prepared.artifacts.length;
  const deadline = context.clock.timeout((LONGEST_SEARCH_MS * mostListed) / MOST_LISTED);
  const api = unlimited.within(alsoStoppedBy(context, deadline));
  const found: Candidate[] = [];
  let wanted = signing.plan.submission;
  let isComplete = true;
  try {
    wanted = await settingsOf(api, signing);
    const filter = { projectSlug: wanted.projectSlug, signingPolicySlug: wanted.signingPolicySlug };
    let listed = 0;
    let ofOtherRuns = 0;
    for await (const { signingRequestId: id, status, submittedAt } of recentRequests(
      api,
      filter,
      horizonMs,
    )) {
      listed++;
      isComplete = listed <= mostListed && ofOtherRuns < MOST_OF_OTHER_RUNS;
      if (!isComplete) break;
      if (status === 'WaitingForArtifactUpload' || signing.requestIds.has(id)) continue;
      const request = await requests(api).get(id);
      if (!isOfThisRun(request, signing)) ofOtherRuns++;
      else found.push({ ...request, signingRequestId: id, submittedAt: Date.parse(submittedAt) });
    }
    if (found.length > 0) wanted = await withDefaultConfiguration(wanted, api);
  } catch (error) {
    throwIfAborted(context.signal);
    if (!deadline.aborted) throw error;
    isComplete = false;
  }
  return {
    found: found
      .filter((request) => hasSettings(request, wanted))
      .sort((a, b) => b.submittedAt - a.submittedAt),
    isComplete,
    knowsConfiguration: wanted.artifactConfigurationSlug !== undefined,
  };
}

/** A resubmitted request has the settings of its original, but for the policy. */
async function settingsOf(api: ApiConnection, { plan }: Signing): Promise<Submission> {
  if (plan.source.kind !== 'resubmit') return plan.submission;
  const { projectSlug, artifactConfigurationSlug, parameters } = await requests(api).get(
    plan.source.id,
  );
  return {
    ...plan.submission,
    projectSlug,
    artifactConfigurationSlug,
    parameters: parameters ?? {},
  };
}

async function withDefaultConfiguration(
  wanted: Submission,
  api: ApiConnection,
): Promise<Submission> {
  if (wanted.artifactConfigurationSlug !== undefined) return wanted;
  try {
    const { artifactConfigurations } = await projects(api).get(wanted.projectSlug);
    return {
      ...wanted,
      artifactConfigurationSlug: artifactConfigurations.find(({ isDefault }) => isDefault)?.slug,
    };
  } catch {
    // A submitter may be refused the project.
    return wanted;
  }
}

function isOfThisRun(request: SigningRequest, { plan }: Signing): boolean {
  const { run, source, submission } = plan;
  const description = request.description ?? '';
  if (source.kind === 'resubmit' && request.signingRequestId === source.id) return false;
  // Outside a workflow run, only a lost answer is looked for.
  if (!run?.id) return description === (submission.description ?? '');
  // A resubmitted request has the origin of the one that it came from.
  const byOrigin = source.kind === 'resubmit' ? undefined : originatesIn(request, run);
  // Where the description has no room for the mark, or none is wanted, it must be equal.
  const isUnmarked =
    !plan.reusesRequest || withRunMark(submission.description, run) === submission.description;
  return (
    byOrigin ??
    (describesRun(description, run) || (isUnmarked && description === submission.description))
  );
}

function hasSettings(request: Partial<SigningRequest>, wanted: Submission): boolean {
  const slugs = ['projectSlug', 'signingPolicySlug', 'artifactConfigurationSlug'] as const;
  const hasSlugs = slugs.every(
    (slug) => !wanted[slug] || wanted[slug].toLowerCase() === request[slug]?.toLowerCase(),
  );
  return hasSlugs && textOf(request.parameters) === textOf(wanted.parameters);
}

function textOf(parameters: Readonly<Record<string, string>> | null | undefined): string {
  const pairs = Object.entries(parameters ?? {}).map(([name, value]) =>
    JSON.stringify([name.toLowerCase(), value]),
  );
  return pairs.sort().join();
}
