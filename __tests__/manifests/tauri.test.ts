import { execFileSync, spawnSync } from 'node:child_process';
import { generateKeyPairSync, randomBytes, scryptSync } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { blake2b } from '@noble/hashes/blake2.js';
import { signedBy } from '../inspect/support/chains.js';
import { gate, VALID } from '../inspect/support/release.js';
import { shell } from '../support/cli.js';
import { folderWith, HELLO, readTree } from '../support/folders.js';
import { startService } from '../support/service.js';
import { digest, program } from '../support/signed.js';
import { describeIf, describeWith, hasProgram } from '../support/tools.js';
import { collect, sign, staleAmong } from './support/signing.js';

const PASSWORD = 'pässword';
const COMMENT = 'timestamp:1700000000\tfile:My App.exe\tversion:1.2.0';

/** A key as `tauri signer generate` writes it. minisign signs with it, and so vouches for its form. */
function createKey(password) {
  const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' });
  const id = randomBytes(8);
  const pair = Buffer.concat([id, Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]);
  const checksum = blake2b(Uint8Array.from(Buffer.concat([Buffer.from('Ed'), pair])), {
    dkLen: 32,
  });
  const salt = randomBytes(32);
  const limits = Buffer.alloc(16);
  limits.writeUInt32LE(2 ** 20, 0);
  limits.writeUInt32LE(2 ** 25, 8);
  const stream = scryptSync(password, salt, 104, { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 });
  const secret = Buffer.concat([pair, checksum]).map((byte, index) => byte ^ stream[index]);
  const file = (...parts) => `untrusted comment: key\n${Buffer.concat(parts).toString('base64')}\n`;
  return {
    password,
    secret: file(Buffer.from('EdScB2'), salt, limits, secret),
    public: file(Buffer.from('Ed'), id, Buffer.from(x, 'base64url')),
  };
}

function signatureOf(content, key, comment = COMMENT) {
  const cwd = folderWith({ key: key.secret, file: content });
  const input = `${key.password}\n`;
  execFileSync('minisign', ['-S', '-s', 'key', '-t', comment, '-m', 'file'], {
    cwd,
    input,
    stdio: 'pipe',
  });
  return fs.readFileSync(path.join(cwd, 'file.minisig'), 'base64');
}

/** The trusted comment, if minisign accepts the signature. */
function accepted(content, signature, key) {
  const cwd = folderWith({
    key: key.public,
    file: content,
    'file.minisig': Buffer.from(String(signature), 'base64'),
  });
  const { status, stdout } = spawnSync('minisign', ['-V', '-Q', '-p', 'key', '-m', 'file'], {
    cwd,
  });
  return status === 0 ? String(stdout).trim() : undefined;
}

describeIf(hasProgram('minisign', '-v'))("Tauri's updater signature", () => {
  const key = createKey(PASSWORD);
  const KEY = { 'tauri-private-key': btoa(key.secret), 'tauri-private-key-password': PASSWORD };
  const INPUTS = { files: '*.exe', refresh: '*.sig\nlatest.json', ...KEY };
  let old;
  let linux;
  let files;
  const latest = (signature) =>
    JSON.stringify({
      platforms: {
        'windows-x86_64': { signature, url: 'https://example.com/My.App.exe' },
        'windows-x86_64-nsis': { signature, url: 'https://example.com/assets/17' },
        'linux-x86_64': { signature: linux, url: 'https://example.com/My.App.AppImage' },
      },
    });

  beforeAll(() => {
    old = signatureOf(HELLO, key);
    linux = signatureOf(program('linux'), key, 'timestamp:1\tfile:My App.AppImage');
    files = { 'My App.exe': HELLO, 'My App.exe.sig': old, 'latest.json': latest(old) };
  });

  describeWith('osslsigncode')('at the gate', () => {
    let app;
    let fresh;
    beforeAll(() => {
      app = signedBy(HELLO);
      fresh = signatureOf(app, key);
    });
    const judge = (sig, inLatest, publicKey?, selected = 'dist') =>
      gate(
        {
          'dist/My App.exe': app,
          'dist/My App.exe.sig': sig,
          'dist/latest.json': latest(inLatest),
          key: publicKey ?? '',
        },
        { files: selected, publicKey: publicKey && 'key' },
      );

    test.each([
      ["Tauri's file", btoa(key.public), 'dist'],
      ["minisign's file", key.public, 'dist/*.exe'],
      [
        'tauri.conf.json',
        JSON.stringify({ plugins: { updater: { pubkey: btoa(key.public) } } }),
        'dist/*.{exe,sig}',
      ],
    ])('must be of the signed file, with the key in %s', async (_, publicKey, selected) => {
      expect(await judge(fresh, fresh, publicKey, selected)).toMatchObject(VALID);
      expect((await judge(old, old, publicKey, selected)).failures[0]).toMatch(
        /My App\.exe\.sig, dist\/latest\.json is stale|latest\.json, dist\/My App\.exe\.sig is stale/,
      );
    });

    test('must be so in latest.json too, and by that key', async () => {
      const { failures } = await judge(fresh, old, key.public);
      expect(failures[0]).toMatch(/^dist\/latest\.json is stale/);
      expect((await judge(fresh, fresh, createKey('').public)).valid).toBe(false);
    });

    test('is unchecked without a key', async () => {
      expect(await judge(old, old)).toMatchObject({
        valid: true,
        warnings: [expect.stringMatching(/latest\.json.*needs Tauri's public key/)],
      });
    });
  });

  test('is made again, with its copies, and minisign accepts it', async () => {
    const sums = (signature) =>
      `${digest(signature)}  My App.exe.sig\n${digest(latest(signature))}  latest.json\n`;
    const { read, warnings, events } = await sign(
      { ...INPUTS, refresh: 'SHA256SUMS\n*.sig\nlatest.json' },
      { ...files, SHA256SUMS: sums(old) },
    );
    const signature = String(read('My App.exe.sig'));
    expect(accepted(read('My App.exe'), old, key)).toBeUndefined();
    expect(accepted(read('My App.exe'), signature, key)).toMatch(
      /^timestamp:(?!1700000000)\d+\tfile:My App.exe\tversion:1.2.0$/,
    );
    expect([String(read('latest.json')), String(read('SHA256SUMS')), warnings]).toEqual([
      latest(signature),
      sums(signature),
      [],
    ]);
    expect(JSON.stringify(events)).not.toMatch(new RegExp(`${PASSWORD}|dW50cnVzdGVk`));
  });

  test('is made again in latest.json alone, with a key that is given as a path', async () => {
    const { read } = await sign(
      { ...INPUTS, refresh: 'latest.json', 'tauri-private-key': 'app.key' },
      { 'My App.exe': HELLO, 'latest.json': latest(old), 'app.key': `${btoa(key.secret)}\r\n` },
    );
    const { signature } = JSON.parse(read('latest.json')).platforms['windows-x86_64'];
    expect(accepted(read('My App.exe'), signature, key)).toBeDefined();
    expect(String(read('latest.json'))).toBe(latest(signature));
  });

  test('is made again with the key that TAURI_SIGNING_PRIVATE_KEY_PATH names', async () => {
    const { run, cwd } = shell(
      await startService(),
      { 'My App.exe': HELLO, 'My App.exe.sig': old, 'app.key': btoa(key.secret) },
      { TAURI_SIGNING_PRIVATE_KEY_PATH: 'app.key', TAURI_SIGNING_PRIVATE_KEY_PASSWORD: PASSWORD },
    );
    expect(await run('sign', 'My App.exe', '--refresh', '*.sig')).toMatchObject({ code: 0 });
    const { 'My App.exe': signed, 'My App.exe.sig': signature } = readTree(cwd);
    expect(accepted(signed, signature, key)).toBeDefined();
  });

  test('is made again for a collected result', async () => {
    const { read } = await collect(
      { refresh: INPUTS.refresh, ...KEY },
      { 'My App.exe': HELLO },
      files,
    );
    expect(accepted(read('My App.exe'), read('My App.exe.sig'), key)).toBeDefined();
    expect(String(read('latest.json'))).toBe(latest(String(read('My App.exe.sig'))));
  });

  test('is reported as stale, with its copies, when it is not named', async () => {
    const stale = { remedy: 'refresh with the Tauri key', isKnownKind: true, isSelected: false };
    expect(await staleAmong(files, { signed: ['My App.exe'] })).toEqual({
      'My App.exe.sig': stale,
      'latest.json': stale,
    });
  });

  test.each([
    ['no key', { 'tauri-private-key': '' }, 'Set tauri-private-key'],
    ['no password', { 'tauri-private-key-password': '' }, 'tauri-private-key-password is empty'],
    ['a wrong password', { 'tauri-private-key-password': 'wrong' }, 'does not unlock'],
    ['the public key', { 'tauri-private-key': btoa(key.public) }, 'is a public key'],
    [
      'a cut key',
      { 'tauri-private-key': btoa(key.secret).slice(0, 200) },
      'neither a Tauri key nor',
    ],
    [
      'another key, which has no password',
      { 'tauri-private-key': btoa(createKey('').secret), 'tauri-private-key-password': '' },
      'was made with the key',
    ],
  ])('is refused before any request with %s', async (_, inputs, message) => {
    const { failure, service } = await sign({ ...INPUTS, ...inputs }, files);
    expect([failure, service.calls]).toEqual([expect.stringContaining(message), []]);
    expect(failure).not.toContain('dW50cnVzdGVk');
  });

  test('is not overwritten by hash signing', async () => {
    const { failure, service, workspace } = await sign({ mode: 'hash', files: '*.exe' }, files);
    expect([failure, service.calls]).toEqual([
      expect.stringContaining('a signature of another kind'),
      [],
    ]);
    expect(readTree(workspace, 'utf8')['My App.exe.sig']).toBe(old);
  });
});
