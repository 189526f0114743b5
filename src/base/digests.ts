// The digest algorithms of signatures.
import { createHash } from 'node:crypto';

export const DIGEST_BYTES = { sha1: 20, sha256: 32, sha384: 48, sha512: 64 } as const;
export type DigestName = keyof typeof DIGEST_BYTES;
export const DIGEST_NAMES = Object.keys(DIGEST_BYTES) as DigestName[];

export const DIGEST_OIDS: Record<DigestName, string> = {
  sha1: '1.3.14.3.2.26',
  sha256: '2.16.840.1.101.3.4.2.1',
  sha384: '2.16.840.1.101.3.4.2.2',
  sha512: '2.16.840.1.101.3.4.2.3',
};

export function computeDigest(name: DigestName, bytes: Uint8Array): Buffer {
  return createHash(name).update(bytes).digest();
}
