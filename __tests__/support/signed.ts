import { createHash } from 'node:crypto';
import { signAuthenticode } from '../../src/sandbox/signer/artifact.js';
import { createKey } from '../../src/sandbox/signer/key.js';
import { HELLO } from './folders.js';

export const digest = (content, algorithm = 'sha256', encoding = 'hex') =>
  createHash(algorithm).update(content).digest(encoding);

/** A program that differs from those with another `mark`. */
export const program = (mark) => Buffer.concat([HELLO, Buffer.from(mark.padEnd(32))]);

/** Whether a 64-bit program has a certificate table and still holds `original`, by its bytes alone. */
export function isSigned(content, original = HELLO) {
  const entry = content.readUInt32LE(60) + 24 + 144;
  const hasTable = content.readUInt32LE(entry + 4) > 0 && content.length > original.length;
  return (
    hasTable && content.subarray(entry + 8, original.length).equals(original.subarray(entry + 8))
  );
}

/** `content`, signed with a key that no service of the test has. */
export async function signedElsewhere(content = HELLO) {
  return signAuthenticode(await createKey('Ecdsa'), { path: 'vendor.dll', content });
}
