import {
  bytesOf,
  childrenOf,
  contentOf,
  malformed,
  only,
  TAG,
  takeOptional,
  type Element,
} from './der.js';
import { oidOf } from './values.js';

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

export function readSignedData(contentInfo: Element): SignedData {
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
