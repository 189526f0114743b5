import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { renderChecksumFile } from '../../src/manifests/checksums.js';
import { folderWith, HELLO } from '../support/folders.js';
import { digest, program } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { sign } from './support/signing.js';

test('lists the whole result in order, and is not sent for signing', async () => {
  const { read, result, workspace, warnings } = await sign(
    { files: 'dist', refresh: 'dist/b.exe.sha256', checksums: 'dist/SHA256SUMS' },
    {
      'dist/b.exe': HELLO,
      'dist/b.exe.sha256': digest(HELLO),
      'dist/arm 64/a.exe': program('a'),
      'dist/SHA256SUMS': `${digest(HELLO)}  b.exe\n${digest('x')}  elsewhere.exe\n`,
    },
  );
  const names = ['arm 64/a.exe', 'b.exe', 'b.exe.sha256'];
  expect(String(read('dist/SHA256SUMS'))).toBe(
    `${digest('x')}  elsewhere.exe\n` +
      names.map((name) => `${digest(read(`dist/${name}`))}  ${name}\n`).join(''),
  );
  expect([result.files.length, warnings]).toEqual([2, []]);
  expect(result.refreshed).toContain(path.join(workspace, 'dist/SHA256SUMS'));
});

test('makes its folder, and names files from there', async () => {
  const { read } = await sign({ checksums: 'sums/all.txt' }, { 'Setup.exe': HELLO });
  expect(String(read('sums/all.txt'))).toBe(`${digest(read('Setup.exe'))}  ../Setup.exe\n`);
});

test.each([
  [{ checksums: 'Setup.exe' }, 'not a checksum file'],
  [{ checksums: '.' }, 'a folder'],
  [{ checksums: 'Setup.exe/SUMS' }, 'it is a file, not a folder'],
  [{ checksums: 'SUMS', refresh: 'SUMS' }, 'which refresh names too'],
])('refuses %j before any request', async (inputs, message) => {
  const { failure, service } = await sign(inputs, { 'Setup.exe': HELLO, SUMS: digest(HELLO) });
  expect([failure, service.calls]).toEqual([expect.stringContaining(message), []]);
});

describeWith('sha256sum')('sha256sum', () => {
  test('accepts the file, whatever the names', () => {
    const names = ['a b.exe', 'ü.exe', 'back\\slash', 'line\nbreak', '*star'];
    const cwd = folderWith(Object.fromEntries(names.map((name) => [name, name])));
    const files = names.map((name) => ({ target: path.join(cwd, name), sha256: digest(name) }));
    const input = renderChecksumFile(path.join(cwd, 'SHA256SUMS'), files, Buffer.of(), cwd);
    const { status, stdout } = spawnSync('sha256sum', ['--check', '--strict'], { cwd, input });
    expect([status, String(stdout).match(/: OK$/gm).length]).toEqual([0, names.length]);
  });
});
