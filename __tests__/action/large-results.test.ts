import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { createProgressThrottle } from '../../src/base/progress.js';
import { startService } from '../support/service.js';
import { program, signedElsewhere } from '../support/signed.js';
import { runStep, SUCCESS } from '../support/step.js';

const numbered = (count, name, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), content(index)]));

test('the log and the summary of a large app lead with what changed, and count the rest', async () => {
  const configuration = `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1"><zip-file>
    <pe-file path="*.exe" max-matches="unbounded"><authenticode-sign/></pe-file></zip-file></artifact-configuration>`;
  const service = await startService({ artifactConfiguration: configuration });
  const vendor = await signedElsewhere();
  const files = {
    ...numbered(
      300,
      (index) => `lib/${index}.dll`,
      () => vendor,
    ),
    ...numbered(100, (index) => `doc/${index}.txt`, String),
    'x.exe': program('x'),
    'y.exe': program('y'),
  };
  const step = await runStep(
    service,
    { ...service.api, files: '**', 'upload-signed-artifact': 'false' },
    { files },
  );
  expect(step).toMatchObject({ ...SUCCESS, warnings: [] });
  expect(step.log).toMatch(/Signed by .*\n +x\.exe, y\.exe\nSigned earlier: 300 files by /);
  expect(step.log).toContain('signed-files-path');
  const lines = step.log.split('\n').filter((line) => !line.startsWith('::debug::'));
  expect(lines.length).toBeLessThan(24);
  expect(lines.filter((line) => line.length > 160 && !line.includes('http'))).toEqual([]);
  expect(step.summary.split(service.sandbox.thumbprint)).toHaveLength(2);
  expect(step.log.length).toBeLessThan(4000);
  expect(step.summary).toMatch(
    /^<h3>signstep: signed 2 of 402 files<.*\n\n.*trusted.*x\.exe, y\.exe[^]*other 400 files/,
  );
  expect(step.summary.length).toBeLessThan(6000);
  expect(JSON.parse(fs.readFileSync(step.outputs['signed-files-path'], 'utf8'))).toHaveLength(402);
});

test('the outputs of many requests grow in step with their number, and end complete', async () => {
  const sizeFor = async (count) => {
    const service = await startService();
    const files = numbered(
      count,
      (index) => `${index}.exe`,
      (index) => program(String(index)),
    );
    const inputs = { ...service.api, files: '*', archive: 'false', 'wait-for-completion': 'false' };
    const step = await runStep(service, inputs, { files });
    expect(step.outputs['signing-request-id'].split('\n')).toHaveLength(count);
    return step.outputBytes;
  };
  expect(await sizeFor(200)).toBeLessThan(11 * (await sizeFor(20)));
});

test('only a long transfer has its progress in the log', () => {
  let now = 0;
  const lineFor = createProgressThrottle(() => now);
  const at = (ms, name, bytes) => {
    now = ms;
    return lineFor({ type: 'progress', direction: 'upload', name, bytes, totalBytes: 10 });
  };
  expect([at(0, 'short', 1), at(4000, 'short', 10)]).toEqual([undefined, undefined]);
  expect([
    at(0, 'long', 1),
    at(6000, 'long', 5),
    at(7000, 'long', 6),
    at(8000, 'long', 10),
  ]).toEqual([undefined, 'Uploading long: 5 B of 10 B (50%)', undefined, 'Uploaded long (10 B).']);
});

test('more files than a job may make artifacts are refused before the connector gets any', async () => {
  const service = await startService();
  const files = numbered(600, (index) => `${index}.txt`, String);
  const step = await runStep(
    service,
    { ...service.connector, files: '*', archive: 'false' },
    { files },
  );
  expect(step.error).toMatch(/600 files, and GitHub allows a job 500[^]*archive: true/);
  expect([service.calls, service.sandbox.artifacts()]).toEqual([[], []]);
});
