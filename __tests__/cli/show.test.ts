import path from 'node:path';
import { expect, test } from '@jest/globals';
import { run as runProgram } from '../inspect/support/keys.js';
import { shell, variablesFor } from '../support/cli.js';
import { configuration, inZip, signedPe } from '../support/configurations.js';
import { answer } from '../support/faults.js';
import { folderWith, PROJECT, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, program } from '../support/signed.js';
import { NODE, start } from '../support/step.js';
import { describeIf, describeWith, hasProgram } from '../support/tools.js';

const FILES = { 'a.exe': program('a'), 'lib/b.dll': program('b'), 'notes.txt': 'text' };
const PARAMETER = '<parameters><parameter name="version" default-value="0"/></parameters>';

async function waiting(files = FILES, inputs = {}) {
  const artifactConfiguration = configuration(PARAMETER + inZip(signedPe('a.exe')));
  const service = await startService({ approval: 'manual', artifactConfiguration });
  const submit = { files: '**', root: '.', 'wait-for-completion': 'false', ...inputs };
  const { failure } = await runInputs(service, { ...service.api, ...submit }, { files });
  expect(failure).toBe('');
  return { ...shell(service, {}), service, id: service.signings()[0].id };
}

test('show prints who asks, from where, for which files, and what is wrong', async () => {
  const inputs = { parameters: 'version=1.2', description: 'Release\nSubmitter  forged' };
  const { run, id, cwd, service } = await waiting(FILES, inputs);
  const { code, stdout } = await run('show', id);
  expect(code).toBe(0);
  expect(stdout.match(/^Submitter.*/gm)).toEqual([expect.stringContaining('Sandbox CI user')]);
  for (const fact of [
    /Repository +https:\/\/github.com\/acme\/widget\nBranch +main\nCommit +c0ffee\nBuild +https:.*runs\/77/,
    /Parameter +version=1\.2/,
    /widget\.zip\n {2}a\.exe\n {2}notes\.txt\n {2}lib\/\n {4}b\.dll/,
    new RegExp(`would be signed:\n.*a\\.exe: .*\n +SHA-256 ${digest(FILES['a.exe'])}\n\n`),
    /warning: .*lib\/b\.dll/,
  ])
    expect(stdout).toMatch(fact);
  expect([readTree(cwd), service.statuses()]).toEqual([{}, ['WaitingForApproval']]);
});

test('show says what it could not read, and prints the rest', async () => {
  const { json, id, service } = await waiting();
  service.on('Xml', answer(403));
  service.on('SigningRequests', answer(403));
  expect(await json('show', id)).toMatchObject({
    submittedByName: null,
    isCertain: false,
    files: [{ path: 'widget.zip/a.exe' }, { path: 'widget.zip/lib/b.dll' }],
  });
  service.on('UnsignedArtifact', answer(410));
  expect(await json('show', id)).toMatchObject({
    status: 'WaitingForApproval',
    findings: [{ level: 'unchecked', message: expect.stringContaining('410') }],
  });
});

describeWith('makensis')('a program with a version resource', () => {
  test('is shown with its product name and version', async () => {
    const script = `OutFile a.exe\nVIProductVersion 1.2.3.0\nVIAddVersionKey ProductName Widget
      VIAddVersionKey ProductVersion 1.2.3\nSection\nSectionEnd\n`;
    const folder = folderWith({ 'a.nsi': script });
    runProgram('makensis', path.join(folder, 'a.nsi'));
    const { run, id } = await waiting({ 'a.exe': readTree(folder)['a.exe'] });
    expect((await run('show', id)).stdout).toContain('a.exe: Widget, 1.2.3');
  });
});

describeIf(process.platform === 'linux' && hasProgram('script'))('approve on a terminal', () => {
  test.each([
    ['y', 0, 1],
    ['', 1, 0],
  ])('shows the request, and takes "%s"', async (typed, code, approvals) => {
    const { id, service } = await waiting();
    const command = `"${NODE}" "${path.join(PROJECT, 'dist/cli/index.js')}" approve ${id}`;
    const { child, done } = start('script', ['-qec', command, '/dev/null'], {
      env: variablesFor(service),
    });
    child.stdin.write(`${typed}\n`);
    expect(await done).toMatchObject({
      code,
      stdout: expect.stringMatching(/SHA-256[^]*Approve it\?/),
    });
    expect(service.callsTo('Approve')).toHaveLength(approvals);
  });
});
