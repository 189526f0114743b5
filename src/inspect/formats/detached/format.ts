import { computeDigests, type Chunks } from '../../crypto/digests.js';
import { computeDigest, type DigestName } from '../../../base/digests.js';
import { streamAll, withCrlf, type Reader } from '../../reader.js';
import { createBrokenError, CONTENT_CHANGED, type Signature } from '../../verdict.js';
import type { KeySource } from '../format.js';

/** The digest of a file, in lower-case hex. */
export interface StatedDigest {
  algorithm: DigestName;
  value: string;
}

/** The first bytes of a file, and the ASCII in them. */
export interface Head {
  bytes: Buffer;
  text: string;
}

/** What a signature file says. */
export interface SignatureFile {
  /** Whether it is an in-toto statement, signed or not. That tells of a build, and signs no file. */
  isAttestation: boolean;
  /** The digests that it states of what it signs. They are hints until `check` agrees. */
  subjects: StatedDigest[];
  /** Its signatures if they are intact and for `content`. */
  check(content: Reader): Promise<Signature[]>;
}

/**
 * Reads one kind of signature that is a file of its own, or throws `broken` or
 * `createUncheckedError`. It returns undefined for a file of another kind, which `head` is mostly
 * enough to tell.
 */
export type DetachedFormat = (
  file: Reader,
  head: Head,
  keys: KeySource,
) => Promise<SignatureFile | undefined>;

export function toStatedDigest(content: Buffer): StatedDigest {
  return { algorithm: 'sha256', value: computeDigest('sha256', content).toString('hex') };
}

/**
 * Returns the reading of a file that holds what it signs. Its signatures are checked at once, so
 * that only digests stay in memory, and `outcome` is given out for each file that is one of
 * `subjects`.
 */
export async function describeEnvelope(
  subjects: StatedDigest[],
  outcome: Promise<Signature[]>,
  { isAttestation = false, isText = false } = {},
): Promise<SignatureFile> {
  await outcome.catch(() => undefined);
  const algorithms = subjects.map(({ algorithm }) => algorithm);
  const values = new Set(subjects.map(({ value }) => value));
  const isSubject = async (content: Chunks): Promise<boolean> => {
    const digests = await computeDigests(algorithms, content);
    return [...digests.values()].some((digest) => values.has(digest.toString('hex')));
  };
  return {
    isAttestation,
    subjects,
    async check(content) {
      if (await isSubject(streamAll(content))) return outcome;
      if (isText && (await isSubject(withCrlf(streamAll(content))))) return outcome;
      throw createBrokenError(CONTENT_CHANGED);
    },
  };
}
