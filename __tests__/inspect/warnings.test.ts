import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { shell } from '../support/cli.js';
import { exchange, signWith, verifyAll } from '../support/results.js';
import { startService } from '../support/service.js';
import { digest, program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { sign } from './support/authenticode.js';
import { burnBundle, nsisInstaller, sevenZip, signMsi, unsignedMsi } from './support/containers.js';
import { signBare, signWithCms } from './support/envelopes.js';
import { flipped, identity, makeIdentity, run, scratch } from './support/keys.js';
import { unsignedJar, unsignedNuGet } from './support/packages.js';

const detachedCms = (content, kind?) => signWithCms(content, ['-binary', '-outform', 'DER'], kind);
const [A, B] = [program('a'), program('b')];
const exe = (content, options?) => sign('a.exe', content, options);

/** A certificate from a test authority, valid for `days`. A negative number makes an expired one. */
function issued(days) {
  const { key, certificate: own } = makeIdentity('rsa', '/CN=Acme');
  const authority = identity('p256');
  const certificate = scratch('issued.pem');
  run(
    'openssl',
    'x509',
    '-in',
    own,
    '-CA',
    authority.certificate,
    '-CAkey',
    authority.key,
    '-days',
    String(days),
    '-out',
    certificate,
  );
  return { key, certificate };
}

describeWith(
  'osslsigncode',
  'wixl',
  'makensis',
  '7zz',
  'gcab',
)('an intact signature that will fail for users', () => {
  test.each([
    ['<authenticode-sign/>', 0],
    ['', 1],
  ])('in the sandbox, blames no configuration for the inside of an MSI: %s', async (own, code) => {
    const inner = '<pe-file path="**/app.exe"><authenticode-sign/></pe-file>';
    const { run } = shell(await startService(), {
      'a.msi': unsignedMsi({ 'app.exe': A }),
      'a.xml': `<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1">
        <msi-file>${inner}${own}</msi-file></artifact-configuration>`,
    });
    const ended = await run(
      'sign',
      'a.msi',
      '--via=sandbox',
      '--artifact-configuration-file=a.xml',
    );
    expect(ended).toMatchObject({
      code,
      stderr: expect.stringContaining('The sandbox cannot sign'),
    });
    expect(ended.stderr).not.toMatch(/(name it in|Check) the artifact configuration/);
  });

  test.each([
    ['an MSI', 'a.msi', () => unsignedMsi({ 'app.exe': A }), signMsi],
    ['an NSIS installer', 'a.exe', () => nsisInstaller({ 'app.exe': A }), exe],
    [
      'an NSIS installer around a 7z archive',
      'a.exe',
      () => nsisInstaller({ 'app.7z': sevenZip({ 'app.exe': A }) }),
      exe,
    ],
  ])('%s holds an unsigned program', async (_, name, build, signIt) => {
    const sent = { [name]: build() };
    const signed = { [name]: signIt(sent[name]) };
    const naming = expect.stringMatching(/Not signed: a\.\w+\/.*app\.exe/);
    expect(await exchange(sent, signed)).toMatchObject({ failure: '', warnings: [naming] });
    expect(await verifyAll(signed)).toMatchObject({ valid: true, warnings: [naming] });
    expect(await verifyAll(signed, { failOn: 'unsigned' })).toMatchObject({
      valid: false,
      failures: [naming],
    });
    expect((await exchange(sent, signed, { 'fail-on': 'stale, unsigned' })).failure).toMatch(
      /app\.exe[^]*without signing again.*signing-request-id/,
    );
  });

  test('an installer cannot be opened', async () => {
    const { valid, warnings } = await verifyAll({
      'a.msi': signMsi(unsignedMsi({ 'app.exe': A }, { isEmbedded: false })),
    });
    expect([valid, warnings]).toEqual([
      true,
      [expect.stringContaining('The inside of a.msi was not checked')],
    ]);
  });

  test('a Burn bundle’s engine is unsigned', async () => {
    const warningsOf = async (signsEngine) =>
      (await verifyAll({ 'a.exe': exe(burnBundle({ 'a.txt': 'text' }, { signsEngine })) }))
        .warnings;
    expect(await warningsOf(false)).toEqual([expect.stringContaining('will fail to install')]);
    expect(await warningsOf(true)).toEqual([]);
  });

  test('a script has non-ASCII text and no byte order mark', async () => {
    const warningsOf = async (text) =>
      (await verifyAll({ 'a.ps1': sign('a.ps1', Buffer.from(text)) })).warnings;
    expect(await warningsOf("'Größe'\r\n")).toEqual([expect.stringContaining('another code page')]);
    expect(await warningsOf("\ufeff'Größe'\r\n")).toEqual([]);
  });

  test('signatures lack a timestamp, which is one warning for all of them', async () => {
    const key = issued(30);
    const { warnings } = await verifyAll({ 'a.exe': exe(A, { key }), 'b.exe': exe(B, { key }) });
    expect(warnings).toEqual([expect.stringContaining('a.exe, b.exe has no timestamp')]);
  });

  test('a certificate has expired without a timestamp, and already-signed does not skip it', async () => {
    const files = { 'a.exe': exe(A, { key: issued(-1) }) };
    expect((await verifyAll(files)).warnings).toEqual([expect.stringContaining('has expired')]);
    const { service, warnings } = await signWith(
      { files: 'a.exe', 'already-signed': 'skip' },
      files,
    );
    expect([service.signings().length, warnings]).toEqual([1, []]);
  });

  test.each(['no-timestamp', 'self-signed'])(
    'a test certificate is %s only when fail-on names that',
    async (failOn) => {
      const files = { 'a.exe': exe(A) };
      expect(await verifyAll(files)).toMatchObject({ valid: true, warnings: [] });
      expect((await verifyAll(files, { failOn })).failures).toEqual([
        expect.stringContaining(`failOn: ${failOn}`),
      ]);
    },
  );

  test('a developer’s signature comes back unchanged beside a new one', async () => {
    const developers = exe(B, { key: 'p256' });
    const { failure, warnings } = await exchange(
      { 'a.exe': A, 'b.exe': developers },
      { 'a.exe': exe(A), 'b.exe': developers },
      { 'expected-signer': 'Test rsa' },
    );
    expect([failure, warnings]).toEqual([
      '',
      [expect.stringMatching(/Signed by Test p256 .*: b\.exe/)],
    ]);
  });

  test('an MSI has only a detached signature', async () => {
    const msi = unsignedMsi({ 'a.txt': 'text' });
    const { valid, files, warnings } = await verifyAll({
      'W.msi': msi,
      'W.msi.p7s': detachedCms(msi),
    });
    expect([valid, files[0].reason, warnings]).toEqual([
      true,
      expect.stringContaining('Windows sees no signature'),
      [expect.stringContaining('Windows sees no signature on W.msi')],
    ]);
  });

  test('several requests share one warning of each kind, and name their signer once', async () => {
    const files = { 'a.msi': unsignedMsi({ 'a.exe': A }), 'b.msi': unsignedMsi({ 'b.exe': B }) };
    const { warnings, log } = await signWith({ files: '*', archive: 'false' }, files);
    expect(warnings).toEqual([expect.stringMatching(/a\.exe.*b\.exe/)]);
    expect(log.match(/signed by signstep sandbox/g)).toHaveLength(1);
  });
});

describeWith('osslsigncode', 'zip')('verifying a release folder', () => {
  test('fails on a changed DLL in a package in a zip', async () => {
    const nupkg = unsignedNuGet({ 'lib/a.dll': flipped(exe(B), 1024) });
    const { failures } = await verifyAll({
      'all.zip': await zipOf({ 'a.exe': exe(A), 'a.nupkg': nupkg }),
    });
    expect(failures).toEqual([
      expect.stringContaining('all.zip/a.nupkg/lib/a.dll fails verification'),
    ]);
  });

  test.each([
    [5, /b\.exe is not signed/],
    [12, /was not checked: it lies in 8 other containers/],
  ])('does not pass over an unsigned program %i zips deep', async (depth, message) => {
    let zip = await zipOf({ 'b.exe': B });
    for (let level = 1; level < depth; level++)
      zip = await zipOf({ 'a.exe': exe(A), 'in.zip': zip });
    const { failures, warnings } = await verifyAll({ 'all.zip': zip });
    expect([...failures, ...warnings].join()).toMatch(message);
  });

  test('accepts a zip that jar made, and only warns of an unsigned JAR in it', async () => {
    const zip = unsignedJar({
      'a.exe': exe(A),
      'lib.jar': unsignedJar(),
      'a.xml': '<a/>',
      'a.json': '{}',
    });
    expect(await verifyAll({ 'all.zip': zip })).toMatchObject({
      valid: true,
      warnings: [expect.stringMatching(/^Not signed: all\.zip\/lib\.jar\./)],
    });
  });

  test('passes over files that cannot hold a signature only when told to, and never over all', async () => {
    const others = {
      'README.md': 'text',
      'a.xml': '<a/>',
      'a.js': '1',
      'docs.zip': await zipOf({ 'a.txt': 'text' }),
    };
    const ignoring = { ignoreUnsignable: true };
    expect((await verifyAll({ 'a.exe': exe(A), ...others })).failures).toHaveLength(4);
    expect(await verifyAll({ 'a.exe': exe(A), ...others }, ignoring)).toMatchObject({
      valid: true,
      warnings: [],
    });
    expect((await verifyAll(others, ignoring)).failures).toEqual([
      expect.stringContaining('No file was checked'),
    ]);
    expect(
      (await verifyAll({ 'a.exe': exe(A), 'a.jar': unsignedJar() }, ignoring)).failures,
    ).toEqual(['a.jar is not signed.']);
  });

  test.each([
    ['Setup.exe', '', 'Setup.exe has the name of a Windows program or library, but is empty'],
    ['Setup.msi', 'Not Found', 'Setup.msi has the name of an MSI package'],
    ['A.nupkg', '<html></html>', 'A.nupkg has the name of a NuGet package'],
    ['a.vbs', 'WScript.Echo 1', 'a.vbs is not signed.'],
    ['addon.node', '\x7fELF', undefined],
  ])('with ignore-unsignable, judges %s rightly', async (name, content, failure) => {
    const files = { 'a.exe': exe(A), [name]: content };
    expect((await verifyAll(files, { ignoreUnsignable: true })).failures).toEqual(
      failure ? [expect.stringContaining(failure)] : [],
    );
  });

  test('warns of an unsigned Windows script in a zip, but not of JavaScript', async () => {
    const zip = await zipOf({ 'a.exe': exe(A), 'a.wsf': '<job/>', 'a.js': '1' });
    expect(await verifyAll({ 'all.zip': zip })).toMatchObject({
      valid: true,
      warnings: [expect.stringMatching(/^Not signed: all\.zip\/a\.wsf\./)],
    });
  });

  test.each([
    ['f', 'f.p7s'],
    ['f.p7s', 'f'],
  ])('of %s alone names %s as the file to add', async (files, other) => {
    const { failures } = await verifyAll({ f: 'text', 'f.p7s': detachedCms('text') }, { files });
    expect(failures).toEqual([expect.stringContaining(`add ${other} to the files`)]);
  });

  test.each([
    ['rsa', 'text', true],
    ['p256', 'text', true],
    ['rsa', 'other', false],
  ])('checks a raw %s signature of "%s" with public-key', async (kind, signed, valid) => {
    const files = { f: 'text', 'f.sig': signBare(signed, kind) };
    expect((await verifyAll(files, { publicKey: identity(kind).certificate })).valid).toBe(valid);
    expect((await verifyAll(files)).failures.join()).toContain('publicKey');
  });

  test('reports a checksum file that describes the unsigned form', async () => {
    const files = { 'a.exe': exe(A), SHA256SUMS: `${digest(A)}  a.exe\n` };
    const stale = [expect.stringContaining('SHA256SUMS is stale')];
    expect(await verifyAll(files, { ignoreUnsignable: true })).toMatchObject({
      valid: true,
      warnings: stale,
    });
    expect(await verifyAll(files, { ignoreUnsignable: true, failOn: 'stale' })).toMatchObject({
      valid: false,
      failures: stale,
    });
  });

  test('checks what signstep hash wrote', async () => {
    const service = await startService();
    const { run, cwd } = shell(service, {
      'a.tar': 'text',
      'key.pem': service.sandbox.certificatePem,
    });
    await run('hash', 'a.tar');
    const verify = () => run('verify', 'a.tar', 'a.tar.sig', '--public-key', 'key.pem');
    expect((await verify()).code).toBe(0);
    fs.writeFileSync(`${cwd}/a.tar`, 'other');
    expect((await verify()).code).toBe(1);
  });
});
