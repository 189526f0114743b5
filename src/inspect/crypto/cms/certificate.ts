import { X509Certificate } from 'node:crypto';
import type { DigestName } from '../../formats/digests.js';
import { broken, notChecked } from '../../formats/problem.js';
import type { Signature } from '../../formats/verdict.js';
import {
  bytesOf,
  childrenOf,
  contentOf,
  only,
  parse,
  TAG,
  takeOptional,
  type Element,
} from './der.js';
import { oidOf } from './values.js';

const SUBJECT_KEY_IDENTIFIER = '2.5.29.14';
const KEY_IDENTIFIER_TAG = 0x80;
const EXTENSIONS_TAG = 0xa3;
const MOST_PARSED = 64;

// An app's files share a few certificates, and reading one takes longer than checking a signature.
const parsed = new Map<string, X509Certificate>();
const described = new WeakMap<X509Certificate, Description>();

type Description = Omit<Signature, 'digest' | 'timestamp' | 'expired'>;

/** The certificate that a signer names, among those that came with the signature. */
export function findCertificate(certificates: Element[], id: Element | undefined): X509Certificate {
  if (certificates.length === 0) throw notChecked('the signature comes without a certificate');
  const byKey = id?.tag === KEY_IDENTIFIER_TAG;
  const wanted = byKey ? contentOf(id, KEY_IDENTIFIER_TAG) : contentOf(id, TAG.sequence);
  const found = certificates.find((certificate) => {
    const fields = childrenOf(childrenOf(certificate)[0]);
    takeOptional(fields, TAG.field0); // The version.
    return (byKey ? keyIdentifier(fields) : issuerAndSerial(fields))?.equals(wanted);
  });
  if (!found) throw broken("the signer's certificate is missing");
  return readCertificate(found.bytes);
}

export function readCertificate(der: Buffer): X509Certificate {
  const key = der.toString('latin1');
  try {
    const certificate = parsed.get(key) ?? new X509Certificate(toPem(der));
    if (parsed.size === MOST_PARSED) parsed.clear();
    parsed.set(key, certificate);
    return certificate;
  } catch {
    throw broken("the signer's certificate is damaged");
  }
}

/** Given DER, Node looks for PEM first, and would find a certificate quoted inside this one. */
function toPem(der: Buffer): string {
  const lines = der.toString('base64').replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
}

function issuerAndSerial([serial, , issuer]: Element[]): Buffer {
  return Buffer.concat([bytesOf(issuer), bytesOf(serial)]);
}

function keyIdentifier(fields: Element[]): Buffer | undefined {
  const extensions = fields.find((field) => field.tag === EXTENSIONS_TAG);
  if (!extensions) return undefined;
  const extension = childrenOf(only(childrenOf(extensions, EXTENSIONS_TAG)))
    .map((element) => childrenOf(element))
    .find(([oid]) => oidOf(oid) === SUBJECT_KEY_IDENTIFIER);
  return extension && contentOf(parse(contentOf(extension.at(-1))));
}

export function describeSignature(
  certificate: X509Certificate,
  digest: DigestName,
  timestamp: string | null,
): Signature {
  const description = described.get(certificate) ?? describe(certificate);
  described.set(certificate, description);
  const expired = Date.parse(description.validUntil) < Date.now();
  return { ...description, digest, timestamp, expired };
}

function describe(certificate: X509Certificate): Description {
  // Unlike `subject` and `issuer`, the legacy object has the names without escapes.
  const names = certificate.toLegacyObject();
  return {
    signer: shortName(names.subject, certificate.subject),
    issuer: shortName(names.issuer, certificate.issuer),
    thumbprint: certificate.fingerprint.replaceAll(':', ''),
    thumbprintSha256: certificate.fingerprint256.replaceAll(':', ''),
    selfSigned:
      certificate.subject === certificate.issuer && certificate.verify(certificate.publicKey),
    validUntil: new Date(certificate.validTo).toISOString(),
  };
}

/** Of several common names the last is the most specific. Node has no text for an empty name. */
function shortName(
  parts: { CN?: string | string[] } | undefined,
  whole: string | undefined,
): string {
  return [parts?.CN].flat().at(-1) ?? whole?.replaceAll('\n', ', ') ?? '';
}
