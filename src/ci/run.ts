// The run that a signing is part of, on any CI system, and the origin that it gives a request.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { log, type Context } from '../base/context.js';
import { getMessage, tryOrUndefined, SignstepError } from '../base/errors.js';
import { parseUrl, type Origin } from '../service/index.js';
import { asWebAddress, runGit, gitFolderFlag, readGitRemote } from './git.js';
import { gitHubActions } from './github/actions.js';
import {
  azurePipelines,
  circleCi,
  gitLab,
  jenkins,
  type Environment,
  type RunFacts,
} from './systems.js';

/** GitHub comes last, since users of the others set its marker for their own tools. */
const SYSTEMS = [gitLab, azurePipelines, jenkins, circleCi, gitHubActions];

export interface Run extends Partial<RunFacts> {
  repository: string;
  /** Whether the run is for a tag or a release event. */
  isRelease: boolean;
  isPullRequest: boolean;
  /** Whether the job, if a user runs it again, has the same `id` and so finds its requests. */
  keepsIdOnRetry: boolean;
  /** For requests that are given none. A re-run finds its requests by it. */
  description?: string | undefined;
}

/** An empty variable is one that is not set. */
export function readVariable(env: Environment, name: string): string | undefined {
  return env[name] === '' ? undefined : env[name];
}

/** Returns undefined outside the systems that are known. */
export function readRun(env: Environment): Run | undefined {
  const system = SYSTEMS.find(({ markers }) => markers.every((name) => env[name]));
  if (!system) return undefined;
  const facts = system.read(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  const repositoryUrl = facts.repositoryUrl && asWebAddress(facts.repositoryUrl);
  const repository = facts.repository ?? getRepositoryName(repositoryUrl ?? '');
  const id = facts.id && stripCredentials(facts.id);
  // A pull request's author chooses the name of its branch, so no rule may rest on that name.
  const ref = facts.pullRequest ? `refs/pull/${facts.pullRequest}/merge` : facts.ref;
  return {
    ...facts,
    repositoryUrl,
    repository,
    id,
    ref,
    buildUrl: facts.buildUrl && stripCredentials(facts.buildUrl),
    isRelease: facts.isRelease === true || ref?.startsWith('refs/tags/') === true,
    isPullRequest: facts.isPullRequest ?? facts.pullRequest !== undefined,
    keepsIdOnRetry: id !== undefined && facts.isRetryNewRun !== true,
    description: [repository, ref, id && `run ${id}`].filter(Boolean).join(', '),
  };
}

/** Returns the run, as a release. Where no CI system is known, that is all that it says. */
export function markAsRelease(run: Run | undefined): Run {
  const unknownRun = { repository: '', isPullRequest: false, keepsIdOnRetry: false };
  return { ...(run ?? unknownRun), isRelease: true };
}

/** Returns the parts of the origin that the run's variables give. Throws if they would mislead. */
export function getOrigin(run: Run | undefined): Partial<Origin> {
  if (!run) return {};
  const { repositoryUrl, ref, commit, buildUrl, commitWebUrl, isPublicRepository } = run;
  if (run.whyMisleading) {
    throw new SignstepError(
      'usage',
      `${run.whyMisleading}\nIts ref and commit name the base repository's code, so the request's origin would be false.`,
      { hint: 'Sign on push or pull_request, or skip this step for forks with an if: condition.' },
    );
  }
  return {
    repositoryUrl,
    branch: ref?.replace(/^refs\/(heads\/|tags\/)?/, ''),
    commit,
    buildUrl,
    repositoryWebUrl: commitWebUrl && repositoryUrl,
    commitWebUrl,
    isPublicRepository,
  };
}

/** The service takes an origin only with all three of these parts. */
export function toCompleteOrigin(parts: Partial<Origin>): Origin | undefined {
  const { repositoryUrl, branch, commit } = parts;
  return repositoryUrl && branch && commit
    ? { ...parts, repositoryUrl, branch, commit }
    : undefined;
}

/** Returns the file that defines the run. `fetchFile` is for a job that has no checkout. */
export async function readWorkflowFile(
  run: Run | undefined,
  context: Context,
  fetchFile?: (file: string) => Promise<Uint8Array>,
): Promise<Origin['buildSettings']> {
  if (run?.workflowFile === undefined) return undefined;
  const { workspace = '.', workflowFile: file } = run;
  const fileName = path.posix.basename(file);
  let reason = 'it is not in the workspace';
  const content =
    tryOrUndefined(() => readFileSync(path.join(workspace, file))) ??
    (await fetchFile?.(file).catch((error: unknown) => {
      reason = getMessage(error);
    }));
  if (content) return { fileName, content };
  log(context, 'info', `The origin goes without the workflow file ${file}: ${reason}`);
  return undefined;
}

/** Returns undefined unless the run's workspace is a checkout of the run's own repository. */
export function readCheckedOutCommit(run: Run | undefined): string | undefined {
  if (!run) return undefined;
  const gitFolder = gitFolderFlag(run.workspace);
  const remote = readGitRemote(gitFolder);
  const isOwn = !remote || getRepositoryName(remote).toLowerCase() === run.repository.toLowerCase();
  return isOwn ? runGit(gitFolder, 'rev-parse', '--verify', 'HEAD') : undefined;
}

export function stripCredentials(address: string): string {
  return address.replace(/(?<=^\w+:\/\/)[^/]*@/, '');
}

function getRepositoryName(address: string): string {
  return parseUrl(address)?.pathname.replace(/^\/|(\.git)?\/?$/g, '') ?? 'repository';
}
