import { X509Certificate } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { shell } from '../support/cli.js';
import { answer } from '../support/faults.js';
import { HELLO, readTree } from '../support/folders.js';
import { startService, until } from '../support/service.js';

async function withWaitingRequest() {
  const service = await startService({ approval: 'manual', quota: { signatures: 10 } });
  const cli = shell(service, { 'in/app.exe': HELLO });
  const id = (await cli.run('sign', 'in/app.exe', '--wait-for-completion=false')).stdout.trim();
  return { ...cli, service, id };
}

describe('a waiting request', () => {
  test('is shown, listed and downloaded', async () => {
    const { run, json, id, cwd } = await withWaitingRequest();
    expect((await run('status', id)).stdout).toBe('WaitingForApproval\n');
    expect(await json('status', id)).toMatchObject({ signingRequestId: id, isFinalStatus: false });
    expect((await run('list')).stdout).toMatch(
      new RegExp(`^ID +STATUS.*\n${id} +WaitingForApproval +widget +release-signing`),
    );
    expect(await json('list', '--status', 'Completed')).toEqual([]);

    expect((await run('download', id)).stdout).toBe('app.exe\n');
    expect(await run('download', id)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('exists already'),
    });
    await run('download', id, '--output', 'look/at.exe');
    expect(readTree(cwd)).toEqual({ 'app.exe': HELLO, 'in/app.exe': HELLO, 'look/at.exe': HELLO });
  });

  test.each([
    ['approve', [], 'Completed'],
    ['deny', ['--reason', 'Not a release'], 'Denied'],
    ['cancel', [], 'Canceled'],
  ])('takes %s, once', async (command, flags, status) => {
    const { run, id, service } = await withWaitingRequest();
    expect((await run(command, id, ...flags)).code).toBe(0);
    await until(() => service.statuses()[0] === status);
    expect(String(service.calls.at(-1).body)).toContain(flags[1] ?? '');
    expect((await run(command, id)).code).toBe(1);
  });
});

describe('several requests', () => {
  async function withThree() {
    const service = await startService({ approval: 'manual' });
    const cli = shell(service);
    const ids = [];
    for (const branch of ['main', 'next', 'old']) {
      const origin = [
        '--repository-url',
        'https://x.example/w',
        '--branch',
        branch,
        '--commit',
        'c0',
      ];
      const flags = ['--wait-for-completion=false', '--description', `Build of\n${branch}`];
      const { stderr } = await cli.run('sign', 'app.exe', ...origin, ...flags);
      ids.push(/request (\S+):/.exec(stderr)[1]);
    }
    return { ...cli, service, ids };
  }

  test('are decided by the ids in the log, and one that fails does not hold up the others', async () => {
    const { run, json, ids, service } = await withThree();
    await run('cancel', ids[0]);
    const { code, stdout, stderr } = await run('approve', ...ids);
    expect([code, stdout]).toEqual([
      1,
      `Request ${ids[1]} was approved.\nRequest ${ids[2]} was approved.\n`,
    ]);
    expect(stderr).toContain(`Request ${ids[0]} was not approved.`);
    await until(() => service.statuses().join() === 'Canceled,Completed,Completed');
    expect(await json('deny', ids[0], ids[1])).toMatchObject([
      { denied: false },
      { denied: false },
    ]);
  });

  test('are told apart in the list, which reads only the rows that it prints', async () => {
    const { run, service, ids } = await withThree();
    const before = service.calls.length;
    const { stdout } = await run('list', '--limit', '2');
    expect(stdout).toMatch(
      /Sandbox CI user +old +Build of old\n.*Sandbox CI user +next +Build of next\n$/,
    );
    const routes = service.calls.slice(before).map(({ route }) => route);
    expect(routes.sort()).toEqual(['SigningRequests', ids[1], ids[2]].sort());
  });

  test('an empty list names the filter, and the variable that set it', async () => {
    const { stderr } = await shell(await startService()).run('list');
    expect(stderr).toContain('signing policy release-signing (from SIGNPATH_SIGNING_POLICY_SLUG)');
  });
});

test('whoami, quota, policies and certificate describe the account', async () => {
  const service = await startService({ quota: { signatures: 10 } });
  const { run, cwd } = shell(service, {});
  expect((await run('whoami')).stdout).toMatch(/^Sandbox CI user \(CIUser/);
  expect((await run('quota')).stdout).toMatch(
    /Artifact size +0 B used, no limit\nSignatures +0 of 10 used \(0%\)/,
  );
  expect((await run('policies')).stdout).toMatch(
    /widget +release-signing +Rsa 2048\nwidget +ec-signing +Ecdsa 256/,
  );
  expect((await run('certificate')).stdout).toBe(service.sandbox.certificatePem);
  await run('certificate', '--format', 'der', '--output', 'signer.cer');
  expect(readTree(cwd)).toEqual({
    'signer.cer': new X509Certificate(service.sandbox.certificatePem).raw,
  });
});

test("certificate gives a policy's GPG key where it has no X.509 certificate", async () => {
  const service = await startService();
  const key = '-----BEGIN PGP PUBLIC KEY BLOCK-----\n\nabcd\n-----END PGP PUBLIC KEY BLOCK-----\n';
  service.on('X509Certificate', answer(400));
  service.on('GpgPublicKey', answer(200, key));
  expect((await shell(service).run('certificate')).stdout).toBe(key);
});

test('audit pages through the log as JSON Lines', async () => {
  const service = await startService();
  service.on(
    'Events',
    answer(200, { auditLogEvents: [{ n: 1 }, { n: 2 }], pagination: { nextCursor: 'next' } }),
  );
  service.on('Events', answer(200, { auditLogEvents: [{ n: '##[error]' }], pagination: {} }));
  const { stdout } = await shell(service).run('audit', '--start-time', '2026-01-01');
  expect(stdout).toBe('{"n":1}\n{"n":2}\n{"n":"\\u0023#[error]"}\n');
  expect(service.calls.map(({ url }) => url.split('?')[1])).toEqual([
    'startTime=2026-01-01T00%3A00%3A00.000Z',
    'cursor=next',
  ]);
});

test('api calls any route, with a body from a file as Windows saves it', async () => {
  const service = await startService();
  const { run } = shell(service, {
    'body.json': Buffer.from('\ufeff{ "name": "Größe" }\r\n', 'utf16le'),
  });
  expect(JSON.parse((await run('api', 'get', 'Projects')).stdout)).toMatchObject([
    { slug: 'widget' },
  ]);
  service.on('Edit', answer(204));
  expect(await run('api', 'POST', '/Projects/widget/Edit', '--data', '@body.json')).toMatchObject({
    code: 0,
    stdout: '',
  });
  expect(JSON.parse(service.calls.at(-1).body)).toEqual({ name: 'Größe' });
  expect((await run('api', 'GET', 'Nothing')).code).toBe(1);
});

test('sandbox serves with a configuration and origin rules, and prints the variables to use', async () => {
  const service = await startService();
  const xml =
    '\ufeff<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">\r\n<pe-file><authenticode-sign/></pe-file></artifact-configuration>';
  const { seen } = shell(service, { 'c.xml': xml }).begin(
    'sandbox',
    '--json',
    '--artifact-configuration',
    'c.xml',
    '--allowed-branch',
    'main',
  );
  await until(() => seen.stdout.endsWith('\n'));

  const { run } = shell(service, undefined, JSON.parse(seen.stdout));
  const from = (branch) => [
    '--repository-url',
    'https://example.com/a',
    '--commit',
    'c0ffee',
    '--branch',
    branch,
  ];
  expect((await run('check', '*.exe', ...from('next'))).stderr).toMatch(
    /next is not allowed[^]*pe-file/,
  );
  expect(await run('check', 'app.exe')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('would carry none'),
  });
  expect((await run('sign', 'app.exe', ...from('main'))).code).toBe(0);
  expect(service.calls).toEqual([]);
});
