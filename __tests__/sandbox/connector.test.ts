import { expect, test } from '@jest/globals';
import { HELLO } from '../support/folders.js';
import { start, zip } from './calls.js';
import { holdTimers } from './clock.js';

const github = { repository: 'acme/widget', runId: 42, branch: 'v1.0', commit: 'c0ffee' };
const DOWNLOADED = 'hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval';

async function startConnector(options = {}) {
  const started = await start({ github, ...options });
  const { sandbox } = started;
  const requests = `${sandbox.connectorUrl}/${sandbox.organizationId}/SigningRequests`;
  const artifactId = String(sandbox.addArtifact('hello.exe', HELLO, { archived: false }));
  const connector = (path, init?) => started.call(`${requests}${path}?api-version=1.0`, init);
  const submit = (fields = {}, headers = {}) =>
    connector('', {
      headers,
      json: {
        artifactId,
        gitHubWorkflowRunId: '42',
        gitHubRepository: 'acme/widget',
        gitHubToken: 'ghs_token',
        signPathProjectSlug: 'widget',
        signPathSigningPolicySlug: 'test-signing',
        parameters: [{ name: 'app.version', value: '1.0' }],
        ...fields,
      },
    });
  return { ...started, connector, submit };
}

const { sandbox, call, connector, submit, ended } = await startConnector();

test('it fetches the artifact after the submit, and takes the origin from GitHub', async () => {
  const advance = holdTimers();
  const { signingRequestId: id, signingRequestUrl } = (await submit()).body;
  expect((await connector(`/${id}/Status`)).body).toEqual({
    status: 'InProgress',
    isFinalStatus: false,
    webLink: signingRequestUrl,
    [DOWNLOADED]: false,
  });
  await advance(1000);
  const request = await ended(id);
  expect(request).toMatchObject({
    via: 'connector',
    fileName: 'hello.exe',
    parameters: { 'app.version': '1.0' },
    origin: {
      repositoryUrl: 'https://github.com/acme/widget',
      branch: 'v1.0',
      commit: 'c0ffee',
      buildUrl: 'https://github.com/acme/widget/actions/runs/42',
    },
  });
  expect((await connector(`/${id}/Status`)).body[DOWNLOADED]).toBe(true);
  expect((await connector(`/${id}/SignedArtifact`)).body).toEqual(request.signed);
});

test('an archive that is deleted too early cannot be retrieved', async () => {
  const advance = holdTimers();
  const id = sandbox.addArtifact('unsigned', await zip({ 'a.exe': HELLO }), { archived: true });
  const { signingRequestId } = (await submit({ artifactId: String(id) })).body;

  const { ACTIONS_RESULTS_URL: url, ACTIONS_RUNTIME_TOKEN: token } = sandbox.artifactStoreEnv();
  const twirp = (name, json) =>
    call(`${url}twirp/github.actions.results.api.v1.ArtifactService/${name}`, {
      json,
      headers: { authorization: `Bearer ${token}` },
    });
  const [, run, job] = JSON.parse(Buffer.from(token.split('.')[1], 'base64url')).scp.split(':');
  const query = {
    workflow_run_backend_id: run,
    workflow_job_run_backend_id: job,
    id_filter: `${id}`,
  };
  await twirp('DeleteArtifact', (await twirp('ListArtifacts', query)).body.artifacts[0]);

  await advance(1000);
  expect(await ended(signingRequestId)).toMatchObject({
    fileName: 'unsigned.zip',
    workflowStatus: 'ArtifactRetrievalFailed',
  });
});

test.each([
  ['Could not authorize against SignPath API', {}, { authorization: 'Bearer wrong' }],
  ['No matching entity was found', { signPathSigningPolicySlug: 'unknown' }, {}],
  ['User has no access to the requested GitHub resource', { artifactId: '7' }, {}],
  ['User has no access to the requested GitHub resource', { gitHubWorkflowRunId: '7' }, {}],
])('it says only: %s', async (error, fields, headers) => {
  expect((await submit(fields, headers)).body).toEqual({ error, logs: [] });
});

test.each([{ quota: { bytes: 1 } }, { originRules: { allowedBranches: ['main'] } }])(
  'it hides the cause of a refusal under %j',
  async (options) => {
    const { status, body } = await (await startConnector(options)).submit();
    expect([status, body.error]).toEqual([400, 'Invalid request to SignPath API.']);
  },
);

test.each([{ artifactId: 1001 }, { description: 'text' }, { parameters: { a: 'b' } }])(
  'it refuses %j as a violation',
  async (fields) => {
    const { errors } = (await submit(fields)).body.validationResult;
    expect(errors).toEqual([
      { error: expect.stringMatching(Object.keys(fields)[0]), howToFix: expect.any(String) },
    ]);
  },
);
