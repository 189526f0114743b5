import { readFileSync } from 'node:fs';
import { tryOrUndefined } from '../../base/errors.js';
import { parseJson } from '../../base/text-file.js';
import type { CiSystem, Environment } from '../systems.js';

interface Repository {
  full_name?: string;
  private?: boolean;
  fork?: boolean;
}

/** The few members of an event that are used. Any of them may be missing. */
interface EventPayload {
  action?: string;
  number?: number;
  repository?: Repository;
  pull_request?: {
    number?: number;
    merged?: boolean;
    head?: { sha?: string; repo?: Repository | null };
  };
  workflow_run?: { head_repository?: Repository | null };
}

/**
 * In these events the ref and the commit are the base repository's, whoever wrote the code that
 * runs.
 */
const RUNS_AS_BASE = ['pull_request_target', 'workflow_run'];

export const gitHubActions: CiSystem = {
  markers: ['GITHUB_REPOSITORY'],
  read(env) {
    const { GITHUB_REPOSITORY: repository = '', GITHUB_EVENT_NAME: eventName = '' } = env;
    const { GITHUB_RUN_ID: id, GITHUB_RUN_ATTEMPT: attempt, GITHUB_SHA: commit } = env;
    const server = env.GITHUB_SERVER_URL?.replace(/\/+$/, '') ?? 'https://github.com';
    const repositoryUrl = `${server}/${repository}`;
    const event = readEvent(env.GITHUB_EVENT_PATH);
    const isPrivate = event.repository?.private;
    const isForeign = isFromFork(eventName, event, repository);
    return {
      repositoryUrl,
      repository,
      ref: env.GITHUB_REF,
      pullRequest: findPullRequest(eventName, event),
      commit,
      headCommit: event.pull_request?.head?.sha,
      id,
      attempt,
      step: [env.GITHUB_JOB, env.GITHUB_ACTION].filter(Boolean).join('/') || undefined,
      buildUrl: id && `${repositoryUrl}/actions/runs/${id}${attempt ? `/attempts/${attempt}` : ''}`,
      workspace: env.GITHUB_WORKSPACE,
      workflowFile: /\.github\/workflows\/[^/]+?\.ya?ml(?=@)/.exec(
        env.GITHUB_WORKFLOW_REF ?? '',
      )?.[0],
      commitWebUrl: commit && `${repositoryUrl}/commit/${commit}`,
      isPublicRepository: typeof isPrivate === 'boolean' ? !isPrivate : undefined,
      isRelease: eventName === 'release',
      isPullRequest: eventName.startsWith('pull_request'),
      isSelfHosted: env.RUNNER_ENVIRONMENT === 'self-hosted',
      isFork: event.repository?.fork === true,
      whyNoSecrets: whyNoSecrets(env, isForeign),
      whyMisleading:
        isForeign && RUNS_AS_BASE.includes(eventName)
          ? `This ${eventName} event comes from a fork, or does not say where it comes from.`
          : undefined,
    };
  },
};

/** Each use treats a missing member as the less trusted case. */
function readEvent(path = ''): EventPayload {
  return tryOrUndefined(() => parseJson(readFileSync(path))) ?? {};
}

function findPullRequest(eventName: string, event: EventPayload): string | undefined {
  // Once a pull request is merged, its run builds the branch that it was merged into.
  const isMerged =
    eventName === 'pull_request' &&
    event.action === 'closed' &&
    event.pull_request?.merged === true;
  if (isMerged || !eventName.startsWith('pull_request')) return undefined;
  return (event.pull_request?.number ?? event.number)?.toString();
}

/** Whether the code that set off the run is not known to be the repository's own. */
function isFromFork(eventName: string, event: EventPayload, repository: string): boolean {
  if (eventName !== 'workflow_run' && !eventName.startsWith('pull_request')) return false;
  const head =
    eventName === 'workflow_run'
      ? event.workflow_run?.head_repository
      : event.pull_request?.head?.repo;
  return head?.full_name?.toLowerCase() !== repository.toLowerCase();
}

function whyNoSecrets(env: Environment, isForeign: boolean): string | undefined {
  if (env.GITHUB_ACTOR === 'dependabot[bot]') {
    return 'Dependabot started this run, and GitHub gives its runs no Actions secrets.';
  }
  if (!isForeign || RUNS_AS_BASE.includes(env.GITHUB_EVENT_NAME ?? '')) return undefined;
  return 'This run is for a pull request from a fork, and GitHub gives forks no secrets.';
}
