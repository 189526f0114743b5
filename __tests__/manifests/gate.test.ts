// The gate judges manifests and publishers' names as strictly as a signing does.
import { expect, test } from '@jest/globals';
import { signedBy } from '../inspect/support/chains.js';
import { makeIdentity } from '../inspect/support/keys.js';
import { LINKER, versionedProgram } from '../inspect/support/payloads.js';
import { gate, VALID } from '../inspect/support/release.js';
import { unsignedMsix } from '../sandbox/unsigned.js';
import { HELLO } from '../support/folders.js';
import { digest, program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { sign } from './support/signing.js';

const scoop = (hex, url) =>
  JSON.stringify({ version: '1.0', architecture: { '64bit': { url, hash: hex } } });
const winget = (hex, url) =>
  `PackageVersion: 1.0\nInstallers:\n- Architecture: x64\n  InstallerUrl: ${url}\n  InstallerSha256: ${hex.toUpperCase()}\n`;
const URL = 'https://example.com/download/v1.2.0/a.exe';
const PATH = 'D:\\a\\widget\\dist\\a.exe';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

describeWith(LINKER, 'osslsigncode')('a manifest at the gate', () => {
  let signed;
  const app = () => (signed ??= signedBy(versionedProgram({ ProductVersion: '1.2.0.7' })));

  test.each([
    ['scoop.json', (hex) => scoop(hex, URL)],
    ['renamed.json', (hex) => scoop(`sha256:${hex}`, `${URL}#/dl.7z`)],
    ['lists.json', (hex) => scoop([digest('b'), hex], ['https://example.com/b.zip', URL])],
    ['german.txt', (hex) => `SHA256-Hash von a.exe: \r\n${hex}\r\n`],
    ['a.exe.sha256', (hex) => `Algorithm Hash Path\r\nSHA256    ${hex}    D:\\a\\widget\\di…\r\n`],
    ['Acme.Widget.installer.yaml', (hex) => winget(hex, URL)],
    ['SHA256SUMS', (hex) => `${hex}  dist/a.exe\n`],
    ['absolute.sha256', (hex) => `${hex} */home/runner/work/out/a.exe\n`],
    [
      'certutil.txt',
      (hex) =>
        `SHA256 hash of a.exe:\r\n${hex}\r\nCertUtil: -hashfile command completed successfully.\r\n`,
    ],
    [
      'table.txt',
      (hex) =>
        utf16(
          `\r\nAlgorithm       Hash      Path\r\n---------       ----      ----\r\nSHA256          ${hex.toUpperCase()}       ${PATH}   \r\n`,
        ),
    ],
    [
      'list.txt',
      (hex) =>
        `\r\nAlgorithm : SHA256\r\nHash      : ${hex.toUpperCase()}\r\nPath      : ${PATH}\r\n`,
    ],
    [
      'hashes.csv',
      (hex) => `"Algorithm","Hash","Path"\r\n"SHA256","${hex.toUpperCase()}","${PATH}"\r\n`,
    ],
  ])('must be true of the file beside it: %s', async (name, write) => {
    const judge = (content) =>
      gate(
        { 'dist/a.exe': app(), [`dist/${name}`]: write(digest(content)) },
        { files: 'dist/a.exe' },
      );
    expect(await judge(app())).toMatchObject(VALID);
    expect((await judge(HELLO)).failures[0]).toContain(
      `dist/${name} is stale: what it says about dist/a.exe`,
    );
  });

  test('must be true of a file elsewhere whose name has its version', async () => {
    const files = {
      'dist/a-1.2.0.exe': app(),
      'a.json': scoop(digest(HELLO), 'https://example.com/a-1.2.0.exe'),
    };
    expect((await gate(files, { files: 'dist' })).failures[0]).toContain('a.json is stale');
  });

  test.each([
    ['dist/old.json', scoop(digest(HELLO), URL.replace('1.2.0', '1.1.0'))],
    ['dist/old.yaml', winget(digest(HELLO), 'https://example.com/a-1.1.0.exe')],
    ['bucket.json', scoop(digest(HELLO), 'https://example.com/latest/a.exe')],
    ['dist/bundler.json', JSON.stringify([{ file: 'a.exe', hash: digest(HELLO) }])],
  ])('may be of an earlier version, or of another kind of digest: %s', async (name, text) => {
    expect(
      await gate({ 'dist/a.exe': app(), [name]: text }, { files: 'dist/a.exe' }),
    ).toMatchObject(VALID);
  });
});

describeWith(
  'zip',
  'openssl',
  'osslsigncode',
)("a publisher's name at the gate", () => {
  let made;
  // Windows writes the parts in the opposite order.
  const signer = () => (made ??= makeIdentity('rsa', '/ST=Delaware/O=Acme Inc/CN=Acme'));
  const withUpdater = (yml) =>
    gate(
      { 'a.exe': signedBy(HELLO, { signer: signer() }), 'resources/app-update.yml': yml },
      { files: 'a.exe', allow: 'self-signed' },
    );

  test.each([
    ['Acme', true],
    ['CN=Acme, O=Acme Inc, S=Delaware', true],
    ['S=Delaware,CN="Acme"', true],
    ['CN=Acme, ST=Delaware', false],
    ['CN=Acme Inc', false],
  ])('is compared key by key for electron-updater: %s', async (name, valid) => {
    const failures = valid
      ? []
      : expect.arrayContaining([expect.stringContaining('"CN=Acme, O=Acme Inc, S=Delaware"')]);
    expect(await withUpdater(`publisherName: ${name}`)).toMatchObject({
      valid,
      failures,
      warnings: [],
    });
  });

  test.each(
    [
      ['provider: github', 'Set publisherName to "Acme"'],
      [`publisherName: Other\n${'#'.repeat(1024 ** 2)}`, 'over the limit of 1 MiB'],
    ].map(([yml, warning]) => ({ yml, warning })),
  )('warns: $warning', async ({ yml, warning }) => {
    expect(await withUpdater(yml)).toMatchObject({
      valid: true,
      warnings: [expect.stringContaining(warning)],
    });
  });

  test.each([
    ['CN=Acme, O=Acme Inc, S=Delaware', true],
    ['O=Acme Inc, CN=Acme, S=Delaware', false],
    ['O=Acme, CN=Acme Inc, S=Delaware', false],
    ['CN=Acme, O=Acme Inc', false],
  ])('is compared in its order for an MSIX: %s', async (publisher, valid) => {
    const msix = signedBy(unsignedMsix({ 'a.txt': 'text' }, { publisher }), {
      name: 'a.msix',
      signer: signer(),
    });
    const { failures } = await gate({ 'a.msix': msix }, { allow: 'self-signed' });
    expect(failures.join()).toMatch(valid ? /^$/ : /names the publisher/);
  });
});

test.each([
  [
    'releases.win.json',
    (setup, other) =>
      JSON.stringify({
        Assets: [
          ['Setup.exe', setup],
          ['Other-1.0.0-full.nupkg', other],
        ].map(([FileName, content]) => ({
          PackageId: 'Widget',
          Version: '1.0.0',
          Type: 'Full',
          FileName,
          SHA1: digest(content, 'sha1').toUpperCase(),
          SHA256: digest(content).toUpperCase(),
          Size: content.length,
        })),
      }),
  ],
  [
    'SHA224SUMS',
    (setup, other) => `${digest(setup, 'sha224')}  Setup.exe\n${digest(other, 'sha224')}  b.zip\n`,
  ],
])('a signing refreshes %s', async (name, write) => {
  const [setup, other] = [program('setup'), program('other')];
  const run = await sign({ refresh: name }, { 'Setup.exe': setup, [name]: write(setup, other) });
  expect([run.failure, String(run.read(name))]).toEqual(['', write(run.read('Setup.exe'), other)]);
  expect(run.read('Setup.exe').length).toBeGreaterThan(setup.length);
});
