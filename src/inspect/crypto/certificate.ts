import { X509Certificate, type KeyObject } from 'node:crypto';
import { getOrInsert } from '../../base/collections.js';
import { tryOrUndefined } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import {
  createBrokenError,
  createUncheckedError,
  type SignerCertificates,
  type Signature,
  type SignatureDetails,
} from '../verdict.js';
import {
  getBytes,
  parseChildren,
  getContent,
  parseOid,
  requireSingle,
  parse,
  TAG,
  takeOptional,
  type Element,
} from './der.js';
import { isSameName, readName } from './names.js';
import { computeDigest, type DigestName } from '../../base/digests.js';

const SUBJECT_KEY_IDENTIFIER = '2.5.29.14';
const KEY_IDENTIFIER_TAG = 0x80;
const EXTENSIONS_TAG = 0xa3;
const MOST_PARSED = 512;

// An app's files share a few certificates, and reading one takes longer than checking a signature.
const parsed = new Map<string, X509Certificate>();
export const describeCertificate = cachePerCertificate(describe);

type CertificateDetails = Omit<SignatureDetails, 'digest' | 'timestamp' | 'expired'>;

/** Returns the certificate that a signer names, among those that came with the signature. */
export function findCertificate(certificates: Element[], id: Element | undefined): X509Certificate {
  if (certificates.length === 0)
    throw createUncheckedError('the signature comes without a certificate');
  const found = certificates.find((certificate) => isIdentifiedBy(readFields(certificate), id));
  if (!found) throw createBrokenError("the signer's certificate is missing");
  return readCertificate(found.bytes);
}

export function readCertificate(der: Buffer): X509Certificate {
  const key = der.toString('latin1');
  const certificate = parsed.get(key) ?? tryOrUndefined(() => new X509Certificate(toPem(der)));
  if (!certificate) throw createBrokenError("the signer's certificate is damaged");
  if (parsed.size === MOST_PARSED) parsed.clear();
  parsed.set(key, certificate);
  return certificate;
}

/** Given DER, Node looks for PEM first, and would find a certificate quoted inside this one. */
function toPem(der: Buffer): string {
  const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
}

function isIdentifiedBy(fields: Element[], id: Element | undefined): boolean {
  if (id?.tag === KEY_IDENTIFIER_TAG) {
    const own = readExtensions(fields).find(({ oid }) => oid === SUBJECT_KEY_IDENTIFIER);
    return own !== undefined && getContent(parse(own.value)).equals(id.content);
  }
  const [issuer, serial] = parseChildren(id);
  const [ownSerial, , ownIssuer] = fields;
  if (!getBytes(serial).equals(getBytes(ownSerial))) return false;
  if (getBytes(issuer).equals(getBytes(ownIssuer))) return true;
  // Some signers write the issuer's name anew, in another string type.
  return isSameName(readName(issuer), readName(ownIssuer));
}

/** Returns the signed fields of a certificate, from its serial number on. */
export function readFields(certificate: Element): Element[] {
  const fields = parseChildren(parseChildren(certificate)[0]);
  takeOptional(fields, TAG.field0); // The version.
  return fields;
}

interface Extension {
  oid: string;
  isCritical: boolean;
  value: Buffer;
}

export function readExtensions(fields: Element[]): Extension[] {
  const extensions = fields.find((field) => field.tag === EXTENSIONS_TAG);
  if (!extensions) return [];
  return parseChildren(requireSingle(parseChildren(extensions, EXTENSIONS_TAG))).map((element) => {
    const [oid, ...rest] = parseChildren(element);
    const isCritical = rest.length > 1 && rest[0]?.content[0] !== 0;
    return { oid: parseOid(oid), isCritical, value: getContent(rest.at(-1)) };
  });
}

/**
 * Returns the certificates that can be read. No signature covers this list, so damage in it is no
 * fault.
 */
export function readCertificates(elements: readonly Element[]): X509Certificate[] {
  return elements
    .slice(0, LIMITS.certificates)
    .flatMap(({ bytes }) => tryOrUndefined(() => readCertificate(bytes)) ?? [])
    .filter((certificate) => tryOrUndefined(() => describeCertificate(certificate)));
}

export function describeSignature(
  credentials: SignerCertificates,
  digest: DigestName,
  stamp?: Signature['stamp'],
): Signature {
  const description = describeCertificate(credentials.certificate);
  const timestamp = typeof stamp === 'object' ? new Date(stamp.time).toISOString() : null;
  const expired = Date.parse(description.validUntil) < Date.now();
  return { ...description, digest, timestamp, expired, credentials, stamp };
}

export function cachePerCertificate<T>(
  read: (one: X509Certificate) => T,
): (one: X509Certificate) => T {
  const known = new WeakMap<X509Certificate, T>();
  return (certificate) => getOrInsert(known, certificate, () => read(certificate));
}

function describe(certificate: X509Certificate): CertificateDetails {
  return {
    signer: getCommonName(certificate.subject),
    issuer: getCommonName(certificate.issuer),
    thumbprint: certificate.fingerprint.replaceAll(':', ''),
    thumbprintSha256: certificate.fingerprint256.replaceAll(':', ''),
    selfSigned:
      certificate.subject === certificate.issuer && certificate.verify(certificate.publicKey),
    validUntil: new Date(certificate.validTo).toISOString(),
  };
}

/**
 * Of several common names the last is the most specific. Node has no text for an empty name.
 * `toLegacyObject` has the names without escapes, but crashes Node 24 on a key that it cannot load.
 */
function getCommonName(whole: string | undefined = ''): string {
  const commonName = whole.split(/\n| \+ /).findLast((part) => part.startsWith('CN='));
  if (commonName === undefined) return whole.replaceAll('\n', ', ');
  // OpenSSL escapes a control character by its number, and a special one by a backslash alone.
  return commonName
    .slice('CN='.length)
    .replace(
      /\\(?:([\dA-F]{2})|(.))/g,
      (_, hex: string, special?: string) => special ?? String.fromCharCode(parseInt(hex, 16)),
    );
}

/** The key of a certificate, or a bare one. */
export interface PublicKey {
  key: KeyObject;
  certificate?: X509Certificate;
}

/** How X.509 says that there is no end. */
const NEVER = new Date('9999-12-31T23:59:59Z');

export function toPublicKey(certificate: X509Certificate): PublicKey {
  return { key: certificate.publicKey, certificate };
}

export function describeSigner(
  { key, certificate }: PublicKey,
  digest: DigestName,
  others: readonly X509Certificate[] = [],
  stamp?: Signature['stamp'],
): Signature {
  if (certificate) return describeSignature({ certificate, others }, digest, stamp);
  const encoded = key.export({ type: 'spki', format: 'der' });
  return describeKey('a public key without a name', encoded, digest);
}

/** Returns a signature by a key that has no certificate. */
export function describeKey(
  name: string,
  encoded: Buffer,
  digest: DigestName,
  validUntil = NEVER,
): Signature {
  return {
    signer: name,
    issuer: name,
    thumbprint: computeDigest('sha1', encoded).toString('hex').toUpperCase(),
    thumbprintSha256: computeDigest('sha256', encoded).toString('hex').toUpperCase(),
    digest,
    timestamp: null,
    // That marks a test certificate, which such a key is not.
    selfSigned: false,
    validUntil: validUntil.toISOString(),
    expired: validUntil.getTime() < Date.now(),
  };
}
