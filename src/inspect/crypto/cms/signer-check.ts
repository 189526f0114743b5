import type { X509Certificate } from 'node:crypto';
import { digestsOf, type Chunks, type DigestName } from '../../formats/digests.js';
import { broken, CONTENT_CHANGED } from '../../formats/problem.js';
import { methodOf } from './algorithms.js';
import { findCertificate } from './certificate.js';
import { contentOf, only, type Element } from './der.js';
import { findMethod } from './signature-value.js';
import type { SignerInfo } from './signed-data.js';
import { oidOf } from './values.js';

const CONTENT_TYPE = '1.2.840.113549.1.9.3';
export const MESSAGE_DIGEST = '1.2.840.113549.1.9.4';

export const WRONG_VALUE = "the signature does not fit the content and the signer's key";

/** What a signer is checked against. A countersignature has no content type. */
export interface Envelope {
  certificates: Element[];
  contentType?: string;
}

/** Checks that `signer` signed `content`, and throws a finding if not. */
export async function checkSigner(
  signer: SignerInfo,
  { certificates, contentType }: Envelope,
  content: Chunks,
): Promise<{ certificate: X509Certificate; digest: DigestName }> {
  const method = methodOf(signer);
  const certificate = findCertificate(certificates, signer.certificateId);
  const { signed, signature } = signer;
  const message = signed ? [signed.bytes] : content;
  if (!(await findMethod([method], certificate.publicKey, signature, message))) {
    throw broken(WRONG_VALUE);
  }
  if (signed) {
    if (contentType && oidOf(only(signed.attributes.get(CONTENT_TYPE))) !== contentType) {
      throw broken('the signature is for another type of content');
    }
    const expected = contentOf(only(signed.attributes.get(MESSAGE_DIGEST)));
    const actual = await digestsOf([method.digest], content);
    if (!actual.get(method.digest)?.equals(expected)) throw broken(CONTENT_CHANGED);
  }
  return { certificate, digest: method.digest };
}
