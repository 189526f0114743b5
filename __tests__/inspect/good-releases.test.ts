// Releases that users' systems accept, and that must therefore be green and quiet.
import { expect, test } from '@jest/globals';
import { Constructed, ObjectIdentifier, Sequence, Set } from 'asn1js';
import { createKey } from '../../src/sandbox/signer/key.js';
import { signNuGet } from '../../src/sandbox/signer/nuget.js';
import { build, unsignedNuGet, zipped } from '../sandbox/unsigned.js';
import { configuration, inZip, signedPe } from '../support/configurations.js';
import { HELLO } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { descend, extractSignature, parseDer, partsOf, signerOf } from './support/authenticode.js';
import { certify, pki, signedBy } from './support/chains.js';
import { flipped, identity, run, scratch } from './support/keys.js';
import { unsignedCatalog } from './support/packages.js';
import { tableEntry, withTable } from './support/programs.js';
import {
  gate,
  GREEN,
  release,
  VALID,
  withCertificate,
  withConfiguration,
} from './support/release.js';
import { replaced } from './support/verdicts.js';
import { signXml, vsixParts } from './support/xml-signatures.js';

const [A, B] = [program('a'), program('b')];
const allowOf = ({ failures }) => JSON.parse(/allow: (.*)/.exec(failures.at(-1))[1]);

describeWith(
  'openssl',
  'osslsigncode',
  'makensis',
  '7zz',
)("a packager's own files", () => {
  function installer(files, ...lines) {
    const script = [
      'OutFile built.out',
      'Section',
      'InitPluginsDir',
      'System::Call "kernel32::GetTickCount()"',
      'nsExec::Exec "cmd"',
      'SetOutPath $INSTDIR',
      ...lines,
      'SectionEnd',
    ];
    return build({ ...files, 'a.nsi': script.join('\n') }, 'makensis', ['a.nsi']);
  }
  const stock = () =>
    installer(
      { 'app.exe': signedBy(A), 'elevate.exe': B },
      'File app.exe',
      'File /oname=resources\\elevate.exe elevate.exe',
    );

  test('get one plain line when signing', async () => {
    const setup = stock();
    const run = await release({ 'setup.exe': setup }, { 'setup.exe': signedBy(setup) });
    expect(run).toMatchObject(GREEN);
    expect(run.log.match(/^The packager's own files .*/gm)).toEqual([
      expect.stringMatching(/System\.dll.*elevate\.exe/),
    ]);
  });

  test('fail at the gate, with lines that fit nothing else', async () => {
    const files = { 'Setup-1.0.0.exe': signedBy(stock()) };
    const allow = allowOf(await gate(files));
    expect(allow).toEqual(['unsigned: **/$PLUGINSDIR/*.dll', 'unsigned: **/elevate.exe']);
    expect(await gate(files, { allow })).toMatchObject(VALID);

    const withApp = installer(
      { 'app.zip': await zipOf({ 'own.dll': A }), 'own.exe': B },
      'File /oname=$PLUGINSDIR\\app.zip app.zip',
      'File /oname=$PLUGINSDIR\\own.exe own.exe',
    );
    const { failures } = await gate({ 'setup.exe': signedBy(withApp) }, { allow });
    expect(failures[0]).toMatch(/app\.zip\/own\.dll.*own\.exe/);
  });
});

const holding = async (files) => Buffer.concat([HELLO, await zipOf(files)]);
const ofVendor = (content, options?) => signedBy(content, { signer: pki().vendor, ...options });

/** A detached CMS signature, as openssl makes it. */
function signDetached(content, { own, key }, ...options) {
  const input = ['-in', scratch('content', content), '-signer', own, '-inkey', key];
  return run('openssl', 'cms', '-sign', '-binary', '-outform', 'DER', input, options);
}

/** Adds an unsigned attribute to a signature that has none. */
function withAttribute(signature, oid, value) {
  const root = parseDer(signature);
  const type = new ObjectIdentifier({ value: oid });
  const attribute = new Sequence({ value: [type, new Set({ value: [value] })] });
  const field = new Constructed({ idBlock: { tagClass: 3, tagNumber: 1 }, value: [attribute] });
  signerOf(root).valueBlock.value.push(field);
  return Buffer.from(root.toBER());
}

describeWith('openssl', 'osslsigncode')("a vendor's old file", () => {
  test('may be a catalog with SHA-1 in its digest and on its certificate', async () => {
    const signer = certify('Vendor', pki().authority, { digest: 'sha1' });
    const catalog = signedBy(unsignedCatalog(), { name: 'a.cat', signer, digest: 'sha1' });
    expect(await gate({ 'a.cat': catalog })).toMatchObject({
      valid: true,
      warnings: [expect.stringContaining('SHA-1')],
    });
  });

  test('counts as trusted with a SHA-1 digest, so that it is skipped and not replaced', async () => {
    const files = { 'v.dll': ofVendor(B, { digest: 'sha1' }) };
    const skipped = await release(files, {}, { 'already-signed': 'skip' });
    expect(skipped).toMatchObject({ ...GREEN, requests: 0 });
    const { failure } = await release(files, { 'v.dll': signedBy(B) });
    expect(failure).toContain('replaces the trusted signature of Vendor');
  });

  test('is unchecked, and not damaged, if its timestamp uses MD5', async () => {
    const signer = certify('Vendor', pki().authority, { to: new Date('2011-01-01') });
    const signature = extractSignature('a.exe', signedBy(HELLO, { signer, time: null }));
    const { certificate: own, key } = identity('authority');
    const counter = signDetached(partsOf(signature).value, { own, key }, '-md', 'md5');
    const stamped = withAttribute(signature, '1.2.840.113549.1.9.6', signerOf(parseDer(counter)));
    expect(await gate({ 'a.exe': withTable(HELLO, tableEntry(stamped)) })).toMatchObject({
      valid: true,
      warnings: [expect.stringMatching(/timestamp uses MD5[^]*unchecked: a.exe/)],
    });
  });

  test('may be a catalog whose nested signature is detached, if that is over its list', async () => {
    const first = signedBy(unsignedCatalog(), { name: 'a.cat', time: null });
    const list = Buffer.from(descend(parseDer(first), 1, 0, 2, 1, 0).toBER());
    const nesting = async (content) => {
      const nested = parseDer(signDetached(content, pki().vendor));
      const catalog = withAttribute(first, '1.3.6.1.4.1.311.2.4.1', nested);
      return (await gate({ 'a.cat': catalog })).files[0];
    };
    expect(await nesting(list)).toMatchObject({
      state: 'intact',
      signatures: [{ signer: 'Acme' }, { signer: 'Vendor' }],
    });
    expect((await nesting(flipped(list, 20))).state).toBe('broken');
  });
});

/** A JAR with one class, signed by Acme. `edit` changes the signature block. */
function jarParts(edit = (block) => block) {
  const manifest = `Manifest-Version: 1.0\r\n\r\nName: A.class\r\nSHA-256-Digest: ${digest('code', 'sha256', 'base64')}\r\n\r\n`;
  const signed = `Signature-Version: 1.0\r\nSHA-256-Digest-Manifest: ${digest(manifest, 'sha256', 'base64')}\r\n\r\nName: A.class\r\n\r\n`;
  return {
    'META-INF/MANIFEST.MF': manifest,
    'META-INF/A.SF': signed,
    'META-INF/A.RSA': edit(signDetached(signed, pki().acme)),
    'A.class': 'code',
  };
}

describeWith(
  'openssl',
  'osslsigncode',
  'zip',
  'xmlsec1',
)('a package', () => {
  test.each([
    ['in another string type', '\x13\x07Test CA', { state: 'intact', reason: null }],
    ['wrongly', '\x0c\x07Test CB', { reason: "the signer's certificate is missing" }],
  ])('whose signer names its issuer %s', async (_, name, state) => {
    // The name's last occurrence is the signer's, and the first the certificate's.
    const parts = jarParts((block) => replaced(block, /(?<=Test CA[^]*)..Test CA/s, name));
    expect((await gate({ 'a.jar': zipped(parts) })).files[0]).toMatchObject(state);
  });

  test("that keeps a dependency's signature is broken, and is not sent", async () => {
    const parts = { ...jarParts(), 'META-INF/MANIFEST.MF': 'Main-Class: B\r\n', 'B.class': '' };
    const files = { 'a.jar': zipped(parts) };
    const advice = expect.stringContaining('leave META-INF/*.SF');
    expect((await gate(files)).failures).toEqual([advice]);
    for (const lines of ['*.jar', '**']) {
      const signing = await release(files, {}, { files: lines });
      expect(signing).toMatchObject({ failure: advice, requests: 0 });
    }
  });

  test('passes with signed documentation whose signer is not trusted', async () => {
    const key = await createKey('Rsa');
    const documented = unsignedNuGet({ 'lib/a.xml': signXml('<doc></doc>') });
    const files = { 'a.nupkg': await signNuGet(key, documented) };
    const { failures } = await gate(files);
    expect(allowOf({ failures })).toEqual(['self-signed: a.nupkg']);
  });

  test.each([
    ['App-1.0.0-full.nupkg', true],
    ['App.1.0.0.snupkg', true],
    ['App.1.0.0.nupkg', false],
  ])('named %s needs no signature: %s', async (name, valid) => {
    const packing = (library) => ({ [name]: unsignedNuGet({ 'lib/a.dll': library }) });
    expect(await gate(packing(signedBy(A)), { files: name })).toMatchObject({
      valid,
      warnings: [],
    });
    expect((await gate(packing(A))).valid).toBe(false);
  });

  test.each([
    ['VS Code', { 'extension/package.json': '{}' }, true],
    ['Visual Studio', {}, false],
  ])('that extends %s', async (_, files, valid) => {
    const vsix = await zipOf(vsixParts({ ...files, 'extension/a.dll': signedBy(A) }));
    expect(await gate({ 'a.vsix': vsix })).toMatchObject({ valid, warnings: [] });
  });

  test('for NuGet is not sent to an ECDSA certificate', async () => {
    const ecdsa = withCertificate(certify('Acme', pki().authority, { bits: 0 }));
    expect(await release({ 'a.nupkg': unsignedNuGet({}) }, {}, {}, ecdsa)).toMatchObject({
      failure: expect.stringContaining('NuGet takes only RSA'),
      requests: 0,
    });
  });
});

describeWith('openssl', 'osslsigncode')('a folder', () => {
  test.each([
    ['for the file', '[SourceDisksFiles]\nA.sys = 1, x64\\bin'],
    [
      'for its disk',
      '[SourceDisksNames.amd64]\n1 = "Disk, one",,,\\X64\n[SourceDisksNames.x86]\n1 = d,,,x86\n[SourceDisksFiles]\na.sys=1,bin',
    ],
  ])('may have a driver in the subfolder that its .inf names %s', async (_, sections) => {
    const { digest: member } = partsOf(extractSignature('a.sys', signedBy(A)));
    const driver = (sys) => ({
      'a.inf': `[Version]\nCatalogFile.NTamd64 = a.cat\n${sections}\n`,
      'a.cat': signedBy(unsignedCatalog(member), { name: 'a.cat' }),
      'x64/bin/a.sys': sys,
      'x86/bin/a.sys': signedBy(B),
    });
    expect(await gate(driver(A))).toMatchObject(VALID);
    expect((await gate(driver(signedBy(B)))).failures[0]).toContain('not cover x64/bin/a.sys');
  });

  test('may have a RECORD outside any wheel, which nothing checks', async () => {
    const record = `w/a.pyd,sha256=${digest(A, 'sha256', 'base64url')},${A.length}\n`;
    const built = { 'w/a.pyd': A, 'w-1.0.dist-info/RECORD': record };
    const signed = { 'w/a.pyd': signedBy(A) };
    expect(await release(built, signed)).toMatchObject(GREEN);
    expect(await gate({ ...built, ...signed })).toMatchObject(VALID);
  });

  test("may have a vendor's trusted library beside the expected signer's files", async () => {
    const sent = { 'a.exe': A, 'v.dll': ofVendor(B) };
    const inputs = { 'expected-signer': 'Acme' };
    expect(await release(sent, { 'a.exe': signedBy(A) }, inputs)).toMatchObject(GREEN);
  });
});

describeWith('openssl', 'osslsigncode')("another publisher's installer", () => {
  const inside = () => ({ 'b.dll': B, 'c.dll': flipped(signedBy(A), 0x400) });
  const redistributable = async (options?) => ofVendor(await holding(inside()), options);
  const signsApp = withConfiguration(configuration(inZip(signedPe('a.exe'))));

  test.each([[{}], [{ expectedSigner: 'Acme' }]])('is not looked into: %j', async (options) => {
    const carrying = async (file) =>
      gate({ 'setup.exe': signedBy(await holding({ 'v.exe': file })) }, options);
    expect(await carrying(await redistributable())).toMatchObject(VALID);
    const untrusted = await redistributable({ signer: certify('Vendor') });
    const own = await redistributable({ signer: certify('Acme', pki().authority) });
    for (const file of [untrusted, own])
      expect((await carrying(file)).failures.join()).toContain('Not signed: setup.exe/v.exe/b.dll');
  });

  test("cannot be told from the release's own at the top of a release", async () => {
    const files = { 'setup.exe': signedBy(await holding({ 'b.dll': B })), 'v.dll': ofVendor(A) };
    expect((await gate(files)).failures[0]).toContain('Not signed: setup.exe/b.dll');
  });

  test('is not looked into when signing, but for a copy of what the step signs', async () => {
    const signing = (file) =>
      release({ 'a.exe': A, 'v.exe': file }, { 'a.exe': signedBy(A) }, {}, signsApp);
    expect(await signing(await redistributable())).toMatchObject(GREEN);
    const { failure } = await signing(ofVendor(await holding({ 'a.exe': A })));
    expect(failure).toContain('signs the same bytes elsewhere: v.exe/a.exe');
  });

  test("differs from the user's own, where a broken signature stops the request", async () => {
    const setup = await holding({ 'c.dll': inside()['c.dll'] });
    const broken = expect.stringMatching(/^(?![^]*nsigned)[^]*setup.exe\/c.dll is broken/);
    expect(await release({ 'setup.exe': setup }, {})).toMatchObject({
      failure: broken,
      requests: 0,
    });
    expect((await gate({ 'setup.exe': signedBy(setup) })).failures.join()).toEqual(broken);
  });
});

test.each([
  ['on a branch', {}, 1],
  ['on a pull request', { run: { isPullRequest: true } }, 0],
  ['in the sandbox', { inputs: { via: 'sandbox' } }, 0],
])('the notice for a test certificate %s', async (_, { run: facts, inputs }, count) => {
  const service = await startService();
  const own = { 'signing-policy-slug': 'test-signing', 'trusted-roots': '', files: 'app.exe' };
  const step = await runInputs(service, { ...(inputs ?? service.api), ...own }, { run: facts });
  const notices = step.events.filter(({ level }) => level === 'notice');
  expect(step.result.signed).toBe(true);
  expect(notices.filter(({ message }) => /test signing/.test(message))).toHaveLength(count);
});
