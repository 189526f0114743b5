import { context, integer, NULL, octets, oid, sequence, set, time } from './der.js';
import { digestAlgorithm, digestInfo, DIGESTS, hashOf } from './digests.js';
import { type Scheme, signData, type SigningKey } from './key.js';

const DATA = oid('1.2.840.113549.1.7.1');
const SIGNED_DATA = oid('1.2.840.113549.1.7.2');
const CONTENT_TYPE = oid('1.2.840.113549.1.9.3');
const MESSAGE_DIGEST = oid('1.2.840.113549.1.9.4');
const SIGNING_TIME = oid('1.2.840.113549.1.9.5');
const RSA = oid('1.2.840.113549.1.1.1');
const MGF1 = oid('1.2.840.113549.1.1.8');
const RSA_PSS = oid('1.2.840.113549.1.1.10');
const SPC_INDIRECT_DATA = oid('1.3.6.1.4.1.311.2.1.4');
const SPC_STATEMENT_TYPE = oid('1.3.6.1.4.1.311.2.1.11');
const SPC_OPUS_INFO = oid('1.3.6.1.4.1.311.2.1.12');
const SPC_INDIVIDUAL_SIGNING = oid('1.3.6.1.4.1.311.2.1.21');

export function detachedSignature(
  key: SigningKey,
  content: Buffer,
  scheme: Scheme = { digest: DIGESTS.sha256 },
): Promise<Buffer> {
  return signedData(key, scheme, sequence(DATA), [
    attribute(CONTENT_TYPE, DATA),
    attribute(MESSAGE_DIGEST, octets(hashOf(scheme.digest, content))),
    attribute(SIGNING_TIME, time(new Date())),
  ]);
}

/** `subject` says what kind of file is signed; `covered` is what the signature protects. */
export function authenticodeSignature(
  key: SigningKey,
  subject: Buffer,
  covered: Buffer[],
): Promise<Buffer> {
  const digest = DIGESTS.sha256;
  const members = [subject, digestInfo(digest, hashOf(digest, ...covered))];
  const content = sequence(SPC_INDIRECT_DATA, context(0, sequence(...members)));
  return signedData(key, { digest }, content, [
    attribute(CONTENT_TYPE, SPC_INDIRECT_DATA),
    // Authenticode hashes the content without its SEQUENCE header.
    attribute(MESSAGE_DIGEST, octets(hashOf(digest, ...members))),
    attribute(SPC_OPUS_INFO, sequence()),
    attribute(SPC_STATEMENT_TYPE, sequence(SPC_INDIVIDUAL_SIGNING)),
  ]);
}

function attribute(type: Buffer, value: Buffer): Buffer {
  return sequence(type, set(value));
}

async function signedData(
  key: SigningKey,
  scheme: Scheme,
  content: Buffer,
  attributes: Buffer[],
): Promise<Buffer> {
  const sorted = attributes.toSorted((one, other) => one.compare(other));
  const algorithm = digestAlgorithm(scheme.digest);
  const signerInfo = sequence(
    integer(1),
    key.issuerAndSerial,
    algorithm,
    context(0, ...sorted),
    signatureAlgorithm(key, scheme),
    octets(await signData(key, set(...sorted), scheme)),
  );
  const certificates = context(0, key.certificate.raw);
  const body = sequence(integer(1), set(algorithm), content, certificates, set(signerInfo));
  return sequence(SIGNED_DATA, context(0, body));
}

function signatureAlgorithm(key: SigningKey, { digest, pss }: Scheme): Buffer {
  if (key.type === 'Ecdsa') return sequence(oid(digest.ecdsaOid));
  if (!pss) return sequence(RSA, NULL);
  const hash = digestAlgorithm(digest);
  const mask = sequence(MGF1, hash);
  const salt = integer(digest.length);
  return sequence(RSA_PSS, sequence(context(0, hash), context(1, mask), context(2, salt)));
}
