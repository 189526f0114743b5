import type { KeyObject } from 'node:crypto';
import { findMethod, type Method, type Scheme } from '../../crypto/cms/signature-value.js';
import { WRONG_VALUE } from '../../crypto/cms/signer-check.js';
import { MissingKey } from '../../crypto/keys/missing-key.js';
import { describeSigner, type PublicKey } from '../../crypto/keys/public-key.js';
import { DIGEST_BYTES, DIGEST_NAMES, type Chunks } from '../digests.js';
import { broken } from '../problem.js';
import type { Signature } from '../verdict.js';
import { CURVE_BYTES, ecdsaDerBytes } from './raw-shape.js';
import { rsaMethods } from './rsa-methods.js';

/** A number that is this much shorter than its curve's is from a smaller curve. */
const MOST_LEADING_ZEROS = 8;

/**
 * Checks a signature value that names neither its key nor its algorithm. An RSA value shows which
 * key made it. With ECDSA another key looks just like changed content, so a key of the right size
 * is taken for the signer's, unless the value `mayBeForeign`.
 */
export async function checkBareValue(
  value: Buffer,
  candidates: readonly PublicKey[],
  content: () => Chunks,
  { mayBeForeign = false } = {},
): Promise<Signature> {
  let isKeyKnown = false;
  for (const candidate of candidates) {
    const { key } = candidate;
    for (const methods of planRounds(key, value)) {
      if (methods.length === 0) continue;
      const method = await findMethod(methods, key, value, content());
      if (method) return describeSigner(candidate, method.digest);
      isKeyKnown ||= key.asymmetricKeyType === 'rsa' || !mayBeForeign;
    }
  }
  throw isKeyKnown ? broken(WRONG_VALUE) : new MissingKey();
}

/** The methods to try, with one pass over the content for each round. */
function planRounds(key: KeyObject, value: Buffer): Method[][] {
  const { modulusLength = 0, namedCurve = '' } = key.asymmetricKeyDetails ?? {};
  if (key.asymmetricKeyType?.startsWith('rsa')) {
    return value.length === Math.ceil(modulusLength / 8) ? [rsaMethods(key, value)] : [];
  }
  const numberBytes = CURVE_BYTES.get(namedCurve);
  const scheme = numberBytes && ecdsaScheme(value, numberBytes);
  if (!scheme) return [];

  // ECDSA does not show its digest, so the one that goes with the curve is tried first, alone.
  const methods = DIGEST_NAMES.map((digest) => ({ scheme, digest }));
  const isUsual = ({ digest }: Method): boolean =>
    DIGEST_BYTES[digest] === Math.min(numberBytes, 64);
  return [methods.filter(isUsual), methods.filter((method) => !isUsual(method))];
}

function ecdsaScheme(value: Buffer, numberBytes: number): Scheme | undefined {
  const derBytes = ecdsaDerBytes(value);
  if (derBytes === undefined) return value.length === 2 * numberBytes ? 'ecdsa-p1363' : undefined;
  // DER adds a byte to a number whose first bit is set.
  const fits = derBytes <= numberBytes + 1 && derBytes > numberBytes - MOST_LEADING_ZEROS;
  return fits ? 'ecdsa-der' : undefined;
}
