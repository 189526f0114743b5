import { listRefsAt } from './git.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/** What a CI system's variables say of a run. */
export interface RunFacts {
  repositoryUrl: string | undefined;
  /** A short name such as `owner/name`. By default it is the path of `repositoryUrl`. */
  repository?: string | undefined;
  /** The full ref, such as `refs/heads/main` or `refs/tags/v1.0`. */
  ref: string | undefined;
  /** The number of the pull request whose code is built. */
  pullRequest: string | undefined;
  commit: string | undefined;
  /** The pull request's own last commit, where `commit` is its merge. */
  headCommit?: string | undefined;
  /** It stays the same when a job is retried, unless `isRetryNewRun`. */
  id: string | undefined;
  isRetryNewRun?: boolean;
  /** It is undefined where the system does not count attempts. */
  attempt?: string | undefined;
  /** The job and step, by a name that they keep in each attempt. */
  step: string | undefined;
  /** The time of day at which the first attempt began. */
  startedAt?: number | undefined;
  buildUrl: string | undefined;
  /** Where the job checks the repository out, if not in the current folder. */
  workspace?: string | undefined;
  /** The file that defines the run, such as `.github/workflows/release.yml`. */
  workflowFile?: string | undefined;
  commitWebUrl?: string | undefined;
  isPublicRepository?: boolean | undefined;
  /** For an event that is one, whatever its ref. */
  isRelease?: boolean;
  isPullRequest?: boolean;
  isSelfHosted?: boolean;
  /** Whether the repository is a fork, which has none of its parent's secrets. */
  isFork?: boolean;
  /** Why this run would get no secrets, as a sentence. */
  whyNoSecrets?: string | undefined;
  /** A sentence that says why the ref and the commit may not be those of the code that runs. */
  whyMisleading?: string | undefined;
}

export interface CiSystem {
  /** The variables that show that a job runs there. */
  markers: readonly string[];
  /** Gets no empty variables. */
  read(env: Environment): RunFacts;
}

// The CI systems beside GitHub Actions, by the variables that each documents.

function toRef(tag: string | undefined, branch: string | undefined): string | undefined {
  if (tag) return `refs/tags/${tag}`;
  return branch && `refs/heads/${branch}`;
}

export const gitLab: CiSystem = {
  markers: ['GITLAB_CI'],
  read: (env) => ({
    // CI_REPOSITORY_URL holds the job's token.
    repositoryUrl: env.CI_PROJECT_URL,
    ref: toRef(env.CI_COMMIT_TAG, env.CI_COMMIT_BRANCH),
    pullRequest: env.CI_MERGE_REQUEST_IID ?? env.CI_EXTERNAL_PULL_REQUEST_IID,
    commit: env.CI_COMMIT_SHA,
    id: env.CI_PIPELINE_ID,
    step: env.CI_JOB_NAME,
    startedAt: Date.parse(env.CI_PIPELINE_CREATED_AT ?? '') || undefined,
    buildUrl: env.CI_PIPELINE_URL,
    workspace: env.CI_PROJECT_DIR,
    workflowFile: env.CI_CONFIG_PATH,
    isPublicRepository: env.CI_PROJECT_VISIBILITY
      ? env.CI_PROJECT_VISIBILITY === 'public'
      : undefined,
  }),
};

export const azurePipelines: CiSystem = {
  markers: ['TF_BUILD'],
  read(env) {
    const { SYSTEM_COLLECTIONURI: site, SYSTEM_TEAMPROJECT: project, BUILD_BUILDID: id } = env;
    // BUILD_SOURCEBRANCHNAME would make main of feature/main.
    const ref = env.BUILD_SOURCEBRANCH;
    const projectUrl =
      site && project && `${site.replace(/\/$/, '')}/${encodeURIComponent(project)}`;
    return {
      repositoryUrl: env.BUILD_REPOSITORY_URI,
      ref,
      pullRequest:
        /^refs\/pull\/(\d+)\//.exec(ref ?? '')?.[1] ??
        env.SYSTEM_PULLREQUEST_PULLREQUESTNUMBER ??
        env.SYSTEM_PULLREQUEST_PULLREQUESTID,
      commit: env.BUILD_SOURCEVERSION,
      id,
      attempt: env.SYSTEM_JOBATTEMPT,
      step: env.SYSTEM_JOBIDENTIFIER ?? env.SYSTEM_JOBNAME,
      buildUrl: projectUrl && id && `${projectUrl}/_build/results?buildId=${id}`,
      workspace: env.BUILD_REPOSITORY_LOCALPATH,
    };
  },
};

export const jenkins: CiSystem = {
  // A job elsewhere that starts builds on Jenkins often has the first of these.
  markers: ['JENKINS_URL', 'BUILD_URL'],
  read(env) {
    return {
      repositoryUrl: env.GIT_URL,
      ref: toRef(env.TAG_NAME, env.BRANCH_NAME) ?? readGitPluginRef(env),
      // The last two are set by the plug-ins for GitHub's and GitLab's pull requests.
      pullRequest: env.CHANGE_ID ?? env.ghprbPullId ?? env.gitlabMergeRequestIid,
      commit: env.GIT_COMMIT,
      id: env.BUILD_TAG ?? env.BUILD_URL,
      // A rebuild, a replay and a restart from a stage each get a new build number.
      isRetryNewRun: true,
      step: env.STAGE_NAME,
      buildUrl: env.BUILD_URL,
      workspace: env.WORKSPACE,
    };
  },
};

/**
 * Outside a multibranch project there is only the Git plug-in's name: `<remote>/<branch>`, or a
 * tag's own name. Either can look like the other, so the checkout decides where it can.
 */
function readGitPluginRef(env: Environment): string | undefined {
  const name = env.GIT_BRANCH?.replace(/^(refs\/)?remotes\//, '');
  if (!name || name.startsWith('refs/')) return name;
  const branch = name.slice(name.indexOf('/') + 1);
  const known = listRefsAt(env.GIT_COMMIT, env.WORKSPACE);
  // A common refspec fetches each tag as `<remote>/tags/<tag>`.
  if (branch.startsWith('tags/') && known.includes(`refs/${branch}`)) return `refs/${branch}`;
  if (known.includes(`refs/tags/${name}`)) return `refs/tags/${name}`;
  const knownBranches = known.map((ref) => /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(ref)?.[1]);
  if (knownBranches.includes(name)) return `refs/heads/${name}`;
  return name.includes('/') ? `refs/heads/${branch}` : `refs/tags/${name}`;
}

export const circleCi: CiSystem = {
  markers: ['CIRCLECI'],
  read(env) {
    const pullRequest = env.CIRCLE_PR_NUMBER ?? /\d+$/.exec(env.CIRCLE_PULL_REQUEST ?? '')?.[0];
    return {
      repositoryUrl: env.CIRCLE_REPOSITORY_URL,
      ref: toRef(env.CIRCLE_TAG, env.CIRCLE_BRANCH),
      pullRequest: env.CIRCLE_TAG ? undefined : pullRequest,
      commit: env.CIRCLE_SHA1,
      // A rerun has a new CIRCLE_WORKFLOW_ID.
      id: env.CIRCLE_PIPELINE_ID ?? env.CIRCLE_WORKFLOW_WORKSPACE_ID,
      step: env.CIRCLE_JOB,
      buildUrl: env.CIRCLE_BUILD_URL,
      workflowFile: '.circleci/config.yml',
    };
  },
};
