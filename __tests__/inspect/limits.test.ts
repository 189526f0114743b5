// Inputs that are small, and would cost without bound.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, jest, test } from '@jest/globals';
import { LIMITS } from '../../src/base/limits.js';
import { shell } from '../support/cli.js';
import { folderWith, HELLO } from '../support/folders.js';
import { verifyAll } from '../support/results.js';
import { startService, until } from '../support/service.js';
import { describeIf, describeWith } from '../support/tools.js';
import { zipOf } from '../support/zips.js';
import { nsisInstaller } from './support/containers.js';
import { embeddedVerdict, opened } from './support/verdicts.js';

const OVER_LIMIT = /not checked: it unpacks to more than the limit/;
const { PATH } = process.env;
afterEach(() => {
  process.env.PATH = PATH;
  jest.useRealTimers();
});

async function tenfold(levels, innermost) {
  let zip = innermost;
  for (let level = 0; level < levels; level++) {
    const copies = Array.from({ length: 10 }, (_, index) => [`${index}.zip`, zip]);
    zip = await zipOf(Object.fromEntries(copies), { compress: true });
  }
  return zip;
}

function count({ entries = [] }) {
  return entries.reduce((total, entry) => total + 1 + count(entry), 0);
}

test('zips in zips open only as far as the budget of files goes', async () => {
  const zip = await tenfold(6, await zipOf({ 'a.txt': 'text' }));
  const { warnings, files } = await verifyAll({ 'a.zip': zip });
  expect(warnings.join()).toMatch(OVER_LIMIT);
  expect(count(files[0])).toBeLessThanOrEqual(
    LIMITS.openAllowanceFiles + zip.length / LIMITS.bytesPerOpenedFile,
  );
});

test('zips that together state more files than the limit stay closed, and a small one is opened', async () => {
  // Only the count in the end record is raised, so the reading of such a zip would end in damage.
  const claiming = await zipOf({ filler: Buffer.alloc(2000) });
  claiming.writeUInt16LE(60_000, claiming.length - 12);
  const many = Array.from({ length: LIMITS.openAllowanceFiles + 1 }, (_, index) => [index, '']);
  const files = {
    'many.zip': await zipOf({ ...Object.fromEntries(many), 'b.exe': HELLO }),
    'small.zip': await zipOf({ 'a.exe': HELLO }),
  };

  const below = await verifyAll(files);
  expect([below.warnings, below.failures.join()]).toEqual([
    [],
    expect.stringContaining('many.zip/b.exe'),
  ]);

  const above = await verifyAll({ ...files, 'other.zip': claiming });
  expect(above.warnings.join()).toMatch(
    /many\.zip was not checked.*limit of [\d,]+ files that all/,
  );
  expect(above.failures.join()).toContain('Not signed: small.zip/a.exe.');
});

test('a JSON file that is too large to read is unchecked only if it may be signed', async () => {
  const jsonWith = (field) => `{${field}${' '.repeat(LIMITS.wholeFileBytes)}}`;
  expect(
    await embeddedVerdict('a.json', jsonWith('"signature":{"algorithm":"RS256"}')),
  ).toMatchObject({
    state: 'not-checked',
    reason: expect.stringContaining('limit of 48 MiB'),
  });
  expect((await embeddedVerdict('a.json', jsonWith('"algorithm":"x"'))).state).toBe('unsigned');
});

test("a wheel's RECORD that is one byte over the limit is unchecked", async () => {
  const record = Buffer.alloc(LIMITS.manifestBytes + 1, '\n');
  const wheel = await zipOf({ 'w-1.dist-info/RECORD': record }, { compress: true });
  const { warnings } = await verifyAll({ 'w.whl': wheel });
  expect(warnings.join()).toContain('RECORD, because it is over the limit of 32 MiB');
});

test('one budget of bytes holds for the gate, the checks and init', async () => {
  const zeros = await zipOf({ zeros: Buffer.alloc(2 ** 20) }, { compress: true });
  // The directory claims more than is there, so that nothing large need be made.
  zeros.writeUInt32LE(2 ** 31, zeros.indexOf('PK\x01\x02') + 24);
  const { run } = shell(await startService(), {
    'dist/a.exe': HELLO,
    'dist/a.zip': await zipOf({ 'in.zip': zeros }),
  });
  for (const command of ['verify', 'check', 'init']) {
    expect((await run(command, 'dist')).stderr).toMatch(/in\.zip.*unpacks to more than the limit/);
  }
});

test('a compressed file is cut off at the budget, since it states no size', async () => {
  let reserved = 0;
  const reserve = (bytes) => {
    reserved += bytes;
    if (reserved > 2 ** 20) throw new Error('over the budget');
  };
  const answer = await opened('a.gz', gzipSync(Buffer.alloc(2 ** 25)), { reserve });
  expect([answer.reason, reserved < 2 ** 21]).toEqual([
    expect.stringContaining('over the budget'),
    true,
  ]);
});

test('dense XML is not checked past the limit of elements', async () => {
  const signature = `<Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignatureValue>${'A'.repeat(40)}</SignatureValue></Signature>`;
  expect(
    await embeddedVerdict('a.xml', `<a>${'<b/>'.repeat(LIMITS.xmlNodes)}${signature}</a>`),
  ).toMatchObject({
    state: 'not-checked',
    reason: expect.stringContaining('limit of 150,000 elements'),
  });
});

describeIf(process.platform !== 'win32')('7-Zip', () => {
  /** Puts a script in the place of 7-Zip. It gives the file in which each start leaves a line. */
  function standIn(script) {
    const folder = folderWith();
    const starts = path.join(folder, 'starts');
    fs.writeFileSync(
      path.join(folder, '7zz'),
      `#!/bin/sh\necho >>${starts}\nPATH='${PATH}'\n${script}\n`,
      { mode: 0o755 },
    );
    process.env.PATH = `${folder}${path.delimiter}${PATH}`;
    return starts;
  }

  test('is given up when it makes no progress', async () => {
    const starts = standIn('sleep 20');
    jest.useFakeTimers({ advanceTimers: true, doNotFake: ['nextTick', 'setImmediate'] });
    const answer = opened('a.7z', Buffer.from('377abcaf271c0004', 'hex'));
    await until(() => fs.existsSync(starts));
    jest.advanceTimersByTime(LIMITS.sevenZipStallMs);
    expect(await answer).toEqual({
      state: 'not-checked',
      reason: '7-Zip made no progress for 30 s',
    });
  });

  test.each([
    [
      'the disk is full',
      'echo "ERROR: errno=28 : No space left on device" >&2; exit 2',
      /No space/,
    ],
    [
      'the disk fails',
      'echo "Data Error : errno=5 : Input/output error" >&2; exit 2',
      /output error/,
    ],
    ['memory runs out', `echo "ERROR: Can't allocate required memory!" >&2; exit 8`, /memory/],
    ['the system kills it', 'kill -KILL $$', /SIGKILL/],
  ])('fails the gate when %s', async (_, script, cause) => {
    standIn(script);
    await expect(
      verifyAll({ 'a.7z': Buffer.from('377abcaf271c0004', 'hex') }),
    ).rejects.toMatchObject({
      code: 'file-system',
      message: expect.stringMatching(cause),
    });
  });

  test('fails the gate when it is there, and cannot be started', async () => {
    fs.chmodSync(path.join(path.dirname(standIn('')), '7zz'), 0o644);
    await expect(verifyAll({ 'a.7z': Buffer.from('377abcaf271c0004', 'hex') })).rejects.toThrow(
      /7-Zip failed on this machine.*EACCES/,
    );
  });

  describeWith('makensis', '7zz')('with an installer that is not solid', () => {
    test('is started three times, however many files there are', async () => {
      const files = Array.from({ length: 50 }, (_, index) => [
        `lib/${index}.txt`,
        Buffer.from(`text ${index}`.repeat(50)),
      ]);
      const installer = nsisInstaller(Object.fromEntries(files));
      const starts = standIn('exec 7zz "$@"');
      expect(await opened('a.exe', installer)).toEqual(Object.fromEntries(files));
      expect(fs.readFileSync(starts, 'utf8')).toHaveLength(3);
    });
  });
});
