import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { holdsUsableKey, readKeyFile } from '../../src/inspect/crypto/keys.js';
import { describeWith } from '../support/tools.js';
import { gpgKey } from './support/gpg.js';
import { identity, run } from './support/keys.js';

const pem = (kind) => fs.readFileSync(identity(kind).certificate);
const bare = (kind, type, format) => identity(kind).x509.publicKey.export({ type, format });
const joined = (...pieces) => Buffer.concat(pieces.map((piece) => Buffer.from(piece)));

function counts(bytes) {
  const { x509, openpgp } = readKeyFile(bytes);
  return [x509.length, openpgp.length];
}

describeWith('openssl', 'gpg')('a file of keys', () => {
  const mixed = () =>
    joined(
      '# Our keys\n',
      pem('rsa'),
      gpgKey().armoured,
      bare('p256', 'spki', 'pem'),
      bare('rsa', 'pkcs1', 'pem'),
      gpgKey('ed25519').armoured,
    ).toString();

  test.each([
    ['as it is', (text) => Buffer.from(text)],
    ['with CRLF and a mark', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['indented', (text) => Buffer.from(text.replace(/^/gm, '  '))],
  ])('may mix kinds, %s', (_, save) => {
    expect(counts(save(mixed()))).toEqual([3, 2]);
  });

  test('may be binary', () => {
    const der = [identity('rsa').x509.raw, bare('p256', 'spki', 'der')];
    expect(counts(joined(...der, gpgKey().binary, gpgKey('ed25519').binary))).toEqual([2, 2]);
    expect(counts(joined(gpgKey().binary, ...der, pem('p256')))).toEqual([3, 1]);
  });

  test('may be a bundle of certificates', () => {
    const files = ['rsa', 'p256'].flatMap((kind) => ['-certfile', identity(kind).certificate]);
    expect(counts(run('openssl', 'crl2pkcs7', '-nocrl', files))).toEqual([2, 0]);
  });

  test('is usable only with a public key of a known algorithm', () => {
    for (const bytes of [pem('rsa'), gpgKey().binary, bare('p256', 'spki', 'der')]) {
      expect(holdsUsableKey(bytes)).toBe(true);
    }
    const unusable = ['', '0 keys', pem('rsa').subarray(0, 500), pem('ed25519')];
    for (const bytes of [...unusable, fs.readFileSync(identity('rsa').key)]) {
      expect(holdsUsableKey(Buffer.from(bytes))).toBe(false);
    }
  });
});
