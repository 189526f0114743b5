import crypto, { type KeyObject, X509Certificate } from 'node:crypto';
import { promisify } from 'node:util';
import * as der from './der.js';
import { type Digest, DIGESTS } from './digests.js';

const generateKeyPair = promisify(crypto.generateKeyPair);
const sign = promisify(crypto.sign);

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
  if (type === 'Rsa') {
    const { privateKey } = await generateKeyPair('rsa', { modulusLength: 2048 });
    return certify(type, privateKey, 'signstep sandbox', purpose);
  }
  const { privateKey } = await generateKeyPair('ec', { namedCurve: 'P-256' });
  return certify(type, privateKey, 'signstep sandbox EC', purpose);
}

/**
 * A timestamp authority with a certificate of its own. It borrows its key pair, because NuGet
 * takes only RSA timestamps, and making an RSA key is the slowest part of the sandbox's start.
 */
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
  const serial = der.randomSerial();
  const algorithm =
    type === 'Rsa'
      ? der.sequence(OID.sha256WithRsa, der.NULL)
      : der.sequence(der.oid(DIGESTS.sha256.ecdsaOid));
  const inDays = (days: number): Buffer => der.time(new Date(Date.now() + days * DAY_MS));
  const digitalSignature = der.bits(Buffer.of(0x80), 7);
  const keyUsage = der.sequence(OID.keyUsage, CRITICAL, der.octets(digitalSignature));

  const body = der.sequence(
    der.context(0, der.integer(2)),
    serial,
    algorithm,
    name,
    der.sequence(inDays(-1), inDays(365)),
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

export function thumbprintOf(certificate: X509Certificate): string {
  return certificate.fingerprint.replaceAll(':', '');
}
