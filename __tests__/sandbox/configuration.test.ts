import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { parseConfiguration } from '../../src/sandbox/configuration.js';
import { applyConfiguration } from '../../src/sandbox/signer/artifact.js';
import { createKey } from '../../src/sandbox/signer/key.js';
import { folderWith, HELLO } from '../support/folders.js';
import { describeWith } from '../support/tools.js';
import { start, unzip, xml, zip } from './calls.js';

const SIGN = '<authenticode-sign/>';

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
  const job = { key, warn() {}, signatures: 0 };
  return unzip(await applyConfiguration(job, parseConfiguration(xml(root)), {}, file));
}

test.each([
  [`<pe-file path="app.EXE">${SIGN}</pe-file>`, ['App.exe']],
  [`<pe-file path="lib\\[!a].d?l">${SIGN}</pe-file>`, ['lib/b.dll']],
  [`<pe-file path="lib/*.dll" max-matches="2">${SIGN}</pe-file>`, ['lib/a.dll', 'lib/b.dll']],
  [
    `<pe-file path="lib/**/[a-ac].dll" max-matches="unbounded">${SIGN}</pe-file>`,
    ['lib/a.dll', 'lib/x64/c.dll'],
  ],
  ['<pe-file path="App.exe"><authenticode-verify/><include-in-provenance/></pe-file>', []],
  [
    `<pe-file path="App.exe" product-name="Hello" file-version="1.0">${SIGN}</pe-file>`,
    ['App.exe'],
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
  ['<zip-file><jar-sign hash-algorithm="md5"/></zip-file>', 'tree.zip cannot be signed'],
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

test('a parameter fills any attribute, and an optional one may be left out', async () => {
  const { sign } = await start({
    artifactConfiguration: xml(`<parameters>
        <parameter name="count" required="true"/><parameter name="suffix" required="false"/>
      </parameters>
      <zip-file><file-set><include path="lib/*.dll" max-matches="\${count}"/><for-each>
        <create-raw-signature output-file-name="\${file.name}\${suffix}.sig"/>
      </for-each></file-set></zip-file>`),
  });
  const added = async (fields) =>
    Object.keys(await unzip((await sign('a.zip', TREE, fields)).signed)).slice(-2);
  const count = { 'parameters.count': '2' };
  expect(await added(count)).toEqual(['lib/a.dll.sig', 'lib/b.dll.sig']);
  expect(await added({ ...count, 'parameters.suffix': '-$&' })).toContain('lib/a.dll-$&.sig');
  const tooFew = await sign('a.zip', TREE, { 'parameters.count': '1' });
  expect(tooFew.failureReason).toMatch('max-matches is 1');
});

test('any configuration slug stands for the one configuration, when the option says so', async () => {
  const artifactConfiguration = xml(`<pe-file>${SIGN}</pe-file>`);
  const fields = { artifactConfigurationSlug: 'installer' };
  const strict = await start({ artifactConfiguration });
  expect((await strict.submit(fields)).status).toBe(400);

  const { call, sign } = await start({ artifactConfiguration, acceptsAnyConfigurationSlug: true });
  expect(await sign('a.exe', HELLO, fields)).toMatchObject({ ...fields, status: 'Completed' });
  expect((await sign('a.zip', TREE, fields)).failureReason).toMatch('expects a <pe-file>');
  const stored = await call('Projects/widget/ArtifactConfigurations/another/Xml');
  expect(stored.body.toString()).toBe(artifactConfiguration);
});
