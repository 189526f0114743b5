import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { blake2b } from '@noble/hashes/blake2.js';
import { buildBlockmap } from '../../src/manifests/kinds/blockmap.js';
import { folderWith, HELLO } from '../support/folders.js';
import { digest } from '../support/signed.js';
import { noise, sign } from './support/signing.js';

const INSTALLER = Buffer.concat([HELLO, noise(1_000_000, 'app')]);

const mapOf = (content, earlier = Buffer.alloc(0)) =>
  buildBlockmap(
    path.join(folderWith({ file: content }), 'file'),
    earlier,
    new AbortController().signal,
  );
const parse = (map) => JSON.parse(gunzipSync(map)).files[0];

test('a blockmap is the one that electron-builder makes', async () => {
  const content = Buffer.concat([
    noise(1_500_000, 'installer'),
    Buffer.alloc(100_000),
    noise(30_000, 'tail'),
  ]);
  const map = await mapOf(content);
  // From buildBlockMap of app-builder-lib 26.18.1, for the same content.
  expect(parse(map).sizes.slice(0, 4)).toEqual([24775, 21166, 10323, 20170]);
  expect(digest(gunzipSync(map))).toBe(
    '30721d5e949d8e4dd8618068ae89bb99882f92673199694536272fb49f2c85c8',
  );
});

test('blocks that electron-builder cut finer keep their bounds', async () => {
  const [first] = parse(await mapOf(INSTALLER)).sizes;
  const bounds = [0, first, first + 4100, first + 9000, INSTALLER.length];
  const blocks = bounds
    .slice(1)
    .map((end, index) => Uint8Array.from(INSTALLER.subarray(bounds[index], end)));
  const checksums = blocks.map((block) =>
    Buffer.from(blake2b(block, { dkLen: 18 })).toString('base64'),
  );
  const earlier = gzipSync(
    JSON.stringify({ files: [{ checksums, sizes: blocks.map(({ length }) => length) }] }),
  );

  const changed = Buffer.from(INSTALLER).fill(1, 200, 204);
  const { sizes, checksums: after } = parse(await mapOf(changed, earlier));
  expect(sizes.slice(0, 3)).toEqual([first, 4100, 4900]);
  expect(checksums.map((each) => after.includes(each))).toEqual([false, true, true, false]);
});

test.each([
  ['in place', {}, ''],
  ['in an output folder', { 'output-artifact-directory': 'out' }, 'out/'],
])(
  'a signed installer gets its map %s, and what describes the map follows',
  async (_, inputs, out) => {
    const latest = (setup, map) =>
      `files:\n  - url: My-Setup.exe\n    sha512: ${digest(setup, 'sha512', 'base64')}\n    size: ${setup.length}\n    blockMapSize: ${map.length}\n`;
    const sums = (setup, map) =>
      `${digest(latest(setup, map))}  latest.yml\n${digest(map)}  My Setup.exe.blockmap\n`;
    const before = await mapOf(INSTALLER);
    const { read, warnings } = await sign(
      { files: '*.exe', refresh: 'SHA256SUMS\nlatest.yml\n*.blockmap', ...inputs },
      {
        'My Setup.exe': INSTALLER,
        'My Setup.exe.blockmap': before,
        'latest.yml': latest(INSTALLER, before),
        SHA256SUMS: sums(INSTALLER, before),
      },
    );

    const setup = read(`${out}My Setup.exe`);
    const map = read(`${out}My Setup.exe.blockmap`);
    expect([parse(map), warnings]).toEqual([parse(await mapOf(setup)), []]);
    expect(String(read(`${out}latest.yml`))).toBe(latest(setup, map));
    expect(String(read(`${out}SHA256SUMS`))).toBe(sums(setup, map));
    const { checksums, sizes } = parse(map);
    const fetched = sizes.filter((_, index) => !parse(before).checksums.includes(checksums[index]));
    expect(fetched.reduce((total, size) => total + size)).toBeLessThan(setup.length / 10);
  },
);

test('the map of a file that is not signed stays, with a warning', async () => {
  const files = { 'Setup.exe': HELLO, 'App.zip': 'zip', 'App.zip.blockmap': 'its map' };
  const { read, warnings } = await sign({ refresh: '*.blockmap' }, files);
  expect([String(read('App.zip.blockmap')), warnings]).toEqual([
    'its map',
    [expect.stringContaining('lists none of the signed files')],
  ]);
});
