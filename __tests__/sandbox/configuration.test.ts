import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { parseConfiguration } from '../../src/sandbox/configuration/parse.js';
import { signArtifact } from '../../src/sandbox/signer/artifact.js';
import { createKey } from '../../src/sandbox/signer/key.js';
import { folderWith, HELLO } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { start, unzip, zip } from './calls.js';

const SIGN = '<authenticode-sign/>';
const xml = (body) =>
  `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">${body}</artifact-configuration>`;

const key = await createKey('Rsa');
const FILES = {
  'App.exe': HELLO,
  'lib/a.dll': HELLO,
  'lib/b.dll': HELLO,
  'lib/x64/c.dll': HELLO,
  'docs/notes.txt': Buffer.from('notes'),
  'inner.zip': await zip({ 'd.exe': HELLO }),
};
const TREE = await zip(FILES);

async function apply(root) {
  const file = { path: 'tree.zip', content: TREE };
  return unzip((await signArtifact(file, key, await parseConfiguration(xml(root)), {})).content);
}

test.each([
  [`<pe-file path="app.EXE">${SIGN}</pe-file>`, ['App.exe']],
  [`<pe-file path="lib\\[!a].d?l">${SIGN}</pe-file>`, ['lib/b.dll']],
  [`<pe-file path="lib/*.dll" max-matches="2">${SIGN}</pe-file>`, ['lib/a.dll', 'lib/b.dll']],
  [
    `<pe-file path="lib/**/[a-ac].dll" max-matches="unbounded">${SIGN}</pe-file>`,
    ['lib/a.dll', 'lib/x64/c.dll'],
  ],
  [`<pe-file path="*.sys" min-matches="0">${SIGN}</pe-file>`, []],
  [`<directory path="lib/*"><pe-file path="*">${SIGN}</pe-file></directory>`, ['lib/x64/c.dll']],
  [`<directory path="."><pe-file path="*.exe">${SIGN}</pe-file></directory>`, ['App.exe']],
  [`<zip-file path="inner.zip"><pe-file path="d.exe">${SIGN}</pe-file></zip-file>`, ['inner.zip']],
  [
    `<pe-file-set><include path="*.exe"/><include path="lib/a.*"/><for-each>${SIGN}</for-each></pe-file-set>`,
    ['App.exe', 'lib/a.dll'],
  ],
])('%s signs only %j', async (element, expected) => {
  const files = await apply(`<zip-file>${element}</zip-file>`);
  expect(Object.keys(files)).toEqual(Object.keys(FILES));
  expect(Object.keys(FILES).filter((path) => !files[path].data.equals(FILES[path]))).toEqual(
    expected,
  );
});

test.each([
  [`<pe-file>${SIGN}</pe-file>`, 'expects a <pe-file>'],
  ['<zip-file path="other.zip"/>', 'is named tree.zip'],
  ['<zip-file><pe-file path="sample.exe"/></zip-file>', 'has 0 matches'],
  ['<zip-file><pe-file path="lib/*.dll"/></zip-file>', 'has 2 matches'],
  ['<zip-file><pe-file path="docs/*"/></zip-file>', 'docs/notes.txt is not one'],
  ['<zip-file><jar-sign/></zip-file>', 'does not support <jar-sign>'],
  ['<file><create-raw-signature output-file-name="sig"/></file>', 'needs a <zip-file>'],
  ['<zip-file>', 'not XML'],
  ['', 'exactly one file element'],
])('%s fails: %s', async (root, reason) => {
  await expect(apply(root)).rejects.toThrow(reason);
});

describeWith('openssl')('openssl accepts', () => {
  test.each([
    ['create-raw-signature', 'pkcs1', 'dgst -sha384 -verify key -signature signature notes'],
    [
      'create-cms-signature',
      'pss',
      'cms -verify -binary -inform PEM -in signature -content notes -CAfile ca -purpose any',
    ],
  ])('the file that %s adds', async (directive, padding, command) => {
    const files = await apply(`<zip-file><file path="docs/*.txt">
      <${directive} output-file-name="\${file.name}.sig" hash-algorithm="sha384"
        rsa-padding="${padding}" output-encoding="pem"/></file></zip-file>`);
    const cwd = folderWith({
      notes: files['docs/notes.txt'].data,
      signature: files['docs/notes.txt.sig'].data,
      key: key.certificate.publicKey.export({ type: 'spki', format: 'pem' }),
      ca: key.certificate.toString(),
    });
    expect(spawnSync('openssl', command.split(' '), { cwd }).status).toBe(0);
  });
});

test('parameters are checked at the submit, and the files only after approval', async () => {
  const artifactConfiguration = `\uFEFF${xml(`\r\n<!-- as an editor saves it -->
    <parameters><parameter name="name"/><parameter name="type" default-value="exe"/></parameters>
    <zip-file><pe-file path="\${name}.\${type}">${SIGN}</pe-file></zip-file>`)}`;
  const { sandbox, call, submit, ended } = await start({
    artifactConfiguration,
    approval: 'manual',
  });
  const send = async (fields) =>
    (await submit({ artifact: new File([TREE], 'a.zip'), ...fields })).body;
  const approved = async (name) => {
    const { signingRequestId } = await send({ 'parameters.name': name });
    sandbox.approve(signingRequestId);
    return (await ended(signingRequestId)).workflowStatus;
  };

  expect(Object.keys((await send({})).errors)).toEqual(['parameters.name']);
  expect(Object.keys((await send({ 'parameters.x': '1' })).errors)).toEqual(['parameters.x']);
  expect(await approved('App')).toBe('Completed');
  expect(await approved('Other')).toBe('ProcessingFailed');

  const route = 'Projects/widget/ArtifactConfigurations/default/Xml';
  const stored = await call(route, { headers: { accept: 'application/xml' } });
  expect(stored.body.toString()).toBe(artifactConfiguration);
});
