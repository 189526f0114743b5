import { expect, test } from '@jest/globals';
import { HELLO } from '../support/folders.js';
import { signBy, start, zip } from './calls.js';

const SIGN = '<authenticode-sign/>';
const ZIP = await zip({ 'a.exe': HELLO });
const CABINET_OF_A_SET = Buffer.alloc(36);
CABINET_OF_A_SET.write('MSCF');
CABINET_OF_A_SET.writeUInt16LE(2, 30);

test.each([
  ['notes.txt', undefined, 'text'],
  ['app.apk', undefined, ZIP],
  ['tool.vsix', undefined, ZIP],
  ['part.cab', undefined, CABINET_OF_A_SET],
  ['tool.vsix', '<opc-file><opc-sign/></opc-file>', ZIP],
  ['bom.xml', '<xml-file><xml-sign/></xml-file>', '<bom/>'],
  ['run.vbs', `<windows-script-file>${SIGN}</windows-script-file>`, 'WScript.Echo 1'],
  ['a.deb', `<deb-file><pe-file path="a.exe">${SIGN}</pe-file></deb-file>`, '!<arch>\n'],
  ['a.zip', '<zip-file><directory path="."><clickonce-sign/></directory></zip-file>', ZIP],
  ['a.zip', '<zip-file><create-provenance-file output-file-name="p.json"/></zip-file>', ZIP],
])('the sandbox owns up that it cannot sign %s by %s', async (name, root, content) => {
  const { request, failures } = await signBy(root, name, content);
  const reason = request.failureReason;
  expect(failures).toEqual([{ requestId: request.id, reason, isUnsupported: true }]);
  expect(reason).toMatch('The sandbox cannot ');
  expect(reason).not.toMatch(/configuration/i);
});

test.each([
  ['a.zip', `<pe-file>${SIGN}</pe-file>`, 'test-signing', 'expects a <pe-file>'],
  ['a.msix', undefined, 'test-signing', 'it has no AppxManifest.xml'],
  ['a.nupkg', undefined, 'ec-signing', 'NuGet takes only RSA keys'],
])('%s by %s under %s is no limit of the sandbox', async (name, root, policy, reason) => {
  const { failures } = await signBy(root, name, ZIP, policy);
  expect(failures).toMatchObject([
    { reason: expect.stringContaining(reason), isUnsupported: false },
  ]);
});

test.each([
  [undefined, 0],
  ['Denied', 0],
  ['ProcessingFailed', 1],
])('the ending %s is reported as %i failures', async (ending, count) => {
  const failures = [];
  const { sign } = await start({ ending, onFailure: (failure) => failures.push(failure) });
  await sign('a.exe', HELLO);
  expect(failures).toHaveLength(count);
});
