import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { cut, editZip } from '../support/faults.js';
import { folderWith, HELLO, PROJECT, readTree } from '../support/folders.js';
import { startService, until } from '../support/service.js';
import { digest, isSigned, program } from '../support/signed.js';
import { plainEnvironment, runStep, startStep, SUCCESS } from '../support/step.js';
import { readZip } from '../support/zips.js';
import { windows } from './system.js';

const TREE = { 'dist/My App.exe': program('a'), 'dist/sub/b.dll': program('b') };
const run = (service, inputs, options) =>
  runStep(service, inputs, { files: TREE, system: windows, ...options });
const signedNames = (step) =>
  Object.keys(TREE).filter((name) => isSigned(step.read(name), TREE[name]));

test('signs a glob with backslashes and in another case, and uploads the result', async () => {
  const service = await startService();
  const step = await run(service, { ...service.api, files: 'dist\\*.EXE\r\ndist\\**\\*.dll' });
  expect(step).toMatchObject({ ...SUCCESS, warnings: [] });
  expect(signedNames(step)).toEqual(Object.keys(TREE));
  expect(Object.keys(await readZip(service.sandbox.requests()[0].unsigned))).toEqual([
    'My App.exe',
    'sub/b.dll',
  ]);
  expect(Object.keys(await readZip(service.sandbox.artifacts()[0].content)).sort()).toEqual([
    'My App.exe',
    'sub/b.dll',
  ]);
  expect(step.signedFiles[0].path).toMatch(/^[A-Z]:\\.*\\dist\\My App\.exe$/);
  expect([Object.keys(readTree(step.workspace)), fs.readdirSync(step.temp)]).toEqual([
    Object.keys(TREE),
    [path.win32.basename(step.outputs['signed-files-path'])],
  ]);
});

test('leaves no signed file hidden, which would make a packager skip it', async () => {
  const service = await startService();
  const step = await run(service, { ...service.api, files: 'dist' });
  expect(signedNames(step)).toEqual(Object.keys(TREE));
  // Without /a, dir leaves hidden files out.
  const command = ['cmd.exe', '/d', '/c', 'dir', '/b', '/s', 'dist'];
  const { stdout } = await windows.run(command, { cwd: step.workspace, env: process.env }).done;
  expect(stdout).toContain('My App.exe');
  expect(stdout).toContain('b.dll');
});

test('takes paths with a drive letter', async () => {
  const [service, workspace, output] = [await startService(), folderWith(TREE), folderWith()];
  const files = `${windows.pathOf(workspace).replace(/^./, (drive) => drive.toLowerCase())}\\dist\\**`;
  const step = await run(
    service,
    { ...service.api, files, 'output-artifact-directory': `${windows.pathOf(output)}\\signed\\` },
    { workspace },
  );
  expect(step).toMatchObject(SUCCESS);
  expect(Object.keys(readTree(output))).toEqual(['signed/My App.exe', 'signed/sub/b.dll']);
});

test('signs a file once that is named in two cases', async () => {
  const service = await startService();
  const step = await run(service, {
    ...service.api,
    files: 'dist/sub/b.dll\nDIST/SUB/B.DLL',
    archive: 'false',
  });
  expect([step.code, service.signings().length, signedNames(step)]).toEqual([
    0,
    1,
    ['dist/sub/b.dll'],
  ]);
});

test('keeps the case that a name has on the disk', async () => {
  const service = await startService();
  const step = await run(service, { ...service.api, files: 'DIST\\my app.exe' });
  expect([step.code, Object.keys(readTree(step.workspace))]).toEqual([0, Object.keys(TREE)]);
});

test('places entries that come back with backslashes, after a cut download', async () => {
  const service = await startService();
  service.on('SignedArtifact', cut);
  service.on(
    'SignedArtifact',
    editZip((files) => ({ 'MY APP.exe': files['My App.exe'], 'sub\\b.dll': files['sub/b.dll'] })),
  );
  const step = await run(service, { ...service.api, files: 'dist' });
  expect([step.code, signedNames(step)]).toEqual([0, Object.keys(TREE)]);
});

test.each([
  [{ 'C:escape.txt': 'x' }, 'not safe to unpack'],
  [{ 'b.dll:stream': 'x' }, 'not a valid name on Windows'],
  [{ 'NUL.txt': 'x' }, 'not a valid name on Windows'],
  [{ 'note.txt': 'x', 'NOTE.TXT': 'y' }, 'two files of the result'],
])('refuses the entries %j', async (entries, message) => {
  const service = await startService();
  service.on(
    'SignedArtifact',
    editZip((files) => ({ ...files, ...entries })),
  );
  const step = await run(service, { ...service.api, files: 'dist' });
  expect([step.error, readTree(step.workspace)]).toEqual([expect.stringContaining(message), TREE]);
});

test('signs through the connector, and refreshes a checksum file', async () => {
  const service = await startService();
  const sums = (content) => `${digest(content).toUpperCase()}  .\\SUB\\b.dll\r\n`;
  const files = { ...TREE, 'dist/SHA256SUMS': sums(TREE['dist/sub/b.dll']) };
  const step = await run(
    service,
    { ...service.connector, files: 'dist', refresh: 'dist\\SHA256SUMS' },
    { files },
  );
  expect(step).toMatchObject({ ...SUCCESS, warnings: [] });
  expect(String(step.read('dist/SHA256SUMS'))).toBe(sums(step.read('dist/sub/b.dll')));
  expect(service.sandbox.artifacts()).toMatchObject([{ deleted: true }, { deleted: false }]);
});

test('has the post step cancel the request of a killed step', async () => {
  const service = await startService({ approval: 'manual' });
  const step = startStep(
    service,
    { ...service.api, files: 'dist' },
    { files: TREE, system: windows },
  );
  await until(() => service.callsTo('Status').length > 0);
  step.child.kill('SIGKILL');
  expect(await (await step.done).post()).toMatchObject({ ...SUCCESS, warnings: [] });
  expect([service.statuses(), fs.readdirSync(step.temp)]).toEqual([['Canceled'], []]);
});

test('signs and verifies from the command line, with the sandbox inside', async () => {
  const cwd = folderWith({ 'app.exe': HELLO });
  const cli = (...args) =>
    windows.start(path.join(PROJECT, 'dist/cli/index.js'), { cwd, env: plainEnvironment() }, args)
      .done;
  expect((await cli('verify', 'app.exe')).code).toBe(1);
  expect(await cli('sign', '.\\app.exe', '--via', 'sandbox')).toMatchObject({
    code: 0,
    stdout: 'app.exe\n',
  });
  expect((await cli('verify', '*.exe', '--allow', 'self-signed')).code).toBe(0);
});
