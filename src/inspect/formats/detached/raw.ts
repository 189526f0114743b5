import { openPkcs1 } from '../../crypto/cms/rsa-padding.js';
import { keysFrom } from '../../crypto/keys/key-file.js';
import type { PublicKey } from '../../crypto/keys/public-key.js';
import { streamAll } from '../reader.js';
import { checkBareValue } from './bare-value.js';
import type { DetachedFormat, Subject } from './format.js';
import { looksRaw, MOST_RAW_BYTES } from './raw-shape.js';
import { digestIn } from './rsa-methods.js';

export const raw: DetachedFormat = {
  title: 'a raw signature',
  extensions: /\.(sig|sign|signature|raw|rsa|ec)$/i,
  hasTimestamps: false,
  hasMark: false,
  async read(file, { bytes: value }, keys) {
    if (file.size > MOST_RAW_BYTES || !looksRaw(value)) return undefined;
    const candidates = await keysFrom(keys, 'x509');
    return {
      isAttestation: false,
      subjects: candidates.flatMap((candidate) => revealedDigest(value, candidate)),
      check: async (content) => [await checkBareValue(value, candidates, () => streamAll(content))],
    };
  },
};

/** With PKCS #1 v1.5 padding, the signer's key uncovers the digest. */
function revealedDigest(value: Buffer, { key }: PublicKey): Subject[] {
  const digestInfo = openPkcs1(key, value);
  if (!digestInfo) return [];
  const digest = digestIn(digestInfo);
  return [{ algorithm: digest.name, value: digest.value.toString('hex') }];
}
