import { download, type Reply } from '../server/reply.js';
import { openPgpPublicKey } from '../signer/formats/openpgp.js';
import { type SigningKey, thumbprintOf } from '../signer/key.js';

const P256_OID = '1.2.840.10045.3.1.7';

export function certificateModel(
  { id, slug, type, certificate }: SigningKey,
  link: string,
): object {
  return {
    certificateId: id,
    name: slug,
    slug,
    type: 'X509',
    status: 'Valid',
    purpose: 'TestSigning',
    keyStoreId: 'Software',
    keyAlgorithmGroup: type,
    keyAlgorithm: type === 'Rsa' ? 'Rsa2048' : 'EcdsaNist256',
    x509CertificateData: {
      creationMethod: 'SelfSigned',
      subjectName: certificate.subject,
      subjectNameParts: { commonName: certificate.subject.replace('CN=', '') },
      validFrom: new Date(certificate.validFrom),
      validTo: new Date(certificate.validTo),
      x509CertificateAdditionalFields: { sha1Thumbprint: thumbprintOf(certificate) },
      x509CertificateLink: `${link}/X509Certificate`,
    },
  };
}

export function certificateFile({ slug, certificate }: SigningKey): Reply {
  return download(`${slug}.cer`, certificate.raw, 'application/pkix-cert');
}

export function gpgKeyFile(key: SigningKey): Reply {
  return download(`${key.slug}.asc`, Buffer.from(openPgpPublicKey(key)), 'application/pgp-keys');
}

/** The key's members of a `MySigningPolicies` item. */
export function publicKeyModel({ type, certificate }: SigningKey): object {
  const { publicKey } = certificate;
  const { n, e } = publicKey.export({ format: 'jwk' });
  const base64 = (value: string): string => Buffer.from(value, 'base64url').toString('base64');
  return {
    keyType: type,
    keySizeInBits: publicKey.asymmetricKeyDetails?.modulusLength ?? 256,
    rsaParameters: n && e && { modulus: base64(n), publicExponent: base64(e) },
    ecParameters: type === 'Ecdsa' ? { ecCurveOid: P256_OID } : undefined,
    certificateType: 'X509',
    certificateBytes: certificate.raw.toString('base64'),
    publicKeyBytes: publicKey.export({ type: 'spki', format: 'der' }).toString('base64'),
  };
}
