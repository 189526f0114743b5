// How a request shows which workflow run has made it. Any submitter can write a description, so
// this only finds candidates.
import { LIMITS } from '../../base/limits.js';
import type { SigningRequest } from '../../service/index.js';
import type { WorkflowRun } from '../plan.js';

/** Later releases must go on reading each version. */
function markOf({ repository, id = '' }: WorkflowRun): string {
  return `[signstep v1 ${repository} run ${id}]`;
}

/** The service shows an origin only where the policy verifies it, so the description names the run. */
export function withRunMark(
  description: string | undefined,
  run: WorkflowRun | undefined,
): string | undefined {
  if (!run?.id || describesRun(description ?? '', run)) return description;
  const marked = `${description ?? ''} ${markOf(run)}`.trim();
  return marked.length <= LIMITS.textLength ? marked : description;
}

/** By the mark, or as the default description does. */
export function describesRun(description: string, run: WorkflowRun): boolean {
  const isDefault =
    description.startsWith(`${run.repository}, `) && description.endsWith(`, run ${run.id ?? ''}`);
  return isDefault || description.includes(markOf(run));
}

/** Undefined if the request's origin names no workflow run. */
export function originatesIn(
  { origin }: { origin?: Partial<SigningRequest['origin']> },
  run: WorkflowRun,
): boolean | undefined {
  const [, repository, id] =
    /([^/]+\/[^/]+)\/actions\/runs\/(\d+)/.exec(origin?.buildData?.url ?? '') ?? [];
  if (repository === undefined) return undefined;
  return id === run.id && repository.toLowerCase() === run.repository.toLowerCase();
}
