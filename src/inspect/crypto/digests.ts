import { createHash } from 'node:crypto';
import { DIGEST_NAMES, DIGEST_OIDS, type DigestName } from '../../base/digests.js';
import { shorten } from '../../base/text.js';
import { createUncheckedError, VerificationError } from '../verdict.js';

export type Digests = ReadonlyMap<DigestName, Buffer>;
export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const MD5 = '1.2.840.113549.2.5';

/** Timestamp services used MD5 until about 2010, and Windows still accepts what they made. */
export class Md5Error extends VerificationError {
  constructor() {
    super('not-checked', 'the digest algorithm MD5 is not supported');
  }
}

export function findDigestByOid(oid: string): DigestName {
  if (oid === MD5) throw new Md5Error();
  const name = DIGEST_NAMES.find((each) => DIGEST_OIDS[each] === oid);
  if (!name)
    throw createUncheckedError(`the digest algorithm ${shorten(oid, 60)} is not supported`);
  return name;
}

/** Computes several digests in one pass over the content. */
export async function computeDigests(
  names: readonly DigestName[],
  content: Chunks,
): Promise<Digests> {
  const hashes = [...new Set(names)].map((name) => [name, createHash(name)] as const);
  for await (const chunk of content) {
    for (const [, hash] of hashes) hash.update(chunk);
  }
  return new Map(hashes.map(([name, hash]) => [name, hash.digest()]));
}

export async function computeStreamDigest(name: DigestName, content: Chunks): Promise<Buffer> {
  const hash = createHash(name);
  for await (const chunk of content) hash.update(chunk);
  return hash.digest();
}

/** Yields the chunks of all `parts`, one after the other. */
export async function* concatChunks(...parts: Chunks[]): AsyncGenerator<Uint8Array> {
  for (const part of parts) yield* part;
}
