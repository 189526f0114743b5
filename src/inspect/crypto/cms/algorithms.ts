import { shorten } from '../../../base/text.js';
import { digestNamed, type DigestName } from '../../formats/digests.js';
import { notChecked } from '../../formats/problem.js';
import { childrenOf, contentOf, TAG, takeOptional, type Element } from './der.js';
import type { Method, Scheme } from './signature-value.js';
import type { SignerInfo } from './signed-data.js';
import { algorithmOf, oidOf } from './values.js';

const MGF1 = '1.2.840.113549.1.1.8';

/** Signers write the key's OID or one that also names the digest. Both mean the same here. */
const SCHEME_BY_OID = new Map<string, Scheme>([
  ['1.2.840.113549.1.1.1', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.5', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.11', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.12', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.13', 'rsa-pkcs1'],
  ['1.3.14.3.2.29', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.10', 'rsa-pss'],
  ['1.2.840.10045.2.1', 'ecdsa-der'],
  ['1.2.840.10045.4.1', 'ecdsa-der'],
  ['1.2.840.10045.4.3.2', 'ecdsa-der'],
  ['1.2.840.10045.4.3.3', 'ecdsa-der'],
  ['1.2.840.10045.4.3.4', 'ecdsa-der'],
]);

export function methodOf(signer: SignerInfo): Method {
  const digest = digestNamed(algorithmOf(signer.digestAlgorithm));
  const oid = algorithmOf(signer.signatureAlgorithm);
  const scheme = SCHEME_BY_OID.get(oid);
  if (!scheme) throw notChecked(`the signature algorithm ${shorten(oid, 60)} is not supported`);
  if (scheme === 'rsa-pss' && !usesOnly(digest, childrenOf(signer.signatureAlgorithm)[1])) {
    // Node has no setting for the digest of the mask.
    throw notChecked('RSA-PSS with two different digests is not supported');
  }
  return { scheme, digest };
}

function usesOnly(digest: DigestName, pssParameters: Element | undefined): boolean {
  const fields = childrenOf(pssParameters);
  const [hash] = takeOptional(fields, TAG.field0) ?? [];
  const [mask] = takeOptional(fields, TAG.field1) ?? [];
  const [maskFunction, maskHash] = mask ? childrenOf(mask) : [];
  if (mask && oidOf(maskFunction) !== MGF1) return false;
  return [hash, maskHash].every(
    (algorithm) => (algorithm ? digestNamed(algorithmOf(algorithm)) : 'sha1') === digest,
  );
}

/** A digest with its algorithm: PKCS #1's DigestInfo, which is also RFC 3161's MessageImprint. */
export interface NamedDigest {
  name: DigestName;
  value: Buffer;
}

export function readDigestInfo(element: Element | undefined): NamedDigest {
  const [algorithm, value] = childrenOf(element);
  return { name: digestNamed(algorithmOf(algorithm)), value: contentOf(value) };
}
