import { createPrivateKey, generatePrime, type KeyObject } from 'node:crypto';
import { integer, sequence } from './der.js';
import { inverse } from './modular.js';

const EXPONENT = 65537n;
const PRIME_BITS = 512;
const MODULUS_BITS = 2048;

/**
 * An RSA-2048 key of four primes (RFC 8017, 3.2), which `generateKeyPair` cannot make. Verifiers see
 * an ordinary key, and it is several times faster to make and to use. Fit for throwaway keys only.
 */
export async function generateRsaKey(): Promise<KeyObject> {
  const primes = await Promise.all([prime(), prime(), prime(), prime()]);
  const modulus = product(primes);
  const totient = product(primes.map((factor) => factor - 1n));
  const fits = modulus.toString(2).length === MODULUS_BITS && totient % EXPONENT !== 0n;
  if (!fits) return generateRsaKey();

  const secret = inverse(EXPONENT, totient);
  const [p, q, ...others] = primes;
  const exponentFor = (factor: bigint): bigint => secret % (factor - 1n);
  const otherPrimeInfos = others.map((factor, index) => {
    const coefficient = inverse(product(primes.slice(0, index + 2)), factor);
    return sequence(...[factor, exponentFor(factor), coefficient].map(integer));
  });
  const numbers = [modulus, EXPONENT, secret, p, q, exponentFor(p), exponentFor(q), inverse(q, p)];
  const key = sequence(integer(1), ...numbers.map(integer), sequence(...otherPrimeInfos));
  return createPrivateKey({ key, format: 'der', type: 'pkcs1' });
}

function prime(): Promise<bigint> {
  return new Promise((resolve, reject) => {
    generatePrime(PRIME_BITS, { bigint: true }, (error, value) => {
      if (error) reject(error);
      else resolve(value);
    });
  });
}

function product(factors: bigint[]): bigint {
  return factors.reduce((result, factor) => result * factor);
}
