import { expect, test } from '@jest/globals';
import { HELLO } from '../support/folders.js';
import { isSigned } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { signBy, unzip, zip } from './calls.js';
import { jarsigner, nugetVerify, withChangedBit } from './judges.js';
import { unsignedJar, unsignedNuGet } from './unsigned.js';

const SIGN_DLL = '<pe-file path="**/*.dll"><authenticode-sign/></pe-file>';
const accepted = (text) => ({ status: 0, output: expect.stringMatching(text) });

describeWith(
  'jar',
  'jarsigner',
  'keytool',
)('jarsigner', () => {
  const TIMESTAMPED = /Timestamped by "CN=signstep sandbox timestamps"[^]*jar verified\./;

  test('accepts a JAR that was signed without a configuration, but not a changed one', async () => {
    const longName = `a/${'Long'.repeat(40)}.class`;
    const manifest = 'Main-Class: a.Main\n\nName: a/\nSealed: true\n\nName: b.txt\nNote: kept\n';
    const unsigned = unsignedJar({ [longName]: 'code', 'b.txt': 'text' }, manifest);
    const { trust, signed } = await signBy(undefined, 'lib.jar', unsigned);
    expect(jarsigner(trust, signed)).toEqual(accepted(TIMESTAMPED));

    const files = await unzip(signed);
    const signature = ['MANIFEST.MF', 'SIGNSTEP.SF', 'SIGNSTEP.RSA'].map(
      (name) => `META-INF/${name}`,
    );
    expect(Object.keys(files)).toEqual(['META-INF/', ...signature, longName, 'b.txt']);
    expect(files[signature[0]].data.toString()).toMatch(
      /Main-Class: a.Main[^]*Sealed[^]*Note: kept/,
    );
    const contents = Object.entries(files).map(([name, { data }]) => [name, data]);
    const changed = await zip({ ...Object.fromEntries(contents), 'b.txt': 'texT' });
    expect(jarsigner(trust, changed).status).not.toBe(0);
  });

  test('accepts a JAR that is signed again under the EC key, with its library', async () => {
    const first = await signBy(undefined, 'a.jar', unsignedJar({ 'native/a.dll': HELLO }));
    const root = `<jar-file>${SIGN_DLL}<jar-sign hash-algorithm="sha384"/></jar-file>`;
    const { trust, signed } = await signBy(root, 'a.jar', first.signed, 'ec-signing');
    expect(jarsigner(trust, signed)).toEqual(accepted(/Digest algorithm: SHA-384/));
    expect(isSigned((await unzip(signed))['native/a.dll'].data)).toBe(true);
  });

  test('accepts a plain zip with names outside ASCII', async () => {
    const unsigned = await zip({ [`${'Größe'.repeat(30)}.txt`]: 'text' });
    const { trust, signed } = await signBy('<zip-file><jar-sign/></zip-file>', 'a.zip', unsigned);
    expect(jarsigner(trust, signed)).toEqual(accepted(TIMESTAMPED));
  });
});

describeWith('dotnet', 'zip')('dotnet nuget verify', () => {
  test('accepts a package that was signed without a configuration, but not a changed one', async () => {
    const { trust, signed } = await signBy(undefined, 'a.nupkg', unsignedNuGet());
    expect(nugetVerify(trust, signed)).toEqual(accepted(/Signature type: Author[^]*Timestamp: /));
    expect(nugetVerify(trust, withChangedBit(signed, 'net8.0')).output).toMatch('NU3008');
  });

  test('accepts a package that is signed again, with its library', async () => {
    const first = await signBy(undefined, 'a.nupkg', unsignedNuGet());
    const root = `<nupkg-file>${SIGN_DLL}<nuget-sign/></nupkg-file>`;
    const { trust, signed } = await signBy(root, 'a.nupkg', first.signed);
    expect(nugetVerify(trust, signed)).toEqual(accepted(/Signature type: Author/));
    expect(isSigned((await unzip(signed))['lib/net8.0/Widget.dll'].data)).toBe(true);
  });
});

test.each([
  ['jar-file', 'a.jar', ['META-INF/MANIFEST.MF', 'a.dll']],
  ['nupkg-file', 'a.nupkg', ['a.dll']],
])('a %s loses the signature that signing its library would break', async (element, name, left) => {
  const first = await signBy(undefined, name, await zip({ 'a.dll': HELLO }));
  const { signed } = await signBy(`<${element}>${SIGN_DLL}</${element}>`, name, first.signed);
  expect(Object.keys(await unzip(signed))).toEqual(left);
});

test('without a configuration, each file of a zip is signed by its kind', async () => {
  const inner = await zip({ 'a.dll': HELLO });
  const files = { 'a.jar': inner, 'a.nupkg': inner, 'a.vsix': inner, 'a.zip': inner };
  const result = await unzip((await signBy(undefined, 'all.zip', await zip(files))).signed);
  expect(Object.keys(result)).toEqual([...Object.keys(files), 'a.vsix.p7s', 'a.zip.p7s']);
  expect(Object.keys(await unzip(result['a.jar'].data))).toContain('META-INF/SIGNSTEP.RSA');
  const nuget = await unzip(result['a.nupkg'].data);
  expect(Object.keys(nuget)).toEqual(['a.dll', '.signature.p7s']);
  expect(nuget['a.dll'].data).toEqual(HELLO);
});
