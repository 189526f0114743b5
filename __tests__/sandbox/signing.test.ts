import { spawnSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import yauzl from 'yauzl';
import { writeZip } from '../../src/sandbox/signer/zip.js';
import { folderWith, HELLO } from '../support/folders.js';
import { isSigned } from '../support/signed.js';
import { describeWith } from '../support/tools.js';
import { start, unzip, zip } from './calls.js';

const { sign, pemOf } = await start();
const SCRIPT = 'Write-Host "Größe"\r\n';

describeWith('osslsigncode')('osslsigncode', () => {
  async function verify(name, content, policy = 'test-signing') {
    const cwd = folderWith({ [name]: content, 'ca.pem': await pemOf(policy) });
    return spawnSync('osslsigncode', ['verify', '-CAfile', 'ca.pem', '-in', name], {
      cwd,
      encoding: 'utf8',
    });
  }

  test.each([
    ['a PE file', HELLO, 'test-signing'],
    ['a PE file with an odd length', Buffer.concat([HELLO, Buffer.from('odd')]), 'test-signing'],
    ['a PE file under the EC key', HELLO, 'ec-signing'],
  ])('accepts %s and its checksum', async (_, content, signingPolicySlug) => {
    const { signed } = await sign('addon.node', content, { signingPolicySlug });
    const { status, stdout } = await verify('addon.node', signed, signingPolicySlug);
    expect(status).toBe(0);
    expect(stdout).not.toMatch(/invalid PE checksum|MISMATCH/i);
  });

  test('accepts a file signed twice under the second key only', async () => {
    const first = await sign('a.exe', HELLO, { signingPolicySlug: 'ec-signing' });
    const { signed } = await sign('a.exe', first.signed);
    expect((await verify('a.exe', signed)).status).toBe(0);
    expect((await verify('a.exe', signed, 'ec-signing')).status).toBe(1);
  });

  test.each([
    ['UTF-8', Buffer.from(SCRIPT)],
    ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${SCRIPT}`)],
    ['UTF-16', Buffer.from(`\uFEFF${SCRIPT}`, 'utf16le')],
  ])('accepts a PowerShell script in %s, signed twice', async (_, content) => {
    const first = await sign('a.ps1', content);
    const { signed } = await sign('a.ps1', first.signed);
    expect(signed).toHaveLength(first.signed.length);
    expect((await verify('a.ps1', signed)).status).toBe(0);
  });
});

describeWith('openssl')('openssl', () => {
  test.each(['test-signing', 'ec-signing'])(
    'accepts a detached signature of %s',
    async (policy) => {
      const { signed } = await sign('a.zip', await zip({ 'a.txt': 'a\n' }), {
        signingPolicySlug: policy,
      });
      const { data } = (await unzip(signed))['a.txt.p7s'];
      const cwd = folderWith({ good: 'a\n', bad: 'b\n', p7s: data, ca: await pemOf(policy) });
      const command = 'cms -verify -binary -inform DER -in p7s -CAfile ca -purpose any -content';
      const verify = (file) => spawnSync('openssl', [...command.split(' '), file], { cwd }).status;
      expect(verify('good')).toBe(0);
      expect(verify('bad')).not.toBe(0);
    },
  );
});

describe('a zip', () => {
  test('keeps its names, modes, links and folders', async () => {
    const modes = { 'bin/Größe': 0o100755, 'run.sh': 0o100700, link: 0o120777 };
    const archive = await zip(
      { 'empty/': '', 'bin/Größe': HELLO, 'run.sh': '', link: 'run.sh', 'run.sh.p7s': 'stale' },
      (path) => ({ mode: modes[path], forceZip64Format: true }),
    );
    const files = await unzip((await sign('a.zip', archive)).signed);
    expect(Object.entries(files).map(([path, { mode }]) => [path, mode])).toEqual([
      ['empty/', 0o40775],
      ...Object.entries(modes),
      ['run.sh.p7s', 0o100644],
    ]);
    expect(isSigned(files['bin/Größe'].data)).toBe(true);
    expect(files['run.sh.p7s'].data.length).toBeGreaterThan(1000);
  });

  test('is written as zip64 when it has too many entries for the old format', async () => {
    const packed = { method: 0, crc: 0, size: 0, data: Buffer.alloc(0) };
    const entry = { path: 'a', packed, madeBy: 20, attributes: 0, dosTime: 0, dosDate: 33 };
    const archive = await yauzl.fromBufferPromise(await writeZip(Array(65_536).fill(entry)));
    expect(archive.entryCount).toBe(65_536);
    expect((await archive.eachEntry().next()).value.fileName).toBe('a');
  });

  test('fails when an entry is damaged', async () => {
    const archive = await zip({ 'stored.txt': 'original' });
    archive.write('0', archive.indexOf('original'));
    expect((await sign('a.zip', archive)).failureReason).toMatch('stored.txt cannot be read');
  });
});

test.each([
  ['notes.txt', 'text', /Send it in a zip/],
  ['cut.exe', HELLO.subarray(0, 100), /Send it in a zip/],
  ['ansi.ps1', Buffer.from(SCRIPT, 'latin1'), /Save the script as UTF-8/],
])('%s fails with a reason', async (name, content, reason) => {
  const request = await sign(name, content);
  expect(request.workflowStatus).toBe('ProcessingFailed');
  expect(request.failureReason).toMatch(reason);
});
