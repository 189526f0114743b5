import type { KeyObject } from 'node:crypto';
import { readDigestInfo, type NamedDigest } from '../../crypto/cms/algorithms.js';
import { parse } from '../../crypto/cms/der.js';
import { openPkcs1, openPss } from '../../crypto/cms/rsa-padding.js';
import type { Method } from '../../crypto/cms/signature-value.js';
import { DIGEST_NAMES, type DigestName } from '../digests.js';
import { notChecked, SignatureProblem } from '../problem.js';

/**
 * The methods that an RSA signature can have been made by. Its padding gives the digest away, so
 * the content need not be hashed with each one. The verification itself is left to OpenSSL.
 */
export function rsaMethods(key: KeyObject, signature: Buffer): Method[] {
  const pss = (digest: DigestName): Method => ({ scheme: 'rsa-pss', digest });
  // OpenSSL does not decrypt with a key that is marked for PSS alone.
  if (key.asymmetricKeyType === 'rsa-pss') return DIGEST_NAMES.map(pss);

  const digestInfo = openPkcs1(key, signature);
  if (digestInfo) return [{ scheme: 'rsa-pkcs1', digest: digestIn(digestInfo).name }];

  return DIGEST_NAMES.filter((digest) => openPss(key, signature, digest)).map(pss);
}

export function digestIn(digestInfo: Buffer): NamedDigest {
  try {
    return readDigestInfo(parse(digestInfo));
  } catch (error) {
    if (error instanceof SignatureProblem && error.state === 'not-checked') throw error;
    throw notChecked('the signature does not name its digest algorithm');
  }
}
