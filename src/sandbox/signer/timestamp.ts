import { generalizedTime, integer, oid, randomSerial, sequence } from './der.js';
import { digestInfo, DIGESTS, hashOf } from './digests.js';

const ANY_POLICY = oid('2.5.29.32.0');

/** The statement that `signature` exists now: the TSTInfo of RFC 3161. */
export function timestampInfo(signature: Buffer): Buffer {
  const imprint = digestInfo(DIGESTS.sha256, hashOf(DIGESTS.sha256, signature));
  return sequence(integer(1), ANY_POLICY, imprint, randomSerial(), generalizedTime(new Date()));
}
