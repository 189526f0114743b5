import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { folderWith, HELLO, PROJECT, readTree } from '../support/folders.js';
import { startJob } from '../support/job.js';
import { startService, until } from '../support/service.js';
import { isSigned, program } from '../support/signed.js';
import { SUCCESS } from '../support/step.js';
import { windows } from './system.js';

const FILES = {
  'dist/My App & Co.exe': program('a'),
  'dist/sub/b.dll': program('b'),
  'nst1A2B.tmp': program('c'),
};

const signstep = (job, ...args) =>
  windows.start(
    path.join(PROJECT, 'dist/cli/index.js'),
    { cwd: job.workspace, env: job.env },
    args,
  );

/** Runs lines as a step with `shell: cmd` would, with nothing but the path to go by. */
function inCmd(job, lines) {
  const script = path.join(folderWith(), 'step.cmd');
  const start = ['@echo off', `set "PATH=${job.bin};%PATH%"`, 'set SIGNSTEP_HELPER='];
  fs.writeFileSync(script, [...start, ...lines, ''].join('\r\n'));
  const command = ['cmd.exe', '/d', '/c', windows.pathOf(script)];
  return windows.run(command, { cwd: job.workspace, env: job.env }).done;
}

test('signs through the connector from cmd, over a named pipe', async () => {
  const service = await startService();
  const inputs = { ...service.connector, archive: 'true' };
  const job = await startJob(service, inputs, { files: FILES, system: windows });
  expect(job.step).toMatchObject({ ...SUCCESS, warnings: [] });
  expect(job.exported.SIGNSTEP_HELPER).toMatch(/^\\\\\.\\pipe\\signstep-/);

  const { code, stdout } = await inCmd(job, [
    'call signstep sign --defer "dist\\My App & Co.exe"',
    'call signstep sign --defer DIST\\sub\\*.dll',
    'cmd.exe /c signstep sign "%CD%\\nst1A2B.tmp"',
    'cmd.exe /c signstep sign none.exe',
    'exit /b %errorlevel%',
  ]);
  expect([code, stdout.trim().split('\n').length, service.signings().length]).toEqual([2, 3, 1]);
  const tree = readTree(job.workspace);
  expect(Object.keys(tree)).toEqual(Object.keys(FILES));
  expect(Object.keys(tree).filter((name) => !isSigned(tree[name], FILES[name]))).toEqual([]);

  expect(await job.post()).toMatchObject({
    code: 0,
    warnings: [expect.stringContaining('none.exe')],
  });
  expect([fs.readdirSync(job.step.temp), job.summary()]).toEqual([
    [],
    expect.stringContaining('3 files'),
  ]);
  expect((await signstep(job, 'flush').done).stderr).toContain('cannot be reached');
});

test("the job's end cancels the request of a killed caller, and fails for a queue that is left", async () => {
  const service = await startService({ approval: 'manual' });
  const job = await startJob(service, service.api, { system: windows });
  await signstep(job, 'sign', '--defer', 'app.exe').done;
  const flush = signstep(job, 'flush');
  await until(() => service.callsTo('Status').length > 0);
  flush.child.kill('SIGKILL');
  await flush.done;
  expect(await job.post()).toMatchObject({ code: 1, error: expect.stringContaining('app.exe') });
  expect([service.statuses(), readTree(job.workspace)]).toEqual([
    ['Canceled'],
    { 'app.exe': HELLO },
  ]);
});

test('tidies up after a killed helper, whose caller does not hang', async () => {
  const service = await startService({ approval: 'manual' });
  const job = await startJob(service, service.api, { system: windows });
  const call = signstep(job, 'sign', 'app.exe');
  await until(() => service.callsTo('Status').length > 0);
  const killer = path.join(folderWith({ 'kill.js': `process.kill(${job.helper.pid})` }), 'kill.js');
  await windows.start(killer, { env: job.env }).done;
  expect(await call.done).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('ended before'),
  });
  expect((await job.post()).warnings).toEqual([expect.stringContaining('The helper was killed')]);
  expect([service.statuses(), fs.readdirSync(job.step.temp)]).toEqual([['Canceled'], []]);
});

test('package runs a script in two passes, whose hook is called through cmd', async () => {
  const service = await startService();
  const pack = [
    '@echo off',
    'call signstep sign "dist\\My App & Co.exe"',
    'copy /y nst1A2B.tmp setup.exe',
    'cmd.exe /c signstep sign SETUP.EXE',
  ];
  const files = { ...FILES, 'pack.cmd': pack.join('\r\n') };
  const job = await startJob(service, service.api, { files, system: windows });
  const ended = await signstep(job, 'package', '--outputs', '*.exe', '--', 'pack').done;
  expect(ended).toMatchObject({ code: 0, stderr: expect.not.stringContaining('error') });
  expect(service.signings()).toHaveLength(2);
  expect(isSigned(job.read('dist/My App & Co.exe'), program('a'))).toBe(true);
  expect(isSigned(job.read('setup.exe'), program('c'))).toBe(true);
  expect(await job.post()).toMatchObject({ ...SUCCESS, warnings: [] });
});
