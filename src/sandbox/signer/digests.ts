import { createHash } from 'node:crypto';
import { NULL, octets, oid, sequence } from './der.js';

export interface Digest {
  name: string;
  oid: string;
  length: number;
  /** ECDSA over this digest. */
  ecdsaOid: string;
  openPgpId: number;
}

export const DIGESTS = {
  sha1: {
    name: 'sha1',
    oid: '1.3.14.3.2.26',
    length: 20,
    ecdsaOid: '1.2.840.10045.4.1',
    openPgpId: 2,
  },
  sha256: {
    name: 'sha256',
    oid: '2.16.840.1.101.3.4.2.1',
    length: 32,
    ecdsaOid: '1.2.840.10045.4.3.2',
    openPgpId: 8,
  },
  sha384: {
    name: 'sha384',
    oid: '2.16.840.1.101.3.4.2.2',
    length: 48,
    ecdsaOid: '1.2.840.10045.4.3.3',
    openPgpId: 9,
  },
  sha512: {
    name: 'sha512',
    oid: '2.16.840.1.101.3.4.2.3',
    length: 64,
    ecdsaOid: '1.2.840.10045.4.3.4',
    openPgpId: 10,
  },
} satisfies Record<string, Digest>;

export function digestNamed(name: string): Digest | undefined {
  return Object.values(DIGESTS).find((digest) => digest.name === name);
}

export function hashOf(digest: Digest, ...parts: Buffer[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), createHash(digest.name)).digest();
}

export function digestAlgorithm(digest: Digest): Buffer {
  return sequence(oid(digest.oid), NULL);
}

export function digestInfo(digest: Digest, hash: Buffer): Buffer {
  return sequence(digestAlgorithm(digest), octets(hash));
}
