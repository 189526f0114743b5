import {
  context,
  generalizedTime,
  integer,
  NULL,
  octets,
  oid,
  generateSerial,
  sequence,
  set,
  time,
} from './der.js';
import {
  digestAlgorithm,
  digestInfo,
  DIGESTS,
  hashOf,
  signData,
  type Scheme,
  type SigningKey,
} from './key.js';

export const DATA = oid('1.2.840.113549.1.7.1');
const SIGNED_DATA = oid('1.2.840.113549.1.7.2');
const CONTENT_TYPE = oid('1.2.840.113549.1.9.3');
const MESSAGE_DIGEST = oid('1.2.840.113549.1.9.4');
const SIGNING_TIME = oid('1.2.840.113549.1.9.5');
const TIMESTAMP_INFO = oid('1.2.840.113549.1.9.16.1.4');
const TIMESTAMP_TOKEN = oid('1.2.840.113549.1.9.16.2.14');
const SIGNING_CERTIFICATE_V2 = oid('1.2.840.113549.1.9.16.2.47');
const RSA = oid('1.2.840.113549.1.1.1');
const MGF1 = oid('1.2.840.113549.1.1.8');
const RSA_PSS = oid('1.2.840.113549.1.1.10');

interface Message {
  type: Buffer;
  /** The bytes that the signature protects. */
  hashed: Buffer;
  /** The content as the signature carries it. A detached signature has none. */
  embedded?: Buffer;
  /** Signed attributes beside the content type and the digest. */
  attributes: Buffer[];
  /** The unsigned attribute that holds the timestamp, where it is not the standard one. */
  timestampType?: Buffer;
}

export function createDetachedSignature(
  key: SigningKey,
  content: Buffer,
  scheme: Scheme = { digest: DIGESTS.sha256 },
): Promise<Buffer> {
  return createSignedData(key, scheme, {
    type: DATA,
    hashed: content,
    attributes: [encodeSigningTime()],
  });
}

export function encodeAttribute(type: Buffer, value: Buffer): Buffer {
  return sequence(type, set(value));
}

export function encodeSigningTime(): Buffer {
  return encodeAttribute(SIGNING_TIME, time(new Date()));
}

/** Binds a signature to its certificate (RFC 5035). */
export function encodeSigningCertificate({ certificate, issuer, serial }: SigningKey): Buffer {
  const hash = octets(hashOf(DIGESTS.sha256, certificate.raw));
  const id = sequence(hash, sequence(sequence(context(4, issuer)), serial));
  return encodeAttribute(SIGNING_CERTIFICATE_V2, sequence(sequence(id)));
}

/** Returns a CMS signature, with a timestamp if the key has an authority. */
export async function createSignedData(
  key: SigningKey,
  scheme: Scheme,
  message: Message,
): Promise<Buffer> {
  const { type, hashed, embedded, timestampType = TIMESTAMP_TOKEN } = message;
  const attributes = [
    encodeAttribute(CONTENT_TYPE, type),
    encodeAttribute(MESSAGE_DIGEST, octets(hashOf(scheme.digest, hashed))),
    ...message.attributes,
  ].sort((one, other) => one.compare(other));
  const signature = await signData(key, set(...attributes), scheme);
  const algorithm = digestAlgorithm(scheme.digest);
  const signerInfo = [
    integer(1),
    sequence(key.issuer, key.serial),
    algorithm,
    context(0, ...attributes),
    encodeSignatureAlgorithm(key, scheme),
    octets(signature),
  ];
  if (key.timestampAuthority) {
    const token = await createTimestampToken(key.timestampAuthority, signature);
    signerInfo.push(context(1, encodeAttribute(timestampType, token)));
  }

  const body = sequence(
    // Authenticode follows PKCS #7, whose version is 1 for any type of content.
    integer(type === TIMESTAMP_INFO ? 3 : 1),
    set(algorithm),
    embedded ? sequence(type, context(0, embedded)) : sequence(type),
    context(0, key.certificate.raw),
    set(sequence(...signerInfo)),
  );
  return sequence(SIGNED_DATA, context(0, body));
}

function createTimestampToken(authority: SigningKey, signature: Buffer): Promise<Buffer> {
  const info = encodeTstInfo(signature);
  const message = {
    type: TIMESTAMP_INFO,
    hashed: info,
    embedded: octets(info),
    attributes: [encodeSigningTime(), encodeSigningCertificate(authority)],
  };
  return createSignedData(authority, { digest: DIGESTS.sha256 }, message);
}

function encodeSignatureAlgorithm(key: SigningKey, { digest, pss }: Scheme): Buffer {
  if (key.type === 'Ecdsa') return sequence(oid(digest.ecdsaOid));
  if (!pss) return sequence(RSA, NULL);
  const hash = digestAlgorithm(digest);
  const mask = sequence(MGF1, hash);
  const salt = integer(digest.length);
  return sequence(RSA_PSS, sequence(context(0, hash), context(1, mask), context(2, salt)));
}

const ANY_POLICY = oid('2.5.29.32.0');

/** Returns the statement that `signature` exists now: the TSTInfo of RFC 3161. */
function encodeTstInfo(signature: Buffer): Buffer {
  const imprint = digestInfo(DIGESTS.sha256, hashOf(DIGESTS.sha256, signature));
  return sequence(integer(1), ANY_POLICY, imprint, generateSerial(), generalizedTime(new Date()));
}
