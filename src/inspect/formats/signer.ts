import { describeSignature } from '../crypto/cms/certificate.js';
import type { SignerInfo } from '../crypto/cms/signed-data.js';
import { checkSigner, type Envelope } from '../crypto/cms/signer-check.js';
import { timestampOf } from '../crypto/cms/timestamp.js';
import type { Signature } from './verdict.js';

/** Checks that a CMS signer signed `content`, and describes the signature with its timestamp. */
export async function signatureOf(
  signer: SignerInfo,
  envelope: Envelope,
  content: Buffer,
): Promise<Signature> {
  const { certificate, digest } = await checkSigner(signer, envelope, [content]);
  return describeSignature(certificate, digest, await timestampOf(signer, envelope.certificates));
}
