import { X509Certificate } from 'node:crypto';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll } from '@jest/globals';
import yauzl from 'yauzl';
import yazl from 'yazl';
import { startSandbox } from '../../src/sandbox/sandbox.js';
import { HELLO } from '../support/folders.js';
import { listen } from '../support/raw-server.js';

export const TARGET = { projectSlug: 'widget', signingPolicySlug: 'test-signing' };
export const ORIGIN = {
  'origin.repositoryData.sourceControlManagementType': 'git',
  'origin.repositoryData.url': 'https://github.com/acme/widget',
  'origin.repositoryData.branchName': 'main',
  'origin.repositoryData.commitId': 'c0ffee',
};

export const xml = (body) =>
  `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">${body}</artifact-configuration>`;

const closers = [];
afterAll(() => Promise.all(closers.map((close) => close())));

/** A sandbox, with plain calls to its REST API. */
export async function start(options = {}) {
  const sandbox = await startSandbox(options);
  closers.push(sandbox.close);
  const base = `${sandbox.apiUrl}/v1/${sandbox.organizationId}/`;
  const trusted = {
    authorization: `Bearer ${sandbox.apiToken}:${sandbox.trustedBuildSystemToken}`,
  };

  async function call(path, { headers = {}, json = undefined, ...init } = {}) {
    const response = await fetch(new URL(path, base), {
      ...(json && { body: JSON.stringify(json) }),
      ...((json || init.body) && { method: 'POST' }),
      ...init,
      headers: {
        authorization: `Bearer ${sandbox.apiToken}`,
        accept: 'application/json, */*',
        ...(json && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = /json/.test(response.headers.get('content-type'));
    const body = isJson ? JSON.parse(bytes.toString()) : bytes;
    return { status: response.status, headers: response.headers, body };
  }

  function form(route, fields, headers = {}) {
    const body = new FormData();
    for (const [name, value] of Object.entries({ ...TARGET, ...fields })) {
      if (value !== undefined) body.append(name, value);
    }
    return call(`SigningRequests/${route}`, { body, headers });
  }

  const submit = (fields = {}, headers = {}) =>
    form('SubmitWithArtifact', { artifact: new File([HELLO], 'hello.exe'), ...fields }, headers);

  async function ended(id) {
    while (!(await call(`SigningRequests/${id}/Status`)).body.isFinalStatus) await sleep(5);
    return sandbox.requests().find((request) => request.id === id);
  }

  async function sign(name, content, fields = {}) {
    const { body } = await submit({ artifact: new File([content], name), ...fields });
    if (!body.signingRequestId) throw new Error(JSON.stringify(body));
    return ended(body.signingRequestId);
  }

  async function pemOf(policy) {
    const path = `Projects/widget/SigningPolicies/${policy}/Certificate/X509Certificate`;
    return new X509Certificate((await call(path)).body).toString();
  }

  return { sandbox, trusted, call, form, submit, ended, sign, pemOf };
}

/** Signs one file in a new sandbox, by the configuration whose file element is `root`, if any. */
export async function signBy(root, name, content, signingPolicySlug = 'test-signing') {
  const heard = { warnings: [], failures: [], events: [] };
  const started = await start({
    artifactConfiguration: root && xml(root),
    onWarning: (message) => heard.warnings.push(message),
    onFailure: (failure) => heard.failures.push(failure),
    onEvent: (message) => heard.events.push(message),
  });
  const request = await started.sign(name, content, { signingPolicySlug });
  const trust = {
    'signer.pem': await started.pemOf(signingPolicySlug),
    'timestamps.pem': started.sandbox.timestampCertificatePem,
  };
  return { ...started, ...heard, request, signed: request.signed, trust };
}

export async function serve(handler) {
  return `http://127.0.0.1:${await listen(http.createServer(handler))}`;
}

/** `files` maps a path to its content; a path that ends in a slash is a folder. */
export function zip(files, optionsOf = (path) => ({ compress: !path.includes('stored') })) {
  const archive = new yazl.ZipFile();
  for (const [path, content] of Object.entries(files)) {
    if (path.endsWith('/')) archive.addEmptyDirectory(path);
    else archive.addBuffer(Buffer.from(content), path, optionsOf(path));
  }
  archive.end();
  return buffer(archive.outputStream);
}

export async function unzip(content) {
  const archive = await yauzl.fromBufferPromise(content, { lazyEntries: true });
  const files = {};
  for await (const entry of archive.eachEntry()) {
    const data = await buffer(await archive.openReadStreamPromise(entry));
    files[entry.fileName] = { data, mode: entry.externalFileAttributes >>> 16 };
  }
  return files;
}
