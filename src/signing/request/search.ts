import { mapConcurrently, once } from '../../base/collections.js';
import { withAbortSignal } from '../../base/context.js';
import { getHttpStatus, SignstepError, throwIfAborted } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import type { Run } from '../../ci/index.js';
import {
  createClientOn,
  type ApiConnection,
  type Project,
  type SigningRequest,
  type SignPathClient,
  type Submission,
} from '../../service/index.js';
import type { SignPlan } from '../plan.js';
import type { KnownStatus } from './tracker.js';

// Finds, in the service's list, the requests that this run may have made with a plan's settings.

/** How far the service's clock may be from ours. */
export const CLOCK_SKEW_MS = 15 * 60_000;
const FIRST_WINDOW_MS = 2 * 60_000;
const WINDOW_GROWTH = 8;

type ListedRequest = SigningRequest & { submittedAt: number };

export interface CandidateRequest extends ListedRequest {
  /** It is false where the project's default is meant, and nothing shows that this request has it. */
  isConfigurationKnown: boolean;
}

export interface SearchWindow {
  /** The newest first. */
  found: CandidateRequest[];
  /** It is false if the search met one of its limits, or a request that it may not read. */
  isComplete: boolean;
}

export function canStillSign({ status, isFinalStatus }: KnownStatus): boolean {
  if (status === 'Completed') return true;
  return !isFinalStatus && !['Failed', 'Denied', 'Canceled'].includes(status);
}

/**
 * The candidates since a time of day, the newest first. The list's own order is not documented, so
 * it is read in windows of time that reach further and further back, each when it is asked for.
 */
export async function* searchRun(
  api: ApiConnection,
  plan: SignPlan,
  since: number,
  isKnown: (id: string) => boolean,
): AsyncGenerator<SearchWindow, void> {
  const { context } = api;
  const now = Date.now();
  const wanted = await readSubmission(plan, createClientOn(api));
  const configuration = once(() => resolveConfigurationSlug(wanted, createClientOn(api)));
  const { projectSlug, signingPolicySlug } = wanted;
  const seen = new Set<string>();
  // This run's own requests do not count, since there is one for each file that is sent alone.
  let readsLeft: number = LIMITS.searchedRequests;
  let submittedBefore: Date | undefined;

  for (let ageMs = FIRST_WINDOW_MS; ; ageMs *= WINDOW_GROWTH) {
    const submittedAfter = new Date(Math.max(now - ageMs, since));
    const filter = { projectSlug, signingPolicySlug, submittedAfter, submittedBefore };
    const deadline = context.clock.timeout(Math.max(LIMITS.searchMs, api.access.retryMs));
    const { requests } = createClientOn(api.withContext(withAbortSignal(context, deadline)));
    const listed: { id: string; submittedAt: number }[] = [];
    const found: ListedRequest[] = [];
    let isComplete = true;
    try {
      for await (const { signingRequestId: id, status, submittedAt } of requests.list(filter)) {
        if (seen.has(id) || isKnown(id) || status === 'WaitingForArtifactUpload') continue;
        seen.add(id);
        listed.push({ id, submittedAt: Date.parse(submittedAt) });
      }
      listed.sort(compareNewestFirst);
      await mapConcurrently(listed, LIMITS.concurrentRequests, async ({ id, submittedAt }) => {
        const request = readsLeft > 0 ? await requests.get(id).catch(ignoreRefusal) : undefined;
        if (!request) isComplete = false;
        if (!request || !isOfThisRun(request, plan)) readsLeft--;
        else found.push({ ...request, signingRequestId: id, submittedAt });
      });
    } catch (error) {
      throwIfAborted(context.signal);
      if (!deadline.aborted) throw error;
      throw new SignstepError('unavailable', 'The list of requests was not read in time.');
    }
    const slug = found.length > 0 ? await configuration() : undefined;
    yield {
      found: filterBySettings(found.sort(compareNewestFirst), {
        ...wanted,
        artifactConfigurationSlug: slug,
      }),
      isComplete: readsLeft > 0 && isComplete,
    };
    if (readsLeft <= 0 || now - ageMs <= since) return;
    // The windows overlap, since either end may be exclusive.
    submittedBefore = new Date(submittedAfter.getTime() + 1000);
  }
}

function compareNewestFirst(a: { submittedAt: number }, b: { submittedAt: number }): number {
  return b.submittedAt - a.submittedAt;
}

function ignoreRefusal(error: unknown): undefined {
  if (![403, 404].includes(getHttpStatus(error) ?? 0)) throw error;
}

/** A collected request has its own settings, and a resubmitted one its original's but for the policy. */
export async function readSubmission(
  { source, submission }: SignPlan,
  { requests }: SignPathClient,
): Promise<Submission> {
  let id = source.kind === 'resubmit' ? source.id : undefined;
  if (source.kind === 'collect') id = source.requests[0]?.id;
  if (id === undefined) return submission;
  const earlier = await requests.get(id);
  return {
    ...submission,
    projectSlug: earlier.projectSlug,
    signingPolicySlug: (source.kind === 'collect' ? earlier : submission).signingPolicySlug,
    artifactConfigurationSlug: earlier.artifactConfigurationSlug,
    parameters: earlier.parameters ?? {},
  };
}

function isOfThisRun(request: SigningRequest, plan: SignPlan): boolean {
  const { run, source } = plan;
  if (source.kind === 'resubmit' && request.signingRequestId === source.id) return false;
  const description = request.description ?? '';
  const isAsOurs = description === (buildDescription(plan) ?? '');
  // Outside a run, only a lost answer is looked for.
  if (!run?.id) return isAsOurs;
  // A resubmitted request has the origin of the one that it came from.
  const byOrigin = source.kind === 'resubmit' ? undefined : originatesIn(request, run);
  return byOrigin ?? (isAsOurs || describesRun(description, run));
}

/** Returns undefined where the default is meant, and the token may not read the project. */
async function resolveConfigurationSlug(
  { projectSlug, artifactConfigurationSlug }: Submission,
  { projects }: SignPathClient,
): Promise<string | undefined> {
  if (artifactConfigurationSlug !== undefined) return artifactConfigurationSlug;
  const project: Partial<Project> | undefined = await projects
    .get(projectSlug)
    .catch(ignoreRefusal);
  return project?.artifactConfigurations?.find(({ isDefault }) => isDefault)?.slug;
}

function filterBySettings(found: readonly ListedRequest[], wanted: Submission): CandidateRequest[] {
  const isNamed = wanted.artifactConfigurationSlug !== undefined;
  return found
    .filter((request) => hasSettings(request, wanted))
    .filter((request) => isNamed || parseStepMark(request)?.askedForDefault !== false)
    .map((request) => ({
      ...request,
      isConfigurationKnown: isNamed || parseStepMark(request) !== undefined,
    }));
}

function hasSettings(request: Partial<SigningRequest>, wanted: Submission): boolean {
  const slugs = ['projectSlug', 'signingPolicySlug', 'artifactConfigurationSlug'] as const;
  const hasSlugs = slugs.every(
    (slug) => !wanted[slug] || wanted[slug].toLowerCase() === request[slug]?.toLowerCase(),
  );
  return (
    hasSlugs && serializeParameters(request.parameters) === serializeParameters(wanted.parameters)
  );
}

function serializeParameters(
  parameters: Readonly<Record<string, string>> | null | undefined,
): string {
  const pairs = Object.entries(parameters ?? {}).map(([name, value]) =>
    JSON.stringify([name.toLowerCase(), value]),
  );
  return pairs.sort().join();
}

// How a request shows which run and step have made it. Any submitter can write a description, so
// this only finds candidates. Later releases must go on reading each form.

const STEP_MARK = / \[step (\S+?)(?:, attempt (\d+))?(, default configuration)?\]$/;

/** What a description says of the step that wrote it. */
export interface StepMark {
  step: string;
  attempt: string | undefined;
  askedForDefault: boolean;
}

function formatRunMark({ repository, id = '' }: Run): string {
  return `[signstep v1 ${repository} run ${id}]`;
}

function formatStepName({ step }: Run): string | undefined {
  return step?.replace(/[^\w./-]/g, '_');
}

/** The service shows an origin only where the policy verifies it, so the description names the run. */
export function buildDescription({ submission, run, reusesRequest }: SignPlan): string | undefined {
  if (!reusesRequest || !run?.id) return submission.description;
  const { description = '', artifactConfigurationSlug } = submission;
  const parts = [description];
  if (!describesRun(description, run)) parts.push(formatRunMark(run));
  if (run.step) {
    const attempt = run.attempt ? `, attempt ${run.attempt}` : '';
    const configuration = artifactConfigurationSlug ? '' : ', default configuration';
    parts.push(`[step ${formatStepName(run) ?? ''}${attempt}${configuration}]`);
  }
  const marked = parts.join(' ').trim();
  return marked.length <= LIMITS.textLength ? marked : description;
}

/** By the mark, or as the default description does. */
function describesRun(description: string, run: Run): boolean {
  const text = description.replace(STEP_MARK, '');
  const isDefault =
    text.startsWith(`${run.repository}, `) && text.endsWith(`, run ${run.id ?? ''}`);
  return isDefault || text.includes(formatRunMark(run));
}

/** Returns undefined if the request's origin names no run of GitHub Actions. */
function originatesIn(
  { origin }: { origin?: Partial<SigningRequest['origin']> },
  run: Run,
): boolean | undefined {
  const [, repository, id] =
    /([^/]+\/[^/]+)\/actions\/runs\/(\d+)/.exec(origin?.buildData?.url ?? '') ?? [];
  if (repository === undefined) return undefined;
  return id === run.id && repository.toLowerCase() === run.repository.toLowerCase();
}

/** Returns undefined for a request of the connector, which takes no description. */
export function parseStepMark({ description }: SigningRequest): StepMark | undefined {
  const [, step, attempt, isDefault] = STEP_MARK.exec(description ?? '') ?? [];
  return step ? { step, attempt, askedForDefault: isDefault !== undefined } : undefined;
}

/** Within one attempt, the legs of a matrix have the same name. */
export function isEarlierAttempt(maker: StepMark | undefined, run: Run | undefined): boolean {
  if (!maker || !run || maker.step !== formatStepName(run)) return false;
  return run.attempt === undefined || Number(maker.attempt) < Number(run.attempt);
}
