import { readFileSync } from 'node:fs';
import { messageOf, SignstepError } from '../base/errors.js';
import { option } from '../base/spelling.js';
import { holdsUsableKey, readKeyFile } from './crypto/keys/key-file.js';
import type { KeySource } from './formats/format.js';

/** Reads the file that `public-key` names, if it names one. */
export function readPublicKey(path: string | undefined): KeySource {
  if (path === undefined) return () => Promise.resolve(undefined);
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new SignstepError(
      'usage',
      `${option('public-key')} cannot be read: ${messageOf(error)}`,
      {
        hint: 'Give the path of a file, not the key itself.',
      },
    );
  }
  if (!holdsUsableKey(bytes)) {
    throw new SignstepError(
      'usage',
      `${option('public-key')} (${path}) holds no key that signstep can use.`,
      {
        hint: 'Give OpenPGP public keys, X.509 certificates, or RSA or ECDSA public keys. Each can be binary or text.',
      },
    );
  }
  return (kind) => Promise.resolve(readKeyFile(bytes)[kind].length > 0 ? bytes : undefined);
}
