import { once } from 'node:events';
import http from 'node:http';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { HELLO } from '../support/folders.js';
import { digest } from '../support/signed.js';
import { ORIGIN, serve, start } from './calls.js';

const { sandbox, trusted, call, form, submit, ended, sign } = await start({
  signingPolicySlug: 'Nightly',
  artifactConfigurationSlug: 'installer',
});
const OCTETS = { 'content-type': 'application/octet-stream' };
const announce = (fields = {}, headers = {}) =>
  form(
    'SubmitWithoutArtifact',
    {
      'unsignedArtifactMetadata.fileName': 'Größe 100%.exe',
      'unsignedArtifactMetadata.sha256Hash': digest(HELLO),
      ...fields,
    },
    headers,
  );

describe('a submit', () => {
  test('keeps what it was told, whatever the case of names and slugs', async () => {
    const { status, headers, body } = await submit(
      {
        ...ORIGIN,
        signingPolicySlug: 'NIGHTLY',
        ArtifactConfigurationSlug: 'installer',
        description: 'Größe',
        cancellationTimeoutInSeconds: '31536000',
        'Parameters.Version': '1.10',
        'ORIGIN.buildData.url': 'https://ci.example/1',
        'origin.buildData.buildSettingsFile': new File(['on: push'], 'ci/release.yml'),
      },
      trusted,
    );
    expect(status).toBe(201);
    expect(await ended(body.signingRequestId)).toMatchObject({
      status: 'Completed',
      via: 'api',
      signingPolicySlug: 'Nightly',
      artifactConfigurationSlug: 'installer',
      description: 'Größe',
      cancellationTimeoutInSeconds: 31536000,
      parameters: { Version: '1.10' },
      origin: {
        repositoryUrl: 'https://github.com/acme/widget',
        branch: 'main',
        commit: 'c0ffee',
        buildUrl: 'https://ci.example/1',
        buildSettingsFile: { name: 'ci/release.yml', text: 'on: push' },
      },
    });
    const { origin } = (await call(headers.get('location'))).body;
    const settings = await call(origin.buildData.buildSettingsFile.downloadLink);
    expect(settings.body.toString()).toBe('on: push');
  });

  const manyParameters = Array.from({ length: 21 }, (_, n) => [`parameters.p${n}`, 'x']);
  test.each([
    ['colour', { colour: 'red' }],
    ['projectSlug', { projectSlug: undefined }],
    ['PROJECTSLUG', { PROJECTSLUG: 'widget' }],
    ['signingPolicySlug', { signingPolicySlug: 'unknown' }],
    ['artifactConfigurationSlug', { artifactConfigurationSlug: '' }],
    ['artifact', { artifact: 'not a file' }],
    ['description', { description: 'x'.repeat(5001) }],
    ['cancellationTimeoutInSeconds', { cancellationTimeoutInSeconds: '0' }],
    ['parameters.a b', { 'parameters.a b': 'x' }],
    ['parameters', Object.fromEntries(manyParameters)],
    ['origin', ORIGIN],
    ['origin.repositoryData.commitId', { ...ORIGIN, 'origin.repositoryData.commitId': undefined }],
  ])('is refused for a wrong %s, with errors and no detail', async (field, fields) => {
    const before = sandbox.requests().length;
    const { status, body } = await submit(fields);
    expect([status, Object.keys(body.errors), body.detail]).toEqual([400, [field], undefined]);
    expect(body.traceId).toMatch(/^00-[\da-f]{32}-/);
    expect(sandbox.requests()).toHaveLength(before);
  });

  test.each([
    [401, { authorization: 'Bearer wrong' }],
    [401, { authorization: `Bearer ${sandbox.apiToken}:wrong` }],
    [400, { accept: 'text/html' }],
    [415, { 'content-type': 'application/json' }],
    [400, { 'content-type': 'multipart/form-data; boundary=other' }],
  ])('answers %i to the headers %#', async (status, headers) => {
    const answer = await submit({}, headers);
    expect(answer.body).toMatchObject({ status, detail: expect.any(String) });
    expect(answer.headers.get('content-type')).toMatch('application/problem+json');
  });

  test('is refused in another organization', async () => {
    expect((await call('../11111111-1111-1111-1111-111111111111/Users/Me')).status).toBe(403);
  });
});

describe('a submit in two calls', () => {
  test('takes one upload, of the declared bytes, with the API token alone', async () => {
    const { body } = await announce(ORIGIN, trusted);
    expect(body.status).toBe('WaitingForArtifactUpload');
    const upload = async (content, headers) =>
      (await call(body.uploadLink, { body: content, headers })).status;

    expect(await upload(HELLO, { ...OCTETS, ...trusted })).toBe(401);
    expect(await upload(HELLO, { 'content-type': 'text/plain' })).toBe(415);
    expect(await upload(HELLO.subarray(1), OCTETS)).toBe(400);
    expect((await call(body.signedArtifactLink)).status).toBe(400);
    expect(await upload(HELLO, OCTETS)).toBe(202);
    expect(await upload(HELLO, OCTETS)).toBe(400);

    const { signed } = await ended(body.signingRequestId);
    const download = await call(body.signedArtifactLink);
    expect(download.body).toEqual(signed);
    const [, name] = download.headers.get('content-disposition').split("filename*=UTF-8''");
    expect(decodeURIComponent(name)).toBe('Größe 100%.exe');
    expect((await call(body.unsignedArtifactLink)).body).toEqual(HELLO);
  });

  test('refuses an upload that is too large before reading it', async () => {
    const { body } = await announce();
    const headers = { ...OCTETS, authorization: `Bearer ${sandbox.apiToken}`, accept: '*/*' };
    const request = http.request(body.uploadLink, { method: 'POST', headers });
    request.setHeader('content-length', 2 ** 31).flushHeaders();
    const [response] = await once(request, 'response');
    expect(await json(response)).toMatchObject({
      status: 413,
      detail: expect.stringMatching('1 GiB'),
    });
    request.destroy();
  });

  test('gives links that lead back through a proxy', async () => {
    const proxy = await serve((request, response) => {
      const { method, headers, url } = request;
      const forward = (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      request.pipe(http.request(new URL(url, sandbox.apiUrl), { method, headers }, forward));
    });
    const { id } = await sign('hello.exe', HELLO);
    const { body } = await call(`${proxy}/api/v1/${sandbox.organizationId}/SigningRequests/${id}`);
    expect(body.webLink).toBe(`${proxy}/Web/${sandbox.organizationId}/SigningRequests/${id}`);
    expect(new URL(body.signedArtifactLink).origin).toBe(proxy);
  });
});

describe('a retrieval link', () => {
  const submitLink = (url, fields = {}) =>
    form('SubmitWithArtifactRetrievalLink', {
      'artifactRetrievalLink.url': url,
      'artifactRetrievalLink.fileName': 'hello.exe',
      'artifactRetrievalLink.sha256Hash': digest(HELLO),
      ...fields,
    });

  test('is fetched with its headers, which a redirect to another server does not get', async () => {
    const keys = [];
    const storage = await serve((request, response) => {
      keys.push(request.headers['x-key']);
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(HELLO));
    });
    const front = await serve((request, response) => {
      keys.push(request.headers['x-key']);
      response.writeHead(302, { location: storage }).end();
    });
    const { body } = await submitLink(front, {
      'artifactRetrievalLink.httpHeaders[0].key': 'X-Key',
      'artifactRetrievalLink.httpHeaders[0].value': 'secret',
    });
    expect((await ended(body.signingRequestId)).status).toBe('Completed');
    expect(keys).toEqual(['secret', undefined]);
  });

  test.each([
    [200, /SHA-256/],
    [404, /HTTP 404/],
  ])('fails on other bytes with status %i', async (status, reason) => {
    const { body } = await submitLink(
      await serve((_, answer) => answer.writeHead(status).end('x')),
    );
    const request = await ended(body.signingRequestId);
    expect(request.workflowStatus).toBe('ArtifactRetrievalFailed');
    expect(request.failureReason).toMatch(reason);
  });

  test.each(['ftp://127.0.0.1/hello.exe', 'hello.exe'])('is refused as %s', async (url) => {
    expect(Object.keys((await submitLink(url)).body.errors)).toEqual(['artifactRetrievalLink.url']);
  });
});

test('Resubmit signs the same artifact under another policy, and answers with no body', async () => {
  const { id } = await sign('hello.exe', HELLO, { 'parameters.version': '2' });
  const { status, headers, body } = await call('SigningRequests/Resubmit', {
    json: { originalSigningRequestId: id, signingPolicySlug: 'release-signing' },
  });
  expect([status, body.length]).toEqual([201, 0]);
  expect(await ended(headers.get('location').split('/').at(-1))).toMatchObject({
    status: 'Completed',
    signingPolicySlug: 'release-signing',
    parameters: { version: '2' },
    unsigned: HELLO,
  });
});

test('origin rules are enforced at the submit, and shown by the policy', async () => {
  const originRules = {
    repositoryUrls: ['https://github.com/Acme/widget.git'],
    allowedBranches: ['main', 'release/*'],
  };
  const strict = await start({ originRules });
  const from = async (member, value) => {
    const fields = { ...ORIGIN, [`origin.repositoryData.${member}`]: value };
    return (await strict.submit(fields, strict.trusted)).status;
  };
  expect(await from('branchName', 'release/1.0')).toBe(201);
  expect(await from('branchName', 'v1.0')).toBe(400);
  expect(await from('url', 'https://github.com/acme/fork')).toBe(400);
  expect((await strict.submit({}, strict.trusted)).status).toBe(400);
  expect((await strict.submit()).status).toBe(403);

  const policy = await strict.call('Projects/widget/SigningPolicies/test-signing');
  expect(policy.body.trustedBuildSystemVerification).toEqual({
    requireTrustedBuildSystem: true,
    pipelinePolicyVerification: { pipelinePolicies: [] },
    originPolicyVerification: {
      verifyOriginPolicy: true,
      allowedBranchNames: ['main', 'release/*'],
    },
  });
});
