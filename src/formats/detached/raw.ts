import { type KeyObject, X509Certificate } from 'node:crypto';
import { describeSignature } from '../cms/certificate.js';
import { WRONG_VALUE } from '../cms/signer-check.js';
import { DIGEST_BYTES, DIGEST_NAMES } from '../digests.js';
import { broken, notChecked } from '../problem.js';
import { findMethod, type Method, type Scheme } from '../cms/signature-value.js';
import { type Reader, streamAll } from '../reader.js';
import type { Signature } from '../verdict.js';
import { CURVE_BYTES, isEcdsaDer } from './raw-shape.js';
import { rsaMethods } from './rsa-methods.js';

/** Checks a bare signature value. Gives none if it has not the shape of one by this key. */
export async function checkRaw(
  signature: Buffer,
  certificateBytes: Uint8Array | undefined,
  content: Reader,
): Promise<Signature[]> {
  const { certificate, key } = readCertificate(certificateBytes);
  const rounds = planRounds(key, signature);
  if (!rounds) return [];
  for (const methods of rounds) {
    const method = await findMethod(methods, key, signature, streamAll(content));
    if (method) return [describeSignature(certificate, method.digest, null)];
  }
  throw broken(WRONG_VALUE);
}

function readCertificate(bytes: Uint8Array | undefined): {
  certificate: X509Certificate;
  key: KeyObject;
} {
  if (!bytes) throw notChecked("a raw signature needs the signer's certificate");
  try {
    const certificate = new X509Certificate(bytes);
    return { certificate, key: certificate.publicKey };
  } catch {
    throw notChecked("the signer's certificate cannot be read");
  }
}

/** The methods to try, with one pass over the content for each round. */
function planRounds(key: KeyObject, signature: Buffer): Method[][] | undefined {
  const type = key.asymmetricKeyType ?? 'unknown';
  const { modulusLength = 0, namedCurve = '' } = key.asymmetricKeyDetails ?? {};
  if (type === 'rsa' || type === 'rsa-pss') {
    const fits = signature.length === Math.ceil(modulusLength / 8);
    return fits ? [rsaMethods(key, signature)] : undefined;
  }
  const numberBytes = CURVE_BYTES.get(namedCurve);
  if (!numberBytes) throw notChecked(`${namedCurve || type} keys are not supported`);

  let scheme: Scheme;
  if (isEcdsaDer(signature)) scheme = 'ecdsa-der';
  else if (signature.length === 2 * numberBytes) scheme = 'ecdsa-p1363';
  else return undefined;

  // ECDSA does not show its digest, so the one that goes with the curve is tried first, alone.
  const methods = DIGEST_NAMES.map((digest) => ({ scheme, digest }));
  const isUsual = ({ digest }: Method): boolean =>
    DIGEST_BYTES[digest] === Math.min(numberBytes, 64);
  return [methods.filter(isUsual), methods.filter((method) => !isUsual(method))];
}
