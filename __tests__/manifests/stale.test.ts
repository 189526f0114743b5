import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { findCompanions, findStale } from '../../src/manifests/stale.js';
import { memoryContent, Subjects } from '../../src/manifests/subjects.js';
import { findWrongDigests } from '../../src/manifests/wrong-digests.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { digest, program } from '../support/signed.js';
import { sign, textsFor } from './support/signing.js';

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

describe('a file that refresh could not mend', () => {
  test('is reported with the advice to make it again', async () => {
    const { warnings } = await sign({}, { 'Setup.exe': HELLO, ...textsFor(UNMENDABLE, HELLO) });
    expect(warnings.sort()).toEqual(
      Object.keys(UNMENDABLE)
        .sort()
        .map((name) => expect.stringMatching(`^${name} is stale.*with the tool that made it`)),
    );
  });

  test('is passed over where it describes another version', async () => {
    const { warnings, failure } = await sign(
      {},
      { 'Setup.exe': HELLO, ...textsFor(UNMENDABLE, OTHER) },
    );
    expect([failure, warnings]).toEqual(['', []]);
  });
});

test("an unsigned copy's checksum is not stale", async () => {
  const files = { 'Setup.exe': HELLO, 'Copy.exe': HELLO, 'Copy.exe.sha256': digest(HELLO) };
  expect(await sign({}, files)).toMatchObject({ failure: '', warnings: [] });
});

test('before signing, the files that would go stale are found, and which of them refresh can mend', async () => {
  const folder = folderWith({
    'a.exe': HELLO,
    'a.exe.asc': '',
    'a.exe.blockmap': '',
    'a.txt': digest(HELLO),
    'b.txt': digest(OTHER),
  });
  const found = await findCompanions(
    [{ path: path.join(folder, 'a.exe'), size: HELLO.length }],
    [],
    signal,
  );
  expect(
    Object.fromEntries(found.map((file) => [path.basename(file.path), file.canRefresh])),
  ).toEqual({ 'a.exe.asc': false, 'a.exe.blockmap': true, 'a.txt': true });
});

describe('fail-on: stale', () => {
  const sums = Buffer.from(`${digest(HELLO)}  Setup.exe\n`);

  test.each([
    ['SHA256SUMS', sums, {}, /^SHA256SUMS is stale/],
    [
      'B3SUMS',
      Buffer.from(`${digest('x')}  Setup.exe`),
      { refresh: 'B3SUMS' },
      /^B3SUMS, named in refresh, has a hash .* cannot compute/,
    ],
  ])('fails for %s, and places nothing', async (name, text, inputs, message) => {
    const files = { 'Setup.exe': HELLO, [name]: text };
    const { error, workspace } = await sign({ 'fail-on': 'stale', ...inputs }, files);
    expect(error).toMatchObject({ code: 'verification', message: expect.stringMatching(message) });
    expect(readTree(workspace)).toEqual(files);
  });

  test('passes once the file is refreshed', async () => {
    const inputs = { 'fail-on': 'stale', refresh: 'SHA256SUMS' };
    const { result } = await sign(inputs, { 'Setup.exe': HELLO, SHA256SUMS: sums });
    expect(result.signed).toBe(true);
  });
});

test('the work grows in step with the number of files that have a checksum beside them', async () => {
  async function looksAt(count) {
    const names = Array.from({ length: count }, (_, index) => `${index}.exe`);
    const folder = folderWith(
      Object.fromEntries(names.map((name) => [`${name}.sha256`, digest('unsigned')])),
    );
    let looks = 0;
    const counted = (subject) => new Proxy(subject, { get: (real, key) => (looks++, real[key]) });
    const subjects = names.map((name) =>
      counted({
        target: path.join(folder, name),
        before: memoryContent(Buffer.from('unsigned')),
        now: memoryContent(Buffer.from(`signed ${name}`)),
        isChanged: true,
      }),
    );
    const surroundings = { folders: [], upToDate: [], arriving: new Map() };
    expect(await findStale(new Subjects(subjects, []), surroundings, signal)).toHaveLength(count);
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

  function check(files, selected) {
    const folder = folderWith({ 'My App.exe': HELLO, 'Other.exe': OTHER, ...files });
    const file = path.join(folder, selected);
    return findWrongDigests([{ path: file, size: fs.statSync(file).size }], folder, signal);
  }

  test('each file that is wrong about a selected one is stale', async () => {
    expect((await check(textsFor(RELEASE, OTHER), 'My App.exe')).sort()).toEqual(
      Object.keys(RELEASE)
        .sort()
        .map((name) => expect.stringMatching(`^${name} is stale.* My App.exe`)),
    );
  });

  test('a selected checksum file is checked against the files beside it', async () => {
    expect(await check(textsFor(RELEASE, OTHER), 'SHA256SUMS')).toHaveLength(1);
  });

  test.each([
    ['right files', textsFor(RELEASE, HELLO), 'My App.exe'],
    ['files about one that is not selected', textsFor(RELEASE, OTHER), 'Other.exe'],
    [
      'a URL, which may be of another version',
      { 'a.yml': `url: https://example.com/Other.exe\nsha256: ${digest(HELLO)}` },
      'Other.exe',
    ],
    ['a commit', { 'a.json': `{"file":"Other.exe","hash":"${digest('x', 'sha1')}"}` }, 'Other.exe'],
    ['BLAKE3', { B3SUMS: `${digest('x')}  Other.exe` }, 'Other.exe'],
  ])('nothing is said of %s', async (_, files, selected) => {
    expect(await check(files, selected)).toEqual([]);
  });
});
