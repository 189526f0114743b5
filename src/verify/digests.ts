import { createHash } from 'node:crypto';
import { shorten } from '../core/text.js';
import { notChecked } from './findings.js';

export const DIGEST_BYTES = { sha1: 20, sha256: 32, sha384: 48, sha512: 64 } as const;
export type DigestName = keyof typeof DIGEST_BYTES;
export const DIGEST_NAMES = Object.keys(DIGEST_BYTES) as DigestName[];

export type Digests = ReadonlyMap<DigestName, Buffer>;
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const NAME_BY_OID = new Map<string, DigestName>([
  ['1.3.14.3.2.26', 'sha1'],
  ['2.16.840.1.101.3.4.2.1', 'sha256'],
  ['2.16.840.1.101.3.4.2.2', 'sha384'],
  ['2.16.840.1.101.3.4.2.3', 'sha512'],
]);

export function digestNamed(oid: string): DigestName {
  const name = NAME_BY_OID.get(oid);
  if (!name) throw notChecked(`the digest algorithm ${shorten(oid, 60)} is not supported`);
  return name;
}

export function digestOf(name: DigestName, bytes: Uint8Array): Buffer {
  return createHash(name).update(bytes).digest();
}

/** Several digests in one pass over the content. */
export async function digestsOf(names: readonly DigestName[], content: Chunks): Promise<Digests> {
  const hashes = [...new Set(names)].map((name) => [name, createHash(name)] as const);
  for await (const chunk of content) {
    for (const [, hash] of hashes) hash.update(chunk);
  }
  return new Map(hashes.map(([name, hash]) => [name, hash.digest()]));
}
