import { beforeAll, describe, expect, test } from '@jest/globals';
import { sign } from '../inspect/support/authenticode.js';
import { identity, makeIdentity } from '../inspect/support/keys.js';
import { build, unsignedMsi, unsignedMsix, unsignedNuGet } from '../sandbox/unsigned.js';
import { byLevel, configuration, inZip, SIGN, signedPe } from '../support/configurations.js';
import { answer, editJson } from '../support/faults.js';
import { HELLO } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { verifyAll } from '../support/results.js';
import { startService } from '../support/service.js';
import { signedElsewhere } from '../support/signed.js';
import { runStep } from '../support/step.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';

const CLEAN = { ok: true, errors: '', warnings: '' };
const OFFLINE = { sandbox: {} };

/** Checks `files` against a configuration file. One file is sent as it is, several in a zip. */
async function check(body, files, inputs = {}) {
  const names = Object.keys(files);
  const { result, failure } = await runInputs(
    OFFLINE,
    {
      mode: 'check',
      'project-slug': 'widget',
      'signing-policy-slug': 'release-signing',
      'artifact-configuration-file': 'signpath.xml',
      files: names.join('\n'),
      // What the configuration leaves unsigned has tests of its own.
      allow: 'unsigned',
      ...inputs,
    },
    { files: { ...files, 'signpath.xml': configuration(body) } },
  );
  expect(failure).toBe('');
  return byLevel(result);
}

async function checkAt(service, files, inputs = {}) {
  const all = { ...service.api, mode: 'check', files: Object.keys(files).join('\n'), ...inputs };
  return byLevel((await runInputs(service, all, { files })).result);
}

let signed;
let thumbprint;
beforeAll(async () => {
  signed = await signedElsewhere();
  [{ thumbprint }] = (await verifyAll({ 'a.exe': signed })).files;
});

describe('a damaged leftover signature', () => {
  const DAMAGE = [
    ['stripped', () => signed.subarray(0, HELLO.length), /stripped/],
    ['cut', () => signed.subarray(0, -100), /cut short/],
    ['appended to', () => Buffer.concat([signed, Buffer.from('payload')]), /appended/],
  ];

  test.each(DAMAGE)(
    'is named, with its cause, in a program that was %s',
    async (_, make, cause) => {
      const files = { 'a.exe': make(), 'b.exe': signed };
      const { ok, warnings } = await check(inZip(signedPe('*.exe', 'max-matches="2"')), files);
      expect([ok, warnings]).toEqual([true, expect.stringMatching(/^a\.exe is damaged/)]);
      expect(warnings).toMatch(cause);
      expect(warnings).not.toContain('b.exe');
    },
  );

  test('is found inside a zip, and where no configuration can be read', async () => {
    const stripped = signed.subarray(0, HELLO.length);
    const zip = await zipOf({ 'bin/a.exe': stripped });
    expect((await check(inZip(signedPe('bin/a.exe')), { 'a.zip': zip })).warnings).toMatch(
      /a\.zip\/bin\/a\.exe is damaged/,
    );
    const service = await startService({ restrictReads: true });
    expect((await checkAt(service, { 'a.exe': stripped })).warnings).toMatch(/^a\.exe is damaged/);
  });
});

describeWith('makensis')('restrictions on a version resource', () => {
  let program;
  beforeAll(() => {
    const keys = { ProductName: 'Gadget', ProductVersion: '1.2.0', OriginalFilename: 'a.exe' };
    const lines = Object.entries(keys).map(([key, value]) => `VIAddVersionKey ${key} "${value}"`);
    const script = [
      'OutFile built.out',
      'VIProductVersion 1.2.0.0',
      ...lines,
      'Section\nSectionEnd',
    ];
    program = build({ 'a.nsi': script.join('\n') }, 'makensis', ['a.nsi']);
  });
  const VERSION = '<parameters><parameter name="version" default-value="1.2.0"/></parameters>';
  const restricted = (attributes, inputs?) =>
    check(VERSION + signedPe('a.exe', attributes), { 'a.exe': program }, inputs);

  test.each(['product-name', 'productName'])('name both values of %s', async (attribute) => {
    expect(await restricted(`${attribute}="Widget"`)).toMatchObject({
      ok: false,
      errors: expect.stringMatching(/a\.exe has the product-name "Gadget", .* requires "Widget"/),
      good: expect.not.stringContaining('fits'),
    });
  });

  test("take parameters and the file's name", async () => {
    const attributes = 'product-version="${version}" original-filename="${file.name}"';
    expect(await restricted(attributes)).toMatchObject(CLEAN);
    expect((await restricted(attributes, { parameters: 'version: "2"' })).errors).toMatch(
      /"1\.2\.0".*"2"[^]*correct parameters/,
    );
  });

  test('fail for a value that is missing', async () => {
    expect((await restricted('company-name="Acme"')).errors).toContain('has no company-name');
  });

  test('only warn for another case, which the service may accept', async () => {
    expect(await restricted('product-name="gadget"')).toMatchObject({
      ok: true,
      warnings: expect.stringContaining('requires'),
    });
  });

  test.each(['product-version="1.2"', 'product-name="Gad*"'])(
    'fail for %s, since a value is compared whole',
    async (attribute) => {
      expect(await restricted(attribute)).toMatchObject({
        ok: false,
        errors: expect.stringContaining('requires'),
      });
    },
  );

  test('on an include override those on its set', async () => {
    const set = `<pe-file-set product-name="Widget"><include path="a.exe" product-name="Gadget"/><include path="b.exe"/></pe-file-set>`;
    const { errors } = await check(inZip(set, signedPe('c.exe')), {
      'a.exe': program,
      'b.exe': program,
      'c.exe': HELLO,
    });
    expect(errors.match(/\w\.exe has/g)).toEqual(['b.exe has']);
  });

  test('stop a signing before the request', async () => {
    const artifactConfiguration = configuration(signedPe('a.exe', 'product-name="Widget"'));
    const service = await startService({ artifactConfiguration });
    const files = { 'a.exe': program };
    const { failure } = await runInputs(service, { ...service.api, files: 'a.exe' }, { files });
    expect([failure, service.signings()]).toEqual([
      expect.stringMatching(/"Gadget".*"Widget"/),
      [],
    ]);
  });
});

test("an XML file's root element is held against its restrictions", async () => {
  const body =
    '<xml-file root-element-name="bom" root-element-namespace="urn:2"><xml-sign/></xml-file>';
  expect(await check(body, { 'a.xml': '<bom xmlns="urn:2"/>' })).toMatchObject(CLEAN);
  expect((await check(body, { 'a.xml': '<bom xmlns="urn:1"/>' })).errors).toMatch(
    /"urn:1".*"urn:2"/,
  );
});

describe('authenticode-verify', () => {
  const BODY = '<pe-file><authenticode-verify/></pe-file>';

  test('fails for a file that is unsigned or changed', async () => {
    expect((await check(BODY, { 'a.dll': HELLO })).errors).toContain('a.dll is unsigned');
    const changed = Buffer.from(signed);
    changed[0x400] ^= 1;
    expect((await check(BODY, { 'a.dll': changed })).errors).toContain('broken signature');
  });

  test('warns of a self-signed certificate', async () => {
    expect(await check(BODY, { 'a.dll': signed })).toMatchObject({
      ok: true,
      warnings: expect.stringContaining('self-signed'),
    });
  });
});

describeWith('zip', 'openssl')("an MSIX package's publisher", () => {
  const MSIX = configuration(`<msix-file>${SIGN}</msix-file>`);
  const withPublisher = (publisher) => ({
    'a.msix': unsignedMsix({ 'a.txt': 'text' }, { publisher: publisher.replaceAll('"', '&quot;') }),
  });

  async function serviceOfAcme() {
    const service = await startService({ artifactConfiguration: MSIX });
    const { x509, certificate } = makeIdentity('rsa', '/C=AT/ST=Wien/O=Acme, Inc./CN=Äcme');
    service.on('X509Certificate', answer(200, x509.raw), Infinity);
    service.api['trusted-roots'] = certificate;
    return service;
  }

  test("must be the subject of the policy's certificate, as Windows writes it", async () => {
    const service = await serviceOfAcme();
    const subject = 'CN=Äcme, O="Acme, Inc.", S=Wien, C=AT';
    expect(await checkAt(service, withPublisher(subject))).toMatchObject(CLEAN);
    const { errors } = await checkAt(service, withPublisher('CN=Äcme'));
    expect(errors).toContain('it names the publisher "CN=Äcme"');
    expect(errors).toContain(subject);
  });

  test('is not said to fit where the certificate cannot be read', async () => {
    const service = await startService({ artifactConfiguration: MSIX });
    for (const route of ['X509Certificate', 'MySigningPolicies']) service.on(route, answer(403));
    expect(await checkAt(service, withPublisher('CN=Acme'))).toMatchObject({
      ...CLEAN,
      unchecked: expect.stringContaining("any publisher's name"),
    });
  });
});

describe('a configuration that is wrong whatever the files', () => {
  test.each([
    ['<pe-file></pe-file>', /<pe-file> on line 1 .* has no directive[^]*<authenticode-sign\/>/],
    [inZip('<pe-file path="a.exe"/>'), /nothing would be signed/],
    ['<pe-file><jar-sign/></pe-file>', /<jar-sign> .* does not belong in <pe-file>/],
    [inZip(signedPe('a.exe'), SIGN), /does not belong in <zip-file>/],
    ['<file><create-gpg-signature/></file>', /adds a file[^]*<zip-file>/],
    [`<pe-file>${signedPe('inner.exe')}${SIGN}</pe-file>`, /does not unpack[^]*signstep package/],
    [`<pe-file>${SIGN}<authenticode-verify/></pe-file>`, /comes after <authenticode-sign>/],
    [inZip('<jar-sign/>', signedPe('a.exe')), /<pe-file> .* comes after <jar-sign>/],
    [inZip(`<pe-file>${SIGN}</pe-file>`), /has no path/],
    [inZip(`<pe-file-set><for-each>${SIGN}</for-each></pe-file-set>`), /has no <include>/],
  ])('is an error: %s', async (body, message) => {
    const archive = String(body.startsWith('<zip-file>'));
    expect(await check(body, { 'a.exe': HELLO }, { archive })).toMatchObject({
      ok: false,
      errors: expect.stringMatching(message),
      good: expect.not.stringContaining('fits'),
    });
  });

  test('is an error for an empty jar-file', async () => {
    const jar = await zipOf({ 'Main.class': 'code' });
    expect((await check('<jar-file></jar-file>', { 'a.jar': jar })).errors).toContain(
      '<jar-sign/>',
    );
  });

  test.each([
    ['<pe-file path="b.exe"/>', /its files would stay unsigned/],
    ['<pe-file path="b.exe"><authenticode-sing/></pe-file>', /<authenticode-sing>[^]*spelling/],
    [signedPe('b.exe', 'max-match="2"'), /max-match on line 2/],
  ])('warns of %s', async (element, message) => {
    const files = { 'a.exe': HELLO, 'b.exe': HELLO };
    expect(await check(inZip(signedPe('a.exe'), element), files)).toMatchObject({
      ok: true,
      warnings: expect.stringMatching(message),
    });
  });
});

test.each([
  [1_900_000, CLEAN],
  [2_050_000, { ok: true, warnings: expect.stringContaining('is 2 MB') }],
  [3_000_000, { ok: false, errors: expect.stringMatching(/a\.xml has 3\.0 MB.* is 2 MB/) }],
])('an XML file of %i bytes is held against the limit', async (size, expected) => {
  const files = { 'a.xml': `<a>${'x'.repeat(size)}</a>` };
  expect(await check('<xml-file><xml-sign/></xml-file>', files)).toMatchObject(expected);
});

describeWith('wixl')('the inside of an MSI', () => {
  let msi;
  beforeAll(() => {
    const source = `<Wix xmlns="http://schemas.microsoft.com/wix/2006/wi">
      <Product Id="*" Name="Widget" Language="1033" Version="1.0.0" Manufacturer="Acme"
          UpgradeCode="7d0b5a3e-52c4-4f0e-9c53-0a6f1b7e2d11">
        <Package InstallerVersion="200" Compressed="yes" Description="Widget" Manufacturer="Acme"/>
        <Media Id="1" Cabinet="files.cab" EmbedCab="yes"/>
        <Directory Id="TARGETDIR" Name="SourceDir">
          <Directory Id="Top" Name="Programs"><Directory Id="App" Name="Widget">
            <Component Id="Main" Guid="1c9f4e72-8b3d-4a65-b0e1-5d2c7f9a3b44">
              <File Id="a" Name="app.exe" Source="app.exe"/>
              <File Id="b" Name="vendor.dll" Source="vendor.dll"/>
            </Component>
          </Directory></Directory>
        </Directory>
        <Feature Id="All" Level="1"><ComponentRef Id="Main"/></Feature>
      </Product></Wix>`;
    const files = { 'a.wxs': source, 'app.exe': HELLO, 'vendor.dll': signed };
    msi = build(files, 'wixl', ['-o', 'built.out', 'a.wxs']);
  });
  const deep = (inner, attributes = '') =>
    check(`<msi-file ${attributes}>${inner}${SIGN}</msi-file>`, { 'a.msi': msi });

  test('fits, and its signatures are counted', async () => {
    expect(await deep(signedPe('Programs/Widget/app.exe'))).toMatchObject({
      ...CLEAN,
      good: expect.stringContaining('fits what would be sent, and makes 2 signatures'),
    });
  });

  test("lacks a file: it is named, with the MSI's tree", async () => {
    const { errors } = await deep(signedPe('Nope.exe'));
    expect(errors).toMatch(/path="Nope\.exe".* matches no file/);
    expect(errors).toContain('a.msi\n  Programs/\n    Widget/\n      app.exe\n      vendor.dll');
    const [, proposal] = errors.split('This one would fit');
    expect(proposal).toContain('<pe-file path="**/app.exe">');
    expect(proposal).not.toContain('vendor.dll');
  });

  test('shows its own tree where it lies in a zip', async () => {
    const body = inZip(`<msi-file path="a.msi">${signedPe('Nope.exe')}</msi-file>`);
    expect((await check(body, { 'a.msi': msi, 'notes.txt': '' })).errors).toMatch(
      /matches no file in a\.msi\.[^]*\na\.msi\n {2}Programs\//,
    );
  });

  test.each([
    signedPe('PFiles/Widget/app.exe'),
    signedPe('Widget/app.exe'),
    `<directory path="PFiles/Widget">${signedPe('app.exe')}</directory>`,
  ])('may have another name for its top folder: %s', async (inner) => {
    expect(await deep(inner)).toMatchObject({
      ...CLEAN,
      unchecked: expect.stringContaining('top folder as Programs'),
    });
  });

  test('has the file in another folder, which only warns', async () => {
    expect(await deep(signedPe('bin/app.exe'))).toMatchObject({
      ok: true,
      warnings: expect.stringContaining('No element names Programs/Widget/app.exe'),
    });
  });

  test('has its subject and author checked', async () => {
    expect(await deep('', 'subject="Widget" author="Acme"')).toMatchObject(CLEAN);
    expect((await deep('', 'author="Other"')).errors).toMatch(/author "Acme".*"Other"/);
  });

  test('is not said to fit if it cannot be opened', async () => {
    const files = { 'a.msi': unsignedMsi(undefined, { isEmbedded: false }) };
    expect(await check(`<msi-file>${signedPe('Nope.exe')}</msi-file>`, files)).toMatchObject({
      errors: '',
      warnings: expect.stringContaining('The inside of a.msi was not checked'),
      unchecked: expect.stringContaining('inside a.msi (its files are outside it'),
    });
  });
});

describeWith('zip')('packages within zips', () => {
  test('are opened as deep as the configuration goes', async () => {
    const nupkg = unsignedNuGet({ 'lib/My%20Widget.dll': HELLO });
    const files = { 'a.zip': await zipOf({ 'in.zip': await zipOf({ 'w.nupkg': nupkg }) }) };
    const naming = (path) =>
      inZip(
        `<zip-file path="in.zip"><nupkg-file path="*.nupkg">${signedPe(path)}</nupkg-file></zip-file>`,
      );
    expect(await check(naming('lib/My Widget.dll'), files)).toMatchObject(CLEAN);
    expect((await check(naming('lib/My%20Widget.dll'), files)).ok).toBe(true);
    expect((await check(naming('lib/Other.dll'), files)).errors).toContain('in in.zip/w.nupkg');
  });
});

describeWith('openssl', 'osslsigncode')('a file with the signature of a real publisher', () => {
  let files;
  beforeAll(() => {
    const { certificate, key } = identity('p256');
    const options = ['-CA', certificate, '-CAkey', key];
    const vendor = makeIdentity('p256', '/CN=Vendor', { options });
    files = { 'a.dll': HELLO, 'vendor.dll': sign('vendor.dll', HELLO, { key: vendor }) };
  });

  test('passes authenticode-verify, without a claim that Windows trusts it', async () => {
    const verify = '<pe-file path="vendor.dll"><authenticode-verify/></pe-file>';
    expect(await check(inZip(signedPe('a.dll'), verify), files)).toMatchObject({
      ...CLEAN,
      unchecked: expect.stringContaining('whether Windows trusts'),
      good: expect.stringContaining('as far as could be checked'),
    });
  });
});

describe('files that are signed already', () => {
  const skipping = () => ({ 'already-signed': 'skip', 'expected-signer': thumbprint });

  test('are not reported as left out, and neither is data', async () => {
    const files = { 'a.exe': HELLO, 'vendor.dll': signed, 'a.xml': '<a/>', 'own.dll': HELLO };
    expect((await check(inZip(signedPe('a.exe')), files, { allow: '' })).errors).toMatch(
      /^Not signed: own\.dll\.\n/,
    );
  });

  test('are named as the cause, once, if skipping them leaves a wildcard empty', async () => {
    const body = inZip(signedPe('a.exe'), signedPe('*.dll', 'max-matches="unbounded"'));
    const files = { 'a.exe': HELLO, 'vendor.dll': signed };
    const { errors, warnings } = await check(body, files, skipping());
    expect(errors.split('\n')).toEqual([
      expect.stringMatching(
        /^already-signed: skip leaves out vendor\.dll, so <pe-file path="\*\.dll">/,
      ),
      expect.stringContaining('min-matches="0"'),
    ]);
    expect(warnings).toBe('');
  });

  test('are not blamed for a file that is missing anyway', async () => {
    const body = inZip(signedPe('b.exe'), signedPe('*.dll'));
    const files = { 'a.exe': HELLO, 'vendor.dll': signed };
    const { errors } = await check(body, files, skipping());
    expect(errors).toMatch(
      /^already-signed: [^\n]*\*\.dll[^]*"b\.exe"> on line 1 .* matches no file/,
    );
  });
});

describe("a policy's rules for builds", () => {
  const ONE = { artifactConfiguration: configuration(`<pe-file>${SIGN}</pe-file>`) };
  const MAIN_ONLY = { ...ONE, originRules: { allowedBranches: ['main'] } };

  test.each([
    ['.github/workflows/release.yml', /OK: The build definition \S+release\.yml is allowed/],
    ['.github/workflows/sign.yml', /::warning::.*release\.yml is not allowed.*sign\.yml/],
  ])('are held against the workflow, where %s is allowed', async (allowed, expected) => {
    const service = await startService(MAIN_ONLY);
    const allow = (policy) => {
      policy.trustedBuildSystemVerification.originPolicyVerification.allowedBuildDefinitions = [
        allowed,
      ];
      return policy;
    };
    service.on('release-signing', editJson(allow));
    const { log } = await runStep(service, { ...service.api, mode: 'check', files: 'app.exe' });
    expect(log).toMatch(expected);
  });

  test.each([
    [
      'lacks the details',
      editJson((policy) => ({ ...policy, trustedBuildSystemVerification: null })),
    ],
    ['can be read only in its project', answer(403)],
  ])('count if the policy %s', async (_, fault) => {
    const service = await startService(MAIN_ONLY);
    service.on('release-signing', fault);
    const { errors } = await checkAt(
      service,
      { 'a.exe': HELLO },
      { 'trusted-build-system-token': '' },
    );
    expect(errors).toContain('requires a trusted build system');
  });
});
