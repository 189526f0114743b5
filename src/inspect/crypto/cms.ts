import { publicDecrypt } from 'node:crypto';
import { shorten } from '../../base/text.js';
import {
  broken,
  CONTENT_CHANGED,
  malformed,
  notChecked,
  type Credentials,
  type Signature,
  type Stamp,
} from '../verdict.js';
import {
  describeCertificate,
  describeSignature,
  findCertificate,
  readCertificates,
} from './certificate.js';
import {
  algorithmOid,
  bytesOf,
  childrenOf,
  contentOf,
  oidOf,
  only,
  parse,
  TAG,
  takeOptional,
  timeOf,
  type Element,
} from './der.js';
import { digestNamed, digestOfAll, type Chunks } from './digests.js';
import { digestOf, type DigestName } from '../../base/digests.js';
import { findMethod, type Method, type Scheme } from './signature-value.js';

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
  if (outer.contentType !== SIGNED_DATA) throw malformed();
  const [version, digestAlgorithms, inner, ...rest] = childrenOf(outer.content);
  if (version?.tag !== TAG.integer || digestAlgorithms?.tag !== TAG.set) throw malformed();
  const certificates = takeOptional(rest, TAG.field0) ?? [];
  takeOptional(rest, TAG.field1); // Revocation lists.
  return {
    ...readContentInfo(inner),
    // Timestamps also carry attribute certificates, which have other tags.
    certificates: certificates.filter((certificate) => certificate.tag === TAG.sequence),
    signers: childrenOf(only(rest), TAG.set).map(readSignerInfo),
  };
}

function readContentInfo(
  element: Element | undefined,
): Pick<SignedData, 'contentType' | 'content'> {
  const [type, wrapper, surplus] = childrenOf(element);
  if (surplus) throw malformed();
  return { contentType: oidOf(type), content: wrapper && only(childrenOf(wrapper, TAG.field0)) };
}

export function readSignerInfo(element: Element): SignerInfo {
  const [version, certificateId, digestAlgorithm, ...rest] = childrenOf(element);
  const [signedField] = rest;
  const signed = takeOptional(rest, TAG.field0);
  const [signatureAlgorithm, signature, ...last] = rest;
  const unsigned = takeOptional(last, TAG.field1) ?? [];
  if (version?.tag !== TAG.integer || last.length > 0) throw malformed();
  return {
    certificateId,
    digestAlgorithm,
    signatureAlgorithm,
    signature: contentOf(signature),
    signed: signed && {
      attributes: readAttributes(signed),
      // The attributes are stored under the tag [0], but signed as a SET.
      bytes: Buffer.concat([Buffer.of(TAG.set), bytesOf(signedField).subarray(1)]),
    },
    unsigned: readAttributes(unsigned),
  };
}

function readAttributes(elements: Element[]): Attributes {
  const attributes = new Map<string, Element[]>();
  for (const element of elements) {
    const [type, values, surplus] = childrenOf(element);
    if (surplus) throw malformed();
    const oid = oidOf(type);
    attributes.set(oid, (attributes.get(oid) ?? []).concat(childrenOf(values, TAG.set)));
  }
  return attributes;
}

const MGF1 = '1.2.840.113549.1.1.8';

/** Signers write the key's OID or one that also names the digest. Both mean the same here. */
const SCHEME_BY_OID = new Map<string, Scheme>([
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

export function methodOf(signer: SignerInfo): Method {
  const digest = digestNamed(algorithmOid(signer.digestAlgorithm));
  const oid = algorithmOid(signer.signatureAlgorithm);
  const scheme = SCHEME_BY_OID.get(oid);
  if (!scheme) throw notChecked(`the signature algorithm ${shorten(oid, 60)} is not supported`);
  if (scheme === 'rsa-pss' && !usesOnly(digest, childrenOf(signer.signatureAlgorithm)[1])) {
    // Node has no setting for the digest of the mask.
    throw notChecked('RSA-PSS with two different digests is not supported');
  }
  return { scheme, digest };
}

function usesOnly(digest: DigestName, pssParameters: Element | undefined): boolean {
  const fields = childrenOf(pssParameters);
  const [hash] = takeOptional(fields, TAG.field0) ?? [];
  const [mask] = takeOptional(fields, TAG.field1) ?? [];
  const [maskFunction, maskHash] = mask ? childrenOf(mask) : [];
  if (mask && oidOf(maskFunction) !== MGF1) return false;
  return [hash, maskHash].every(
    (algorithm) => (algorithm ? digestNamed(algorithmOid(algorithm)) : 'sha1') === digest,
  );
}

/** A digest with its algorithm: PKCS #1's DigestInfo, which is also RFC 3161's MessageImprint. */
export interface NamedDigest {
  name: DigestName;
  value: Buffer;
}

export function readDigestInfo(element: Element | undefined): NamedDigest {
  const [algorithm, value] = childrenOf(element);
  return { name: digestNamed(algorithmOid(algorithm)), value: contentOf(value) };
}

const CONTENT_TYPE = '1.2.840.113549.1.9.3';
export const MESSAGE_DIGEST = '1.2.840.113549.1.9.4';

export const WRONG_VALUE = "the signature does not fit the content and the signer's key";

/** What a signer is checked against. A countersignature has no content type. */
export interface Envelope {
  certificates: Element[];
  contentType?: string;
}

/** Checks that `signer` signed `content`. */
async function checkSigner(
  signer: SignerInfo,
  { certificates, contentType }: Envelope,
  content: Chunks,
): Promise<void> {
  const method = methodOf(signer);
  const certificate = findCertificate(certificates, signer.certificateId);
  const { signed, signature } = signer;
  const message = signed ? [signed.bytes] : content;
  if (!(await findMethod([method], certificate.publicKey, signature, message))) {
    throw broken(WRONG_VALUE);
  }
  if (signed) {
    if (contentType && oidOf(only(signed.attributes.get(CONTENT_TYPE))) !== contentType) {
      throw broken('the signature is for another type of content');
    }
    const expected = contentOf(only(signed.attributes.get(MESSAGE_DIGEST)));
    if (!expected.equals(await digestOfAll(method.digest, content))) throw broken(CONTENT_CHANGED);
  }
}

const SIGNING_TIME = '1.2.840.113549.1.9.5';
const TST_INFO = '1.2.840.113549.1.9.16.1.4';

type TimestampReader = (
  value: Element,
  signature: Buffer,
  certificates: Element[],
) => Promise<Stamp>;

const READERS: [attribute: string, read: TimestampReader][] = [
  ['1.3.6.1.4.1.311.3.3.1', readToken],
  ['1.2.840.113549.1.9.16.2.14', readToken],
  ['1.2.840.113549.1.9.6', readCountersignature],
];

/** The timestamp of `signer`'s signature value. Anyone can attach one, so its damage breaks nothing. */
async function stampOf(signer: SignerInfo, certificates: Element[]): Promise<Signature['stamp']> {
  let stamp: Signature['stamp'];
  for (const [attribute, read] of READERS) {
    const [value] = signer.unsigned.get(attribute) ?? [];
    if (!value || typeof stamp === 'object') continue;
    stamp = await read(value, signer.signature, certificates).catch(() => 'damaged' as const);
  }
  return stamp;
}

/** What an RFC 3161 token attests. It throws if the token is damaged, or for another signature. */
export async function readToken(value: Element | undefined, signature: Buffer): Promise<Stamp> {
  const token = readSignedData(value);
  if (token.contentType !== TST_INFO) throw malformed();
  const info = contentOf(token.content);
  const authority = only(token.signers);
  await checkSigner(authority, token, [info]);
  const [, , imprint, , time] = childrenOf(parse(info));
  const stamped = readDigestInfo(imprint);
  if (!digestOf(stamped.name, signature).equals(stamped.value)) throw broken(CONTENT_CHANGED);
  return { ...credentialsOf(authority, token.certificates), time: Date.parse(timeOf(time)) };
}

/** PKCS #9, which Authenticode used before RFC 3161. */
async function readCountersignature(
  value: Element,
  signature: Buffer,
  certificates: Element[],
): Promise<Stamp> {
  const authority = readSignerInfo(value);
  const time = timeOf(only(authority.signed?.attributes.get(SIGNING_TIME)));
  await checkSigner(authority, { certificates }, [signature]).catch((error: unknown) => {
    if (!signedBareDigest(authority, signature, certificates)) throw error;
  });
  return { ...credentialsOf(authority, certificates), time: Date.parse(time) };
}

/** VeriSign's and Symantec's service signed the digest without naming its algorithm. */
function signedBareDigest(
  authority: SignerInfo,
  content: Buffer,
  certificates: Element[],
): boolean {
  if (!authority.signed) return false;
  const { attributes, bytes } = authority.signed;
  const { digest } = methodOf(authority);
  const { publicKey } = findCertificate(certificates, authority.certificateId);
  return (
    digestOf(digest, content).equals(contentOf(only(attributes.get(MESSAGE_DIGEST)))) &&
    digestOf(digest, bytes).equals(publicDecrypt(publicKey, authority.signature))
  );
}

/** Checks that a CMS signer signed `content`, and describes the signature with its timestamp. */
export async function signatureOf(
  signer: SignerInfo,
  envelope: Envelope,
  content: Chunks,
): Promise<Signature> {
  const { certificates } = envelope;
  await checkSigner(signer, envelope, content);
  const credentials = credentialsOf(signer, certificates);
  return describeSignature(
    credentials,
    methodOf(signer).digest,
    await stampOf(signer, certificates),
  );
}

function credentialsOf({ certificateId }: SignerInfo, certificates: Element[]): Credentials {
  const certificate = findCertificate(certificates, certificateId);
  // A damaged name or date shows here, and not later when the chain is built.
  describeCertificate(certificate);
  return { certificate, others: readCertificates(certificates) };
}
