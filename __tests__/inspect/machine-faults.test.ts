// A fault of the machine fails the command. It is never taken for a doubt about a file, or for damage.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, jest, test } from '@jest/globals';

/** Asked before each call that reads. It gives the code of the error to throw, if there is one. */
let faultOf = () => undefined;
let freeBytes;
afterEach(() => {
  faultOf = () => undefined;
  freeBytes = undefined;
});

const real = createRequire(import.meta.url)('node:fs');
const failing = (syscall) => [
  syscall,
  (...args) => {
    const code = faultOf();
    if (code) throw Object.assign(new Error(`${code}: ${syscall}`), { code, syscall });
    return real[syscall](...args);
  },
];
jest.unstable_mockModule('node:fs', () => ({
  ...real,
  default: real,
  ...Object.fromEntries(['openSync', 'readSync', 'readFileSync', 'readdirSync'].map(failing)),
  statfsSync: (folder) =>
    freeBytes === undefined ? fs.statfsSync(folder) : { blocks: 1, bsize: 1, bavail: freeBytes },
}));

const { verify } = await import('../../src/library/index.js');
const { folderWith, HELLO } = await import('../support/folders.js');
const { signWith, verifyAll } = await import('../support/results.js');
const { zipOf } = await import('../support/zips.js');

const PROGRAMS = await zipOf({ 'a.exe': HELLO, 'b.exe': HELLO }, { compress: true });

test.each([
  ['a zip', 'a.zip', PROGRAMS],
  ['a compressed file', 'a.exe.gz', gzipSync(HELLO)],
])('the gate fails when the disk has no room for the programs in %s', async (_, name, content) => {
  freeBytes = HELLO.length - 1;
  await expect(verifyAll({ [name]: content }, { allow: ['unchecked'] })).rejects.toThrow(
    `Checking the inside of ${name} needs`,
  );
});

test('the gate may use all the room that there is, and a signing keeps half for the result', async () => {
  freeBytes = 2 * HELLO.length;
  expect((await verifyAll({ 'a.zip': PROGRAMS })).failures.join()).toContain('a.zip/b.exe');
  const { failure, service } = await signWith({ files: 'a.zip' }, { 'a.zip': PROGRAMS });
  expect([failure, service.signings()]).toEqual([expect.stringContaining('Free some disk'), []]);
});

test.each(['EIO', 'EMFILE'])(
  '%s in any one call of the gate fails it with that cause',
  async (code) => {
    const cwd = folderWith({
      'a.zip': PROGRAMS,
      'a.json': '{"algorithm": "none", "signature": 1}',
      'a.docm': await zipOf({ '[Content_Types].xml': '<a/>', 'word/vbaProject.bin': '' }),
      'b.exe': HELLO,
      SHA256SUMS: `${'0'.repeat(64)}  b.exe\n`,
    });
    const gate = () => verify({ files: ['a.*', 'b.exe'], cwd });
    let calls = 0;
    faultOf = () => void calls++;
    expect((await gate()).failures.join()).toContain('SHA256SUMS is stale');
    expect(calls).toBeGreaterThan(50);

    const swallowed = [];
    for (let failingCall = 0; failingCall < calls; failingCall++) {
      let call = 0;
      faultOf = () => (call++ === failingCall ? code : undefined);
      const error = await gate().catch((thrown) => thrown);
      if (error.code !== 'file-system' || !error.message.includes(code))
        swallowed.push(failingCall);
    }
    expect(swallowed).toEqual([]);
  },
);
