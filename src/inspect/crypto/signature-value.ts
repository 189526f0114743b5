import {
  constants,
  createVerify,
  publicDecrypt,
  type KeyObject,
  type VerifyKeyObjectInput,
} from 'node:crypto';
import { tryOrUndefined } from '../../base/errors.js';
import { type Chunks } from './digests.js';
import { DIGEST_BYTES, computeDigest, type DigestName } from '../../base/digests.js';

export type SignatureScheme = 'rsa-pkcs1' | 'rsa-pss' | 'ecdsa-der' | 'ecdsa-p1363';

/** One way in which a signature value may have been made. */
export interface SignatureAlgorithm {
  scheme: SignatureScheme;
  digest: DigestName;
}

const SCHEMES: Record<
  SignatureScheme,
  { keyTypes: string[]; options: Partial<VerifyKeyObjectInput> }
> = {
  'rsa-pkcs1': { keyTypes: ['rsa'], options: { padding: constants.RSA_PKCS1_PADDING } },
  'rsa-pss': {
    keyTypes: ['rsa', 'rsa-pss'],
    options: { padding: constants.RSA_PKCS1_PSS_PADDING },
  },
  'ecdsa-der': { keyTypes: ['ec'], options: { dsaEncoding: 'der' } },
  'ecdsa-p1363': { keyTypes: ['ec'], options: { dsaEncoding: 'ieee-p1363' } },
};

/**
 * Returns the method, if any, by which `key` made `signature` of `content`. Reads the content once.
 */
export async function findMethod(
  methods: readonly SignatureAlgorithm[],
  key: KeyObject,
  signature: Uint8Array,
  content: Chunks,
): Promise<SignatureAlgorithm | undefined> {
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
    const options = { ...SCHEMES[method.scheme].options, key, saltLength };
    // OpenSSL throws where the value or the digest cannot go with the key at all.
    return tryOrUndefined(() => verifier.verify(options, signature));
  })?.method;
}

const PSS_TRAILER = 0xbc;

/** Returns the DigestInfo in a PKCS #1 v1.5 signature, if it is one by this key. */
export function openPkcs1(key: KeyObject, signature: Buffer): Buffer | undefined {
  return tryOrUndefined(() =>
    publicDecrypt({ key, padding: constants.RSA_PKCS1_PADDING }, signature),
  );
}

/**
 * Returns the parts of a PSS signature, if the mask of `digest` uncovers any: RFC 8017, section
 * 9.1.2.
 */
export function openPss(
  key: KeyObject,
  signature: Buffer,
  digest: DigestName,
): { salt: Uint8Array; seed: Buffer } | undefined {
  const padding = constants.RSA_NO_PADDING;
  const padded = tryOrUndefined(() => publicDecrypt({ key, padding }, signature));
  if (padded?.at(-1) !== PSS_TRAILER) return undefined;
  const bits = (key.asymmetricKeyDetails?.modulusLength ?? 0) - 1;
  const encoded = padded.subarray(-Math.ceil(bits / 8));
  const usedBitsOfFirst = 0xff >> (encoded.length * 8 - bits);
  if (encoded.readUInt8(0) > usedBitsOfFirst) return undefined;

  const size = DIGEST_BYTES[digest];
  const seed = encoded.subarray(-size - 1, -1);
  const masked = encoded.subarray(0, -size - 1);
  const mask = Buffer.concat(
    Array.from({ length: Math.ceil(masked.length / size) }, (_, counter) =>
      computeDigest(digest, Buffer.concat([seed, Buffer.of(0, 0, 0, counter)])),
    ),
  );
  const block = masked.map(
    (byte, index) => (byte ^ mask.readUInt8(index)) & (index === 0 ? usedBitsOfFirst : 0xff),
  );
  const mark = block.findIndex((byte) => byte !== 0);
  return block[mark] === 1 ? { salt: block.subarray(mark + 1), seed } : undefined;
}
