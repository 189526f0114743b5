// The variables are typed from each system's list of predefined variables.
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { readCheckedOutCommit, getOrigin, readRun } from '../../src/ci/index.js';
import { shell, variablesFor } from '../support/cli.js';
import { folderWith, HELLO, PROJECT } from '../support/folders.js';
import { planStep } from '../support/plan.js';
import { startService, until } from '../support/service.js';
import { COMMIT, NODE, start } from '../support/step.js';
import { describeIf, describeWith } from '../support/tools.js';

const SYSTEMS = {
  'GitLab CI': {
    common: {
      GITLAB_CI: 'true',
      CI_PROJECT_URL: 'https://gitlab.example/acme/widget',
      CI_REPOSITORY_URL: 'https://gitlab-ci-token:secret@gitlab.example/acme/widget.git',
      CI_COMMIT_SHA: COMMIT,
      CI_PIPELINE_ID: '77',
      CI_PIPELINE_URL: 'https://gitlab.example/acme/widget/-/pipelines/77',
      CI_CONFIG_PATH: 'ci/main.yml',
      CI_JOB_ID: '500',
      CI_JOB_NAME: 'sign',
    },
    branch: { CI_COMMIT_BRANCH: 'feature/main', CI_COMMIT_REF_NAME: 'feature/main' },
    tag: { CI_COMMIT_TAG: 'v1.0.0', CI_COMMIT_REF_NAME: 'v1.0.0' },
    pullRequests: [
      {
        CI_MERGE_REQUEST_IID: '12',
        CI_COMMIT_REF_NAME: 'main',
        CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: 'main',
        CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
      },
      { CI_EXTERNAL_PULL_REQUEST_IID: '12', CI_COMMIT_BRANCH: 'main' },
    ],
    retry: { CI_JOB_ID: '501' },
    nextRun: { CI_PIPELINE_ID: '78' },
    signal: 'SIGTERM',
    origin: {
      repositoryUrl: 'https://gitlab.example/acme/widget',
      buildUrl: 'https://gitlab.example/acme/widget/-/pipelines/77',
      buildSettingsFile: { name: 'main.yml', text: 'stages: [sign]' },
    },
    description: 'acme/widget, refs/heads/feature/main, run 77',
  },
  'Azure Pipelines': {
    common: {
      TF_BUILD: 'True',
      BUILD_REPOSITORY_URI: 'https://acme@dev.azure.com/acme/Apps/_git/widget',
      BUILD_SOURCEVERSION: COMMIT,
      BUILD_BUILDID: '77',
      SYSTEM_COLLECTIONURI: 'https://dev.azure.com/acme/',
      SYSTEM_TEAMPROJECT: 'Our Apps',
      SYSTEM_JOBATTEMPT: '1',
      SYSTEM_JOBNAME: 'sign',
    },
    branch: { BUILD_SOURCEBRANCH: 'refs/heads/feature/main', BUILD_SOURCEBRANCHNAME: 'main' },
    tag: { BUILD_SOURCEBRANCH: 'refs/tags/v1.0.0' },
    pullRequests: [
      { BUILD_SOURCEBRANCH: 'refs/pull/12/merge', SYSTEM_PULLREQUEST_PULLREQUESTID: '90210' },
      { BUILD_SOURCEBRANCH: 'refs/heads/main', SYSTEM_PULLREQUEST_PULLREQUESTID: '12' },
    ],
    retry: { SYSTEM_JOBATTEMPT: '2' },
    nextRun: { BUILD_BUILDID: '78', SYSTEM_JOBATTEMPT: '2' },
    signal: 'SIGINT',
    origin: {
      repositoryUrl: 'https://dev.azure.com/acme/Apps/_git/widget',
      buildUrl: 'https://dev.azure.com/acme/Our%20Apps/_build/results?buildId=77',
    },
    description: 'acme/Apps/_git/widget, refs/heads/feature/main, run 77',
  },
  Jenkins: {
    common: {
      JENKINS_URL: 'https://ci.example/',
      BUILD_URL: 'https://bot:secret@ci.example/job/widget/77/',
      BUILD_TAG: 'jenkins-widget-77',
      GIT_URL: 'https://bot:secret@git.example/acme/widget.git',
      GIT_COMMIT: COMMIT,
    },
    branch: { GIT_BRANCH: 'origin/feature/main' },
    tag: { TAG_NAME: 'v1.0.0', BRANCH_NAME: 'v1.0.0', GIT_BRANCH: 'v1.0.0' },
    pullRequests: [
      { CHANGE_ID: '12', BRANCH_NAME: 'PR-12', CHANGE_BRANCH: 'main', CHANGE_TARGET: 'main' },
      { ghprbPullId: '12', GIT_BRANCH: 'main' },
    ],
    retry: {},
    nextRun: { BUILD_TAG: 'jenkins-widget-78' },
    signal: 'SIGTERM',
    origin: {
      repositoryUrl: 'https://git.example/acme/widget.git',
      buildUrl: 'https://ci.example/job/widget/77/',
    },
    description: 'acme/widget, refs/heads/feature/main, run jenkins-widget-77',
  },
  CircleCI: {
    common: {
      CIRCLECI: 'true',
      CIRCLE_REPOSITORY_URL: 'git@github.com:acme/widget.git',
      CIRCLE_SHA1: COMMIT,
      CIRCLE_BUILD_URL: 'https://circleci.com/gh/acme/widget/500',
      CIRCLE_PIPELINE_ID: 'p-77',
      CIRCLE_WORKFLOW_ID: 'w-1',
      CIRCLE_JOB: 'sign',
    },
    branch: { CIRCLE_BRANCH: 'feature/main', CIRCLE_TAG: '' },
    tag: { CIRCLE_TAG: 'v1.0.0', CIRCLE_BRANCH: '' },
    pullRequests: [
      { CIRCLE_PR_NUMBER: '12', CIRCLE_BRANCH: 'pull/12' },
      { CIRCLE_PULL_REQUEST: 'https://github.com/acme/widget/pull/12', CIRCLE_BRANCH: 'main' },
    ],
    retry: {
      CIRCLE_WORKFLOW_ID: 'w-2',
      CIRCLE_BUILD_URL: 'https://circleci.com/gh/acme/widget/501',
    },
    nextRun: { CIRCLE_PIPELINE_ID: 'p-78' },
    signal: 'SIGHUP',
    origin: {
      repositoryUrl: 'https://github.com/acme/widget.git',
      buildUrl: 'https://circleci.com/gh/acme/widget/500',
      buildSettingsFile: { name: 'config.yml', text: 'version: 2.1' },
    },
    description: 'acme/widget, refs/heads/feature/main, run p-77',
  },
};
const FILES = {
  'app.exe': HELLO,
  'ci/main.yml': 'stages: [sign]',
  '.circleci/config.yml': 'version: 2.1',
};

describe.each(Object.entries(SYSTEMS))('%s', (_, system) => {
  const onBranch = { ...system.common, ...system.branch };
  const seen = (variables) => {
    const run = readRun({ ...system.common, ...variables });
    return [getOrigin(run).branch, run.isRelease, run.isPullRequest];
  };

  test('only a tag is a release', () => {
    expect(seen(system.branch)).toEqual(['feature/main', false, false]);
    expect(seen(system.tag)).toEqual(['v1.0.0', true, false]);
  });

  test.each(system.pullRequests)('a pull request is named by its number (%#)', (variables) => {
    expect(seen(variables)).toEqual(['pull/12/merge', false, true]);
  });

  test("is not taken for GitHub where a job sets GitHub's variable", () => {
    expect(readRun({ ...onBranch, GITHUB_REPOSITORY: 'a/b' })).toEqual(readRun(onBranch));
  });

  test('a job sends its origin, its retry reuses the request, and the next run does not', async () => {
    const service = await startService();
    const sign = (more) => shell(service, FILES, { ...onBranch, ...more }).json('sign', 'app.exe');
    await sign();
    expect(service.sandbox.requests()).toMatchObject([
      {
        origin: { ...system.origin, branch: 'feature/main', commit: COMMIT },
        description: expect.stringContaining(system.description),
      },
    ]);
    expect(service.calls.map(({ body }) => body).join()).not.toContain('secret');
    expect(await sign(system.retry)).toMatchObject({ signed: true, reused: true });
    expect(await sign(system.nextRun)).toMatchObject({ signed: true, reused: false });
    expect(service.signings()).toHaveLength(2);
  });

  describeIf(process.platform !== 'win32')('a job that is cancelled', () => {
    test('cancels its request', async () => {
      const service = await startService({ approval: 'manual' });
      const { child, seen, done } = shell(service, FILES, onBranch).begin('sign', 'app.exe');
      await until(() => /approval/i.test(seen.stderr) && service.callsTo('Status').length > 0);
      child.kill(system.signal);
      expect([(await done).code, service.statuses()]).toEqual([1, ['Canceled']]);
    });
  });
});

describeIf(process.platform !== 'win32')('under npx', () => {
  test('the end of the shell between the two cancels the request', async () => {
    const service = await startService({ approval: 'manual' });
    const script = `"${NODE}" "${PROJECT}/dist/cli/index.js" sign app.exe; exit`;
    const env = { ...variablesFor(service), npm_command: 'exec' };
    const { child, seen, done } = start('sh', ['-c', script], { cwd: folderWith(FILES), env });
    await until(() => seen.stderr.includes('Approve it'));
    child.kill('SIGTERM');
    await done;
    expect(service.statuses()).toEqual(['Canceled']);
  });
});

test.each([
  [{ BRANCH_NAME: 'origin/x', GIT_BRANCH: 'origin/x' }, 'refs/heads/origin/x'],
  [{ GIT_BRANCH: 'refs/remotes/origin/main' }, 'refs/heads/main'],
  [{ GIT_BRANCH: 'refs/tags/v1' }, 'refs/tags/v1'],
  [{ GIT_BRANCH: 'upstream/feature/main' }, 'refs/heads/feature/main'],
  [{ GIT_BRANCH: 'refs/remotes/upstream/main' }, 'refs/heads/main'],
  [{ GIT_BRANCH: 'v1.0' }, 'refs/tags/v1.0'],
  [{ GIT_BRANCH: 'origin/tags/main' }, 'refs/heads/tags/main'],
  [{ GIT_BRANCH: 'refs/heads/tags/main' }, 'refs/heads/tags/main'],
  [{ BRANCH_NAME: 'tags/main', GIT_BRANCH: 'tags/main' }, 'refs/heads/tags/main'],
])('Jenkins with %j builds %s', (variables, ref) => {
  expect(readRun({ ...SYSTEMS.Jenkins.common, ...variables }).ref).toBe(ref);
});

test.each([
  ['git@ssh.dev.azure.com:v3/acme/Apps/widget', 'https://dev.azure.com/acme/Apps/_git/widget'],
  [
    'ssh://git@ssh.dev.azure.com:22/v3/acme/Our%20Apps/widget',
    'https://dev.azure.com/acme/Our%20Apps/_git/widget',
  ],
  [
    'acme@vs-ssh.visualstudio.com:v3/acme/Apps/widget',
    'https://dev.azure.com/acme/Apps/_git/widget',
  ],
  ['ssh://git@ssh.github.com:443/acme/widget.git', 'https://github.com/acme/widget.git'],
  ['git@ssh.example.com:v3/acme/Apps/widget', 'https://ssh.example.com/v3/acme/Apps/widget'],
])('the repository %s is sent as %s', (GIT_URL, address) => {
  expect(getOrigin(readRun({ ...SYSTEMS.Jenkins.common, GIT_URL })).repositoryUrl).toBe(address);
});

describe.each([
  ['outside CI', {}],
  ['on Jenkins', { ...SYSTEMS.Jenkins.common, ...SYSTEMS.Jenkins.branch }],
])('%s, --branch', (_, variables) => {
  test.each([
    ['refs/tags/v1.0', 2],
    ['refs/heads/v1.0', 0],
  ])(
    '%s is sent by its short name, and only a tag is a release',
    async (branch, codeWithoutToken) => {
      const service = await startService();
      const origin = ['--repository-url', 'https://git.example/acme/widget', '--commit', COMMIT];
      const sign = (more, ...flags) =>
        shell(service, FILES, { ...variables, ...more }).run(
          'sign',
          'app.exe',
          '--branch',
          branch,
          ...origin,
          ...flags,
        );
      expect((await sign({})).code).toBe(0);
      expect(service.sandbox.requests()).toMatchObject([{ origin: { branch: 'v1.0' } }]);
      // A release may not go unsigned.
      const withoutToken = await sign({ SIGNPATH_API_TOKEN: '' }, '--if-no-token', 'skip');
      expect(withoutToken.code).toBe(codeWithoutToken);
    },
  );
});

test.each([
  ['GitLab CI', SYSTEMS['GitLab CI'].common, true],
  ['Azure Pipelines', SYSTEMS['Azure Pipelines'].common, true],
  ['CircleCI', SYSTEMS.CircleCI.common, true],
  ['GitHub', { GITHUB_REPOSITORY: 'acme/widget', GITHUB_RUN_ID: '77' }, true],
  ['Jenkins', SYSTEMS.Jenkins.common, false],
  ['a run that has no id', { ...SYSTEMS.CircleCI.common, CIRCLE_PIPELINE_ID: '' }, false],
])('whether a retry keeps the id of its run: %s', (_, variables, keepsId) => {
  expect(readRun(variables).keepsIdOnRetry).toBe(keepsId);
});

describe("the default route off github.com keeps the job's token from the hosted connector", () => {
  const inputs = {
    'api-token': 'token',
    'organization-id': '1b9d6bcd-bbfd-4b2d-9b5d-ab8dfbbd4bed',
    'project-slug': 'widget',
    'signing-policy-slug': 'test',
    files: 'app.exe',
  };
  const routeOn = (server, more) => {
    const run = readRun({ GITHUB_REPOSITORY: 'acme/widget', GITHUB_SERVER_URL: server });
    return planStep({ ...inputs, ...more }, { cwd: '.', tempFolder: '.', run }).route.via;
  };

  test.each(['https://acme.ghe.com', 'https://git.acme.example'])('on %s', (server) => {
    expect(routeOn(server)).toBe('api');
    expect(() => routeOn(server, { via: 'connector' })).toThrow('does not serve');
    expect(routeOn(server, { 'connector-url': 'https://sign.acme.example' })).toBe('connector');
  });

  test('but not on it', () => expect(routeOn('https://github.com')).toBe('connector'));
});

describeWith('git')('a checkout', () => {
  function checkOut(cwd, remote) {
    const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
    const git = (...args) => String(execFileSync('git', [...identity, ...args], { cwd })).trim();
    git('init', '--quiet');
    git('remote', 'add', 'origin', remote);
    git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message=first');
    git('checkout', '--quiet', '--detach');
    return git('rev-parse', 'HEAD');
  }
  const commitIn = (workspace) =>
    readCheckedOutCommit(
      readRun({ GITHUB_REPOSITORY: 'acme/widget', GITHUB_WORKSPACE: workspace }),
    );

  test("gives its commit only if it is the workspace, and of the run's repository", () => {
    const [own, other] = [folderWith({ 'below/file': '' }), folderWith()];
    const commit = checkOut(own, 'git@github.com:Acme/Widget.git');
    checkOut(other, 'https://github.com/acme/scripts');
    expect([own, `${own}/below`, other].map(commitIn)).toEqual([commit, undefined, undefined]);
  });

  test.each([
    ['origin/tags/v1', ['refs/tags/v1', 'refs/remotes/origin/tags/v1'], 'refs/tags/v1'],
    ['origin/tags/main', ['refs/remotes/origin/tags/main'], 'refs/heads/tags/main'],
    ['release/1.0', ['refs/tags/release/1.0'], 'refs/tags/release/1.0'],
    ['origin/v1', ['refs/tags/v1', 'refs/remotes/origin/v1'], 'refs/heads/v1'],
    ['main', ['refs/remotes/upstream/main'], 'refs/heads/main'],
    ['feature/x', ['refs/remotes/origin/feature/x'], 'refs/heads/feature/x'],
  ])('on Jenkins tells what %s is', (GIT_BRANCH, refs, expected) => {
    const WORKSPACE = folderWith();
    const GIT_COMMIT = checkOut(WORKSPACE, 'https://git.example/acme/widget');
    for (const ref of refs) execFileSync('git', ['update-ref', ref, 'HEAD'], { cwd: WORKSPACE });
    const variables = { ...SYSTEMS.Jenkins.common, WORKSPACE, GIT_COMMIT, GIT_BRANCH };
    expect(readRun(variables).ref).toBe(expected);
  });

  test('with a detached HEAD on an unknown system lacks only the branch', async () => {
    const { run, cwd } = shell(await startService());
    checkOut(cwd, 'https://example.com/acme/widget');
    const { stderr } = await run('sign', 'app.exe');
    expect(stderr).toContain('no origin: its branch is not known. Give --branch.');
  });
});
