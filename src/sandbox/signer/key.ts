// The throwaway keys with their certificates, and the digests that they sign with.
import crypto, { type KeyObject, X509Certificate } from 'node:crypto';
import { promisify } from 'node:util';
import { invert } from '@noble/curves/abstract/modular.js';
import * as der from './der.js';

const generateKeyPair = promisify(crypto.generateKeyPair);
const sign = promisify(crypto.sign);

const RSA_EXPONENT = 65_537n;
const DAY_MS = 86_400_000;
const CRITICAL = der.tagged(0x01, Buffer.of(0xff));
const OID = {
  commonName: der.oid('2.5.4.3'),
  keyUsage: der.oid('2.5.29.15'),
  extendedKeyUsage: der.oid('2.5.29.37'),
  codeSigning: der.oid('1.3.6.1.5.5.7.3.3'),
  timeStamping: der.oid('1.3.6.1.5.5.7.3.8'),
  sha256WithRsa: der.oid('1.2.840.113549.1.1.11'),
};

export interface SigningKey {
  id: string;
  slug: string;
  type: 'Rsa' | 'Ecdsa';
  privateKey: KeyObject;
  certificate: X509Certificate;
  /** The certificate's issuer and serial number in DER, by which a CMS signature names it. */
  issuer: Buffer;
  serial: Buffer;
  /** The key that timestamps this key's signatures. */
  timestampAuthority?: SigningKey;
}

export interface Scheme {
  digest: Digest;
  /** Ignored for an EC key. */
  pss?: boolean;
}

/** An RSA-2048 or P-256 key with a self-signed code-signing certificate. */
export async function createKey(type: SigningKey['type']): Promise<SigningKey> {
  const purpose = der.sequence(OID.extendedKeyUsage, der.octets(der.sequence(OID.codeSigning)));
  if (type === 'Rsa') return certify(type, createRsaKey(), 'signstep sandbox', purpose);
  const { privateKey } = await generateKeyPair('ec', { namedCurve: 'P-256' });
  return certify(type, privateKey, 'signstep sandbox EC', purpose);
}

/**
 * Returns a key of four primes (RFC 8017, A.1.2). Its signatures are those of any RSA key, and it
 * is made in a tenth of the time that Node takes for two primes, which would be most of the
 * sandbox's start.
 */
function createRsaKey(): KeyObject {
  const generatePrime = (): bigint => crypto.generatePrimeSync(512, { bigint: true });
  const primes = [generatePrime(), generatePrime(), generatePrime(), generatePrime()] as const;
  const modulus = primes.reduce((product, each) => product * each);
  const totient = primes.reduce((product, each) => product * (each - 1n), 1n);
  if (modulus < 2n ** 2047n || totient % RSA_EXPONENT === 0n) return createRsaKey();

  const [p, q, r, s] = primes;
  const d = invert(RSA_EXPONENT, totient);
  const numbers = [1n, modulus, RSA_EXPONENT, d, p, q, d % (p - 1n), d % (q - 1n), invert(q, p)];
  const encodeOtherPrime = (next: bigint, earlier: bigint): Buffer =>
    der.sequence(...[next, d % (next - 1n), invert(earlier, next)].map(der.integer));
  const others = der.sequence(encodeOtherPrime(r, p * q), encodeOtherPrime(s, p * q * r));
  const key = der.sequence(...numbers.map(der.integer), others);
  return crypto.createPrivateKey({ key, format: 'der', type: 'pkcs1' });
}

/** Returns a timestamp authority with a certificate of its own. NuGet takes only RSA timestamps. */
export function createTimestampAuthority({ type, privateKey }: SigningKey): Promise<SigningKey> {
  const usage = der.octets(der.sequence(OID.timeStamping));
  const purpose = der.sequence(OID.extendedKeyUsage, CRITICAL, usage);
  return certify(type, privateKey, 'signstep sandbox timestamps', purpose);
}

async function certify(
  type: SigningKey['type'],
  privateKey: KeyObject,
  commonName: string,
  purpose: Buffer,
): Promise<SigningKey> {
  const nameText = der.tagged(0x0c, Buffer.from(commonName));
  const name = der.sequence(der.set(der.sequence(OID.commonName, nameText)));
  const serial = der.generateSerial();
  const algorithm =
    type === 'Rsa'
      ? der.sequence(OID.sha256WithRsa, der.NULL)
      : der.sequence(der.oid(DIGESTS.sha256.ecdsaOid));
  const encodeDaysFromNow = (days: number): Buffer =>
    der.time(new Date(Date.now() + days * DAY_MS));
  const digitalSignature = der.bits(Buffer.of(0x80), 7);
  const keyUsage = der.sequence(OID.keyUsage, CRITICAL, der.octets(digitalSignature));

  const body = der.sequence(
    der.context(0, der.integer(2)),
    serial,
    algorithm,
    name,
    der.sequence(encodeDaysFromNow(-1), encodeDaysFromNow(365)),
    name,
    crypto.createPublicKey(privateKey).export({ type: 'spki', format: 'der' }),
    der.context(3, der.sequence(keyUsage, purpose)),
  );
  const signature = der.bits(await sign('sha256', body, privateKey));
  return {
    id: crypto.randomUUID(),
    slug: `sandbox-${type.toLowerCase()}`,
    type,
    privateKey,
    certificate: new X509Certificate(der.sequence(body, algorithm, signature)),
    issuer: name,
    serial,
  };
}

export function signData(key: SigningKey, data: Buffer, { digest, pss }: Scheme): Promise<Buffer> {
  if (!pss || key.type !== 'Rsa') return sign(digest.name, data, key.privateKey);
  return sign(digest.name, data, {
    key: key.privateKey,
    padding: crypto.constants.RSA_PKCS1_PSS_PADDING,
    saltLength: digest.length,
  });
}

export function computeThumbprint(certificate: X509Certificate): string {
  return certificate.fingerprint.replaceAll(':', '');
}

export interface Digest {
  name: string;
  oid: string;
  length: number;
  /** ECDSA over this digest. */
  ecdsaOid: string;
  openPgpId: number;
}

export const DIGESTS = {
  sha1: {
    name: 'sha1',
    oid: '1.3.14.3.2.26',
    length: 20,
    ecdsaOid: '1.2.840.10045.4.1',
    openPgpId: 2,
  },
  sha256: {
    name: 'sha256',
    oid: '2.16.840.1.101.3.4.2.1',
    length: 32,
    ecdsaOid: '1.2.840.10045.4.3.2',
    openPgpId: 8,
  },
  sha384: {
    name: 'sha384',
    oid: '2.16.840.1.101.3.4.2.2',
    length: 48,
    ecdsaOid: '1.2.840.10045.4.3.3',
    openPgpId: 9,
  },
  sha512: {
    name: 'sha512',
    oid: '2.16.840.1.101.3.4.2.3',
    length: 64,
    ecdsaOid: '1.2.840.10045.4.3.4',
    openPgpId: 10,
  },
} satisfies Record<string, Digest>;

export function digestNamed(name: string): Digest | undefined {
  return Object.values(DIGESTS).find((digest) => digest.name === name);
}

export function hashOf(digest: Digest, ...parts: Buffer[]): Buffer {
  return parts.reduce((hash, part) => hash.update(part), crypto.createHash(digest.name)).digest();
}

export function digestAlgorithm(digest: Digest): Buffer {
  return der.sequence(der.oid(digest.oid), der.NULL);
}

export function digestInfo(digest: Digest, hash: Buffer): Buffer {
  return der.sequence(digestAlgorithm(digest), der.octets(hash));
}
