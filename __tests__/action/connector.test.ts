import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  afterActing,
  answer,
  editJson,
  named,
  reset,
  webPage,
  onceWaitingForApproval,
} from '../support/faults.js';
import { HELLO, readTree } from '../support/folders.js';
import { startService } from '../support/service.js';
import { isSigned, program } from '../support/signed.js';
import { runStep, SUCCESS } from '../support/step.js';
import { readZip, zipOf } from '../support/zips.js';

const FETCHED = 'hasArtifactBeenDownloadedBySignPathInCaseOfArtifactRetrieval';

async function dropIn(options = {}) {
  const service = await startService(options);
  const zip = await zipOf({ 'bin/app.exe': { content: HELLO, mode: 0o100755 } });
  const id = service.sandbox.addArtifact('unsigned', zip, { archived: true });
  return { service, zip, inputs: { ...service.connector, 'github-artifact-id': String(id) } };
}

describe("in place of the vendor's action", () => {
  test('sends the same call, and unpacks into the output directory', async () => {
    const { service, inputs } = await dropIn({ artifactConfigurationSlug: 'msi' });
    const more = {
      'output-artifact-directory': 'signed',
      'artifact-configuration-slug': 'msi',
      parameters: 'version: "1.0"',
    };
    const step = await runStep(service, { ...inputs, ...more }, { files: {} });

    expect(step).toMatchObject({ ...SUCCESS, warnings: [] });
    const [{ url, headers, body }] = service.calls;
    const base = `/GitHubActions/GitHubCom/${service.sandbox.organizationId}/SigningRequests`;
    expect([url, headers.authorization]).toEqual([
      `${base}?api-version=1.0`,
      `Bearer ${service.sandbox.apiToken}`,
    ]);
    expect(JSON.parse(body)).toEqual({
      artifactId: '1001',
      gitHubWorkflowRunId: '77',
      gitHubRepository: 'acme/widget',
      gitHubToken: 'ghs_token-of-the-job',
      signPathProjectSlug: 'widget',
      signPathSigningPolicySlug: 'release-signing',
      signPathArtifactConfigurationSlug: 'msi',
      parameters: [{ name: 'version', value: '1.0' }],
    });
    expect(Object.keys(readTree(step.workspace))).toEqual(['signed/bin/app.exe']);
    expect(isSigned(step.read('signed/bin/app.exe'))).toBe(true);
    const [{ id }] = service.sandbox.requests();
    expect(step.outputs).toMatchObject({
      'signing-request-id': id,
      'signing-request-web-url': expect.stringContaining(id),
      'signpath-api-url': service.apiUrl,
      'signed-artifact-download-url': `${service.url}${base}/${id}/SignedArtifact?api-version=1.0`,
    });
    expect(step.log).toContain('Connector: Submitted the artifact unsigned.');
    expect(service.sandbox.artifacts()).toMatchObject([{ name: 'unsigned', deleted: false }]);
    expect(service.calls.filter((call) => !call.path.startsWith(base))).toEqual([]);
    expect(service.tunnels).toEqual([]);
  });

  (process.platform === 'win32' ? test.skip : test)(
    "keeps the modes of the zip's files",
    async () => {
      const { service, inputs } = await dropIn();
      const { workspace } = await runStep(service, {
        ...inputs,
        'output-artifact-directory': 'out',
      });
      expect(fs.statSync(path.join(workspace, 'out/bin/app.exe')).mode & 0o777).toBe(0o755);
    },
  );

  test('downloads nothing without an output directory', async () => {
    const { service, inputs } = await dropIn();
    expect(await runStep(service, inputs)).toMatchObject({
      ...SUCCESS,
      outputs: { status: 'Completed', signed: 'false' },
    });
    expect(service.callsTo('SignedArtifact')).toEqual([]);
  });

  test.each([
    ["attachment; filename=x.zip; filename*=UTF-8''Gr%C3%B6%C3%9Fe.zip", 'Größe.zip'],
    ['attachment; filename="../../escape.zip"', 'escape.zip'],
    ['attachment', 'signed-artifact'],
  ])('skip-decompress keeps the download under its name: %s', async (disposition, name) => {
    const { service, inputs } = await dropIn();
    service.on('SignedArtifact', named(disposition));
    const step = await runStep(
      service,
      { ...inputs, 'output-artifact-directory': 'a/b', 'skip-decompress': 'true' },
      { files: {} },
    );
    expect(readTree(step.workspace)).toEqual({
      [`a/b/${name}`]: service.sandbox.requests()[0].signed,
    });
  });

  test('keeps empty folders, as unpacking does', async () => {
    const { service, inputs } = await dropIn();
    service.on('SignedArtifact', answer(200, await zipOf({ 'logs/': '', 'readme.txt': 'text' })));
    const unverified = { ...inputs, 'output-artifact-directory': 'out', verify: 'false' };
    const step = await runStep(service, unverified);
    expect(fs.readdirSync(path.join(step.workspace, 'out'))).toEqual(['logs', 'readme.txt']);
  });

  test('fails for a result that fails verification, and places nothing', async () => {
    const { service, zip, inputs } = await dropIn();
    service.on('SignedArtifact', answer(200, zip));
    const step = await runStep(
      service,
      { ...inputs, 'output-artifact-directory': 'out' },
      { files: {} },
    );
    expect(step).toMatchObject({
      error: expect.stringContaining('Nothing was signed'),
      outputs: { signed: 'false' },
    });
    expect([step.code, readTree(step.workspace)]).toEqual([1, {}]);
  });

  test('uploads the result when asked to', async () => {
    const { service, inputs } = await dropIn();
    expect(await runStep(service, { ...inputs, 'upload-signed-artifact': 'true' })).toMatchObject(
      SUCCESS,
    );
    expect(isSigned((await readZip(service.sandbox.artifacts()[1].content))['bin/app.exe'])).toBe(
      true,
    );
  });

  test.each([
    [{}, 'WaitingForApproval'],
    [{ 'cancel-abandoned': 'true' }, 'Canceled'],
  ])('with %j, a timeout leaves the request %s', async (more, status) => {
    const { service, inputs } = await dropIn({ approval: 'manual' });
    service.on('Status', onceWaitingForApproval(service));
    const step = await runStep(service, {
      ...inputs,
      ...more,
      'api-url': service.apiUrl,
      'wait-for-completion-timeout-in-seconds': '1',
    });
    await step.post();
    expect([step.code, service.statuses()]).toEqual([1, [status]]);
  });

  test('without waiting, still waits while the service has not fetched the artifact', async () => {
    const { service, inputs } = await dropIn({ approval: 'manual' });
    service.on(
      'Status',
      editJson((status) => ({ ...status, [FETCHED]: false })),
      2,
    );
    const step = await runStep(service, { ...inputs, 'wait-for-completion': 'false' });
    expect(step).toMatchObject({ ...SUCCESS, outputs: { status: 'WaitingForApproval' } });
    expect(service.callsTo('Status')).toHaveLength(3);
  });

  test.each([200, 400])('relays logs, violations and their fixes from a %i', async (status) => {
    const { service, inputs } = await dropIn();
    service.on(
      'Submit',
      answer(status, {
        validationResult: {
          errors: [
            { error: 'A job ran on a self-hosted runner.', howToFix: 'Use hosted runners.' },
          ],
        },
        logs: [
          { level: 'Warning', message: 'The run is a re-run.' },
          { level: 'Debug', message: 'Step 3' },
        ],
      }),
    );
    const step = await runStep(service, inputs);
    expect(step).toMatchObject({ code: 1, warnings: ['Connector: The run is a re-run.'] });
    expect(step.error).toContain(
      'A job ran on a self-hosted runner. How to fix: Use hosted runners.',
    );
    expect(step.log).toContain('::debug::Connector: Step 3');
  });

  test.each([webPage(200), webPage(404), answer(200, { hello: 'world' })])(
    'says when connector-url is no connector (%#)',
    async (fault) => {
      const { service, inputs } = await dropIn();
      service.on('Submit', fault);
      expect(await runStep(service, inputs)).toMatchObject({
        code: 1,
        error: expect.stringContaining('does not seem to point at a SignPath connector'),
      });
      expect(service.calls).toHaveLength(1);
    },
  );

  test('does not retry a 503 that names a lasting mistake', async () => {
    const { service, inputs } = await dropIn();
    service.on(
      'Submit',
      answer(503, { error: 'Could not authorize against SignPath API' }),
      Infinity,
    );
    expect(await runStep(service, inputs)).toMatchObject({
      code: 1,
      error: expect.stringContaining('not a submitter'),
    });
    expect(service.calls).toHaveLength(1);
  });
});

describe('files through the connector', () => {
  test.each(['setup.exe', '*.exe'])(
    'the unsigned artifact of %s is deleted once the service has it',
    async (files) => {
      const service = await startService();
      const step = await runStep(
        service,
        { ...service.connector, files },
        { files: { 'setup.exe': HELLO } },
      );

      expect(step).toMatchObject({ ...SUCCESS, warnings: [] });
      expect(isSigned(step.read('setup.exe'))).toBe(true);
      const [unsigned, signed] = service.sandbox.artifacts();
      expect(unsigned).toMatchObject({ deleted: true, archived: files !== 'setup.exe' });
      expect(Math.round((unsigned.expiresAt - Date.now()) / 3_600_000)).toBe(24);
      expect([signed.deleted, await readZip(signed.content)]).toEqual([
        false,
        { 'setup.exe': step.read('setup.exe') },
      ]);
    },
  );

  test('deletes it when the submit is refused', async () => {
    const service = await startService();
    const step = await runStep(service, {
      ...service.connector,
      files: 'app.exe',
      'signing-policy-slug': 'typo',
    });
    expect(step).toMatchObject({ code: 1, error: expect.stringContaining('signing-policy-slug') });
    expect(service.sandbox.artifacts()).toMatchObject([{ deleted: true }]);
  });

  test('a lost answer is not repeated, and the post step deletes the artifact', async () => {
    const service = await startService();
    service.on('Submit', afterActing(reset));
    const step = await runStep(service, { ...service.connector, files: 'app.exe' });
    expect(step.error).toMatch(/unknown whether the service acted[^]*list of signing requests/);
    expect(service.signings()).toHaveLength(1);
    expect(service.sandbox.artifacts()).toMatchObject([{ deleted: false }]);
    await step.post();
    expect(service.sandbox.artifacts()).toMatchObject([{ deleted: true }]);
  });

  test("never touches another step's artifact of the same name, and says what to do", async () => {
    const service = await startService();
    service.sandbox.addArtifact('app.exe', Buffer.from('of another job'), { archived: false });
    const step = await runStep(service, { ...service.connector, files: 'app.exe' });
    await step.post();
    expect(step).toMatchObject({ code: 1, error: expect.stringContaining('archive: true') });
    expect(service.sandbox.artifacts()).toMatchObject([
      { deleted: false, content: Buffer.from('of another job') },
    ]);
    expect(service.calls).toEqual([]);
  });

  test('archive: false signs namesakes from two folders', async () => {
    const service = await startService();
    const files = { 'x64/app.exe': program('x64'), 'arm64/app.exe': program('arm64') };
    const step = await runStep(
      service,
      { ...service.connector, files: '*/app.exe', archive: 'false' },
      { files },
    );
    expect(step).toMatchObject(SUCCESS);
    for (const [name, content] of Object.entries(files))
      expect(isSigned(step.read(name), content)).toBe(true);
  });
});
