// The CI systems beside GitHub Actions, by the variables that each documents.
import type { CiSystem } from './system.js';

function refOf(tag: string | undefined, branch: string | undefined): string | undefined {
  if (tag) return `refs/tags/${tag}`;
  return branch && `refs/heads/${branch}`;
}

export const gitLab: CiSystem = {
  markers: ['GITLAB_CI'],
  read: (env) => ({
    // CI_REPOSITORY_URL holds the job's token.
    repositoryUrl: env.CI_PROJECT_URL,
    ref: refOf(env.CI_COMMIT_TAG, env.CI_COMMIT_BRANCH),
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
    // Outside a multibranch project there is only the Git plug-in's name, with its remote.
    const fetched = env.GIT_BRANCH?.replace(/^(refs\/remotes\/)?origin\/|^refs\/heads\//, '');
    const tag = env.TAG_NAME ?? /^(?:refs\/)?tags\/(.+)/.exec(fetched ?? '')?.[1];
    return {
      repositoryUrl: env.GIT_URL,
      ref: refOf(tag, env.BRANCH_NAME ?? fetched),
      // The last two are set by the plug-ins for GitHub's and GitLab's pull requests.
      pullRequest: env.CHANGE_ID ?? env.ghprbPullId ?? env.gitlabMergeRequestIid,
      commit: env.GIT_COMMIT,
      id: env.BUILD_TAG ?? env.BUILD_URL,
      step: env.STAGE_NAME,
      buildUrl: env.BUILD_URL,
      workspace: env.WORKSPACE,
    };
  },
};

export const circleCi: CiSystem = {
  markers: ['CIRCLECI'],
  read(env) {
    const pullRequest = env.CIRCLE_PR_NUMBER ?? /\d+$/.exec(env.CIRCLE_PULL_REQUEST ?? '')?.[0];
    return {
      repositoryUrl: env.CIRCLE_REPOSITORY_URL,
      ref: refOf(env.CIRCLE_TAG, env.CIRCLE_BRANCH),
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
