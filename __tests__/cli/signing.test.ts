import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { shell } from '../support/cli.js';
import { answer } from '../support/faults.js';
import { HELLO, readTree } from '../support/folders.js';
import { startService, until } from '../support/service.js';
import { digest, isSigned, program, signedElsewhere } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';

const ORIGIN = [
  '--repository-url',
  'https://example.com/widget',
  '--branch',
  'main',
  '--commit',
  'c0ffee',
];

describe('sign', () => {
  test('replaces one file, prints its path, and keeps plain progress on standard error', async () => {
    const service = await startService();
    const { run, cwd } = shell(service);
    const { code, stdout, stderr } = await run(
      'sign',
      'app.exe',
      ...ORIGIN,
      '--parameters',
      'a=1',
      '--parameters',
      'b: two',
    );
    expect([code, stdout]).toEqual([0, 'app.exe\n']);
    expect(stderr).toMatch(/Signed by signstep sandbox .*\n +app\.exe/);
    expect(stderr).not.toMatch(/Upload|Download/);
    for (const control of ['\u001b', '\r']) expect(stderr).not.toContain(control);
    expect(isSigned(readTree(cwd)['app.exe'])).toBe(true);
    expect(service.sandbox.requests()).toMatchObject([
      {
        parameters: { a: '1', b: 'two' },
        origin: { repositoryUrl: 'https://example.com/widget', branch: 'main', commit: 'c0ffee' },
      },
    ]);
  });

  test('--json prints the result, and a flag wins over its variable', async () => {
    const service = await startService();
    const { json, cwd } = shell(service);
    const result = await json('sign', 'app.exe', '--signing-policy-slug', 'test-signing');
    const [request] = service.sandbox.requests();
    expect(request.signingPolicySlug).toBe('test-signing');
    expect(result).toMatchObject({
      signed: true,
      requests: [{ id: request.id, status: 'Completed' }],
      files: [
        {
          path: path.join(cwd, 'app.exe'),
          sha256: digest(request.signed),
          signer: 'signstep sandbox',
        },
      ],
    });
  });

  test.each([
    [['--archive', 'app.exe'], 'widget.zip'],
    [['--archive', 'true', 'app.exe'], 'widget.zip'],
    [['--archive=no', '*.exe'], 'app.exe'],
    [['*.exe', '--no-archive'], 'app.exe'],
  ])('takes a boolean as %j', async (args, fileName) => {
    const service = await startService();
    await shell(service).run('sign', ...args);
    expect(service.sandbox.requests()).toMatchObject([{ fileName }]);
  });

  test("takes the origin from GitHub's variables", async () => {
    const service = await startService();
    await shell(service, undefined, {
      GITHUB_REPOSITORY: 'acme/widget',
      GITHUB_REF: 'refs/tags/v1',
      GITHUB_SHA: 'abc',
      GITHUB_RUN_ID: '7',
    }).run('sign', 'app.exe');
    expect(service.sandbox.requests()[0].origin).toMatchObject({
      branch: 'v1',
      commit: 'abc',
      buildUrl: 'https://github.com/acme/widget/actions/runs/7',
    });
  });

  (process.platform === 'win32' ? test.skip : test)('Ctrl-C cancels the request', async () => {
    const service = await startService({ approval: 'manual' });
    const { child, seen, done } = shell(service).begin('sign', 'app.exe');
    await until(() => seen.stderr.includes('WaitingForApproval'));
    child.kill('SIGINT');
    expect([(await done).code, service.statuses()]).toEqual([1, ['Canceled']]);
  });

  test('a failed signing is exit code 1, with the error as JSON and no token', async () => {
    const service = await startService();
    service.on(
      'SubmitWithoutArtifact',
      answer(403, { detail: `Bad token ${service.sandbox.apiToken}` }),
    );
    const { code, stdout, stderr } = await shell(service).run('sign', 'app.exe', '--json');
    expect([code, JSON.parse(stdout).error]).toMatchObject([
      1,
      { code: 'refused', httpStatus: 403 },
    ]);
    expect(stdout + stderr).not.toContain(service.sandbox.apiToken);
  });
});

describeWith('git')('the origin from a checkout', () => {
  test.each([
    'https://user:secret@example.com/acme/widget.git',
    'git@example.com:acme/widget.git',
    'ssh://git@example.com:2222/acme/widget.git',
  ])('with the remote %s', async (remote) => {
    const service = await startService();
    const { run, cwd } = shell(service);
    const git = (...args) =>
      String(
        execFileSync(
          'git',
          ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args],
          { cwd },
        ),
      ).trim();
    git('init', '--quiet', '--initial-branch=release/1');
    git('remote', 'add', 'origin', remote);
    git('commit', '--quiet', '--allow-empty', '--no-gpg-sign', '--message=first');
    await run('sign', 'app.exe');
    expect(service.sandbox.requests()[0].origin).toMatchObject({
      repositoryUrl: 'https://example.com/acme/widget.git',
      branch: 'release/1',
      commit: git('rev-parse', 'HEAD'),
    });
  });
});

test('a request is left running, collected, and resubmitted', async () => {
  const service = await startService();
  const { run, cwd } = shell(service, { 'in/app.exe': HELLO });
  const id = (await run('sign', 'in/app.exe', '--no-wait-for-completion')).stdout.trim();
  expect(await run('collect', id)).toMatchObject({ code: 0, stdout: 'app.exe\n' });
  expect(await run('resubmit', id, '--output-artifact-directory', 'release')).toMatchObject({
    code: 0,
    stdout: 'release/app.exe\n',
  });
  expect(Object.values(readTree(cwd)).map((content) => isSigned(content))).toEqual([
    true,
    false,
    true,
  ]);
});

test('verify needs no token, and fails unless every file is validly signed', async () => {
  const [service, signed] = [await startService(), await signedElsewhere()];
  const files = {
    'good.exe': signed,
    'plain.exe': HELLO,
    'long.exe': Buffer.concat([signed, Buffer.from('more')]),
    'a.txt': 'text',
    'good.zip': await zipOf({ 'a.exe': signed, 'a.txt': 'text' }),
    'mixed.zip': await zipOf({ 'a.exe': signed, 'b.exe': program('b') }),
  };
  const { run, json } = shell(service, files, {
    SIGNPATH_API_TOKEN: '',
    SIGNPATH_ALLOW: 'self-signed',
  });
  expect(await json('verify', 'good.*')).toMatchObject({
    valid: true,
    files: [
      { signer: 'signstep sandbox EC', sha256: digest(signed) },
      { entries: [{ state: 'intact' }] },
    ],
  });
  for (const args of [
    ['plain.exe'],
    ['long.exe'],
    ['a.txt'],
    ['mixed.zip'],
    ['--expected-signer', 'Acme'],
  ]) {
    expect([args, (await run('verify', 'good.exe', ...args)).code]).toEqual([args, 1]);
  }
  expect(service.calls).toEqual([]);
});

test('check fails only where a signing would', async () => {
  const { run } = shell(await startService());
  expect(await run('check', 'app.exe')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('OK: The token is accepted'),
  });
  expect(await run('check', 'app.exe', '--signing-policy-slug', 'typo')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('release-signing'),
  });
});

test.each([
  [['frobnicate'], 'unknown command'],
  [['sign', 'app.exe', '--nope'], 'unknown option'],
  [['verify'], 'missing required argument'],
  [['sign'], 'Nothing to sign'],
  [['sign', 'missing.exe'], 'matches no file'],
  [['sign', 'app.exe', '--api-token=top-secret'], 'Set SIGNPATH_API_TOKEN'],
  [['sign', 'app.exe', '--via', 'connector'], 'only in the action'],
  [['sign', 'app.exe', '--branch', 'main'], 'origin is incomplete'],
  [['status', 'nope'], `The id is "nope", but must be a signing request's id`],
  [['list', '--submitted-after', 'yesterday'], '2026-01-31'],
])('%j is wrong usage', async (args, message) => {
  const service = await startService();
  const { code, stdout, stderr } = await shell(service).run(...args, '--json');
  expect([code, JSON.parse(stdout).error.code, service.calls]).toEqual([2, 'usage', []]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('top-secret');
});

describeWith('osslsigncode')('demo', () => {
  test.each([[[]], [['x64/app.exe', 'arm64/app.exe']]])(
    'signs copies of %j, and osslsigncode accepts them',
    async (args) => {
      const files = { 'x64/app.exe': program('x64'), 'arm64/app.exe': program('arm64') };
      const { json, cwd } = shell(await startService(), files);
      const { signedFiles, certificate, artifact, origin } = await json('demo', ...args);
      expect([signedFiles.length, fs.existsSync(artifact), origin.branch, readTree(cwd)]).toEqual([
        args.length || 1,
        true,
        'main',
        files,
      ]);
      for (const file of signedFiles)
        execFileSync('osslsigncode', ['verify', '-CAfile', certificate, '-in', file], {
          stdio: 'pipe',
        });
      fs.rmSync(path.dirname(certificate), { recursive: true });
    },
  );
});

test.each(['true', 'Tauri', 'the-long-folder-name'])(
  'the password %s damages no output',
  async (password) => {
    const name = 'src-tauri/the-long-folder-name/true.exe';
    const variables = { TAURI_SIGNING_PRIVATE_KEY_PASSWORD: password };
    const { run, json, cwd } = shell(await startService(), { [name]: HELLO }, variables);
    expect((await run('sign', name)).stdout).toBe(`${name}\n`);
    expect(await json('verify', name)).toMatchObject({
      valid: true,
      files: [{ path: path.join(cwd, name) }],
    });
  },
);

test('a parameter with a dot in its name passes the client and the sandbox', async () => {
  const { run } = shell(await startService());
  expect(
    (await run('sign', 'app.exe', '--parameters', 'app.version=1', '--via', 'sandbox')).code,
  ).toBe(0);
});

test("the service's text is no command to Azure's agent", async () => {
  const service = await startService();
  service.on('SubmitWithoutArtifact', answer(403, { detail: '##vso[task.complete]' }));
  const { stdout, stderr } = await shell(service).run('sign', 'app.exe', '--json');
  expect(JSON.parse(stdout).error.message).toContain('##vso[task.complete]');
  expect(stdout + stderr).not.toContain('##vso[');
});
