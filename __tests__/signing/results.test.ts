import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { shell } from '../support/cli.js';
import { answer, rewrite } from '../support/faults.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, isSigned, program, signedElsewhere } from '../support/signed.js';
import { runStep, SUCCESS } from '../support/step.js';
import { zipOf } from '../support/zips.js';

describe('files that signing leaves as they are', () => {
  const ONLY_PROGRAMS = `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">
    <zip-file><pe-file path="*.exe" max-matches="unbounded"><authenticode-sign/></pe-file></zip-file>
  </artifact-configuration>`;
  const texts = Array.from({ length: 929 }, (_, index) => [`${index}.txt`, `text ${index}`]);
  const FILES = { 'a.exe': program('a'), 'b.exe': program('b'), ...Object.fromEntries(texts) };
  const identities = (folder) =>
    fs.readdirSync(folder).map((name) => `${name} ${fs.statSync(path.join(folder, name)).ino}`);

  test.each([
    ['api', 'true'],
    ['api', 'false'],
    ['connector', 'true'],
  ])('are not unpacked, written or counted (%s, verify: %s)', async (route, verify) => {
    const service = await startService({ artifactConfiguration: ONLY_PROGRAMS });
    const workspace = folderWith(FILES);
    const before = identities(workspace);
    let scratch;
    let scratchFiles;
    const onEvent = (event) => {
      if (event.type === 'scratch') scratch = event.path;
      if (event.stage === 'download') scratchFiles = fs.readdirSync(scratch).length;
    };
    const inputs = { ...service[route], files: '.', verify };
    const { log, result } = await runInputs(service, inputs, { workspace, onEvent });
    expect(log).toContain('Signed 2 of 931 files.');
    expect(log).not.toContain('.txt');
    expect(scratchFiles).toBeLessThan(10);
    const written = identities(workspace).filter((each) => !before.includes(each));
    expect(written.map((each) => each.split(' ')[0])).toEqual(['a.exe', 'b.exe']);
    expect(result.files.find((file) => file.path.endsWith('928.txt')).sha256).toBe(
      digest('text 928'),
    );
  });

  test('reach an output folder from the disk, whatever their entries hold', async () => {
    const service = await startService({ artifactConfiguration: ONLY_PROGRAMS });
    const tamper = rewrite(({ body }) => ({
      body: Buffer.from(
        body.toString('latin1').replace('the right text', 'the wrong text'),
        'latin1',
      ),
    }));
    service.on('SignedArtifact', tamper);
    const files = { 'app.exe': HELLO, 'notes.txt': 'the right text' };
    const inputs = { ...service.api, files: '.', 'output-artifact-directory': 'out' };
    const { read } = await runInputs(service, inputs, { files });
    expect(service.signings()[0].signed.includes('the right text')).toBe(true);
    expect([String(read('out/notes.txt')), String(read('notes.txt'))]).toEqual([
      'the right text',
      'the right text',
    ]);
  });
});

describe('collect', () => {
  async function submitted() {
    const service = await startService();
    const { cwd, run, json } = shell(service);
    const { requests } = await json('sign', 'app.exe', '--no-wait-for-completion');
    return { service, cwd, collect: (...flags) => run('collect', requests[0].id, ...flags) };
  }

  test('keeps a newer build, unless the folder is named', async () => {
    const { cwd, collect } = await submitted();
    fs.writeFileSync(path.join(cwd, 'app.exe'), program('newer'));
    expect(await collect()).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/would replace app\.exe[^]*--output-artifact-directory/),
    });
    expect(readTree(cwd)).toEqual({ 'app.exe': program('newer') });
    expect((await collect('--output-artifact-directory', '.')).code).toBe(0);
    expect(isSigned(readTree(cwd)['app.exe'])).toBe(true);
  });

  test('replaces the file that was sent, and can be repeated', async () => {
    const { cwd, collect } = await submitted();
    expect([(await collect()).code, (await collect()).code]).toEqual([0, 0]);
    expect(isSigned(readTree(cwd)['app.exe'])).toBe(true);
  });

  test('as a timeout prints it, ends as the signing would have', async () => {
    const service = await startService({ approval: 'manual' });
    const files = { 'my dist/app.exe': HELLO, 'my dist/SUMS': `${digest(HELLO)}  app.exe\n` };
    const { cwd, run } = shell(service, files);
    const flags = ['--refresh', 'my dist/SUMS', '--wait-for-completion-timeout-in-seconds', '1'];
    const { stderr } = await run('sign', 'my dist/*.exe', ...flags);
    service.sandbox.approve(service.signings()[0].id);
    const words = /^signstep (.*)/m.exec(stderr)[1].match(/"[^"]*"|\S+/g);
    expect((await run(...words.map((word) => word.replaceAll('"', '')))).code).toBe(0);
    const { 'my dist/app.exe': app, ...others } = readTree(cwd);
    expect(isSigned(app)).toBe(true);
    expect(others).toEqual({ 'my dist/SUMS': Buffer.from(`${digest(app)}  app.exe\n`) });
  });

  test('as a submit prints it, names the files', async () => {
    const { run } = shell(await startService(), { 'dist/app.exe': HELLO });
    const { stderr } = await run('sign', 'dist/app.exe', '--no-wait-for-completion');
    expect(stderr).toMatch(
      /^signstep collect \S+ --organization-id \S+ --files dist\/app\.exe --api-url \S+ --trusted-roots \S+$/m,
    );
  });

  test('with an empty id does not sign its files', async () => {
    const service = await startService();
    const { code, stderr } = await shell(service).run('collect', '', '--files', 'app.exe');
    expect([code, service.calls]).toEqual([2, []]);
    expect(stderr).toContain('The id is empty');
  });

  test('takes no old signature for proof, where what was sent cannot be had', async () => {
    const { service, collect } = await submitted();
    service.on('UnsignedArtifact', answer(403), Infinity);
    const { code, stderr } = await collect('--output-artifact-directory', 'out');
    expect([code, stderr]).toEqual([0, expect.stringContaining('Placed 1 file.')]);
    const strict = await collect('--output-artifact-directory', 'strict', '--fail-on', 'unchecked');
    expect(strict).toMatchObject({ code: 1, stderr: expect.stringContaining('could not be had') });
  });
});

test("a drop-in step without the REST API compares the result with the run's artifact", async () => {
  const service = await startService();
  const zip = await zipOf({ 'app.exe': await signedElsewhere() });
  const id = service.sandbox.addArtifact('unsigned', zip, { archived: true });
  service.on(
    'SignedArtifact',
    answer(200, zip, { 'content-disposition': 'inline; filename=a.zip' }),
  );
  const inputs = {
    ...service.connector,
    'github-artifact-id': String(id),
    'output-artifact-directory': 'out',
  };
  const asSent = await runStep(service, inputs, { files: {} });
  expect([asSent.code, readTree(asSent.workspace)]).toEqual([1, {}]);
  expect(await runStep(service, inputs, { files: {} })).toMatchObject(SUCCESS);
});

test('a failure after signing places nothing, and says how to get the result anyway', async () => {
  const service = await startService();
  const inputs = { ...service.connector, files: 'app.exe', 'expected-signer': 'Somebody Else' };
  const failed = await runInputs(service, inputs);
  expect(failed.error.code).toBe('verification');
  expect(readTree(failed.workspace)).toEqual({ 'app.exe': HELLO });
  const [, settings] = failed.failure.split('without signing again, use:\n');
  const { read } = await runInputs(service, { ...service.api, ...parse(settings) });
  expect([isSigned(read('signed/app.exe')), service.signings().length]).toEqual([true, 1]);
});
