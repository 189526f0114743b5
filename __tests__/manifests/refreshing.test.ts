import { execFileSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { configuration, inZip, signedPe } from '../support/configurations.js';
import { editZip } from '../support/faults.js';
import { HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, program } from '../support/signed.js';
import { hasProgram } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { sign, staleAmong } from './support/signing.js';

const OTHER = program('other');

const latestYml = (setup, url = 'Setup.exe') => `version: 1.2.0
files:
  - url: ${url}
    sha512: ${digest(setup, 'sha512', 'base64')}
    size: ${setup.length}
  # Not ours
  - url: Other.exe
    sha512: '${digest(OTHER, 'sha512', 'base64')}'
    size: ${OTHER.length}

path: ${url}
sha512: "${digest(setup, 'sha512', 'base64')}"
releaseDate: '2026-01-01T00:00:00.000Z'
`;

const MANIFESTS = {
  'latest.yml': latestYml,
  SHA256SUMS: (setup) =>
    `# Release 1.2\n${digest(OTHER)}  Other.exe\n\n${digest(setup)} *./Setup.exe\n`,
  SHA512SUMS: (setup) => `${digest(setup, 'sha512').toUpperCase()}  Setup.exe`,
  'checksums.txt': (setup) =>
    `SHA256 (Setup.exe) = ${digest(setup)}\nSHA512 (Setup.exe) = ${digest(setup, 'sha512')}\n`,
  'Setup.exe.sha256': (setup) => `${digest(setup)}\n`,
  RELEASES: (setup) => `${digest(setup, 'sha1').toUpperCase()} Setup.exe ${setup.length}\n`,
};

const SAVED = {
  clean: (text) => Buffer.from(text),
  'CRLF and a byte order mark': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

describe('refresh', () => {
  test.each(Object.keys(SAVED))(
    'rewrites every form, saved as %s, and changes no other byte',
    async (style) => {
      const manifestsOf = (setup) =>
        Object.fromEntries(
          Object.entries(MANIFESTS).map(([name, text]) => [name, SAVED[style](text(setup))]),
        );
      const files = { 'Setup.exe': HELLO, 'Other.exe': OTHER, ...manifestsOf(HELLO) };
      const { read, workspace, warnings } = await sign(
        { refresh: Object.keys(MANIFESTS).join('\n') },
        files,
      );
      expect(read('Setup.exe')).not.toEqual(HELLO);
      expect([readTree(workspace), warnings]).toMatchObject([manifestsOf(read('Setup.exe')), []]);
    },
  );

  test('each stale companion that is not named is found with its remedy', async () => {
    const files = {
      'Setup.exe': HELLO,
      'latest.yml': latestYml(HELLO),
      SHA256SUMS: MANIFESTS.SHA256SUMS(HELLO),
      'Setup.exe.blockmap': 'x',
      'Setup.exe.sig': 'x',
      'Other.exe.sig': 'x',
      'latest.yml.asc': 'x',
    };
    expect(await staleAmong(files, { refresh: ['latest.yml'] })).toEqual({
      SHA256SUMS: { remedy: 'refresh', isKnownKind: true, isSelected: false },
      'Setup.exe.blockmap': { remedy: 'refresh', isKnownKind: true, isSelected: false },
      'Setup.exe.sig': { remedy: 'make again', isKnownKind: true, isSelected: false },
      'latest.yml.asc': { remedy: 'make again', isKnownKind: true, isSelected: false },
    });
  });

  test.each(['SHASUMS256.txt', 'SHA256SUMS-win.txt', 'Setup.exe.gpg', 'Setup.exe.sigstore.json'])(
    'knows %s for a companion',
    async (name) => {
      const stale = await staleAmong({ 'Setup.exe': HELLO, [name]: MANIFESTS.SHA256SUMS(HELLO) });
      expect(stale).toEqual({ [name]: expect.objectContaining({ isKnownKind: true }) });
    },
  );

  test('refuses to break a signature that the service has just made', async () => {
    const service = await startService();
    const files = { 'Setup.exe': HELLO, SHA256SUMS: MANIFESTS.SHA256SUMS(HELLO) };
    const { result } = await runInputs(
      service,
      { ...service.api, files: '*', 'wait-for-completion': 'false' },
      { files },
    );
    service.on(
      'SignedArtifact',
      editZip((signed) => ({
        ...files,
        'Setup.exe': signed['Setup.exe'],
        'SHA256SUMS.asc': 'by GPG',
      })),
    );
    const inputs = {
      'signing-request-id': result.requests[0].id,
      'output-artifact-directory': 'out',
      refresh: 'out/SHA256SUMS',
    };
    expect((await runInputs(service, { ...service.api, ...inputs })).failure).toContain(
      'would break its signature',
    );
  });

  test('fails for companions that would arrive in an output folder', async () => {
    const files = { 'd/Setup.exe': HELLO, 'd/SHA256SUMS': MANIFESTS.SHA256SUMS(HELLO) };
    const service = await startService({
      artifactConfiguration:
        '<artifact-configuration xmlns="http://signpath.io/artifact-configuration/v1"><zip-file><pe-file path="Setup.exe"><authenticode-sign/></pe-file></zip-file></artifact-configuration>',
    });
    const { failure } = await runInputs(
      service,
      { ...service.api, files: 'd', 'output-artifact-directory': 'out' },
      { files },
    );
    expect(failure).toMatch(/Stale.*d\/SHA256SUMS/);
  });

  (hasProgram('unzip') ? test : test.skip)(
    'rewrites the digest of a file that is signed inside a zip',
    async () => {
      const artifactConfiguration = configuration(inZip(signedPe('a.exe')));
      const service = await startService({ artifactConfiguration });
      const files = { 'a.zip': await zipOf({ 'a.exe': HELLO }), 'inner.txt': digest(HELLO) };
      const inputs = { ...service.api, files: 'a.zip', refresh: 'inner.txt' };
      const { read, workspace } = await runInputs(service, inputs, { files });
      const signed = execFileSync('unzip', ['-p', 'a.zip', 'a.exe'], { cwd: workspace });
      expect([signed.equals(HELLO), String(read('inner.txt'))]).toEqual([false, digest(signed)]);
    },
  );

  test('follows the name that electron-builder gives a release asset', async () => {
    const { read } = await sign(
      { files: 'My App Setup.exe', refresh: '*.yml' },
      { 'My App Setup.exe': HELLO, 'latest.yml': latestYml(HELLO, 'My-App-Setup.exe') },
    );
    expect(String(read('latest.yml'))).toBe(
      latestYml(read('My App Setup.exe'), 'My-App-Setup.exe'),
    );
  });

  test('rewrites a checksum file that lists another refreshed file', async () => {
    const files = {
      'Setup.exe': HELLO,
      'latest.yml': latestYml(HELLO),
      SHA256SUMS: `${digest(latestYml(HELLO))}  latest.yml\n`,
    };
    const { read } = await sign({ refresh: 'SHA256SUMS\nlatest.yml' }, files);
    expect(String(read('SHA256SUMS'))).toBe(`${digest(read('latest.yml'))}  latest.yml\n`);
  });

  test.each([[{}], [{ 'Setup.exe': OTHER }]])(
    "leaves a namesake's line alone (%#)",
    async (more) => {
      const sums = `${digest(OTHER)}  Setup.exe\n`;
      const { read, warnings } = await sign(
        { files: 'x64/Setup.exe', root: '.', refresh: 'SHA256SUMS' },
        { 'x64/Setup.exe': HELLO, SHA256SUMS: sums, ...more },
      );
      expect([String(read('SHA256SUMS')), warnings]).toEqual([
        sums,
        [expect.stringContaining('lists none of the signed files')],
      ]);
    },
  );

  test('with an output folder, rewrites a copy there, and does not send the file', async () => {
    const files = { 'd/Setup.exe': HELLO, 'd/latest.yml': Buffer.from(latestYml(HELLO)) };
    const { read, workspace, result } = await sign(
      { files: 'd', refresh: 'd/latest.yml', 'output-artifact-directory': 'out' },
      files,
    );
    expect(readTree(workspace)).toEqual({
      ...files,
      'out/Setup.exe': read('out/Setup.exe'),
      'out/latest.yml': Buffer.from(latestYml(read('out/Setup.exe'))),
    });
    expect(result.refreshed).toHaveLength(1);
  });

  test.each([
    ['SHA256SUMS', undefined, 'matches no file'],
    ['notes.txt', 'No hashes here.', 'holds no hash'],
    ['latest.yml', 'files: [', 'not valid YAML'],
    [
      'SHA256SUMS.asc',
      `-----BEGIN PGP SIGNED MESSAGE-----\n\n${digest(HELLO)}  Setup.exe\n`,
      'would break its signature',
    ],
  ])('refuses %s before any request', async (name, text, message) => {
    const { failure, service } = await sign(
      { refresh: name },
      { 'Setup.exe': HELLO, ...(text && { [name]: text }) },
    );
    expect([failure, service.calls]).toEqual([expect.stringContaining(message), []]);
  });
});
