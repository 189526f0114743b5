import { describe, expect, test } from '@jest/globals';
import { getOrigin, readRun } from '../../src/ci/index.js';
import { folderWith } from '../support/folders.js';
import { rawServer, sendJson } from '../support/raw-server.js';
import { startService } from '../support/service.js';
import { COMMIT, runStep, SUCCESS, WORKFLOW } from '../support/step.js';

const pullRequest = (repository) => ({
  number: 12,
  pull_request: {
    number: 12,
    head: { ref: 'main', repo: repository && { full_name: repository } },
  },
});
const closed = (merged) => ({
  action: 'closed',
  pull_request: { ...pullRequest('acme/widget').pull_request, merged },
});
const QUICK = { files: 'app.exe', 'upload-signed-artifact': 'false' };

describe('the origin', () => {
  test.each([
    ['push', 'refs/heads/release/1.x', {}, 'release/1.x'],
    ['push', 'refs/tags/v1.2.0', {}, 'v1.2.0'],
    ['workflow_dispatch', 'refs/heads/main', {}, 'main'],
    [
      'merge_group',
      'refs/heads/gh-readonly-queue/main/pr-12-abc',
      {},
      'gh-readonly-queue/main/pr-12-abc',
    ],
    ['pull_request', 'refs/pull/12/merge', pullRequest('mallory/widget'), 'pull/12/merge'],
    ['pull_request', 'refs/pull/12/merge', {}, 'pull/12/merge'],
    ['pull_request_target', 'refs/heads/main', pullRequest('acme/widget'), 'pull/12/merge'],
    ['pull_request', 'refs/heads/main', closed(true), 'main'],
    ['pull_request', 'refs/pull/12/merge', closed(false), 'pull/12/merge'],
    ['pull_request_target', 'refs/heads/main', closed(true), 'pull/12/merge'],
    [
      'workflow_run',
      'refs/heads/main',
      { workflow_run: { head_repository: { full_name: 'acme/widget' } } },
      'main',
    ],
  ])('of %s on %s', (name, ref, event, branch) => {
    const run = readRun({
      GITHUB_REPOSITORY: 'acme/widget',
      GITHUB_SHA: COMMIT,
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: `${folderWith({ event: JSON.stringify(event) })}/event`,
      GITHUB_REF: ref,
      GITHUB_HEAD_REF: 'main',
    });
    expect(getOrigin(run)).toMatchObject({ branch, commit: COMMIT });
    expect(run.isRelease).toBe(ref.startsWith('refs/tags/'));
  });

  test("of a fork's pull request reaches the service", async () => {
    const service = await startService();
    const env = { GITHUB_EVENT_NAME: 'pull_request', GITHUB_REF: 'refs/pull/12/merge' };
    const event = pullRequest('mallory/widget');
    expect(await runStep(service, { ...service.api, ...QUICK }, { env, event })).toMatchObject(
      SUCCESS,
    );
    expect(service.sandbox.requests()[0].origin).toMatchObject({
      branch: 'pull/12/merge',
      commit: COMMIT,
    });
  });

  test.each([
    ['pull_request_target', pullRequest('mallory/widget'), 'api'],
    ['pull_request_target', pullRequest(null), 'api'],
    ['pull_request_target', pullRequest('mallory/widget'), 'connector'],
    ['workflow_run', { workflow_run: { head_repository: { full_name: 'mallory/widget' } } }, 'api'],
    ['workflow_run', {}, 'api'],
  ])('is refused for %s from a fork (%#)', async (name, event, route) => {
    const service = await startService();
    const step = await runStep(
      service,
      { ...service[route], ...QUICK },
      { env: { GITHUB_EVENT_NAME: name }, event },
    );
    expect(step).toMatchObject({ code: 1, error: expect.stringContaining('fork') });
    expect([service.calls, service.sandbox.artifacts()]).toEqual([[], []]);
  });

  test('gets the workflow file from GitHub in a job without a checkout', async () => {
    const service = await startService();
    const github = await rawServer((_, response) =>
      sendJson(response, 200, { content: btoa(WORKFLOW) }),
    );
    const env = { GITHUB_API_URL: github.url, GITHUB_WORKFLOW_SHA: COMMIT };
    expect(
      await runStep(service, { ...service.api, ...QUICK, 'github-token': 'ghs_job' }, { env }),
    ).toMatchObject(SUCCESS);
    expect(github.calls).toMatchObject([
      {
        url: `/repos/acme/widget/contents/.github%2Fworkflows%2Frelease.yml?ref=${COMMIT}`,
        headers: { authorization: 'token ghs_job' },
      },
    ]);
    expect(service.sandbox.requests()[0].origin.buildSettingsFile).toEqual({
      name: 'release.yml',
      text: WORKFLOW,
    });
  });

  test('asks for the workflow file through the proxy', async () => {
    const service = await startService();
    const env = { GITHUB_API_URL: 'https://github.test' };
    expect(
      await runStep(service, { ...service.api, ...QUICK, 'github-token': 'ghs_job' }, { env }),
    ).toMatchObject(SUCCESS);
    expect(service.tunnels).toContain('github.test:443');
  });

  test('goes without a workflow file that cannot be read', async () => {
    const service = await startService();
    const github = await rawServer((_, response) =>
      sendJson(response, 403, { message: 'No access' }),
    );
    const step = await runStep(
      service,
      { ...service.api, ...QUICK, 'github-token': 'ghs_job' },
      { env: { GITHUB_API_URL: github.url } },
    );
    expect(step).toMatchObject({
      ...SUCCESS,
      log: expect.stringMatching(/without the workflow file.*No access/),
    });
    expect(service.sandbox.requests()[0].origin.buildSettingsFile).toBeUndefined();
  });
});

describe('an empty token', () => {
  const fork = { env: { GITHUB_EVENT_NAME: 'pull_request' }, event: pullRequest('mallory/widget') };

  test.each([
    [fork, 'pull request from a fork, and GitHub gives forks no secrets'],
    [{ env: { GITHUB_ACTOR: 'dependabot[bot]' } }, 'Dependabot started this run'],
    [{}, 'Check that the secret exists'],
  ])('is explained (%#)', async (options, explanation) => {
    const service = await startService();
    const step = await runStep(service, { ...service.api, ...QUICK, 'api-token': '' }, options);
    expect(step).toMatchObject({ code: 1, error: expect.stringContaining(explanation) });
    expect(step.error).toContain('if-no-token: skip');
  });

  test('ends green and unsigned with if-no-token: skip, and no other input', async () => {
    const service = await startService();
    const step = await runStep(service, { 'if-no-token': 'skip' }, fork);
    expect(step).toMatchObject({
      ...SUCCESS,
      notices: [expect.stringContaining('fork')],
      outputs: { signed: 'false' },
    });
    expect(service.tunnels).toEqual([]);
  });

  test('if-no-token: skip does not skip when there is a token', async () => {
    const service = await startService();
    const step = await runStep(service, { ...service.api, ...QUICK, 'if-no-token': 'skip' });
    expect(step).toMatchObject({ ...SUCCESS, outputs: { signed: 'true' } });
  });
});

describe('if-no-token: skip in a release', () => {
  const tag = { GITHUB_REF: 'refs/tags/v1.0.0' };

  test.each([tag, { GITHUB_EVENT_NAME: 'release' }])('fails with %j', async (env) => {
    const step = await runStep(await startService(), { 'if-no-token': 'skip' }, { env });
    expect(step).toMatchObject({ code: 1, error: expect.stringContaining('empty in a release') });
  });

  test('still skips in a repository that is a fork', async () => {
    const options = { env: tag, event: { repository: { fork: true } } };
    const step = await runStep(await startService(), { 'if-no-token': 'skip' }, options);
    expect(step).toMatchObject({ ...SUCCESS, outputs: { signed: 'false' } });
  });
});
