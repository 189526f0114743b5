import crypto, { type KeyObject, X509Certificate } from 'node:crypto';
import { promisify } from 'node:util';
import * as der from './der.js';
import { type Digest, DIGESTS } from './digests.js';

const generateKeyPair = promisify(crypto.generateKeyPair);
const sign = promisify(crypto.sign);

const DAY_MS = 86_400_000;
const OID = {
  commonName: '2.5.4.3',
  keyUsage: '2.5.29.15',
  extendedKeyUsage: '2.5.29.37',
  codeSigning: '1.3.6.1.5.5.7.3.3',
  sha256WithRsa: '1.2.840.113549.1.1.11',
};

export interface SigningKey {
  id: string;
  slug: string;
  type: 'Rsa' | 'Ecdsa';
  privateKey: KeyObject;
  certificate: X509Certificate;
  /** How a CMS signature names the certificate. */
  issuerAndSerial: Buffer;
}

export interface Scheme {
  digest: Digest;
  /** Ignored for an EC key. */
  pss?: boolean;
}

/** An RSA-2048 or P-256 key with a self-signed code-signing certificate. */
export async function createKey(type: SigningKey['type']): Promise<SigningKey> {
  const isRsa = type === 'Rsa';
  const { privateKey } = isRsa
    ? await generateKeyPair('rsa', { modulusLength: 2048 })
    : await generateKeyPair('ec', { namedCurve: 'P-256' });
  const commonName = der.tagged(0x0c, Buffer.from(`signstep sandbox${isRsa ? '' : ' EC'}`));
  const name = der.sequence(der.set(der.sequence(der.oid(OID.commonName), commonName)));
  const serial = der.integer(der.toNumber(crypto.randomBytes(16)));
  const algorithm = isRsa
    ? der.sequence(der.oid(OID.sha256WithRsa), der.NULL)
    : der.sequence(der.oid(DIGESTS.sha256.ecdsaOid));
  const inDays = (days: number): Buffer => der.time(new Date(Date.now() + days * DAY_MS));

  const body = der.sequence(
    der.context(0, der.integer(2)),
    serial,
    algorithm,
    name,
    der.sequence(inDays(-1), inDays(365)),
    name,
    crypto.createPublicKey(privateKey).export({ type: 'spki', format: 'der' }),
    der.context(3, codeSigningExtensions()),
  );
  const signature = der.bits(await sign('sha256', body, privateKey));
  return {
    id: crypto.randomUUID(),
    slug: `sandbox-${type.toLowerCase()}`,
    type,
    privateKey,
    certificate: new X509Certificate(der.sequence(body, algorithm, signature)),
    issuerAndSerial: der.sequence(name, serial),
  };
}

export function signData(key: SigningKey, data: Buffer, { digest, pss }: Scheme): Promise<Buffer> {
  const usesPss = pss === true && key.type === 'Rsa';
  const padding = { padding: crypto.constants.RSA_PKCS1_PSS_PADDING, saltLength: digest.length };
  return sign(digest.name, data, { key: key.privateKey, ...(usesPss && padding) });
}

export function thumbprintOf(certificate: X509Certificate): string {
  return certificate.fingerprint.replaceAll(':', '');
}

function codeSigningExtensions(): Buffer {
  const critical = der.tagged(0x01, Buffer.of(0xff));
  const digitalSignature = der.bits(Buffer.of(0x80), 7);
  return der.sequence(
    der.sequence(der.oid(OID.keyUsage), critical, der.octets(digitalSignature)),
    der.sequence(der.oid(OID.extendedKeyUsage), der.octets(der.sequence(der.oid(OID.codeSigning)))),
  );
}
