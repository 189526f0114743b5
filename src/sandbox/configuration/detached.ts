import { posix } from 'node:path';
import type { NamedFile } from '../signer/authenticode.js';
import { detachedSignature } from '../signer/cms.js';
import { DIGESTS } from '../signer/digests.js';
import { signData, type SigningKey } from '../signer/key.js';
import type { Element } from './parse.js';

export const DETACHED_DIRECTIVES = ['create-cms-signature', 'create-raw-signature'];

/** The file that one of these directives adds beside `file`. */
export async function createDetached(
  { name, attributes }: Element,
  file: NamedFile,
  key: SigningKey,
): Promise<NamedFile> {
  const { 'output-file-name': output, 'hash-algorithm': hash = 'sha256' } = attributes;
  if (!output) throw new Error(`<${name}> needs an output-file-name.`);
  const digest = Object.values(DIGESTS).find((candidate) => candidate.name === hash);
  if (!digest) throw new Error(`<${name}> has the unknown hash-algorithm ${hash}.`);

  const { dir, base } = posix.parse(file.path);
  const path = posix.join(dir, output.split('${file.name}').join(base));
  const scheme = { digest, pss: attributes['rsa-padding'] === 'pss' };
  if (name === 'create-raw-signature') {
    return { path, content: await signData(key, file.content, scheme) };
  }
  const der = await detachedSignature(key, file.content, scheme);
  return { path, content: attributes['output-encoding'] === 'pem' ? toPem(der) : der };
}

function toPem(der: Buffer): Buffer {
  const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
  return Buffer.from(`-----BEGIN CMS-----\n${lines}-----END CMS-----\n`);
}
