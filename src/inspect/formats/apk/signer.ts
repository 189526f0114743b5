import { X509Certificate } from 'node:crypto';
import type { NamedDigest } from '../../crypto/cms/algorithms.js';
import { describeSignature } from '../../crypto/cms/certificate.js';
import { malformed } from '../../crypto/cms/der.js';
import { findMethod, type Method } from '../../crypto/cms/signature-value.js';
import { WRONG_VALUE } from '../../crypto/cms/signer-check.js';
import { broken, notChecked } from '../problem.js';
import type { Signature } from '../verdict.js';
import { Fields } from './block.js';

const METHODS = new Map<number, Method>([
  [0x101, { scheme: 'rsa-pss', digest: 'sha256' }],
  [0x102, { scheme: 'rsa-pss', digest: 'sha512' }],
  [0x103, { scheme: 'rsa-pkcs1', digest: 'sha256' }],
  [0x104, { scheme: 'rsa-pkcs1', digest: 'sha512' }],
  [0x201, { scheme: 'ecdsa-der', digest: 'sha256' }],
  [0x202, { scheme: 'ecdsa-der', digest: 'sha512' }],
]);
/** From version 3 on, a signer names the lowest and the highest Android version that it is for. */
const VERSION_RANGE_BYTES = 8;

export interface ApkSigner {
  signature: Signature;
  /** What it says the content's digests are. */
  digests: NamedDigest[];
  /** The IDs of its signed attributes. */
  attributes: number[];
}

/** Checks one signer of scheme 2 or 3 against its certificate's key. */
export async function readApkSigner(fields: Fields, hasVersionRange: boolean): Promise<ApkSigner> {
  const rangeBytes = hasVersionRange ? VERSION_RANGE_BYTES : 0;
  const signedBytes = fields.value();
  const range = fields.take(rangeBytes);
  const values = byAlgorithm(fields.list());
  const publicKey = fields.value();

  const signed = new Fields(signedBytes);
  const stated = byAlgorithm(signed.list());
  const [first] = signed.list();
  if (!first || !signed.take(rangeBytes).equals(range)) throw malformed();
  const attributes = signed.list().map((attribute) => attribute.number());
  // The signed list keeps anyone from dropping the strongest signature.
  if ([...stated.keys()].join() !== [...values.keys()].join()) throw malformed();

  const der = first.take();
  const certificate = new X509Certificate(der);
  // Node looks for PEM first, and would find a certificate that is quoted inside this one.
  if (!certificate.raw.equals(der)) throw notChecked("the signer's certificate is not in DER");
  if (!certificate.publicKey.export({ type: 'spki', format: 'der' }).equals(publicKey)) {
    throw broken("the signer's key is not that of its certificate");
  }
  const digests: NamedDigest[] = [];
  for (const [algorithm, method] of METHODS) {
    const value = values.get(algorithm);
    const digest = stated.get(algorithm);
    if (!value || !digest) continue;
    if (!(await findMethod([method], certificate.publicKey, value, [signedBytes]))) {
      throw broken(WRONG_VALUE);
    }
    digests.push({ name: method.digest, value: digest });
  }
  const strongest = digests.at(-1);
  if (!strongest) throw notChecked('its signature algorithm is not supported');
  return { signature: describeSignature(certificate, strongest.name, null), digests, attributes };
}

function byAlgorithm(items: Fields[]): Map<number, Buffer> {
  return new Map(items.map((item) => [item.number(), item.value()]));
}
