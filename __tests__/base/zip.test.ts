import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { createContext } from '../../src/base/context.js';
import { SignstepError } from '../../src/base/errors.js';
import { withScratch } from '../../src/base/files/scratch.js';
import { selectFiles } from '../../src/base/files/select.js';
import { listZip, unpackZip } from '../../src/base/zip/reader.js';
import { writeZip } from '../../src/base/zip/writer.js';
import { folderWith } from '../support/folders.js';
import { digest } from '../support/signed.js';
import { describeIf, hasProgram } from '../support/tools.js';
import { readZip, zipOf } from '../support/zips.js';

const context = createContext();
const { signal } = context;

async function pack(tree) {
  const { files } = await selectFiles({ lines: ['.'], cwd: folderWith(tree) });
  return writeZip(files, path.join(folderWith(), 'packed.zip'), signal);
}

function unpack(bytes) {
  const zip = { path: path.join(folderWith({ 'a.zip': bytes }), 'a.zip'), size: bytes.length };
  return withScratch(folderWith(), context, async (scratch) => {
    const files = await unpackZip(zip, await listZip(zip), { scratch, signal }, 1e8);
    return Object.fromEntries(files.map((file) => [file.name, digest(fs.readFileSync(file.path))]));
  });
}

const digests = (tree) =>
  Object.fromEntries(Object.entries(tree).map(([name, content]) => [name, digest(content)]));

const names = fc
  .tuple(
    fc.constantFrom('', 'a/', 'a/b c/'),
    fc.constantFrom('x', '.hidden', 'ß', '日本語', "it's 100%", '[1]'),
    fc.nat(9),
  )
  .map((parts) => parts.join(''));
const contents = fc.oneof(
  fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  fc
    .constantFrom(4095, 4096, 2 ** 20, 2 ** 20 + 1, 2_500_000)
    .map((size) => Buffer.alloc(size, 'compressible ')),
);
const trees = fc.dictionary(names, contents, { minKeys: 1, maxKeys: 5 });

test('any tree survives our zip, read by us and by another library', async () => {
  const property = fc.asyncProperty(trees, async (tree) => {
    const zip = await pack(tree);
    const bytes = fs.readFileSync(zip.path);
    expect([zip.size, zip.sha256]).toEqual([bytes.length, digest(bytes)]);
    expect(await unpack(bytes)).toEqual(digests(tree));
    expect(digests(await readZip(bytes))).toEqual(digests(tree));
  });
  await fc.assert(property, { seed: 2, numRuns: 25 });
});

test('a changed bit or a cut never yields other content', async () => {
  const tree = { 'a.txt': Buffer.alloc(5000, 'text '), 'b.bin': Buffer.from('stored') };
  const zip = await zipOf(tree, { compress: true });
  const outcomes = new Set();
  const property = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(8), async (at, bit) => {
    const damaged =
      bit === 8
        ? zip.subarray(0, at)
        : zip.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte));
    let files;
    try {
      files = await unpack(damaged);
    } catch (error) {
      expect(error).toBeInstanceOf(SignstepError);
      expect(error.code).toMatch(/^(bad-result|limit)$/);
      // A mistake of the reader's must not pass for damage.
      expect(error.cause?.name ?? 'Error').toBe('Error');
      outcomes.add('refused');
      return;
    }
    expect(Object.values(digests(tree))).toEqual(expect.arrayContaining(Object.values(files)));
    outcomes.add(`${Object.keys(files).length} files`);
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
  expect([...outcomes]).toEqual(expect.arrayContaining(['refused', '2 files']));
});

test('a zip that would not fit on the disk is refused before it is unpacked', async () => {
  const entry = { name: 'huge', kind: 'file', size: Number.MAX_SAFE_INTEGER };
  const unpacking = withScratch(folderWith(), context, (scratch) =>
    unpackZip({ path: '', size: 1 }, [entry], { scratch, signal }),
  );
  await expect(unpacking).rejects.toThrow(/Unpacking the zip needs .* free/);
});

test('what does not compress is stored, and what does is deflated', async () => {
  const entries = await listZip(
    await pack({ 'random.bin': randomBytes(2e6), 'text.txt': Buffer.alloc(2e6, 'text ') }),
  );
  expect(entries.map(({ deflated }) => deflated)).toEqual([false, true]);
});

test.each([100, 100_000])(
  'an entry of %d bytes is passed on only if nothing follows its deflate stream',
  async (size) => {
    const content = Buffer.alloc(size, 'words ');
    const data = deflateRawSync(content);
    const folder = folderWith({ content, data: Buffer.concat([data, Buffer.from('hidden')]) });
    const [file] = (await selectFiles({ lines: ['content'], cwd: folder })).files;
    const passedOn = (packedSize) =>
      withScratch(folder, context, async (scratch) => {
        const deflated = {
          path: path.join(folder, 'data'),
          start: 0,
          packedSize,
          crc: crc32(content),
        };
        const zip = await writeZip([{ ...file, deflated }], scratch.next(), signal);
        const [entry] = await unpackZip(zip, await listZip(zip), { scratch, signal }, 1e6);
        expect(entry.sha256).toBe(digest(content));
        return entry.deflated?.packedSize;
      });
    expect(await passedOn(data.length)).toBe(data.length);
    expect(await passedOn(data.length + 6)).toBeUndefined();
  },
);

test.each([-1, 1])(
  'a file whose size changes by %d after it was selected is not packed',
  async (change) => {
    const { files } = await selectFiles({
      lines: ['.'],
      cwd: folderWith({ a: Buffer.alloc(2 ** 21) }),
    });
    fs.truncateSync(files[0].path, 2 ** 21 + change);
    await expect(writeZip(files, path.join(folderWith(), 'a.zip'), signal)).rejects.toThrow(
      'changed',
    );
  },
);

describeIf(hasProgram('bsdtar'))('a zip that bsdtar wrote to a pipe', () => {
  test('is read in spite of its padding, which must be zeros', async () => {
    const tree = { 'a.txt': 'one', 'b/c.txt': 'two' };
    const args = ['--format', 'zip', '-cf', '-', 'a.txt', 'b'];
    const padded = execFileSync('bsdtar', args, { cwd: folderWith(tree) });
    expect(padded.length % 10_240).toBe(0);
    expect(await unpack(padded)).toEqual(digests(tree));
    await expect(unpack(Buffer.concat([padded, Buffer.from('x')]))).rejects.toThrow('damaged');
  });
});

describeIf(hasProgram('unzip', '-v'))('unzip', () => {
  test('accepts stored, deflated and streamed entries', async () => {
    const zip = await pack({
      small: 'x',
      random: randomBytes(2e6),
      'sub/text': Buffer.alloc(2e6, 'text '),
    });
    expect(String(execFileSync('unzip', ['-t', zip.path]))).toContain('No errors detected');
  });

  test('accepts a zip64 of more than 65,535 files', async () => {
    const [file] = (await selectFiles({ lines: ['.'], cwd: folderWith({ one: 'x' }) })).files;
    const files = Array.from({ length: 66_000 }, (_, index) => ({ ...file, name: `f${index}` }));
    const zip = await writeZip(files, path.join(folderWith(), 'many.zip'), signal);
    expect(String(execFileSync('unzip', ['-Zt', zip.path]))).toMatch(/^66000 files/);
    expect(await listZip(zip)).toHaveLength(66_000);
  });
});
