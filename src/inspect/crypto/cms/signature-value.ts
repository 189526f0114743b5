import { constants, createVerify, type KeyObject, type VerifyKeyObjectInput } from 'node:crypto';
import type { Chunks, DigestName } from '../../formats/digests.js';

export type Scheme = 'rsa-pkcs1' | 'rsa-pss' | 'ecdsa-der' | 'ecdsa-p1363';

/** One way in which a signature value may have been made. */
export interface Method {
  scheme: Scheme;
  digest: DigestName;
}

const SCHEMES: Record<Scheme, { keyTypes: string[]; options: Partial<VerifyKeyObjectInput> }> = {
  'rsa-pkcs1': { keyTypes: ['rsa'], options: { padding: constants.RSA_PKCS1_PADDING } },
  'rsa-pss': {
    keyTypes: ['rsa', 'rsa-pss'],
    options: { padding: constants.RSA_PKCS1_PSS_PADDING },
  },
  'ecdsa-der': { keyTypes: ['ec'], options: { dsaEncoding: 'der' } },
  'ecdsa-p1363': { keyTypes: ['ec'], options: { dsaEncoding: 'ieee-p1363' } },
};

/** The method, if any, by which `key` made `signature` of `content`. Reads the content once. */
export async function findMethod(
  methods: readonly Method[],
  key: KeyObject,
  signature: Uint8Array,
  content: Chunks,
): Promise<Method | undefined> {
  const trials = methods
    .filter(({ scheme }) => SCHEMES[scheme].keyTypes.includes(key.asymmetricKeyType ?? ''))
    .map((method) => ({ method, verifier: createVerify(method.digest) }));
  if (trials.length === 0) return undefined;
  for await (const chunk of content) {
    for (const { verifier } of trials) verifier.update(chunk);
  }
  // A key that is limited to one salt length refuses to have it detected.
  const saltLength = key.asymmetricKeyDetails?.saltLength ?? constants.RSA_PSS_SALTLEN_AUTO;
  return trials.find(({ method, verifier }) => {
    try {
      return verifier.verify({ ...SCHEMES[method.scheme].options, key, saltLength }, signature);
    } catch {
      // OpenSSL throws where the value or the digest cannot go with the key at all.
      return false;
    }
  })?.method;
}
