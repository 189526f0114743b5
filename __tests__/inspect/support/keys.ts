import { execFileSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { folderWith } from '../../support/folders.js';

let folder;
let count = 0;

/** A fresh path that ends in `name`, holding `content` if that is given. */
export function scratch(name, content?) {
  folder ??= folderWith();
  const file = path.join(folder, `${count++}-${name}`);
  if (content !== undefined) fs.writeFileSync(file, content);
  return file;
}

export function run(program, ...args) {
  return execFileSync(program, args.flat(), { stdio: 'pipe' });
}

const curve = (name) => ['-newkey', 'ec', '-pkeyopt', `ec_paramgen_curve:${name}`];
const KEY_OPTIONS = {
  rsa: ['-newkey', 'rsa:2048'],
  pss: ['-newkey', 'rsa-pss', '-pkeyopt', 'rsa_keygen_bits:2048'],
  p256: curve('P-256'),
  p384: curve('P-384'),
  p521: curve('P-521'),
  ed25519: ['-newkey', 'ed25519'],
};

export function makeIdentity(kind, subject, { usage = 'codeSigning', options = [] } = {}) {
  const [key, certificate] = [scratch('key.pem'), scratch('certificate.pem')];
  run(
    'openssl',
    ['req', '-x509', '-nodes', '-utf8', '-days', '365', '-subj', subject, ...KEY_OPTIONS[kind]],
    ['-addext', `extendedKeyUsage=critical,${usage}`, '-keyout', key, '-out', certificate],
    options,
  );
  return { key, certificate, x509: new X509Certificate(fs.readFileSync(certificate)) };
}

const identities = {};

/** A self-signed certificate for "Test <kind>", made once. */
export function identity(kind) {
  return (identities[kind] ??=
    kind === 'authority'
      ? makeIdentity('rsa', '/CN=Test authority', { usage: 'timeStamping' })
      : makeIdentity(kind, `/CN=Test ${kind}`));
}

export function flipped(bytes, at, bit = 0) {
  const copy = Buffer.from(bytes);
  copy[at] ^= 1 << bit;
  return copy;
}
