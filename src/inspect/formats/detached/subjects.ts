import { digestOf, digestsOf, type Chunks } from '../digests.js';
import { broken, CONTENT_CHANGED } from '../problem.js';
import { streamAll } from '../reader.js';
import { withCrlf } from '../scan.js';
import type { Signature } from '../verdict.js';
import type { Reading, Subject } from './format.js';

export function subjectOf(content: Buffer): Subject {
  return { algorithm: 'sha256', value: digestOf('sha256', content).toString('hex') };
}

/**
 * The reading of a file that holds what it signs. Its signatures are checked at once, so that only
 * digests stay in memory, and `outcome` is given out for each file that is one of `subjects`.
 */
export async function readingOfEnvelope(
  subjects: Subject[],
  outcome: Promise<Signature[]>,
  { isAttestation = false, isText = false } = {},
): Promise<Reading> {
  await outcome.catch(() => undefined);
  const algorithms = subjects.map(({ algorithm }) => algorithm);
  const values = new Set(subjects.map(({ value }) => value));
  const isSubject = async (content: Chunks): Promise<boolean> => {
    const digests = await digestsOf(algorithms, content);
    return [...digests.values()].some((digest) => values.has(digest.toString('hex')));
  };
  return {
    isAttestation,
    subjects,
    async check(content) {
      if (await isSubject(streamAll(content))) return outcome;
      if (isText && (await isSubject(withCrlf(streamAll(content))))) return outcome;
      throw broken(CONTENT_CHANGED);
    },
  };
}
