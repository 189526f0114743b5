// How a request shows which run and step have made it. Any submitter can write a description, so
// this only finds candidates. Later releases must go on reading each form.
import { LIMITS } from '../../base/limits.js';
import type { Run } from '../../ci/index.js';
import type { SigningRequest } from '../../service/index.js';
import type { SignPlan } from '../plan.js';

const STEP_MARK = / \[step (\S+?)(?:, attempt (\d+))?(, default configuration)?\]$/;

/** What a description says of the step that wrote it. */
export interface Maker {
  step: string;
  attempt: string | undefined;
  askedForDefault: boolean;
}

function runMark({ repository, id = '' }: Run): string {
  return `[signstep v1 ${repository} run ${id}]`;
}

function stepName({ step }: Run): string | undefined {
  return step?.replace(/[^\w./-]/g, '_');
}

/** The service shows an origin only where the policy verifies it, so the description names the run. */
export function descriptionOf({ submission, run, reusesRequest }: SignPlan): string | undefined {
  if (!reusesRequest || !run?.id) return submission.description;
  const { description = '', artifactConfigurationSlug } = submission;
  const parts = [description];
  if (!describesRun(description, run)) parts.push(runMark(run));
  if (run.step) {
    const attempt = run.attempt ? `, attempt ${run.attempt}` : '';
    const configuration = artifactConfigurationSlug ? '' : ', default configuration';
    parts.push(`[step ${stepName(run) ?? ''}${attempt}${configuration}]`);
  }
  const marked = parts.join(' ').trim();
  return marked.length <= LIMITS.textLength ? marked : description;
}

/** By the mark, or as the default description does. */
export function describesRun(description: string, run: Run): boolean {
  const text = description.replace(STEP_MARK, '');
  const isDefault =
    text.startsWith(`${run.repository}, `) && text.endsWith(`, run ${run.id ?? ''}`);
  return isDefault || text.includes(runMark(run));
}

/** Undefined if the request's origin names no run of GitHub Actions. */
export function originatesIn(
  { origin }: { origin?: Partial<SigningRequest['origin']> },
  run: Run,
): boolean | undefined {
  const [, repository, id] =
    /([^/]+\/[^/]+)\/actions\/runs\/(\d+)/.exec(origin?.buildData?.url ?? '') ?? [];
  if (repository === undefined) return undefined;
  return id === run.id && repository.toLowerCase() === run.repository.toLowerCase();
}

/** Undefined for a request of the connector, which takes no description. */
export function makerOf({ description }: SigningRequest): Maker | undefined {
  const [, step, attempt, isDefault] = STEP_MARK.exec(description ?? '') ?? [];
  return step ? { step, attempt, askedForDefault: isDefault !== undefined } : undefined;
}

/** Within one attempt, the legs of a matrix have the same name. */
export function isEarlierAttempt(maker: Maker | undefined, run: Run | undefined): boolean {
  if (!maker || !run || maker.step !== stepName(run)) return false;
  return run.attempt === undefined || Number(maker.attempt) < Number(run.attempt);
}
