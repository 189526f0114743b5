import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { answer, editZip, named } from '../support/faults.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { parseForm } from '../support/raw-server.js';
import { startService, until } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { COMMIT, runStep, startStep, SUCCESS, WORKFLOW } from '../support/step.js';
import { readZip, zipOf } from '../support/zips.js';

const [A, B] = [program('a'), program('b')];
const DIST = { 'dist/a.exe': A, 'dist/b.exe': B };

describe('one step through the REST API', () => {
  test('sends exactly the fields and headers of the specification', async () => {
    const service = await startService();
    const { apiToken, trustedBuildSystemToken, organizationId } = service.sandbox;
    const step = await runStep(
      service,
      { ...service.api, files: 'app.exe', parameters: 'version: "1.2"\nchannel=beta' },
      {
        files: { 'app.exe': HELLO, '.github/workflows/release.yml': WORKFLOW },
        event: { repository: { private: false } },
      },
    );

    expect(step).toMatchObject(SUCCESS);
    const [submit] = service.callsTo('SubmitWithoutArtifact');
    expect(submit.path).toBe(`/Api/v1/${organizationId}/SigningRequests/SubmitWithoutArtifact`);
    expect(submit.headers.authorization).toBe(`Bearer ${apiToken}:${trustedBuildSystemToken}`);
    expect(await parseForm(submit)).toEqual({
      projectSlug: 'widget',
      signingPolicySlug: 'release-signing',
      description:
        'acme/widget, refs/heads/main, run 77 [step sign, attempt 2, default configuration]',
      cancellationTimeoutInSeconds: '604800',
      'parameters.version': '1.2',
      'parameters.channel': 'beta',
      'origin.repositoryData.sourceControlManagementType': 'git',
      'origin.repositoryData.url': 'https://github.com/acme/widget',
      'origin.repositoryData.branchName': 'main',
      'origin.repositoryData.commitId': COMMIT,
      'origin.repositoryData.webUrl': 'https://github.com/acme/widget',
      'origin.repositoryData.commitWebUrl': `https://github.com/acme/widget/commit/${COMMIT}`,
      'origin.repositoryData.isPublicRepository': 'true',
      'origin.buildData.url': 'https://github.com/acme/widget/actions/runs/77/attempts/2',
      'origin.buildData.buildSettingsFile': {
        fileName: 'release.yml',
        content: Buffer.from(WORKFLOW),
      },
      'unsignedArtifactMetadata.fileName': 'app.exe',
      'unsignedArtifactMetadata.sha256Hash': digest(HELLO),
    });

    const [upload] = service.callsTo('UploadUnsignedArtifact');
    expect(upload.headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-length': String(HELLO.length),
    });
    expect(upload.body.equals(HELLO)).toBe(true);
    for (const { headers } of service.calls.filter((call) => call !== submit)) {
      expect(headers.authorization).toBe(`Bearer ${apiToken}`);
    }
    for (const { headers } of service.calls.filter(({ path }) =>
      path.includes('SigningRequests'),
    )) {
      expect(headers.accept).toBe('application/json, */*');
    }
  });

  test('replaces the files, uploads them, and sets the outputs and the summary', async () => {
    const service = await startService();
    const step = await runStep(
      service,
      { ...service.api, files: 'dist/*.exe', 'retention-days': '3' },
      { files: DIST },
    );

    expect(step).toMatchObject({ ...SUCCESS, warnings: [] });
    const [a, b] = [step.read('dist/a.exe'), step.read('dist/b.exe')];
    expect([isSigned(a, A), isSigned(b, B)]).toEqual([true, true]);
    expect(Object.keys(readTree(step.workspace))).toEqual(Object.keys(DIST));
    const reportPath = step.outputs['signed-files-path'];
    expect(fs.readdirSync(step.temp)).toEqual([path.basename(reportPath)]);
    expect(JSON.parse(fs.readFileSync(reportPath, 'utf8'))).toEqual(step.signedFiles);

    const [[{ id }], [artifact]] = [service.sandbox.requests(), service.sandbox.artifacts()];
    const organization = service.sandbox.organizationId;
    expect(await readZip(artifact.content)).toEqual({ 'a.exe': a, 'b.exe': b });
    expect(Math.round((artifact.expiresAt - Date.now()) / 86_400_000)).toBe(3);
    expect(step.outputs).toEqual({
      'signing-request-id': id,
      'signing-request-web-url': `${service.url}/Web/${organization}/SigningRequests/${id}`,
      'signpath-api-url': service.apiUrl,
      'signed-artifact-download-url': `${service.apiUrl}/v1/${organization}/SigningRequests/${id}/SignedArtifact`,
      status: 'Completed',
      signed: 'true',
      reused: 'false',
      'signed-files': expect.any(String),
      'signed-files-path': reportPath,
      'signed-artifact-id': String(artifact.id),
      'signed-artifact-name': artifact.name,
      'signed-artifact-url': `https://github.com/acme/widget/actions/runs/77/artifacts/${artifact.id}`,
    });
    const signer = {
      signer: 'signstep sandbox',
      thumbprint: service.sandbox.thumbprint,
      digest: 'sha256',
      timestamp: expect.any(String),
    };
    expect(step.signedFiles).toMatchObject([
      { path: path.join(step.workspace, 'dist/a.exe'), sha256: digest(a), ...signer },
      { path: path.join(step.workspace, 'dist/b.exe'), sha256: digest(b), ...signer },
    ]);
    for (const fact of [
      'dist/a.exe',
      digest(a),
      'release-signing',
      COMMIT,
      id,
      signer.thumbprint,
      'timestamp 20',
      '<td>wait</td>',
    ]) {
      expect(step.summary).toContain(fact);
    }
    expect(await step.post()).toMatchObject({ ...SUCCESS, warnings: [] });
    expect(service.callsTo('Cancel')).toEqual([]);
  });

  test('gives the link and the id while the request still waits for approval', async () => {
    const service = await startService({ approval: 'manual' });
    const step = startStep(service, { ...service.api, files: 'app.exe' });
    await until(() => step.seen.stdout.includes('WaitingForApproval'));

    const [{ id }] = service.sandbox.requests();
    expect(step.seen.stdout).toContain(`/SigningRequests/${id}`);
    expect(step.outputs()).toMatchObject({ 'signing-request-id': id, signed: 'false' });
    service.sandbox.approve(id);
    expect(await step.done).toMatchObject(SUCCESS);
  });

  test('uses SubmitWithArtifact on a server that lacks the other route', async () => {
    const service = await startService();
    service.on('SubmitWithoutArtifact', answer(404));
    const step = await runStep(service, { ...service.api, files: 'app.exe' });

    expect(step).toMatchObject(SUCCESS);
    expect(await parseForm(service.callsTo('SubmitWithArtifact')[0])).toMatchObject({
      artifact: { fileName: 'app.exe', content: HELLO },
      'origin.repositoryData.commitId': COMMIT,
    });
    expect(isSigned(step.read('app.exe'))).toBe(true);
  });

  test('sends no origin without a trusted build system token', async () => {
    const service = await startService();
    const step = await runStep(service, {
      ...service.api,
      'trusted-build-system-token': '',
      files: 'app.exe',
    });
    expect(step).toMatchObject(SUCCESS);
    expect(
      Object.keys(await parseForm(service.callsTo('SubmitWithoutArtifact')[0])).join(),
    ).not.toContain('origin');
  });

  test('via: sandbox needs no account, and warns of its certificate', async () => {
    const service = await startService();
    const step = await runStep(service, { via: 'sandbox', files: 'app.exe' });
    expect(step).toMatchObject({ ...SUCCESS, warnings: [expect.stringContaining('throwaway')] });
    expect(isSigned(step.read('app.exe'))).toBe(true);
    expect([service.calls, service.tunnels]).toEqual([[], []]);
  });
});

describe('a green run means signed files', () => {
  test('a download named a.zip.zip replaces a.zip', async () => {
    const service = await startService();
    service.on('SignedArtifact', named('attachment; filename=a.zip.zip'));
    const step = await runStep(
      service,
      { ...service.api, files: 'a.zip' },
      { files: { 'a.zip': await zipOf({ 'a.exe': A }) } },
    );
    expect(step).toMatchObject(SUCCESS);
    expect(fs.readdirSync(step.workspace)).toEqual(['a.zip']);
    expect(isSigned((await readZip(step.read('a.zip')))['a.exe'], A)).toBe(true);
  });

  test('a file that does not come back fails the step, and none is replaced', async () => {
    const service = await startService();
    service.on(
      'SignedArtifact',
      editZip((files) => ({ 'a.exe': files['a.exe'] })),
    );
    const step = await runStep(service, { ...service.api, files: 'dist' }, { files: DIST });
    expect(step).toMatchObject({
      code: 1,
      error: expect.stringContaining('lacks b.exe'),
      outputs: { signed: 'false' },
    });
    expect(readTree(step.workspace)).toEqual(DIST);
    expect(service.sandbox.artifacts()).toEqual([]);
  });

  test('wait-for-completion: True waits, and a denial fails with the link', async () => {
    const service = await startService({ ending: 'Denied' });
    const step = await runStep(service, {
      ...service.api,
      files: 'app.exe',
      'wait-for-completion': 'True',
    });
    expect(step).toMatchObject({ code: 1, outputs: { status: 'Denied', signed: 'false' } });
    expect(step.error).toContain('Denied');
    expect(step.error).toContain(step.outputs['signing-request-web-url']);
  });

  test.each([
    ['MalwareDetected', 'reported malware'],
    ['MalwareScanFailed', 'scan could not be finished'],
    ['ProcessingFailed', 'artifact configuration'],
    ['ArtifactRetrievalFailed', 'could not fetch'],
    ['Denied', 'An approver denied it'],
    ['Canceled', 'It was cancelled'],
  ])('%s is explained', async (ending, sentence) => {
    const service = await startService({ ending });
    const { code, error, outputs } = await runStep(service, { ...service.api, files: 'app.exe' });
    expect(code).toBe(1);
    for (const part of [ending, sentence, outputs['signing-request-web-url']])
      expect(error).toContain(part);
  });
});

describe('the workflow artifact', () => {
  test('attempts, matrix legs and second calls never clash', async () => {
    const service = await startService();
    const inputs = { ...service.api, files: 'app.exe' };
    for (const options of [{}, {}, { job: 'another-leg' }, { env: { GITHUB_RUN_ATTEMPT: '3' } }]) {
      expect(await runStep(service, inputs, options)).toMatchObject(SUCCESS);
    }
    expect(new Set(service.sandbox.artifacts().map(({ name }) => name)).size).toBe(4);
  });

  test('a failed upload leaves the signed files and the outputs, and says so', async () => {
    const service = await startService();
    service.sandbox.addArtifact('release', Buffer.from('of another job'), { archived: false });
    const step = await runStep(service, {
      ...service.api,
      files: 'app.exe',
      'signed-artifact-name': 'release',
    });
    expect(step).toMatchObject({ code: 1, outputs: { signed: 'true', status: 'Completed' } });
    expect(step.error).toMatch(/signed-artifact-name[^]*signed files are in place/);
    expect(isSigned(step.read('app.exe'))).toBe(true);
    expect(service.sandbox.artifacts()).toMatchObject([
      { deleted: false, content: Buffer.from('of another job') },
    ]);
  });

  test('holds the files under the names that they had in the zip', async () => {
    const service = await startService();
    const workspace = folderWith({ 'out/x64/app.exe': A });
    expect(
      await runStep(service, { ...service.api, files: 'out/**/*.exe' }, { workspace }),
    ).toMatchObject(SUCCESS);
    expect(Object.keys(await readZip(service.sandbox.artifacts()[0].content))).toEqual([
      'x64/app.exe',
    ]);
  });

  test('is left out with upload-signed-artifact: false', async () => {
    const service = await startService();
    expect(
      await runStep(service, { ...service.api, files: 'app.exe', 'upload-signed-artifact': 'no' }),
    ).toMatchObject(SUCCESS);
    expect(service.sandbox.artifacts()).toEqual([]);
  });

  describe('on Enterprise Server', () => {
    const env = { GITHUB_SERVER_URL: 'https://git.acme.example' };

    test('is skipped with a warning', async () => {
      const service = await startService();
      const step = await runStep(service, { ...service.api, files: 'app.exe' }, { env });
      expect(step).toMatchObject({
        ...SUCCESS,
        warnings: [expect.stringContaining('Enterprise Server')],
      });
      expect(service.sandbox.requests()[0].origin.repositoryUrl).toBe(
        'https://git.acme.example/acme/widget',
      );
    });

    test.each([{ 'upload-signed-artifact': 'true' }, { 'signed-artifact-name': 'release' }])(
      'fails before signing if asked for by %j',
      async (asked) => {
        const service = await startService();
        const step = await runStep(
          service,
          { ...service.api, files: 'app.exe', ...asked },
          { env },
        );
        expect(step).toMatchObject({
          code: 1,
          error: expect.stringContaining('Enterprise Server'),
        });
        expect(service.calls).toEqual([]);
      },
    );
  });
});
