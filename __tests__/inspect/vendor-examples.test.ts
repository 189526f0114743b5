// Results of the kinds that SignPath's artifact configuration reference shows. None may raise an alarm.
import { expect, test } from '@jest/globals';
import { sign as signInSandbox } from '../../src/library/index.js';
import { configuration, inZip, SIGN, signedPe } from '../support/configurations.js';
import { answer } from '../support/faults.js';
import { folderWith } from '../support/folders.js';
import { exchange, signWith } from '../support/results.js';
import { program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { sign } from './support/authenticode.js';
import { deepSignedMsi, signMsi, unsignedMsi } from './support/containers.js';
import * as envelopes from './support/envelopes.js';
import { gpgKey, signWithGpg } from './support/gpg.js';
import { identity } from './support/keys.js';
import { buildDeb, buildRpm, signDeb, signRpm } from './support/linux-packages.js';
import * as packages from './support/packages.js';
import { signedVsix, signXml, vsixParts } from './support/xml-signatures.js';

const { dsseEnvelope, IN_TOTO, signBare, signWithCms, statementOf } = envelopes;
const [A, B] = [program('a'), program('b')];
const SCRIPT = "Write-Host 'setup'\r\n";
const exe = (content, options?) => sign('a.exe', content, options);
const asPem = (content, kind?) => signWithCms(content, ['-binary', '-outform', 'PEM'], kind);
const withKeys = (service) => {
  service.on('X509Certificate', answer(200, identity('rsa').x509.raw), Infinity);
  service.on('GpgPublicKey', answer(200, gpgKey().armoured), Infinity);
};
const strict = () => ({ 'expected-signer': `Test rsa\nTest nuget\n${gpgKey().fingerprint}` });
const GOOD = { failure: '', warnings: [] };

const TOOLS = ['osslsigncode', 'wixl', 'msibuild', 'gcab', 'gpg', 'rpmsign', 'debsigs', 'xmlsec1'];
describeWith(
  ...TOOLS,
  'jarsigner',
  'apksigner',
  'dotnet',
)('made by independent tools', () => {
  const NESTED = { options: ['-nest'] };
  const LINK = { options: ['-n', 'A program', '-i', 'https://example.com/about'] };
  const SBOM = '<?xml version="1.0"?>\n<bom xmlns="http://cyclonedx.org/schema/bom/1.5"></bom>';
  const MSI_FILES = { 'libs/common.dll': B, 'main.exe': A, 'en/main.txt': 'text' };

  test.each([
    ['a program', 'a.exe', () => A, exe],
    ['an appended signature', 'a.exe', () => exe(A, { key: 'p256' }), (sent) => exe(sent, NESTED)],
    ['SHA-1 and SHA-256', 'a.exe', () => A, (sent) => exe(exe(sent, { digest: 'sha1' }), NESTED)],
    ['a description and its link', 'a.exe', () => A, (sent) => exe(sent, LINK)],
    [
      'a deep-signed MSI',
      'a.msi',
      () => unsignedMsi(MSI_FILES),
      (m) => deepSignedMsi(m, MSI_FILES),
    ],
    [
      'an MSI whose libraries are verified',
      'a.msi',
      () => unsignedMsi({ 'a.dll': exe(B) }),
      signMsi,
    ],
    [
      'a NuGet package',
      'a.nupkg',
      () => packages.unsignedNuGet({ 'a.txt': 'a' }),
      packages.signNuGet,
    ],
    ['a VSIX', 'a.vsix', () => zipOf(vsixParts()), () => signedVsix()],
    ['a JAR', 'a.jar', packages.unsignedJar, packages.signJar],
    ['a zip with a JAR signature', 'a.zip', () => zipOf({ 'a.txt': 'a' }), packages.signJar],
    ['an APK', 'a.apk', packages.unsignedApk, packages.signApk],
    ['an RPM package', 'a.rpm', buildRpm, signRpm],
    ['a Debian package', 'a.deb', buildDeb, signDeb],
    ['a bill of materials', 'bom.xml', () => SBOM, signXml],
  ])('%s is accepted', async (_, name, build, signIt) => {
    const sent = await build();
    const result = answer(200, await signIt(sent));
    const run = await signWith({ files: name, ...strict() }, { [name]: sent }, result, withKeys);
    expect(run).toMatchObject(GOOD);
    expect(run.result.files).toMatchObject([{ state: 'intact', change: 'changed' }]);
  });

  const STATEMENT = statementOf({ 'a.exe': A });
  test.each([
    ['DSSE', 'vsa.json', STATEMENT, 'dsse', (each) => dsseEnvelope(each, { type: IN_TOTO })],
    ['S/MIME', 'hashes.txt', 'one\ntwo\n', 'msg', signWithCms],
    ['CMS', 'data.bin', 'data', 'cms.pem', asPem],
    ['OpenPGP', 'data.bin', 'data', 'asc', (each) => signWithGpg(each, gpgKey(), ['--armor'])],
    ['a raw signature', 'data.bin', 'data', 'sig', signBare],
  ])('%s beside its file is accepted', async (_, name, content, ending, signIt) => {
    const returned = { [name]: content, [`${name}.${ending}`]: signIt(content) };
    const run = await exchange({ [name]: content }, returned, strict(), withKeys);
    expect(run).toMatchObject(GOOD);
    expect(run.result.files).toMatchObject([{ state: 'intact' }, { signs: name }]);
  });

  test('a program and a script in a zip are accepted', async () => {
    const sent = { 'app.exe': A, 'setup.ps1': SCRIPT };
    const returned = { 'app.exe': exe(A), 'setup.ps1': sign('a.ps1', SCRIPT) };
    expect(await exchange(sent, returned, strict())).toMatchObject(GOOD);
  });

  test('provenance for a program that is not itself signed is accepted', async () => {
    const summary = statementOf({ 'a.exe': A }).replace('provenance', 'verification_summary');
    const returned = {
      'a.exe': A,
      'slsa-attestation.in-toto.jsonl': STATEMENT,
      'slsa-attestation.in-toto.jsonl.cms.pem': asPem(STATEMENT, 'p256'),
      'slsa-vsa.json': summary,
      'slsa-vsa.dsse.json': dsseEnvelope(summary, { kind: 'p256', type: IN_TOTO }),
    };
    expect(await exchange({ 'a.exe': A }, returned, {}, withKeys)).toMatchObject({
      failure: '',
      warnings: [expect.stringContaining('Not signed: a.exe.')],
    });
  });
});

const beside = (directive) => inZip(`<file path="data.bin">${directive}</file>`);
const onProgram = (directives) => inZip(`<pe-file path="app.exe">${directives}</pe-file>`);
test.each([
  inZip(signedPe('app.exe'), `<powershell-file path="setup.ps1">${SIGN}</powershell-file>`),
  onProgram('<authenticode-sign hash-algorithm="sha1"/><authenticode-sign append="true"/>'),
  onProgram('<authenticode-sign description="A program" description-url="https://example.com"/>'),
  beside(
    '<create-cms-signature output-encoding="pem" output-file-name="${file.name}.cms.pem" hash-algorithm="sha256" rsa-padding="pkcs1"/>',
  ),
  beside(
    '<create-gpg-signature output-encoding="ascii-armored" output-file-name="${file.name}.asc"/>',
  ),
  beside('<create-raw-signature output-file-name="${file.name}.sig" hash-algorithm="sha256"/>'),
])('what the sandbox makes of %s is accepted', async (body) => {
  const all = { 'app.exe': A, 'setup.ps1': SCRIPT, 'data.bin': 'data' };
  const named = Object.entries(all).filter(([name]) => body.includes(name));
  const result = await signInSandbox({
    via: 'sandbox',
    cwd: folderWith({ ...Object.fromEntries(named), 'signpath.xml': configuration(body) }),
    files: named.map(([name]) => name),
    archive: true,
    artifactConfigurationFile: 'signpath.xml',
    failOn: ['unsigned', 'unchecked', 'no-timestamp'],
  });
  expect(new Set(result.files.map(({ state }) => state))).toEqual(new Set(['intact']));
});
