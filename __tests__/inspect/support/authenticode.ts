import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { fromBER } from 'asn1js';
import { verifyEmbedded } from './embedded.js';
import { flipped, identity, run, scratch } from './keys.js';

export function sign(name, content, { key = 'rsa', digest = 'sha256', options = [] } = {}) {
  const signer = typeof key === 'string' ? identity(key) : key;
  const output = scratch(name);
  run(
    'osslsigncode',
    ['sign', '-certs', signer.certificate, '-key', signer.key, '-h', digest, ...options],
    ['-in', scratch(name, content), '-out', output],
  );
  return fs.readFileSync(output);
}

export function verify(name, content) {
  return verifyEmbedded({ path: scratch(name, content), name });
}

/** Our state for a file, and whether osslsigncode accepts it. */
export async function opinions(name, content, key = 'rsa') {
  const file = scratch(name, content);
  const trust = ['-ignore-cdp', '-ignore-crl', '-CAfile', identity(key).certificate];
  const { status } = spawnSync('osslsigncode', ['verify', ...trust, '-in', file]);
  return { ours: (await verifyEmbedded({ path: file, name })).state, accepted: status === 0 };
}

export const BOTH_ACCEPT = { ours: 'intact', accepted: true };
export const BOTH_REFUSE = { ours: 'broken', accepted: false };

export function extractSignature(name, signed) {
  const output = scratch('signature.der');
  run('osslsigncode', 'extract-signature', '-in', scratch(name, signed), '-out', output);
  return fs.readFileSync(output);
}

/** The element that `indexes` lead to. A negative one counts from the end. */
export function descend(element, ...indexes) {
  return indexes.reduce((parent, index) => parent.valueBlock.value.at(index), element);
}

export const parseDer = (bytes) => fromBER(bytes, { parseEmbedded: false }).result;
export const signerOf = (signature) => descend(signature, 1, 0, -1, 0);
export const valueOf = (element) => Buffer.from(element.valueBlock.valueHexView);

/** The file's digest and the signature value, as they stand in a signature. */
export function partsOf(signature) {
  const root = parseDer(signature);
  return {
    digest: valueOf(descend(root, 1, 0, 2, 1, 0, 1, 1)),
    value: valueOf(descend(signerOf(root), 5)),
  };
}

/** `bytes` with one bit changed in the middle of `part`. */
export function withAltered(bytes, part) {
  const at = bytes.indexOf(part);
  if (at === -1) throw new Error('The part to alter is not there.');
  return flipped(bytes, at + (Buffer.byteLength(part) >> 1));
}
