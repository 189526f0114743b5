import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { verify } from '../../src/library/index.js';
import { createDetachedSignature } from '../../src/sandbox/signer/cms.js';
import { createKey } from '../../src/sandbox/signer/key.js';
import { shell } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { exchange, signWith } from '../support/results.js';
import { startService } from '../support/service.js';
import { program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { sign } from './support/authenticode.js';
import { nsisInstaller, sevenZip, signMsi, unsignedMsi } from './support/containers.js';
import { signBare, signWithCms } from './support/envelopes.js';
import { flipped, identity } from './support/keys.js';
import { pki, signedBy } from './support/chains.js';
import { gate } from './support/release.js';
import { unsignedJar, unsignedNuGet } from './support/packages.js';

const detachedCms = (content, kind?) => signWithCms(content, ['-binary', '-outform', 'DER'], kind);
const [A, B] = [program('a'), program('b')];
const exe = (content, options?) => sign('a.exe', content, options);

/** The test certificate that signs here is the user's own. */
const verifyAll = (files, options = {}) =>
  gate(files, { trustedRoots: identity('rsa').certificate, ...options });

describeWith(
  'osslsigncode',
  'wixl',
  'makensis',
  '7zz',
  'gcab',
)('an intact signature that will fail for users', () => {
  test.each([
    ['<authenticode-sign/>', 0],
    ['<authenticode-sign/>', 1, '--fail-on=unsigned'],
  ])(
    'in the sandbox, blames no configuration for the inside of an MSI: %s %i',
    async (own, code, ...flags) => {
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
        ...flags,
      );
      expect(ended).toMatchObject({
        code,
        stderr: expect.stringContaining('The sandbox cannot sign'),
      });
      expect(ended.stderr).not.toMatch(/(name it in|Check) the artifact configuration/);
    },
  );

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
    expect((await verifyAll(signed)).failures[0]).toEqual(naming);
    expect((await exchange(sent, signed, { 'fail-on': 'stale, unsigned' })).failure).toMatch(
      /(before any request[^]*app\.exe|app\.exe[^]*without signing again)/,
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

  test('signatures lack a timestamp, which is said once for all of them', async () => {
    const files = { 'a.exe': signedBy(A, { time: null }), 'b.exe': signedBy(B, { time: null }) };
    const { failures } = await verifyAll(files, { trustedRoots: pki().roots });
    expect(failures[0]).toContain('a.exe, b.exe has no timestamp');
  });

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
    const { valid, files, failures } = await verifyAll({
      'W.msi': msi,
      'W.msi.p7s': detachedCms(msi),
    });
    expect([valid, files[0].reason, failures[0]]).toEqual([
      false,
      expect.stringContaining('Windows sees no signature'),
      expect.stringMatching(/W\.msi[^]*Windows ignores a detached signature/),
    ]);
  });

  test('several requests share one warning of each kind, and name their signer once', async () => {
    const files = { 'a.msi': unsignedMsi({ 'a.exe': A }), 'b.msi': unsignedMsi({ 'b.exe': B }) };
    const { warnings, log } = await signWith({ files: '*', archive: 'false' }, files);
    expect(warnings).toEqual([expect.stringMatching(/a\.exe.*b\.exe/)]);
    expect(log.match(/Signed by signstep sandbox/g)).toHaveLength(1);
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
    [5, /Not signed: .*b\.exe/],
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

  test('passes over files that cannot hold a signature unless they are asked for, and never over all', async () => {
    const others = {
      'README.md': 'text',
      'a.xml': '<a/>',
      'a.js': '1',
      'docs.zip': await zipOf({ 'a.txt': 'text' }),
    };
    const ignoring = { ignoreUnsignable: true };
    const all = { 'a.exe': exe(A), ...others };
    expect(await verifyAll(all)).toMatchObject({ valid: true, warnings: [] });
    for (const strict of [{ ignoreUnsignable: false }, { files: Object.keys(all) }]) {
      expect((await verifyAll(all, strict)).failures[0]).toMatch(
        /README\.md, a\.\w+, a\.\w+, docs\.zip/,
      );
    }
    expect((await verifyAll(all, { files: ['a.exe', '*.md'], ...ignoring })).valid).toBe(true);
    expect(await verifyAll({ 'a.exe': exe(A), ...others }, ignoring)).toMatchObject({
      valid: true,
      warnings: [],
    });
    expect((await verifyAll(others, ignoring)).failures).toEqual([
      expect.stringContaining('No file was checked'),
    ]);
    expect(
      (await verifyAll({ 'a.exe': exe(A), 'a.jar': unsignedJar() }, ignoring)).failures[0],
    ).toContain('Not signed: a.jar.');
  });

  test('misses the detached signature of a file whose like has one', async () => {
    const files = {
      'a.tgz': 'a',
      'a.tgz.p7s': detachedCms('a'),
      'b.tgz': 'b',
      'README.md': 'text',
    };
    expect((await verifyAll(files)).failures[0]).toMatch(/is in b\.tgz\./);
  });

  test.each([
    ['Setup.exe', '', 'has the name of a Windows program or library, but is empty'],
    ['Setup.msi', 'Not Found', 'has the name of an MSI package'],
    ['A.nupkg', '<html></html>', 'has the name of a NuGet package'],
    ['a.vbs', 'WScript.Echo 1', 'Not signed: a.vbs.'],
    ['addon.node', '\x7fELF', undefined],
  ])('with ignore-unsignable, judges %s rightly', async (name, content, failure) => {
    const files = { 'a.exe': exe(A), [name]: content };
    expect((await verifyAll(files, { ignoreUnsignable: true })).failures.slice(0, 1)).toEqual(
      failure ? [expect.stringContaining(failure)] : [],
    );
  });

  test.each([
    ['f', 'f.p7s'],
    ['f.p7s', 'f'],
  ])('of %s alone names %s as the file to add', async (files, other) => {
    const { failures } = await verifyAll({ f: 'text', 'f.p7s': detachedCms('text') }, { files });
    expect(failures[0]).toContain(`add ${other} to the files`);
  });

  test.each([
    ['rsa', 'text', true],
    ['p256', 'text', true],
    ['rsa', 'other', false],
  ])('checks a raw %s signature of "%s" with public-key', async (kind, signed, valid) => {
    const files = { f: 'text', 'f.sig': signBare(signed, kind) };
    expect((await verifyAll(files, { publicKey: identity(kind).certificate })).valid).toBe(valid);
    expect(await verifyAll(files)).toMatchObject({
      valid: false,
      warnings: [expect.stringContaining('publicKey')],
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

test.each(['installer', 'archive', 'damaged', 'data'])(
  'a signature beside a file named %s gets the advice to select that file',
  async (name) => {
    const signature = createDetachedSignature(await createKey('Rsa'), Buffer.from('text'));
    const cwd = folderWith({ [name]: 'text', [`${name}.p7s`]: await signature });
    const { failures } = await verify({ files: `${name}.p7s`, cwd });
    expect(failures[0]).toContain(`detached signature, add ${name} to the files.`);
  },
);
