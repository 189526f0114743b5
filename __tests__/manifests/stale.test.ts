import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { describeInMemory } from '../../src/manifests/described.js';
import { findStale, findWrongDigests } from '../../src/manifests/index.js';
import { readRequiredPublishers } from '../../src/manifests/publishers.js';
import { LIMITS } from '../../src/base/limits.js';
import { searchStale } from '../../src/manifests/stale.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { runInputs } from '../support/pipeline.js';
import { startService } from '../support/service.js';
import { digest, program } from '../support/signed.js';
import { byName, fileIn, sign, staleAmong, textsFor } from './support/signing.js';

const OTHER = program('other');
const { signal } = new AbortController();

const statement = (content) =>
  JSON.stringify({
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name: 'Setup.exe', digest: { sha256: digest(content) } }],
  });
const UNMENDABLE = {
  'appcast.xml': (content) =>
    `<rss><item><enclosure url="https://example.com/Setup.exe" length="${content.length}" sparkle:edSignature="${digest('x', 'sha512', 'base64')}"/></item></rss>`,
  'statement.json': statement,
  'build.intoto.jsonl': (content) =>
    JSON.stringify({
      payloadType: 'application/vnd.in-toto+json',
      payload: btoa(statement(content)),
    }),
  'cut short.txt': (content) => `SHA256  ${digest(content).slice(0, 30)}...`,
};

const KNOWN = { remedy: 'refresh', isKnownKind: true, isSelected: false };
const SUMS = `${digest(HELLO)}  Setup.exe\n`;

describe('a file that refresh could not mend', () => {
  test('is to be made again', async () => {
    const stale = await staleAmong({ 'Setup.exe': HELLO, ...textsFor(UNMENDABLE, HELLO) });
    expect(Object.keys(stale).sort()).toEqual(Object.keys(UNMENDABLE).sort());
    expect(new Set(Object.values(stale).map(({ remedy }) => remedy))).toEqual(
      new Set(['make again']),
    );
  });

  test('is passed over where it describes another version', async () => {
    expect(await staleAmong({ 'Setup.exe': HELLO, ...textsFor(UNMENDABLE, OTHER) })).toEqual({});
  });
});

test("an unsigned copy's checksum is not stale", async () => {
  const files = { 'Setup.exe': HELLO, 'Copy.exe': HELLO, 'Copy.exe.sha256': digest(HELLO) };
  expect(await sign({}, files)).toMatchObject({ failure: '', warnings: [] });
});

describe('before the request, the search', () => {
  test("finds Maven's companions, but for a signature that the service replaces", async () => {
    const files = { 'a.jar': HELLO, 'a.jar.asc': 'x', 'a.jar.sha1': digest(HELLO, 'sha1') };
    expect(await staleAmong(files, { signed: ['a.jar'] })).toEqual({
      'a.jar.asc': { ...KNOWN, remedy: 'make again' },
      'a.jar.sha1': KNOWN,
    });
    expect(await staleAmong(files, { signed: ['a.jar'], replaced: ['a.jar.asc'] })).toEqual({
      'a.jar.sha1': KNOWN,
    });
  });

  test('tells a log from a checksum file, and says what is selected', async () => {
    const files = { 'Setup.exe': HELLO, 'build.log': `Hashing\n${SUMS}`, 'a.txt': SUMS };
    expect(await staleAmong(files, { alsoSelected: ['a.txt'] })).toEqual({
      'a.txt': { ...KNOWN, isSelected: true },
      'build.log': { ...KNOWN, isKnownKind: false },
    });
  });

  test('covers the folders under root and the parents, and no others', async () => {
    const names = ['site/plugins/scoop/a', 'site/a', 'a'];
    const others = ['site/features/a', 'site/plugins/node_modules/a', 'site/plugins/.git/a'];
    const files = Object.fromEntries([...names, ...others].map((name) => [name, digest(HELLO)]));
    const signed = ['site/plugins/x.jar'];
    const stale = await staleAmong({ ...files, [signed[0]]: HELLO }, { signed });
    expect(Object.keys(stale).sort()).toEqual(names.sort());
  });

  test('finds a digest far into a data file, and skips a selected node_modules', async () => {
    const late = JSON.stringify({ notes: 'word '.repeat(2000), hash: digest(HELLO) });
    const files = { 'Setup.exe': HELLO, 'a.json': late, 'node_modules/a.json': late };
    const stale = await staleAmong(files, { alsoSelected: ['node_modules/a.json'] });
    expect(Object.keys(stale)).toEqual(['a.json']);
  });

  test("knows a ClickOnce folder's manifest", async () => {
    const manifest = `<asmv1:assembly xmlns:asmv1="urn:schemas-microsoft-com:asm.v1">
<file name="App.exe" size="${HELLO.length}"><hash><dsig:DigestValue>${digest(HELLO, 'sha256', 'base64')}</dsig:DigestValue></hash></file>
</asmv1:assembly>`;
    const files = { 'v1/App.exe.deploy': HELLO, 'v1/App.exe.manifest': manifest };
    expect(await staleAmong(files, { signed: ['v1/App.exe.deploy'] })).toEqual({
      'v1/App.exe.manifest': KNOWN,
    });
  });

  test("looks inside a zip, but not at a package's own manifests", async () => {
    const inner = {
      'app/bin/a.exe': HELLO,
      'app/files.json': JSON.stringify({ 'bin/a.exe': digest(HELLO) }),
      'a-1.dist-info/RECORD': `app/bin/a.exe,sha256=${digest(HELLO, 'sha256', 'base64url')},1`,
    };
    const unpacked = folderWith(inner);
    const cwd = folderWith({ 'a.zip': 'zip', 'a.zip.sha256': digest('zip') });
    const entries = Object.keys(inner).map((name) => fileIn(unpacked, name));
    const signing = {
      selected: [{ ...fileIn(cwd, 'a.zip'), entries }],
      changing: new Set([entries[0].path]),
      replaced: [],
      layout: { cwd, root: cwd },
    };
    expect(byName(await findStale(signing, signal), cwd)).toEqual({
      'a.zip/app/files.json': { remedy: 'make again', isKnownKind: false, isSelected: true },
      'a.zip.sha256': KNOWN,
    });
  });

  test('finds the signature of a checksum file that is about to be written', async () => {
    const files = { 'Setup.exe': HELLO, SUMS, 'SUMS.asc': 'x' };
    expect(Object.keys(await staleAmong(files, { checksums: 'SUMS' }))).toEqual(['SUMS.asc']);
  });

  test('with an output folder, finds only what goes there', async () => {
    const files = { 'd/Setup.exe': HELLO, 'd/SUMS': SUMS, 'd/Setup.exe.asc': 'x' };
    const options = { signed: ['d/Setup.exe'], outputFolder: 'out' };
    expect(await staleAmong(files, options)).toEqual({});
    expect(await staleAmong(files, { ...options, alsoSelected: ['d/SUMS'] })).toEqual({
      'd/SUMS': { ...KNOWN, isSelected: true },
    });
  });

  test("passes over another version's checksum file, and finds one that it cannot compute", async () => {
    const sums = `${digest(OTHER)}  Setup.exe\n`;
    expect(await staleAmong({ 'Setup.exe': HELLO, SHA256SUMS: sums, B3SUMS: sums })).toEqual({
      B3SUMS: { ...KNOWN, remedy: 'make again' },
    });
  });

  test('only skims what lies deeper under root once it has seen its limit of files', async () => {
    const crowd = Array.from({ length: LIMITS.searchedFiles }, (_, index) => [`a/${index}`, '']);
    const files = { 'Setup.exe': HELLO, 'a/SUMS': SUMS, 'a/b/SUMS': SUMS };
    expect(await staleAmong({ ...files, ...Object.fromEntries(crowd) })).toEqual({
      'a/SUMS': KNOWN,
      'a/b/SUMS': { isSelected: false, unchecked: expect.stringContaining('limit of 10,000') },
    });
  });
});

test.each([
  ['resources/app-update.yml', 'provider: github\npublisherName: Acme, Inc.', ['Acme, Inc.']],
  ['app-update.yml', 'publisherName:\n  - Old\n  - "New"', ['Old', 'New']],
  ['app-update.yml', 'provider: github', []],
  ['app-update.yml', 'publisherName: [', []],
  [
    'App.appinstaller',
    '<AppInstaller><MainBundle Publisher="CN=A &amp; B"/><Dependencies><Package Publisher="CN=C"/></Dependencies></AppInstaller>',
    ['CN=A & B'],
  ],
])('the publishers that %s demands are read from %j', async (name, text, publishers) => {
  expect(await readRequiredPublishers(name, Buffer.from(text))).toEqual(publishers);
});

describe('a stale checksum file', () => {
  const files = { 'Setup.exe': HELLO, SHA256SUMS: Buffer.from(SUMS) };

  test('stops the step before the request, with the line to paste', async () => {
    const { failure, service, workspace } = await sign({}, files);
    expect(failure).toMatch(/SHA256SUMS[^]*refresh: /);
    expect([service.signings(), readTree(workspace)]).toEqual([[], files]);
  });

  test('is found after signing where it was not known what would be signed', async () => {
    const service = await startService({ restrictReads: true });
    const { error, workspace } = await runInputs(
      service,
      { ...service.api, files: 'Setup.*' },
      { files },
    );
    expect(error).toMatchObject({
      code: 'verification',
      message: expect.stringContaining('SHA256SUMS'),
    });
    expect(readTree(workspace)).toEqual(files);
  });

  test('passes once it is refreshed', async () => {
    expect((await sign({ refresh: 'SHA256SUMS' }, files)).result.signed).toBe(true);
  });
});

test('the work grows in step with the number of files that have a checksum beside them', async () => {
  async function looksAt(count) {
    const names = Array.from({ length: count }, (_, index) => `${index}.exe`);
    const folder = folderWith(
      Object.fromEntries(names.map((name) => [`${name}.sha256`, digest('unsigned')])),
    );
    let looks = 0;
    const counted = (file) => new Proxy(file, { get: (real, key) => (looks++, real[key]) });
    const selected = names.map((name) =>
      counted({
        target: path.join(folder, name),
        before: describeInMemory(Buffer.from('unsigned')),
        now: describeInMemory(Buffer.from(`signed ${name}`)),
        isChanged: true,
      }),
    );
    const search = { selected, written: [], upToDate: [] };
    expect(await searchStale(search, { cwd: folder }, signal)).toHaveLength(count);
    return looks;
  }
  expect(await looksAt(1000)).toBeLessThanOrEqual(10 * (await looksAt(100)));
});

test('a checksum file among the originals does not make their manifests stale', async () => {
  const manifest = `path: My-App.exe\nsha512: ${digest(HELLO, 'sha512', 'base64')}\n`;
  const inputs = {
    files: 'dist/*.exe',
    refresh: 'dist/latest.yml',
    checksums: 'dist/SHA256SUMS',
    'output-artifact-directory': 'out',
    'fail-on': 'stale',
  };
  const run = await sign(inputs, { 'dist/My App.exe': HELLO, 'dist/latest.yml': manifest });
  expect([run.error, run.result?.signed]).toEqual([undefined, true]);
});

describe('in a release folder', () => {
  const entry = (content) => ({ FileName: 'My App.exe', SHA256: digest(content) });
  const RELEASE = {
    SHA256SUMS: (content) => `${digest(content)}  My App.exe\n${digest(OTHER)}  Missing.exe\n`,
    'My App.exe.blockmap': (content) =>
      gzipSync(JSON.stringify({ files: [{ checksums: ['x'], sizes: [content.length] }] })),
    'latest.yml': (content) => `path: My-App.exe\nsha512: ${digest(content, 'sha512', 'base64')}\n`,
    'releases.win.json': (content) =>
      JSON.stringify({ Assets: [entry('version 1'), entry(content)] }),
  };

  async function check(files, selected) {
    const folder = folderWith({ 'My App.exe': HELLO, 'Other.exe': OTHER, ...files });
    const wrong = await findWrongDigests([fileIn(folder, selected)], { cwd: folder }, signal);
    return wrong.map((each) => [each.path, ...each.about].map((file) => path.basename(file)));
  }

  test('each file that is wrong about a selected one is stale', async () => {
    expect((await check(textsFor(RELEASE, OTHER), 'My App.exe')).sort()).toEqual(
      Object.keys(RELEASE)
        .sort()
        .map((name) => [name, 'My App.exe']),
    );
  });

  test('a selected checksum file is checked against the files beside it', async () => {
    expect(await check(textsFor(RELEASE, OTHER), 'SHA256SUMS')).toHaveLength(1);
  });

  test.each([
    ['right files', textsFor(RELEASE, HELLO), 'My App.exe'],
    ['files about one that is not selected', textsFor(RELEASE, OTHER), 'Other.exe'],
    ['a commit', { 'a.json': `{"file":"Other.exe","hash":"${digest('x', 'sha1')}"}` }, 'Other.exe'],
    ['BLAKE3', { B3SUMS: `${digest('x')}  Other.exe` }, 'Other.exe'],
  ])('nothing is said of %s', async (_, files, selected) => {
    expect(await check(files, selected)).toEqual([]);
  });
});
