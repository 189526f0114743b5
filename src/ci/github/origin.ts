import { SignstepError } from '../../base/errors.js';
import type { Origin } from '../../service/index.js';
import { isFromFork, type WorkflowRun } from './workflow-run.js';

/** Events whose ref and commit are the base repository's, whoever wrote the code at hand. */
const RUNS_AS_BASE = ['pull_request_target', 'workflow_run'];

/** Undefined where the variables do not say. Throws where they would mislead. */
export function originOf(run: WorkflowRun): Origin | undefined {
  const { serverUrl, repository, commit, id, attempt, eventName, event } = run;
  if (RUNS_AS_BASE.includes(eventName) && isFromFork(run)) {
    throw new SignstepError(
      'usage',
      `This ${eventName} event comes from a fork, or does not say where it comes from. Its ref and commit name the base repository's code, so the request's origin would be false.`,
      { hint: 'Sign on push or pull_request, or skip this step for forks with an if: condition.' },
    );
  }
  const branch = branchOf(run);
  if (branch === undefined || commit === undefined) return undefined;
  const repositoryUrl = `${serverUrl}/${repository}`;
  const isPrivate = event.repository?.private;
  return {
    repositoryUrl,
    branch,
    commit,
    buildUrl: id && `${repositoryUrl}/actions/runs/${id}${attempt ? `/attempts/${attempt}` : ''}`,
    repositoryWebUrl: repositoryUrl,
    commitWebUrl: `${repositoryUrl}/commit/${commit}`,
    isPublicRepository: typeof isPrivate === 'boolean' ? !isPrivate : undefined,
  };
}

/** Never a pull request's head branch, whose name its author chooses. */
function branchOf({ ref, eventName, event }: WorkflowRun): string | undefined {
  const number = event.pull_request?.number ?? event.number;
  // Once a pull request is merged, its run builds the branch that it was merged into.
  const isMerged =
    eventName === 'pull_request' &&
    event.action === 'closed' &&
    event.pull_request?.merged === true;
  if (eventName.startsWith('pull_request') && number !== undefined && !(isMerged && ref)) {
    return `pull/${number}/merge`;
  }
  return ref?.replace(/^refs\/(heads\/|tags\/)?/, '');
}
