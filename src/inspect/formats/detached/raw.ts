import { checkBareValue, digestIn, looksRaw, MOST_RAW_BYTES } from '../../crypto/bare-value.js';
import type { PublicKey } from '../../crypto/certificate.js';
import { keysFrom } from '../../crypto/keys.js';
import { openPkcs1 } from '../../crypto/signature-value.js';
import { streamAll } from '../../reader.js';
import type { DetachedFormat, StatedDigest } from './format.js';

export const raw: DetachedFormat = async (file, { bytes: value }, keys) => {
  if (file.size > MOST_RAW_BYTES || !looksRaw(value)) return undefined;
  const candidates = await keysFrom(keys, 'x509');
  return {
    isAttestation: false,
    subjects: candidates.flatMap((candidate) => revealedDigest(value, candidate)),
    check: async (content) => [await checkBareValue(value, candidates, () => streamAll(content))],
  };
};

/** With PKCS #1 v1.5 padding, the signer's key uncovers the digest. */
function revealedDigest(value: Buffer, { key }: PublicKey): StatedDigest[] {
  const digestInfo = openPkcs1(key, value);
  if (!digestInfo) return [];
  const digest = digestIn(digestInfo);
  return [{ algorithm: digest.name, value: digest.value.toString('hex') }];
}
