import { LIMITS } from '../../base/limits.js';
import { createBrokenError, type Signature } from '../verdict.js';
import {
  readDigestInfo,
  readSignedData,
  verifySigner,
  type NamedDigest,
  type SignerInfo,
} from './cms.js';
import {
  parseAlgorithmOid,
  parseChildren,
  getBytes,
  getContent,
  parseOid,
  requireSingle,
  parse,
  TAG,
  type Element,
} from './der.js';
import { computeDigests, type Chunks } from './digests.js';

const INDIRECT_DATA = '1.3.6.1.4.1.311.2.1.4';
export const TRUST_LIST = '1.3.6.1.4.1.311.10.1';
const DATA = '1.2.840.113549.1.7.1';
const NESTED_SIGNATURE = '1.3.6.1.4.1.311.2.4.1';
/** What installers, packages and scripts are described by, and PE files and cabinets are not. */
const SIP_INFO = '1.3.6.1.4.1.311.2.1.30';
export const MOST_PADDING = 7;
export const TOO_MANY_SIGNATURES = `it has more than ${LIMITS.signatures} signatures`;

/** What a signer has provably said about some file. Whether it is this file is yet to be seen. */
export interface SignedDigest {
  signature: Signature;
  digest: NamedDigest;
  /** The signed description of the file, which holds a PE file's page hashes. */
  description: Element | undefined;
}

/** Checks every signature in `blobs`, nested ones too, against its certificate's key. */
export async function readSignedDigests(
  blobs: Buffer[],
  kind: 'pe' | 'cab' | 'other',
): Promise<SignedDigest[]> {
  const statements = await readStatements(blobs, INDIRECT_DATA);
  return statements.map(({ content, signature }) => {
    const [subject, digestInfo] = parseChildren(content);
    const [type, description] = parseChildren(subject);
    if ((parseOid(type) === SIP_INFO) === (kind !== 'other')) {
      throw createBrokenError('the signature is for another kind of file');
    }
    const digest = readDigestInfo(digestInfo);
    return { signature: { ...signature, digest: digest.name }, digest, description };
  });
}

interface Statement {
  content: Element | undefined;
  signature: Signature;
}

/**
 * Returns the content of each signature in `blobs`, nested ones too, once it is known to be signed.
 */
export async function readStatements(blobs: Buffer[], contentType: string): Promise<Statement[]> {
  const pending = blobs.map((blob) => parse(blob, MOST_PADDING));
  const statements: Statement[] = [];
  for (const element of pending) {
    if (pending.length > LIMITS.signatures) throw createBrokenError(TOO_MANY_SIGNATURES);
    const data = readSignedData(element);
    // A catalog's nested signature can be a detached one, over the whole of the first one's list.
    const isDetached = contentType === TRUST_LIST && statements.length > 0 && !data.content;
    if (data.contentType !== (isDetached ? DATA : contentType))
      throw createBrokenError('the signature is not Authenticode');
    const signer = requireSingle(data.signers);
    checkDigestList(element, signer);
    const content = isDetached ? statements[0]?.content : data.content;
    const signed = isDetached ? getBytes(content) : getContent(content, TAG.sequence);
    statements.push({ content, signature: await verifySigner(signer, data, [signed]) });
    pending.push(...(signer.unsigned.get(NESTED_SIGNATURE) ?? []));
  }
  return statements;
}

/** Nothing signs the list of digest algorithms, but other verifiers hash by it. */
function checkDigestList(contentInfo: Element, signer: SignerInfo): void {
  const signedData = requireSingle(parseChildren(parseChildren(contentInfo)[1], TAG.field0));
  const listed = parseChildren(parseChildren(signedData)[1], TAG.set).map(parseAlgorithmOid);
  if (!listed.includes(parseAlgorithmOid(signer.digestAlgorithm))) {
    throw createBrokenError("the signature's list of digest algorithms is damaged");
  }
}

/** Whether `content` has the digest that each signer gives. Reads the content once. */
export async function verifyDigests(
  signedDigests: readonly SignedDigest[],
  content: Chunks,
): Promise<boolean> {
  const names = signedDigests.map(({ digest }) => digest.name);
  const actual = await computeDigests(names, content);
  return signedDigests.every(({ digest }) => actual.get(digest.name)?.equals(digest.value));
}
