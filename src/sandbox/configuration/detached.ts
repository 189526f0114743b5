import { posix } from 'node:path';
import { detachedSignature } from '../signer/cms.js';
import { DIGESTS } from '../signer/digests.js';
import { armor, openPgpSignature } from '../signer/formats/openpgp.js';
import type { NamedFile } from '../signer/job.js';
import { type Scheme, signData, type SigningKey } from '../signer/key.js';
import { digestOf } from './attributes.js';
import type { Element } from './parse.js';

export const DETACHED_DIRECTIVES = [
  'create-cms-signature',
  'create-gpg-signature',
  'create-raw-signature',
];

/** The file that one of these directives adds beside `file`. */
export async function createDetached(
  key: SigningKey,
  directive: Element,
  file: NamedFile,
): Promise<NamedFile> {
  const output = directive.attributes['output-file-name'];
  if (!output) throw new Error(`<${directive.name}> needs an output-file-name.`);
  const { dir, base } = posix.parse(file.path);
  return {
    path: posix.join(dir, output.split('${file.name}').join(base)),
    content: await signatureOf(key, directive, file.content),
  };
}

async function signatureOf(key: SigningKey, directive: Element, content: Buffer): Promise<Buffer> {
  const { 'output-encoding': encoding, 'rsa-padding': padding } = directive.attributes;
  const scheme: Scheme = { digest: digestOf(directive) ?? DIGESTS.sha256, pss: padding === 'pss' };
  if (directive.name === 'create-raw-signature') return signData(key, content, scheme);
  if (directive.name === 'create-gpg-signature') {
    const packet = openPgpSignature(key, content, scheme.digest);
    return encoding === 'binary' ? packet : Buffer.from(armor('SIGNATURE', packet));
  }
  const der = await detachedSignature(key, content, scheme);
  return encoding === 'pem' ? toPem(der) : der;
}

function toPem(der: Buffer): Buffer {
  const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
  return Buffer.from(`-----BEGIN CMS-----\n${lines}-----END CMS-----\n`);
}
