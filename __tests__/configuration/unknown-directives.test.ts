import { describe, expect, test } from '@jest/globals';
import { isNamedByUnknownDirective, parseConfiguration } from '../../src/configuration/index.js';
import { configuration, inZip, signedPe } from '../support/configurations.js';
import { editZip } from '../support/faults.js';
import { HELLO } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { zipOf } from '../support/zips.js';

const rootOf = (body) => parseConfiguration(configuration(body)).root;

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

  test('are told from all others, at any depth', () => {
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
      answers[name] = isNamedByUnknownDirective(rootOf(BODY), name.split(' > '));
    }
    expect(answers).toEqual(expected);
  });

  test('can be the artifact itself', () => {
    expect(isNamedByUnknownDirective(rootOf('<file><batch-sign/></file>'), [])).toBe(true);
    expect(isNamedByUnknownDirective(rootOf(BODY), [])).toBe(false);
  });

  test.each([
    ['dist', { 'artifact-configuration-file': 'signpath.xml' }, ''],
    ['a.zip', { 'artifact-configuration-file': 'signpath.xml' }, ''],
    ['dist', {}, expect.stringContaining('a.dmg')],
  ])(
    'in %s are known only from the file if the token may not read: %j',
    async (lines, inputs, expected) => {
      const service = await startService({
        restrictReads: true,
        artifactConfiguration: configuration(inZip(signedPe('app.exe'))),
      });
      service.on(
        'SignedArtifact',
        editZip((signed) => ({ ...signed, 'a.dmg': 'signed image' })),
      );
      const files = {
        'dist/app.exe': HELLO,
        'dist/a.dmg': 'image',
        'a.zip': await zipOf({ 'app.exe': HELLO, 'a.dmg': 'image' }),
        'signpath.xml': configuration(inZip(signedPe('app.exe'), '<dmg-file path="a.dmg"/>')),
      };
      const step = { ...service.api, files: lines, ...inputs };
      expect((await runInputs(service, step, { files })).failure).toEqual(expected);
    },
  );
});
