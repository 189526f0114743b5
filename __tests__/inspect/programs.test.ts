// What worked before signing still works, and no container hides a program.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { build, unsignedJar, unsignedMsix, zipped } from '../sandbox/unsigned.js';
import { configuration, inZip, signedPe } from '../support/configurations.js';
import { answer } from '../support/faults.js';
import { folderWith, HELLO } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { signWith } from '../support/results.js';
import { startService } from '../support/service.js';
import { digest, program } from '../support/signed.js';
import { describeIf, describeWith } from '../support/tools.js';
import { readZip, zipOf } from '../support/zips.js';
import { extractSignature, partsOf, sign } from './support/authenticode.js';
import { certify, osslsigncodeTrusts, pki, signedBy } from './support/chains.js';
import { burnBundle, nsisInstaller, tarOf, unsignedCab } from './support/containers.js';
import { signWithCms } from './support/envelopes.js';
import { flipped, run, scratch } from './support/keys.js';
import { signApk, unsignedApk, unsignedCatalog } from './support/packages.js';
import { gate, GREEN, release, VALID, withCertificate } from './support/release.js';

const [A, B] = [program('a'), program('b')];
const detachedCms = (content) => signWithCms(content, ['-binary', '-outform', 'DER']);
const followedBy = (...parts) => Buffer.concat([HELLO, ...parts.map((part) => Buffer.from(part))]);
const wheel = (...args) => spawnSync('/usr/bin/python3', ['-m', 'wheel', ...args]);

/** Both the step and the check stop, and no request is made. */
async function expectUnusable(files, why) {
  const inputs = { files: Object.keys(files).join('\n') };
  const { failure, service } = await signWith(inputs, files);
  expect([failure, service.signings()]).toEqual([expect.stringMatching(why), []]);
  expect(failure).toContain(`unusable: ${inputs.files}`);
  const { result } = await signWith({ ...inputs, mode: 'check' }, files);
  expect([result.ok, result.findings.at(-1).message]).toEqual([false, expect.stringMatching(why)]);
}

describeIf(wheel('version').status === 0)('a wheel', () => {
  const NAME = 'w-1.0-cp312-cp312-win_amd64.whl';
  const plainRow = (name, content) =>
    `${name.includes(',') ? `"${name}"` : name},sha256=${digest(content, 'sha256', 'base64url')},${Buffer.byteLength(content)}`;
  function wheelOf(more = {}, rowOf = plainRow) {
    const files = {
      'w/a,b.pyd': A,
      'w/__init__.py': '',
      'w-1.0.dist-info/WHEEL': 'Wheel-Version: 1.0\n',
    };
    const lines = Object.entries(files).map(([name, content]) => `${rowOf(name, content)}\r\n`);
    return zipped({
      ...files,
      ...more,
      'w-1.0.dist-info/RECORD': `${lines.join('')}w-1.0.dist-info/RECORD,,\r\n`,
    });
  }
  const unpacks = (bytes) => {
    const folder = folderWith({ [NAME]: bytes });
    return wheel('unpack', '-d', folder, `${folder}/${NAME}`).status === 0;
  };
  async function signing(body, files, inputs = {}) {
    const service = await startService({ artifactConfiguration: configuration(body) });
    return {
      ...(await runInputs(service, { ...service.api, files: '*.whl', ...inputs }, { files })),
      service,
    };
  }
  const IN_WHEEL = `<zip-file path="*.whl">${signedPe('**/*.pyd')}</zip-file>`;

  test('gets a true RECORD, and the report and checksums have the digest of what is placed', async () => {
    const run = await signing(inZip(IN_WHEEL), { [NAME]: wheelOf() }, { checksums: 'SUMS' });
    expect(run).toMatchObject(GREEN);
    const returned = (await readZip(run.service.signings()[0].signed))[NAME];
    const placed = run.read(NAME);
    expect([unpacks(returned), unpacks(placed)]).toEqual([false, true]);
    expect(run.result.files).toMatchObject([
      { sha256: digest(placed), size: placed.length, entries: [{ state: 'intact' }] },
    ]);
    expect(String(run.read('SUMS'))).toContain(digest(placed));
  });

  test('is mended whatever the quotes and the algorithm, and with no configuration', async () => {
    const rowOf = (name, content) =>
      `"${name}","sha3_256=${digest(content, 'sha3-256', 'base64url')}","${Buffer.byteLength(content)}"`;
    const sent = wheelOf({}, rowOf);
    const run = await signWith({ files: NAME }, { [NAME]: sent });
    expect(run).toMatchObject(GREEN);
    expect([unpacks(sent), unpacks(run.read(NAME))]).toEqual([true, true]);
  });

  test('fails the gate where another tool has left its RECORD false', async () => {
    const [whole, edited] = [wheelOf(), wheelOf({ 'w/a,b.pyd': B })];
    expect([unpacks(whole), unpacks(edited)]).toEqual([true, false]);
    expect(await gate({ [NAME]: whole }, { allow: 'unsigned' })).toMatchObject(VALID);
    expect((await gate({ [NAME]: edited }, { allow: 'unsigned' })).failures[0]).toContain(
      'RECORD is false for w/a,b.pyd',
    );
  });

  test('is mended inside another zip too', async () => {
    const files = { 'all.zip': await zipOf({ [NAME]: wheelOf() }) };
    const { read } = await signing(inZip(IN_WHEEL), files, { files: 'all.zip' });
    expect(unpacks((await readZip(read('all.zip')))[NAME])).toBe(true);
  });

  test('fails where its RECORD is signed', async () => {
    const files = { [NAME]: wheelOf({ 'w-1.0.dist-info/RECORD.jws': '{}' }) };
    expect((await signing(inZip(IN_WHEEL), files)).failure).toMatch(
      /RECORD false[^]*unusable: w-\[0-9]/,
    );
  });
});

describeWith(
  'zip',
  'unzip',
  'openssl',
  'osslsigncode',
)('a zip that comes back without Unix attributes', () => {
  const script =
    'printf "#!/bin/sh\\necho ran" >bin/run; chmod 755 bin/run; ln -s bin/run link; mkdir empty; zip -qry built.out bin link empty';
  const sent = () => build({ 'bin/a.exe': A }, 'sh', ['-c', script]);
  function returned() {
    const files = { 'bin/a.exe': signedBy(A), 'bin/run': '#!/bin/sh\necho ran', link: 'bin/run' };
    const bytes = build(files, 'sh', ['-c', 'mkdir empty; zip -qrX built.out bin link empty']);
    for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;)
      bytes.fill(0, at + 5, at + 6).fill(0, at + 38, at + 42);
    return bytes;
  }
  function runLink(zip) {
    const folder = folderWith({ 'a.zip': zip });
    run('unzip', '-q', `${folder}/a.zip`, '-d', folder);
    expect(fs.statSync(`${folder}/empty`).isDirectory()).toBe(true);
    return String(spawnSync(`${folder}/link`).stdout);
  }

  test('gets its modes and links back', async () => {
    const zip = returned();
    const inputs = { files: 'a.zip', 'trusted-roots': pki().roots };
    const signing = await signWith(inputs, { 'a.zip': sent() }, answer(200, zip));
    expect(signing).toMatchObject(GREEN);
    expect([runLink(zip), runLink(signing.read('a.zip'))]).toEqual(['null', 'ran\n']);
    expect(osslsigncodeTrusts((await readZip(signing.read('a.zip')))['bin/a.exe'])).toBe(true);
  });

  test('keeps a name that is UTF-8 without the flag, in the sandbox too', async () => {
    const signing = await signWith({ files: 'a.zip' }, { 'a.zip': zipped({ 'Résumé.exe': A }) });
    expect(signing).toMatchObject(GREEN);
    expect(signing.result.files[0].entries).toMatchObject([
      { name: 'Résumé.exe', state: 'intact' },
    ]);
  });

  test('fails instead if a detached signature covers it', async () => {
    const zip = returned();
    const { failure } = await release(
      { 'a.zip': sent() },
      { 'a.zip': zip, 'a.zip.p7s': detachedCms(zip) },
    );
    expect(failure).toMatch(/bin\/run, link[^]*unusable: a\.zip/);
  });
});

describeWith(
  'jar',
  'java',
  'osslsigncode',
)('a launcher with a JAR appended', () => {
  test('is refused, since Java no longer finds the JAR once it is signed', async () => {
    const launcher = followedBy(unsignedJar());
    const complaintOf = (bytes) =>
      String(spawnSync('java', ['-jar', scratch('a.exe', bytes)]).stderr);
    expect(complaintOf(launcher)).toMatch(/main class/);
    expect(complaintOf(sign('a.exe', launcher))).toMatch(/corrupt jarfile/);
    await expectUnusable({ 'a.exe': launcher }, /appended JAR/);
    expect((await gate({ 'a.exe': signedBy(launcher) })).failures[0]).toMatch(/appended JAR/);
  });
});

describeWith(
  'makensis',
  '7zz',
  'gcab',
  'osslsigncode',
)('an installer that would not run', () => {
  const UNINSTALLER = [
    'Section',
    'WriteUninstaller $INSTDIR\\u.exe',
    'SectionEnd',
    'Section Uninstall',
    'SectionEnd',
  ];
  let nsis;
  const installer = () => (nsis ??= nsisInstaller({ 'a.txt': 'text' }, { lines: UNINSTALLER }));

  test.each([
    ['lost its end', () => installer().subarray(0, -10), /NSIS installer that is cut short/],
    ['lost half', () => installer().subarray(0, 20_000), /cut short/],
    ['was edited', () => flipped(installer(), 0x2000), /fails its own CRC/],
    ['has an unsigned engine', () => burnBundle({ 'a.txt': 'text' }), /engine is not signed/],
  ])('is refused before the request if it %s', async (_, make, why) => {
    await expectUnusable({ 'a.exe': make() }, why);
  });

  test('is not one that is whole, whose CRC is off, or that is signed after its build', async () => {
    const unchecked = flipped(
      nsisInstaller({ 'a.txt': 'text' }, { lines: ['CRCCheck off'] }),
      0x2000,
    );
    for (const bytes of [
      installer(),
      unchecked,
      burnBundle({ 'a.txt': 'text' }, { signsEngine: true }),
    ]) {
      const signing = await signWith(
        { files: 'a.exe', allow: 'unsigned: a.exe/**' },
        { 'a.exe': bytes },
      );
      expect(signing).toMatchObject(GREEN);
    }
  });
});

describeWith(
  'tar',
  'xz',
  'gcab',
  '7zz',
  'zip',
  'osslsigncode',
)('an unsigned program is named', () => {
  const INSIDE = { 'bin/b.exe': B, 'README.md': 'text' };

  test.each([
    ['a.tar', () => tarOf(INSIDE)],
    ['a.tar.gz', () => tarOf(INSIDE, '-z')],
    ['v7.tar', () => tarOf(INSIDE, '--format=v7')],
    ['a.tar.lzma', () => tarOf(INSIDE, '--lzma')],
    ['a.txz', () => tarOf(INSIDE, '-J')],
  ])('in %s, with the advice to sign before packing', async (name, make) => {
    const { failures } = await gate({ 'a.exe': signedBy(A), [name]: make() });
    expect(failures[0]).toMatch(new RegExp(`Not signed: ${name}/bin/b.exe[^]*before packing`));
    const signing = await release({ 'a.exe': A, [name]: make() }, { 'a.exe': signedBy(A) });
    expect([signing.failure, signing.warnings]).toEqual([
      '',
      [expect.stringContaining('before packing')],
    ]);
  });

  test.each([
    ['b.exe.gz/b.exe', () => gzipSync(B)],
    ['a.pyz/bin/b.exe', () => Buffer.concat([Buffer.from('#!/usr/bin/python3\n'), zipped(INSIDE)])],
    ['cab.exe/b.exe', () => signedBy(followedBy(unsignedCab({ 'b.exe': B })))],
    ['sfx.exe/bin/b.exe', () => signedBy(followedBy(zipped(INSIDE)))],
    [
      'adjusted.exe/bin/b.exe',
      () =>
        signedBy(build({ 'built.out': followedBy(zipped(INSIDE)) }, 'zip', ['-qA', 'built.out'])),
    ],
  ])('as %s', async (path, make) => {
    const { failures } = await gate({ 'a.exe': signedBy(A), [path.split('/')[0]]: make() });
    expect(failures[0]).toContain(`Not signed: ${path}.`);
  });

  test('but not where a file has none, and works', async () => {
    const files = {
      'linux.tar.gz': tarOf({ 'bin/app': '\x7fELF', 'lib/addon.node': '\x7fELF' }, '-z'),
      'mac.tar': tarOf({ '._a.ps1': Buffer.from('0005160700020000', 'hex') }),
      'run.sh': '#!/bin/sh\n',
      'go.exe': signedBy(followedBy(Buffer.alloc(9000, 'runtime.main\0.debug_info\0'))),
      'pip.exe': signedBy(followedBy('#!python.exe\r\n', zipped({ '__main__.py': 'pass' }))),
      'unpacked/.signature.p7s': signWithCms('Version:1\n', [
        '-binary',
        '-nodetach',
        '-outform',
        'DER',
      ]),
    };
    expect(await gate(files)).toMatchObject(VALID);
  });

  test('or else the payload is unchecked', async () => {
    function pyInstaller(...names) {
      const list = Buffer.from(names.map((name) => `${'\0'.repeat(17)}b${name}\0`).join(''));
      const cookie = Buffer.alloc(88);
      cookie.write('4d45490c0b0a0b0e', 'hex');
      cookie.writeUInt32BE(list.length, 16);
      return signedBy(followedBy('packed data', list, cookie));
    }
    const warningsOf = async (files) => (await gate({ 'a.exe': signedBy(A), ...files })).warnings;
    expect(await warningsOf({ 'one.exe': pyInstaller('main', 'python312.dll') })).toEqual([
      expect.stringContaining('PyInstaller'),
    ]);
    expect(await warningsOf({ 'folder.exe': pyInstaller('main', 'PYZ.pyz') })).toEqual([]);
    const sparse = build({ 'b.exe': B }, 'sh', [
      '-c',
      'truncate -s 1M b.exe; tar -Scf built.out b.exe',
    ]);
    expect(await warningsOf({ 'a.tar': sparse, 'a.iso': 'image' })).toEqual([
      expect.stringMatching(/^(?=[^]*sparse)[^]*disk image/),
    ]);
  });
});

describeWith(
  'zip',
  'openssl',
  'osslsigncode',
  'makensis',
  '7zz',
)('the publisher that a file names', () => {
  const msix = (publisher) => unsignedMsix({ 'a.txt': 'text' }, { publisher });
  const appInstaller = (publisher) =>
    `<AppInstaller xmlns="http://schemas.microsoft.com/appx/appinstaller/2018"><MainPackage Name="Widget" Publisher="${publisher}"/></AppInstaller>`;
  const asAcme = () => withCertificate(pki().acme);
  const BOTH = /"(CN=)?Other".*"CN=Acme"/;

  test('must be the signer of an MSIX, before the request and after it', async () => {
    const sent = { 'a.msix': msix('CN=Other') };
    const signed = { 'a.msix': signedBy(sent['a.msix'], { name: 'a.msix' }) };
    expect(await release(sent, signed, { files: '*.msix' }, asAcme())).toMatchObject({
      failure: expect.stringMatching(BOTH),
      requests: 0,
    });
    expect((await release(sent, signed)).failure).toMatch(BOTH);
    expect((await gate(signed)).failures[0]).toMatch(BOTH);
  });

  test.each([
    ['CN=Acme', /^$/],
    ['CN=Other', BOTH],
  ])('in an .appinstaller beside it is held against it: %s', async (publisher, failure) => {
    const sent = { 'a.msix': msix('CN=Acme') };
    const signed = { 'a.msix': signedBy(sent['a.msix'], { name: 'a.msix' }) };
    const beside = { 'a.appinstaller': appInstaller(publisher) };
    expect((await release(sent, signed, { files: '*.msix' }, asAcme(), beside)).failure).toMatch(
      failure,
    );
    expect((await gate({ ...signed, ...beside })).failures.join()).toMatch(failure);
  });

  test.each([
    ['publisherName: Acme', /^$/],
    ['publisherName:\n  - Old Name\n  - CN=Acme', /^$/],
    ['provider: github', /^$/],
    ['publisherName: [Other]', BOTH],
    ['publisherName: ACME', /"ACME".*"CN=Acme"/],
  ])('for electron-updater is held against the installer: %s', async (yml, failure) => {
    const setup = nsisInstaller({ 'resources/app-update.yml': yml });
    expect((await release({ 'a.exe': setup }, { 'a.exe': signedBy(setup) })).failure).toMatch(
      failure,
    );
    const loose = { 'win-unpacked/resources/app-update.yml': yml };
    expect(
      (await release({ 'a.exe': A }, { 'a.exe': signedBy(A) }, { files: '*.exe' }, asAcme(), loose))
        .failure,
    ).toMatch(failure);
  });

  test("is not held against us in a vendor's app", async () => {
    const vendors = {
      'third/b.exe': signedBy(B, { signer: pki().vendor }),
      'third/resources/app-update.yml': 'publisherName: Vendor',
    };
    const changes = { 'a.exe': signedBy(A) };
    expect(await release({ 'a.exe': A, ...vendors }, changes)).toMatchObject(GREEN);
    expect(
      await release({ 'a.exe': A }, changes, { files: '*.exe' }, undefined, vendors),
    ).toMatchObject(GREEN);
  });

  test('need not be that of a test certificate', async () => {
    const sent = { 'a.exe': A, 'resources/app-update.yml': 'publisherName: Acme' };
    const signed = { 'a.exe': signedBy(A, { signer: certify('Test') }) };
    expect(await release(sent, signed, { 'signing-policy-slug': 'test-signing' })).toMatchObject(
      GREEN,
    );
  });
});

describeWith('openssl', 'osslsigncode')("a driver's catalog", () => {
  const INF = Buffer.from(
    '\ufeff[Version]\r\nCatalogFile = a.cat ; made by inf2cat\r\n[SourceDisksFiles]\r\nA.sys = 1,,\r\n',
    'utf16le',
  );
  const catalogOf = (sys) =>
    unsignedCatalog(partsOf(extractSignature('a.sys', sign('a.sys', sys))).digest);

  test('must cover the programs that the .inf lists, which then need no signature', async () => {
    const driver = (sys) => ({
      'a.inf': INF,
      'a.sys': sys,
      'a.cat': signedBy(catalogOf(A), { name: 'a.cat' }),
    });
    expect(await gate(driver(A))).toMatchObject(VALID);
    expect((await gate(driver(signedBy(B)))).failures[0]).toMatch(
      /a\.cat[^]*not cover a\.sys, which a\.inf lists/,
    );
    const sent = { 'a.sys': B, 'a.cat': catalogOf(A) };
    expect(
      await release(sent, {}, { files: '*.{sys,cat}' }, undefined, { 'a.inf': INF }),
    ).toMatchObject({
      failure: expect.stringContaining('unusable: a.cat'),
      requests: 0,
    });
  });

  test('must have the digest of an .inf that it names', async () => {
    const entry = Buffer.concat([
      Buffer.from('a.inf', 'utf16le'),
      createHash('sha1').update(INF).digest(),
    ]);
    const catalog = { 'a.cat': signedBy(unsignedCatalog(entry), { name: 'a.cat' }) };
    expect(await gate({ ...catalog, 'a.inf': INF })).toMatchObject(VALID);
    const edited = Buffer.concat([INF, Buffer.from('; more', 'utf16le')]);
    expect((await gate({ ...catalog, 'a.inf': edited })).failures[0]).toContain(
      'a.inf has changed',
    );
  });
});

describeWith('apksigner', 'zip')('the .idsig of an APK', () => {
  test('may be added, and may take the place of an older one', async () => {
    const apk = unsignedApk();
    const changes = {
      'a.apk': signApk(apk, { schemes: [2] }),
      'a.apk.idsig': createHash('sha512').update('new').digest(),
    };
    const signing = await release({ 'a.apk': apk }, changes, { files: '*.apk' }, undefined, {
      'a.apk.idsig': 'old',
    });
    expect(signing).toMatchObject(GREEN);
    expect(signing.read('a.apk.idsig')).toEqual(changes['a.apk.idsig']);
    expect(signing.result.files[0].trusted).toBeNull();
  });
});
