import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { folderWith } from '../../support/folders.js';
import { identity, run, scratch } from './keys.js';

export const IN_TOTO = 'application/vnd.in-toto+json';
export const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** What `openssl cms` writes, which is S/MIME unless `options` say otherwise. */
export function signWithCms(content, options = [], kind = 'rsa') {
  const { certificate, key } = identity(kind);
  const signer = ['-signer', certificate, '-inkey', key];
  return run('openssl', 'cms', '-sign', '-in', scratch('content', content), signer, options);
}

export function signBare(content, kind = 'rsa', options = []) {
  return run('openssl', 'dgst', options, '-sign', identity(kind).key, scratch('content', content));
}

export function dsseEnvelope(content, { kind = 'rsa', type = 'text/plain', options = [] } = {}) {
  const payload = Buffer.from(content);
  const prefix = Buffer.from(`DSSEv1 ${type.length} ${type} ${payload.length} `);
  const sig = signBare(Buffer.concat([prefix, payload]), kind, options).toString('base64');
  const envelope = {
    payload: payload.toString('base64'),
    payloadType: type,
    signatures: [{ sig }],
  };
  return Buffer.from(JSON.stringify(envelope));
}

/** An in-toto statement about `files`, a map from name to content. */
export function statementOf(files) {
  return JSON.stringify({
    _type: 'https://in-toto.io/Statement/v1',
    subject: Object.entries(files).map(([name, each]) => ({
      name,
      digest: { sha256: sha256(each) },
    })),
    predicateType: 'https://slsa.dev/provenance/v1',
    predicate: {},
  });
}

export function attestWithCosign(content) {
  const cwd = folderWith({ content, 'predicate.json': '{}' });
  const env = { ...process.env, HOME: cwd, COSIGN_PASSWORD: '' };
  const cosign = (line) => execFileSync('cosign', line.split(' '), { cwd, env, stdio: 'pipe' });
  cosign('generate-key-pair');
  cosign(
    'attest-blob --tlog-upload=false --use-signing-config=false --new-bundle-format=false --yes ' +
      '--key cosign.key --predicate predicate.json --output-signature envelope content',
  );
  return {
    envelope: fs.readFileSync(`${cwd}/envelope`),
    key: fs.readFileSync(`${cwd}/cosign.pub`),
  };
}
