import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { createContext } from '../../src/base/context.js';
import { apiOf } from '../../src/signing/execute/connect.js';
import { startChecks } from '../../src/signing/prepare/checks.js';
import { prepare } from '../../src/signing/prepare/index.js';
import { folderWith } from '../support/folders.js';
import { planStep } from '../support/plan.js';
import { startService } from '../support/service.js';

const configuration = (body) =>
  `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">${body}</artifact-configuration>`;

async function checksFor(body, inputs, options = {}) {
  const xml = configuration(body);
  const service = await startService({ artifactConfiguration: xml, ...options });
  const cwd = folderWith({ 'dist/a.zip': 'a', 'dist/b.bat': 'b', 'signpath.xml': xml });
  const plan = planStep({ ...service.api, ...inputs }, { cwd, tempFolder: path.join(cwd, 'temp') });
  const context = createContext();
  const route = {
    api: apiOf(plan.route, context),
    provenance: { buildSystem: 'none' },
    outlastsJob: true,
  };
  const checks = startChecks(plan, await prepare(plan, context), route, context);
  await checks.done;
  await checks.stop();
  return checks;
}

describe('files that the configuration names with something unknown', () => {
  const BODY = `<zip-file>
    <file path="bin/*.bat"><batch-sign/></file>
    <file path="custom.bin"><custom-sign method="x"/></file>
    <file path="detached.bin"><create-cms-signature/></file>
    <pe-file path="app.exe"><authenticode-sign/></pe-file>
    <wasm-file path="app-\${version}.wasm"/>
    <dmg-file-set><include path="*.dmg"/></dmg-file-set>
    <directory path="mac"><bundle-sign/></directory>
    <directory path="lib"><zip-file path="in.zip"><elf-file path="*.so"/></zip-file></directory>
    <msi-file path="a.msi"><file path="PFiles/run.cmd"><batch-sign/></file></msi-file>
  </zip-file>`;

  test('are told from all others, at any depth', async () => {
    const checks = await checksFor(BODY, { files: 'dist' });
    const expected = {
      'BIN/run.bat': true,
      'custom.bin': true,
      'app-2.wasm': true,
      'a.dmg': true,
      'a.dmg > inner': true,
      'mac/deep/file': true,
      'lib/in.zip > a.so': true,
      'a.msi > Program Files/run.cmd': true,
      'run.bat': false,
      'detached.bin': false,
      'app.exe': false,
      'lib/in.zip': false,
      'lib/in.zip > a.txt': false,
      'a.msi > other.cmd': false,
    };
    const answers = {};
    for (const name of Object.keys(expected)) {
      answers[name] = await checks.namesWithUnknownDirective(name.split(' > '));
    }
    expect(answers).toEqual(expected);
  });

  test('can be the artifact itself, or lie in a zip that is sent as it is', async () => {
    const single = await checksFor('<file><batch-sign/></file>', { files: 'dist/b.bat' });
    expect(await single.namesWithUnknownDirective(['b.bat'])).toBe(true);
    const zip = await checksFor(BODY, { files: 'dist/a.zip' });
    expect(await zip.namesWithUnknownDirective(['a.zip', 'a.dmg'])).toBe(true);
    expect(await zip.namesWithUnknownDirective(['a.zip'])).toBe(false);
  });

  test.each([
    [{ 'artifact-configuration-file': 'signpath.xml' }, true],
    [{}, false],
  ])('are known only from the file if the token may not read: %j', async (inputs, expected) => {
    const checks = await checksFor(BODY, { files: 'dist', ...inputs }, { restrictReads: true });
    expect(await checks.namesWithUnknownDirective(['a.dmg'])).toBe(expected);
  });
});
