// The search for stale manifests is never silent at a limit, and never warns for nothing.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { LIMITS } from '../../src/base/limits.js';
import { folderWith, HELLO } from '../support/folders.js';
import { verifyAll } from '../support/results.js';
import { digest, program } from '../support/signed.js';
import { sign, staleAmong } from './support/signing.js';

afterEach(() => jest.restoreAllMocks());

const LINE = `${digest(HELLO)}  Setup.exe\n`;
const OTHER_LINE = `${digest('other')}  other.zip\n`;
const NOTE = `Setup.exe has the digest ${digest(HELLO)}.\n`;
/** A text of `size` bytes that ends in `end`. */
const padded = (size, end, start = '') =>
  start + `\n${end}`.padStart(size - start.length, `${'# filler '.repeat(110)}\n`);
const among = (files) => staleAmong({ 'Setup.exe': HELLO, ...files });
const unchecked = (limit) => ({ isSelected: false, unchecked: expect.stringContaining(limit) });

test('a manifest behind 11,000 files is unchecked, and those files alone give no warning', async () => {
  const workspace = folderWith({ 'Setup.exe': HELLO, 'src/deep/notes.txt': 'No digest.' });
  for (let index = 0; index < 11_000; index++) {
    fs.writeFileSync(path.join(workspace, `src/${index}.txt`), '');
  }
  const signHere = (inputs = {}) => {
    fs.writeFileSync(path.join(workspace, 'Setup.exe'), HELLO);
    return sign(inputs, {}, { workspace });
  };
  expect(await signHere()).toMatchObject({ failure: '', warnings: [] });

  fs.writeFileSync(path.join(workspace, 'src/deep/SHA256SUMS'), LINE);
  const message = /Not checked: src\/deep\/SHA256SUMS.*limit of 10,000 files/;
  expect(await signHere()).toMatchObject({
    failure: '',
    warnings: [expect.stringMatching(message)],
  });
  const { failure, service } = await signHere({ 'fail-on': 'unchecked' });
  expect([failure, service.signings()]).toEqual([expect.stringMatching(message), []]);
}, 180_000);

test.each([
  ['text', 'notes.txt', LIMITS.searchedTextBytes, '', NOTE, 'limit of 1 MiB'],
  ['a list of digests', 'SHA256SUMS', LIMITS.manifestBytes, OTHER_LINE, LINE, 'limit of 32 MiB'],
])(
  '%s is stale at its limit, and unchecked one byte over it',
  async (_, name, size, start, end, limit) => {
    expect(await among({ [name]: padded(size, end, start) })).toMatchObject({
      [name]: { remedy: 'refresh' },
    });
    expect(await among({ [name]: padded(size + 1, end, start) })).toEqual({
      [name]: unchecked(limit),
    });
    expect(await among({ [name]: padded(size + 1, OTHER_LINE, start) })).toEqual({});
  },
);

test('a digest is seen wherever it lies in a large text, in UTF-16 too', async () => {
  const across = padded(2 * 2 ** 20 + 30, NOTE);
  expect(
    await among({ 'a.txt': across, 'b.txt': Buffer.from(`\ufeff${across}`, 'utf16le') }),
  ).toEqual({
    'a.txt': unchecked('limit of 1 MiB'),
    'b.txt': unchecked('limit of 1 MiB'),
  });
});

test('a manifest that is met after the budget of bytes is spent is unchecked', async () => {
  jest.replaceProperty(LIMITS, 'searchedBytes', 2 ** 20);
  const files = {
    'a.txt': padded(2 ** 20, ''),
    'b.txt': padded(20_000, ''),
    'c.txt': padded(20_000, NOTE),
  };
  expect(await among(files)).toEqual({ 'c.txt': unchecked('limit of 1 MiB for all files') });
});

test('what is too large or too far to skim is unchecked, unless it is no manifest by its start', async () => {
  jest.replaceProperty(LIMITS, 'skimmedBytes', 2 ** 20);
  const large = padded(2 ** 21, '');
  expect(await among({ 'data.json': large, 'build.log': large })).toEqual({
    'data.json': unchecked('limit of 1 MiB'),
  });
  jest.replaceProperty(LIMITS, 'skimmedFiles', 3);
  expect(await among({ 'a/1': '', 'a/2': '', 'a/b/3': '' })).toEqual({
    '': unchecked('limit of 3 files'),
  });
});

test('the gate warns of a wrong digest in a file past the limit, and not of a right one', async () => {
  const gate = (content) =>
    verifyAll(
      {
        'Setup.exe': HELLO,
        SHA256SUMS: padded(LIMITS.searchedTextBytes + 1, `\n${digest(content)}  Setup.exe\n`),
      },
      { files: 'Setup.exe' },
    );
  expect((await gate('other')).warnings).toEqual([
    expect.stringMatching(/Not checked: SHA256SUMS.*limit of 1 MiB/),
  ]);
  expect((await gate(HELLO)).warnings).toEqual([]);
});

test('each of many equal files that a feed lists by URL gets its own digest', async () => {
  const names = Array.from({ length: 40 }, (_, index) => `${index}/Setup.exe`);
  const feedOf = (read) =>
    JSON.stringify(
      names.map((name) => ({ url: `https://example.com/v1/${name}`, sha256: digest(read(name)) })),
    );
  const files = Object.fromEntries(names.map((name) => [name, HELLO]));
  const signing = await sign(
    { files: '*/Setup.exe', refresh: 'feed.json' },
    { ...files, 'feed.json': feedOf(() => HELLO) },
  );
  expect(signing.failure).toBe('');
  expect(String(signing.read('feed.json'))).toBe(feedOf(signing.read));
});

test("a file in the temporary folder is not held against other programs' folders there", async () => {
  // No file that others have left in the temporary folder describes this program.
  const content = program('temporary');
  const other = folderWith({ 'deep/SHA256SUMS': `${digest(content)}  Setup.exe\n` });
  const file = `${other}-Setup.exe`;
  expect(path.dirname(file)).toBe(fs.realpathSync.native(os.tmpdir()));
  fs.writeFileSync(file, content);
  try {
    expect(await sign({ files: file }, {})).toMatchObject({ failure: '', warnings: [] });
  } finally {
    fs.rmSync(file);
  }

  // Any other folder outside the working directory is the user's own.
  fs.writeFileSync(path.join(other, 'Setup.exe'), content);
  const { failure } = await sign({ files: path.join(other, 'Setup.exe') }, {});
  expect(failure).toMatch(/Stale after signing.*deep.SHA256SUMS/);
});
