// Certificate chains that openssl makes, and signatures with them that osslsigncode makes and judges.
import { spawnSync } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import fs from 'node:fs';
import { folderWith } from '../../support/folders.js';
import { sign } from './authenticode.js';
import { run, scratch } from './keys.js';

const DAY_MS = 86_400_000;
export const inDays = (days) => new Date(Date.now() + days * DAY_MS);
export const AUTHORITY = ['basicConstraints=critical,CA:TRUE', 'keyUsage=keyCertSign'];
export const FOR_CODE = ['keyUsage=digitalSignature', 'extendedKeyUsage=codeSigning'];
const FOR_TIME = ['extendedKeyUsage=critical,timeStamping'];
const CONFIGURATION = `[ca]\ndefault_ca=own\n[own]\ndatabase=$ENV::D/index\nnew_certs_dir=$ENV::D
rand_serial=yes\ndefault_md=sha256\npolicy=any\n[any]\nO=optional\nCN=supplied\n`;

/** Without an `issuer` it is self-signed. `chain` has it and those above it, but for the root. */
export function certify(name, issuer?, options = {}) {
  const { extensions = FOR_CODE, from = new Date('2010-01-01'), to = inDays(400) } = options;
  // Windows wants RSA of a signer. The others get keys that are quicker to make.
  const { bits = extensions.includes(FOR_CODE[1]) ? 2048 : 0, digest = 'sha256' } = options;
  const keyOptions = bits
    ? [`rsa:${bits}`, '-pkeyopt', `rsa_keygen_primes:${bits < 1024 ? 2 : 3}`]
    : ['ec', '-pkeyopt', 'ec_paramgen_curve:P-256'];
  const folder = folderWith({ index: '', extensions: extensions.join('\n') });
  fs.writeFileSync(`${folder}/ca.cnf`, CONFIGURATION.replaceAll('$ENV::D', folder));
  const [key, request, own] = ['key', 'request', 'own'].map((each) => `${folder}/${each}.pem`);
  const stamp = (date) => date.toISOString().replace(/[-:T]|\.\d+/g, '');
  run(
    'openssl',
    ['req', '-new', '-nodes', '-newkey', ...keyOptions],
    ['-subj', name.startsWith('/') ? name : `/CN=${name}`, '-keyout', key, '-out', request],
  );
  run(
    'openssl',
    ['ca', '-batch', '-notext', '-config', `${folder}/ca.cnf`, '-in', request, '-out', own],
    ['-extfile', `${folder}/extensions`, '-startdate', stamp(from), '-enddate', stamp(to)],
    ['-md', digest],
    issuer ? ['-cert', issuer.own, '-keyfile', issuer.key] : ['-selfsign', '-keyfile', key],
  );
  const x509 = new X509Certificate(fs.readFileSync(own));
  const chain = [x509.toString(), ...(issuer?.issuer ? issuer.chain : [])];
  return { key, own, issuer, x509, chain, certificate: scratch('chain.pem', chain.join('')) };
}

let made;
/** A root, the authority below it, a timestamp service, and the signers Acme and Vendor. */
export function pki() {
  if (made) return made;
  const root = certify('Test Root', undefined, { extensions: AUTHORITY, to: inDays(4000) });
  const authority = certify('Test CA', root, { extensions: AUTHORITY, to: inDays(4000) });
  const clock = certify('Test Clock', root, { extensions: FOR_TIME, to: inDays(4000) });
  made = { root, authority, clock, roots: root.own };
  return Object.assign(made, {
    acme: certify('Acme', authority),
    vendor: certify('Vendor', authority),
  });
}

/** By default Acme signs, with a trusted timestamp of now. `time: null` leaves that out. */
export function signedBy(content, options = {}) {
  const { signer = pki().acme, time = new Date(), name = 'a.exe', digest, more = [] } = options;
  const { certificate, key } = options.clock ?? pki().clock;
  const seconds = time && String(Math.floor(time / 1000));
  const stamping = time ? ['-TSA-certs', certificate, '-TSA-key', key, '-TSA-time', seconds] : [];
  return sign(name, content, { key: signer, digest, options: [...stamping, ...more] });
}

export const untrustedClock = () => certify('Other Clock', undefined, { extensions: FOR_TIME });

export function osslsigncodeTrusts(content, roots = pki().roots) {
  const trust = ['-ignore-cdp', '-ignore-crl', '-CAfile', roots, '-TSA-CAfile', roots];
  const file = scratch('a.exe', content);
  return spawnSync('osslsigncode', ['verify', ...trust, '-in', file]).status === 0;
}
