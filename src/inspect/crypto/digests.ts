import { createHash } from 'node:crypto';
import { shorten } from '../../base/text.js';
import { notChecked } from '../verdict.js';

export const DIGEST_BYTES = { sha1: 20, sha256: 32, sha384: 48, sha512: 64 } as const;
export type DigestName = keyof typeof DIGEST_BYTES;
export const DIGEST_NAMES = Object.keys(DIGEST_BYTES) as DigestName[];

export const DIGEST_OIDS: Record<DigestName, string> = {
  sha1: '1.3.14.3.2.26',
  sha256: '2.16.840.1.101.3.4.2.1',
  sha384: '2.16.840.1.101.3.4.2.2',
  sha512: '2.16.840.1.101.3.4.2.3',
};

export type Digests = ReadonlyMap<DigestName, Buffer>;
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export function digestNamed(oid: string): DigestName {
  const name = DIGEST_NAMES.find((each) => DIGEST_OIDS[each] === oid);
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

export async function digestOfAll(name: DigestName, content: Chunks): Promise<Buffer> {
  const hash = createHash(name);
  for await (const chunk of content) hash.update(chunk);
  return hash.digest();
}

/** Each of `parts` in turn, as one content. */
export async function* joined(...parts: Chunks[]): AsyncGenerator<Uint8Array> {
  for (const part of parts) yield* part;
}
