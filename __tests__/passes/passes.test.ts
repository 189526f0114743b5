import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { flipped } from '../inspect/support/keys.js';
import { shell, variablesFor } from '../support/cli.js';
import { folderWith, HELLO, PROJECT, readTree } from '../support/folders.js';
import { LIBRARY, startJob } from '../support/job.js';
import { startService, until } from '../support/service.js';
import { digest, isSigned, program, signedElsewhere } from '../support/signed.js';
import { NODE, runStep, start, SUCCESS } from '../support/step.js';
import { describeLong, longTest } from '../support/tools.js';
import { zipOf } from '../support/zips.js';

const [APP, UNINSTALLER] = [program('app'), program('uninstaller')];
const FILES = { 'app.exe': APP, stub: HELLO };
const PACK = [
  '--outputs',
  'setup.exe',
  '--',
  NODE,
  path.join(PROJECT, '__tests__/passes/packager.js'),
];
const artifactConfiguration = fs.readFileSync(
  path.join(PROJECT, 'examples/packagers/artifact-configuration.xml'),
  'utf8',
);

async function arrange(variables = {}, { files = FILES, ...options } = {}) {
  const service = await startService({ artifactConfiguration, ...options });
  const { cwd, run, begin } = shell(service, files, variables);
  const inCwd = (...names) => path.join(cwd, ...names);
  return {
    ...{ service, cwd, inCwd, begin },
    async run(...args) {
      const ended = await run(...args);
      return { ...ended, said: ended.stderr.replace(/\s+/g, ' ') };
    },
    read: (name) => fs.readFileSync(inCwd(name)),
    /** The requests that were made, and whether a file lies under the release's name. */
    outcome: () => [service.signings().length, fs.existsSync(inCwd('setup.exe'))],
  };
}

function expectRelease(installer, uninstaller = UNINSTALLER) {
  const starts = [...installer.toString('latin1').matchAll(/MZ[^]{58}[^]{4}/g)]
    .map(({ index }) => index)
    .filter((index) => installer.subarray(index, index + 64).equals(HELLO.subarray(0, 64)));
  expect(starts).toHaveLength(3);
  const originals = [HELLO, APP, uninstaller];
  expect(starts.map((at, index) => isSigned(installer.subarray(at), originals[index]))).toEqual([
    true,
    true,
    true,
  ]);
}

const script = (code) => [
  '--outputs',
  'setup.exe',
  '--',
  'sh',
  '-ec',
  `${code}; cp stub setup.exe`,
];

describe('record', () => {
  test('gathers files by their content, changes none, removes the output, and calls no service', async () => {
    const { service, run, cwd } = await arrange();
    expect(await run('record', 'store', ...PACK)).toMatchObject({ code: 0 });
    expect(readTree(cwd)).toEqual({
      ...FILES,
      [`store/${digest(APP)}/app.exe`]: APP,
      [`store/${digest(UNINSTALLER)}/unnamed-${digest(UNINSTALLER).slice(0, 12)}.exe`]: UNINSTALLER,
    });
    expect(service.calls).toEqual([]);
  });

  test('takes calls at once, keeps names that an artifact can carry, and leaves out what it is told to', async () => {
    const names = ['a.exe', 'b.exe', '.hidden.dll', 'zlib1.dll'];
    const files = { ...Object.fromEntries(names.map((it) => [it, program(it)])), stub: HELLO };
    const { run, inCwd } = await arrange({}, { files });
    const calls = `${[...names, 'a.exe'].map((it) => `signstep sign ${it} &`).join(' ')} wait`;
    await run('record', 'store', '--allow', 'unsigned: **/zlib1.dll', ...script(calls));
    const stored = Object.keys(readTree(inCwd('store'))).map((it) => path.basename(it));
    expect(stored.sort()).toEqual(['_hidden.dll', 'a.exe', 'b.exe']);
  });

  test('keeps one copy of equal files whose names differ in case', async () => {
    const { run, inCwd } = await arrange(
      {},
      { files: { 'a/App.exe': APP, 'b/app.exe': APP, stub: HELLO } },
    );
    await run('record', 'store', ...script('signstep sign a/App.exe b/app.exe'));
    expect(readTree(inCwd('store'))).toEqual({ [`${digest(APP)}/App.exe`]: APP });
  });

  test('stops all that the packager has started, when it is stopped', async () => {
    const { begin, inCwd } = await arrange();
    const wait = 'touch started; while [ ! -e go ]; do sleep 0.1; done; cp stub setup.exe';
    const { child, done } = begin('record', 'store', ...script(`sh -c '${wait}'`));
    await until(() => fs.existsSync(inCwd('started')));
    child.kill();
    await once(child, 'exit');
    fs.writeFileSync(inCwd('go'), '');
    // The pipes close only when every process that has them has ended.
    await done;
    expect(fs.existsSync(inCwd('setup.exe'))).toBe(false);
  });

  test('leaves an older release alone, although --outputs matches it', async () => {
    const { run, read } = await arrange({}, { files: { ...FILES, 'setup-0.9.exe': HELLO } });
    await run('record', 'store', '--outputs', 'setup-*.exe', ...PACK);
    expect(read('setup-0.9.exe')).toEqual(HELLO);
  });

  test('warns where the hook was never called', async () => {
    const { run } = await arrange();
    expect((await run('record', 'store', ...script('true'))).said).toMatch(/never called signstep/);
  });

  test('warns where --outputs matches nothing that the command writes', async () => {
    const { run } = await arrange();
    expect(await run('record', 'store', ...PACK.with(1, 'other.exe'))).toMatchObject({
      code: 0,
      said: expect.stringContaining('warning: The command wrote no file that --outputs matches'),
    });
  });

  test('names a command that does not exist', async () => {
    const { run } = await arrange();
    expect(await run('record', 'store', '--outputs', 'x', '--', 'no-packager')).toMatchObject({
      code: 127,
      said: expect.stringContaining('no-packager could not be started'),
    });
  });
});

describeLong('replay', () => {
  async function withStore(variables, change = () => {}) {
    const release = await arrange(variables);
    await release.run('record', 'store', ...PACK);
    expect(await release.run('sign', 'store')).toMatchObject({ code: 0 });
    await change(release.inCwd('store', digest(APP), 'app.exe'));
    return release;
  }

  test('serves the signed copies, also a second time, and the installer takes one more request', async () => {
    const { run, read, outcome } = await withStore();
    expect(await run('replay', 'store', ...PACK)).toMatchObject({ code: 0, stdout: 'setup.exe\n' });
    expect(await run('replay', 'store', ...PACK)).toMatchObject({ code: 0 });
    expect(await run('sign', 'setup.exe', '--archive')).toMatchObject({ code: 0 });
    expectRelease(read('setup.exe'));
    expect(outcome()).toEqual([2, true]);
  });

  const NOT_THAT_FILE = /copy of app.exe is not that file plus an intact signature/;
  test.each([
    ['unsigned', (copy) => fs.writeFileSync(copy, APP), /copy of app.exe is not signed/],
    ['incomplete', (copy) => fs.rmSync(copy), /app.exe is not in the store/],
    [
      'tampered with',
      (copy) => fs.writeFileSync(copy, flipped(fs.readFileSync(copy), 0x400)),
      NOT_THAT_FILE,
    ],
    [
      'given another signed program',
      async (copy) => fs.writeFileSync(copy, await signedElsewhere(program('other'))),
      NOT_THAT_FILE,
    ],
    ['given no program', (copy) => fs.writeFileSync(copy, 'text'), NOT_THAT_FILE],
  ])(
    'refuses a store that is %s, although the packager ignores its hook',
    async (_, change, says) => {
      const { run, read, outcome } = await withStore({ IGNORES_HOOK: '1' }, change);
      expect(await run('replay', 'store', ...PACK)).toMatchObject({
        code: 1,
        said: expect.stringMatching(says),
      });
      expect([read('app.exe'), ...outcome()]).toEqual([APP, 1, false]);
    },
  );

  test('names a file that differs between the passes, with the likely cause', async () => {
    const { run, outcome } = await withStore({ IN_REPLAY: 'differs' });
    expect(await run('replay', 'store', ...PACK)).toMatchObject({
      code: 9,
      said: expect.stringMatching(/\.tmp has changed between the passes.*SetDateSave off/),
    });
    expect(outcome()).toEqual([1, false]);
  });

  test('warns where the hook was never called', async () => {
    const { run } = await arrange({}, { files: { ...FILES, 'store/.keep': '' } });
    expect((await run('replay', 'store', ...script('true'))).said).toMatch(/never called signstep/);
  });

  test('refuses a store that is not there', async () => {
    const { run } = await arrange();
    expect(await run('replay', 'store', ...PACK)).toMatchObject({
      code: 2,
      said: expect.stringContaining('There is no store at store'),
    });
  });
});

describe('package', () => {
  test('signs all in two requests, shows their links, and writes checksums', async () => {
    const { run, read, outcome } = await arrange();
    const { code, said } = await run('package', '--checksums', 'SHA256SUMS', ...PACK);
    expect([code, said.match(/Signing request \S+: http/g)?.length]).toEqual([0, 2]);
    expectRelease(read('setup.exe'));
    expect(String(read('SHA256SUMS'))).toBe(`${digest(read('setup.exe'))}  setup.exe\n`);
    expect(outcome()).toEqual([2, true]);
  });

  longTest.each([
    ['fails', 'IN_RECORD', 7, /failed with exit code 7/, 0],
    ['is killed', 'IN_RECORD', 137, /killed by SIGKILL/, 0],
    ['fails', 'IN_REPLAY', 7, /failed with exit code 7/, 1],
    ['is killed', 'IN_REPLAY', 137, /killed by SIGKILL/, 1],
  ])('stops where the packager %s (%s)', async (fault, pass, code, says, requests) => {
    const { run, outcome } = await arrange({ [pass]: fault });
    expect(await run('package', ...PACK)).toMatchObject({
      code,
      said: expect.stringMatching(says),
    });
    expect(outcome()).toEqual([requests, false]);
  });

  longTest('signs a file that differs with a further request, and says so', async () => {
    const { run, read, outcome } = await arrange({ IN_REPLAY: 'differs' });
    expect(await run('package', ...PACK)).toMatchObject({
      code: 0,
      said: expect.stringMatching(/changed between the passes.*further request/),
    });
    expectRelease(read('setup.exe'), program('another uninstaller'));
    expect(outcome()).toEqual([3, true]);
  });

  test('makes no request where --outputs matches nothing that the packager writes', async () => {
    const { run, service } = await arrange();
    const { code, said } = await run('package', ...PACK.with(1, 'other.exe'));
    expect([code, said]).toEqual([1, expect.stringContaining('no file that --outputs matches')]);
    expect(service.signings()).toEqual([]);
  });

  test('makes no request where --outputs matches a program that is packed too', async () => {
    const { run, outcome } = await arrange(
      {},
      { files: { ...FILES, zip: await zipOf({ 'app.exe': APP }) } },
    );
    const pack = 'cp app.exe own.exe; signstep sign app.exe own.exe; cat stub zip > setup.exe';
    const { code, said } = await run(
      'package',
      '--outputs',
      '{own,setup}.exe',
      '--',
      'sh',
      '-ec',
      pack,
    );
    expect([code, said]).toEqual([
      2,
      expect.stringContaining('--outputs matches own.exe, so its copy setup.exe/app.exe'),
    ]);
    expect(outcome()).toEqual([0, false]);
  });

  longTest('says that one request was made, where it stops before the second', async () => {
    const files = { ...FILES, zip: await zipOf({ 'left.dll': program('left') }) };
    const { run, outcome } = await arrange({}, { files });
    const pack = ['sh', '-ec', 'signstep sign app.exe; cat stub zip > setup.exe'];
    const { said } = await run(
      'package',
      '--fail-on',
      'unsigned',
      '--outputs',
      'setup.exe',
      '--',
      ...pack,
    );
    expect(said).toMatch(/left\.dll.*Only the files inside the installers have had their request/);
    expect(outcome()).toEqual([1, false]);
  });

  test('keeps the tokens from the command, under any name', async () => {
    const service = await startService({ artifactConfiguration });
    const { apiToken, trustedBuildSystemToken } = service.sandbox;
    const { run, cwd } = shell(service, FILES, { MINE: `Bearer ${apiToken}` });
    await run('package', ...script('env >> seen; signstep sign app.exe'));
    const seen = String(readTree(cwd).seen);
    expect(seen).toContain('SIGNSTEP_PASS=replay');
    expect([seen.includes(apiToken), seen.includes(trustedBuildSystemToken)]).toEqual([
      false,
      false,
    ]);
  });

  test('without a token, and with if-no-token: skip, runs the packager once', async () => {
    const { run, read, outcome } = await arrange({ SIGNPATH_API_TOKEN: '' });
    expect(await run('package', '--if-no-token', 'skip', ...PACK)).toMatchObject({ code: 0 });
    expect([read('app.exe'), ...outcome()]).toEqual([APP, 0, true]);
  });

  longTest('needs no new request in a re-run', async () => {
    const service = await startService({ artifactConfiguration, github: { runId: 77 } });
    for (const GITHUB_RUN_ATTEMPT of ['1', '2']) {
      const { run, cwd } = shell(service, FILES, {
        GITHUB_ACTIONS: 'true',
        GITHUB_SERVER_URL: 'https://github.com',
        GITHUB_REPOSITORY: 'acme/widget',
        GITHUB_REF: 'refs/heads/main',
        GITHUB_SHA: 'c0ffee',
        GITHUB_RUN_ID: '77',
        GITHUB_RUN_ATTEMPT,
      });
      expect(await run('package', ...PACK)).toMatchObject({ code: 0 });
      expectRelease(readTree(cwd)['setup.exe']);
      expect(service.signings()).toHaveLength(2);
    }
  });

  longTest('prints commands that finish the release when the first approval is late', async () => {
    const { service, run, read, cwd, outcome } = await arrange({}, { approval: 'manual' });
    const wait = ['--wait-for-completion-timeout-in-seconds', '0', '--no-cancel-abandoned'];
    const { code, stderr } = await run('package', ...wait, ...PACK);
    expect([code, ...outcome()]).toEqual([1, 1, false]);
    const approveAll = setInterval(() => {
      for (const { id, status } of service.sandbox.requests())
        if (status === 'WaitingForApproval') service.sandbox.approve(id);
    }, 20);
    const commands = stderr.match(/^signstep .*/gm);
    expect(commands.map((line) => line.split(' ')[1])).toEqual(['collect', 'replay', 'sign']);
    const alias = `signstep() { "${NODE}" "${PROJECT}/dist/cli/index.js" "$@"; }`;
    const ended = await start('bash', ['-ec', [alias, ...commands].join('\n')], {
      cwd,
      env: variablesFor(service),
    }).done.finally(() => clearInterval(approveAll));
    expect(ended).toMatchObject({ code: 0 });
    expectRelease(read('setup.exe'));
    expect(outcome()).toEqual([2, true]);
  });

  test("serves the library's sign and the hooks of electron-builder and Forge", async () => {
    const files = { 'a.exe': program('a'), 'b.exe': program('b'), 'c.node': program('c') };
    const { run, read, outcome } = await arrange({}, { files: { ...files, stub: HELLO } });
    const code = `
      import { copyFileSync } from 'node:fs';
      import { sign } from '${LIBRARY}';
      const hooks = await import(process.env.SIGNSTEP_ELECTRON_BUILDER);
      await sign({ files: ['a.exe'], apiToken: process.env.SIGNPATH_API_TOKEN, projectSlug: 'p' });
      await hooks.sign({ path: 'b.exe', isNest: false });
      await hooks.afterSign({ appOutDir: '.', electronPlatformName: 'win32' });
      await hooks.default('c.node');
      copyFileSync('stub', 'setup.exe');`;
    const command = [NODE, '--input-type=module', '--eval', code];
    expect(await run('package', '--outputs', 'setup.exe', '--', ...command)).toMatchObject({
      code: 0,
    });
    expect(Object.keys(files).filter((name) => !isSigned(read(name), files[name]))).toEqual([]);
    expect(outcome()).toEqual([2, true]);
  });

  longTest('signs through the helper after mode: setup', async () => {
    const service = await startService({ artifactConfiguration });
    const job = await startJob(service, service.connector, { files: FILES });
    expect(await job.signstep('package', '--checksums', 'SUMS', ...PACK)).toMatchObject({
      code: 0,
    });
    expectRelease(job.read('setup.exe'));
    expect(String(job.read('SUMS'))).toBe(`${digest(job.read('setup.exe'))}  setup.exe\n`);
    expect(service.signings().map(({ via }) => via)).toEqual(['connector', 'connector']);
    expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
  });
});

describe('mode: install', () => {
  test('gives later steps the command, with no token and no helper', async () => {
    const service = await startService();
    const job = await startJob(service, { mode: 'install' }, { files: FILES });
    expect(job.step).toMatchObject({ ...SUCCESS, warnings: [] });
    expect(Object.keys(job.exported)).toEqual(['SIGNSTEP_ELECTRON_BUILDER']);
    expect(await job.run('signstep', ['record', 'store', ...PACK]).done).toMatchObject({ code: 0 });
    expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
    expect(service.calls).toEqual([]);
  });

  test('refuses files, since it would not sign them', async () => {
    const workspace = folderWith(FILES);
    const inputs = { mode: 'install', files: 'app.exe' };
    const { error } = await runStep(await startService(), inputs, { workspace });
    expect(error).toContain('mode: install signs nothing');
  });
});
