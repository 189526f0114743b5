import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll } from '@jest/globals';
import { scratch } from './keys.js';

let home;

afterAll(() => {
  if (!home) return;
  withGpg('gpgconf', '--kill', 'gpg-agent');
  fs.rmSync(home, { recursive: true, force: true });
});

/** Runs a program with the tests' own keyring. */
export function withGpg(program, ...args) {
  home ??= fs.mkdtempSync(path.join(os.tmpdir(), 'gpg-'));
  const env = { ...process.env, GNUPGHOME: home };
  return execFileSync(program, args.flat(), { stdio: 'pipe', env });
}

export const gpg = (...args) =>
  withGpg('gpg', '--batch', '--pinentry-mode', 'loopback', '--passphrase', '', ...args);

const keys = {};

/** A key for "Test <algorithm>", made once. With `subkey`, a subkey of that algorithm signs. */
export function gpgKey(algorithm = 'rsa2048', subkey?) {
  const name = ['Test', algorithm, subkey, '<test@example.com>'].filter(Boolean).join(' ');
  if (keys[name]) return keys[name];
  const fingerprints = () => {
    const listing = gpg('--with-colons', '--list-keys', `=${name}`).toString();
    return [...listing.matchAll(/^fpr:+(\w+)/gm)].map((match) => match[1]);
  };
  gpg('--quick-generate-key', name, algorithm, subkey ? 'cert' : 'sign', 'never');
  const [fingerprint] = fingerprints();
  if (subkey) gpg('--quick-add-key', fingerprint, subkey, 'sign', '30d');
  keys[name] = {
    name,
    fingerprint,
    fingerprints: fingerprints(),
    binary: gpg('--export', fingerprint),
    armoured: gpg('--export', '--armor', fingerprint),
  };
  return keys[name];
}

export function signWithGpg(content, key = gpgKey(), options = []) {
  const file = scratch('content', content);
  return gpg('--local-user', key.fingerprint, options, '--output', '-', '--detach-sign', file);
}
