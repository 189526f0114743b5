import { readFileSync } from 'node:fs';
import { messageOf, SignstepError } from '../core/errors.js';
import type { KeySource } from '../formats/format.js';
import { holdsUsableKey, readKeyFile } from '../formats/keys/key-file.js';

/** Reads the file that `public-key` names, if it names one. */
export function readPublicKey(path: string | undefined): KeySource {
  if (path === undefined) return () => Promise.resolve(undefined);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new SignstepError('usage', `public-key cannot be read: ${messageOf(error)}`, {
      hint: 'Give the path of a file, not the key itself.',
    });
  }
  if (!holdsUsableKey(bytes)) {
    throw new SignstepError('usage', `public-key (${path}) holds no key that signstep can use.`, {
      hint: 'Give OpenPGP public keys, X.509 certificates, or RSA or ECDSA public keys. Each can be binary or text.',
    });
  }
  return (kind) => Promise.resolve(readKeyFile(bytes)[kind].length > 0 ? bytes : undefined);
}
