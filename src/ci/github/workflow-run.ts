import { readFileSync } from 'node:fs';
import { parseJson } from '../../service/index.js';

export type Environment = Readonly<Record<string, string | undefined>>;

interface Repository {
  full_name?: string;
  private?: boolean;
}

/** The few members of an event that are used. Any of them may be missing. */
interface EventPayload {
  action?: string;
  number?: number;
  repository?: Repository;
  pull_request?: { number?: number; merged?: boolean; head?: { repo?: Repository | null } };
  workflow_run?: { head_repository?: Repository | null };
}

/** What GitHub's variables say of a run. */
export interface WorkflowRun {
  serverUrl: string;
  /** `owner/name`. */
  repository: string;
  id: string | undefined;
  attempt: string | undefined;
  /** The file that defines the run, such as `.github/workflows/release.yml`. */
  workflowFile: string | undefined;
  ref: string | undefined;
  commit: string | undefined;
  actor: string | undefined;
  eventName: string;
  event: EventPayload;
}

/** An empty variable is one that is not set. */
export function variable(env: Environment, name: string): string | undefined {
  return env[name] === '' ? undefined : env[name];
}

/** Undefined outside GitHub Actions. */
export function readWorkflowRun(env: Environment): WorkflowRun | undefined {
  const get = (name: string): string | undefined => variable(env, `GITHUB_${name}`);
  const repository = get('REPOSITORY');
  if (repository === undefined) return undefined;
  return {
    serverUrl: (get('SERVER_URL') ?? 'https://github.com').replace(/\/+$/, ''),
    repository,
    id: get('RUN_ID'),
    attempt: get('RUN_ATTEMPT'),
    workflowFile: /\.github\/workflows\/[^/]+?\.ya?ml(?=@)/.exec(get('WORKFLOW_REF') ?? '')?.[0],
    ref: get('REF'),
    commit: get('SHA'),
    actor: get('ACTOR'),
    eventName: get('EVENT_NAME') ?? '',
    event: readEvent(get('EVENT_PATH')),
  };
}

function readEvent(path: string | undefined): EventPayload {
  try {
    return parseJson(new TextDecoder().decode(readFileSync(path ?? ''))) ?? {};
  } catch {
    // Each use treats a missing member as the less trusted case.
    return {};
  }
}

/** Whether the code that set off the run is not known to be the repository's own. */
export function isFromFork({ eventName, event, repository }: WorkflowRun): boolean {
  if (eventName !== 'workflow_run' && !eventName.startsWith('pull_request')) return false;
  const head =
    eventName === 'workflow_run'
      ? event.workflow_run?.head_repository
      : event.pull_request?.head?.repo;
  return head?.full_name?.toLowerCase() !== repository.toLowerCase();
}

export function whyNoSecrets(run: WorkflowRun): string | undefined {
  if (run.actor === 'dependabot[bot]') {
    return 'Dependabot started this run, and GitHub gives its runs no Actions secrets.';
  }
  const getsNone = /^pull_request(?!_target)/.test(run.eventName) && isFromFork(run);
  return getsNone
    ? 'This run is for a pull request from a fork, and GitHub gives forks no secrets.'
    : undefined;
}

export function describeRun({ repository, ref, id }: WorkflowRun): string {
  return [repository, ref, id && `run ${id}`].filter(Boolean).join(', ');
}
