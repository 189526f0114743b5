import { publicDecrypt } from 'node:crypto';
import { shorten } from '../../base/text.js';
import {
  createBrokenError,
  CONTENT_CHANGED,
  createMalformedError,
  createUncheckedError,
  type SignerCertificates,
  type Signature,
  type VerifiedTimestamp,
} from '../verdict.js';
import {
  describeCertificate,
  describeSignature,
  findCertificate,
  readCertificates,
} from './certificate.js';
import {
  parseAlgorithmOid,
  getBytes,
  parseChildren,
  getContent,
  parseOid,
  requireSingle,
  parse,
  TAG,
  takeOptional,
  parseTime,
  type Element,
} from './der.js';
import { findDigestByOid, computeStreamDigest, Md5Error, type Chunks } from './digests.js';
import { computeDigest, type DigestName } from '../../base/digests.js';
import { findMethod, type SignatureAlgorithm, type SignatureScheme } from './signature-value.js';

// The structures of RFC 5652. Authenticode's differ only in that the content is not wrapped in an
// octet string.

const SIGNED_DATA = '1.2.840.113549.1.7.2';

/** Attribute values by OID. */
export type Attributes = ReadonlyMap<string, Element[]>;

export interface SignerInfo {
  /** An issuer and serial number, or a subject key identifier. */
  certificateId: Element | undefined;
  digestAlgorithm: Element | undefined;
  signatureAlgorithm: Element | undefined;
  signature: Buffer;
  /** `bytes` is what the signature is over. Without these, it is over the content itself. */
  signed: { attributes: Attributes; bytes: Buffer } | undefined;
  unsigned: Attributes;
}

export interface SignedData {
  contentType: string;
  /** Absent in a detached signature. */
  content: Element | undefined;
  certificates: Element[];
  signers: SignerInfo[];
}

export function readSignedData(contentInfo: Element | undefined): SignedData {
  const outer = readContentInfo(contentInfo);
  if (outer.contentType !== SIGNED_DATA) throw createMalformedError();
  const [version, digestAlgorithms, inner, ...rest] = parseChildren(outer.content);
  if (version?.tag !== TAG.integer || digestAlgorithms?.tag !== TAG.set)
    throw createMalformedError();
  const certificates = takeOptional(rest, TAG.field0) ?? [];
  takeOptional(rest, TAG.field1); // Revocation lists.
  return {
    ...readContentInfo(inner),
    // Timestamps also carry attribute certificates, which have other tags.
    certificates: certificates.filter((certificate) => certificate.tag === TAG.sequence),
    signers: parseChildren(requireSingle(rest), TAG.set).map(readSignerInfo),
  };
}

function readContentInfo(
  element: Element | undefined,
): Pick<SignedData, 'contentType' | 'content'> {
  const [type, wrapper, surplus] = parseChildren(element);
  if (surplus) throw createMalformedError();
  return {
    contentType: parseOid(type),
    content: wrapper && requireSingle(parseChildren(wrapper, TAG.field0)),
  };
}

export function readSignerInfo(element: Element): SignerInfo {
  const [version, certificateId, digestAlgorithm, ...rest] = parseChildren(element);
  const [signedField] = rest;
  const signed = takeOptional(rest, TAG.field0);
  const [signatureAlgorithm, signature, ...last] = rest;
  const unsigned = takeOptional(last, TAG.field1) ?? [];
  if (version?.tag !== TAG.integer || last.length > 0) throw createMalformedError();
  return {
    certificateId,
    digestAlgorithm,
    signatureAlgorithm,
    signature: getContent(signature),
    signed: signed && {
      attributes: readAttributes(signed),
      // The attributes are stored under the tag [0], but signed as a SET.
      bytes: Buffer.concat([Buffer.of(TAG.set), getBytes(signedField).subarray(1)]),
    },
    unsigned: readAttributes(unsigned),
  };
}

function readAttributes(elements: Element[]): Attributes {
  const attributes = new Map<string, Element[]>();
  for (const element of elements) {
    const [type, values, surplus] = parseChildren(element);
    if (surplus) throw createMalformedError();
    const oid = parseOid(type);
    attributes.set(oid, (attributes.get(oid) ?? []).concat(parseChildren(values, TAG.set)));
  }
  return attributes;
}

const MGF1 = '1.2.840.113549.1.1.8';

/** Signers write the key's OID or one that also names the digest. Both mean the same here. */
const SCHEME_BY_OID = new Map<string, SignatureScheme>([
  ['1.2.840.113549.1.1.1', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.5', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.11', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.12', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.13', 'rsa-pkcs1'],
  ['1.3.14.3.2.29', 'rsa-pkcs1'],
  ['1.2.840.113549.1.1.10', 'rsa-pss'],
  ['1.2.840.10045.2.1', 'ecdsa-der'],
  ['1.2.840.10045.4.1', 'ecdsa-der'],
  ['1.2.840.10045.4.3.2', 'ecdsa-der'],
  ['1.2.840.10045.4.3.3', 'ecdsa-der'],
  ['1.2.840.10045.4.3.4', 'ecdsa-der'],
]);

export function getSignatureAlgorithm(signer: SignerInfo): SignatureAlgorithm {
  const digest = findDigestByOid(parseAlgorithmOid(signer.digestAlgorithm));
  const oid = parseAlgorithmOid(signer.signatureAlgorithm);
  const scheme = SCHEME_BY_OID.get(oid);
  if (!scheme)
    throw createUncheckedError(`the signature algorithm ${shorten(oid, 60)} is not supported`);
  if (scheme === 'rsa-pss' && !usesOnly(digest, parseChildren(signer.signatureAlgorithm)[1])) {
    // Node has no setting for the digest of the mask.
    throw createUncheckedError('RSA-PSS with two different digests is not supported');
  }
  return { scheme, digest };
}

function usesOnly(digest: DigestName, pssParameters: Element | undefined): boolean {
  const fields = parseChildren(pssParameters);
  const [hash] = takeOptional(fields, TAG.field0) ?? [];
  const [mask] = takeOptional(fields, TAG.field1) ?? [];
  const [maskFunction, maskHash] = mask ? parseChildren(mask) : [];
  if (mask && parseOid(maskFunction) !== MGF1) return false;
  return [hash, maskHash].every(
    (algorithm) => (algorithm ? findDigestByOid(parseAlgorithmOid(algorithm)) : 'sha1') === digest,
  );
}

/** A digest with its algorithm: PKCS #1's DigestInfo, which is also RFC 3161's MessageImprint. */
export interface NamedDigest {
  name: DigestName;
  value: Buffer;
}

export function readDigestInfo(element: Element | undefined): NamedDigest {
  const [algorithm, value] = parseChildren(element);
  return { name: findDigestByOid(parseAlgorithmOid(algorithm)), value: getContent(value) };
}

const CONTENT_TYPE = '1.2.840.113549.1.9.3';
export const MESSAGE_DIGEST = '1.2.840.113549.1.9.4';

export const WRONG_VALUE = "the signature does not fit the content and the signer's key";

/** What a signer is checked against. A countersignature has no content type. */
export interface SignerContext {
  certificates: Element[];
  contentType?: string;
}

/** Checks that `signer` signed `content`. */
async function checkSigner(
  signer: SignerInfo,
  { certificates, contentType }: SignerContext,
  content: Chunks,
): Promise<void> {
  const method = getSignatureAlgorithm(signer);
  const certificate = findCertificate(certificates, signer.certificateId);
  const { signed, signature } = signer;
  const message = signed ? [signed.bytes] : content;
  if (!(await findMethod([method], certificate.publicKey, signature, message))) {
    throw createBrokenError(WRONG_VALUE);
  }
  if (signed) {
    if (
      contentType &&
      parseOid(requireSingle(signed.attributes.get(CONTENT_TYPE))) !== contentType
    ) {
      throw createBrokenError('the signature is for another type of content');
    }
    const expected = getContent(requireSingle(signed.attributes.get(MESSAGE_DIGEST)));
    if (!expected.equals(await computeStreamDigest(method.digest, content)))
      throw createBrokenError(CONTENT_CHANGED);
  }
}

const SIGNING_TIME = '1.2.840.113549.1.9.5';
const TST_INFO = '1.2.840.113549.1.9.16.1.4';

type TimestampReader = (
  value: Element,
  signature: Buffer,
  certificates: Element[],
) => Promise<VerifiedTimestamp>;

const READERS: [attribute: string, read: TimestampReader][] = [
  ['1.3.6.1.4.1.311.3.3.1', readToken],
  ['1.2.840.113549.1.9.16.2.14', readToken],
  ['1.2.840.113549.1.9.6', readCountersignature],
];

/**
 * Returns the timestamp of `signer`'s signature value. Anyone can attach one, so its damage breaks
 * nothing.
 */
async function verifyTimestamp(
  signer: SignerInfo,
  certificates: Element[],
): Promise<Signature['stamp']> {
  let stamp: Signature['stamp'];
  for (const [attribute, read] of READERS) {
    const [value] = signer.unsigned.get(attribute) ?? [];
    if (!value || typeof stamp === 'object') continue;
    stamp = await read(value, signer.signature, certificates).catch((error: unknown) =>
      error instanceof Md5Error ? 'unchecked' : 'damaged',
    );
  }
  return stamp;
}

/** What an RFC 3161 token attests. It throws if the token is damaged, or for another signature. */
export async function readToken(
  value: Element | undefined,
  signature: Buffer,
): Promise<VerifiedTimestamp> {
  const token = readSignedData(value);
  if (token.contentType !== TST_INFO) throw createMalformedError();
  const info = getContent(token.content);
  const authority = requireSingle(token.signers);
  await checkSigner(authority, token, [info]);
  const [, , imprint, , time] = parseChildren(parse(info));
  const stamped = readDigestInfo(imprint);
  if (!computeDigest(stamped.name, signature).equals(stamped.value))
    throw createBrokenError(CONTENT_CHANGED);
  return {
    ...findSignerCertificates(authority, token.certificates),
    time: Date.parse(parseTime(time)),
  };
}

/** PKCS #9, which Authenticode used before RFC 3161. */
async function readCountersignature(
  value: Element,
  signature: Buffer,
  certificates: Element[],
): Promise<VerifiedTimestamp> {
  const authority = readSignerInfo(value);
  const time = parseTime(requireSingle(authority.signed?.attributes.get(SIGNING_TIME)));
  await checkSigner(authority, { certificates }, [signature]).catch((error: unknown) => {
    if (!hasSignedBareDigest(authority, signature, certificates)) throw error;
  });
  return { ...findSignerCertificates(authority, certificates), time: Date.parse(time) };
}

/** VeriSign's and Symantec's service signed the digest without naming its algorithm. */
function hasSignedBareDigest(
  authority: SignerInfo,
  content: Buffer,
  certificates: Element[],
): boolean {
  if (!authority.signed) return false;
  const { attributes, bytes } = authority.signed;
  const { digest } = getSignatureAlgorithm(authority);
  const { publicKey } = findCertificate(certificates, authority.certificateId);
  return (
    computeDigest(digest, content).equals(
      getContent(requireSingle(attributes.get(MESSAGE_DIGEST))),
    ) && computeDigest(digest, bytes).equals(publicDecrypt(publicKey, authority.signature))
  );
}

/** Checks that a CMS signer signed `content`, and describes the signature with its timestamp. */
export async function verifySigner(
  signer: SignerInfo,
  envelope: SignerContext,
  content: Chunks,
): Promise<Signature> {
  const { certificates } = envelope;
  await checkSigner(signer, envelope, content);
  const credentials = findSignerCertificates(signer, certificates);
  return describeSignature(
    credentials,
    getSignatureAlgorithm(signer).digest,
    await verifyTimestamp(signer, certificates),
  );
}

function findSignerCertificates(
  { certificateId }: SignerInfo,
  certificates: Element[],
): SignerCertificates {
  const certificate = findCertificate(certificates, certificateId);
  // A damaged name or date shows here, and not later when the chain is built.
  describeCertificate(certificate);
  return { certificate, others: readCertificates(certificates) };
}
