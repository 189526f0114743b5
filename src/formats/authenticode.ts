import { type NamedDigest, readDigestInfo } from './cms/algorithms.js';
import { describeSignature } from './cms/certificate.js';
import { childrenOf, contentOf, type Element, only, parse, TAG } from './cms/der.js';
import { oidOf } from './cms/values.js';
import { readSignedData } from './cms/signed-data.js';
import { checkSigner } from './cms/signer-check.js';
import { timestampOf } from './cms/timestamp.js';
import { type Chunks, digestsOf } from './digests.js';
import { broken } from './problem.js';
import type { Signature } from './verdict.js';

const INDIRECT_DATA = '1.3.6.1.4.1.311.2.1.4';
const NESTED_SIGNATURE = '1.3.6.1.4.1.311.2.4.1';
/** What installers and scripts are described by, and PE files are not. */
const SIP_INFO = '1.3.6.1.4.1.311.2.1.30';
const MOST_PADDING = 7;
export const MOST_SIGNATURES = 16;
export const TOO_MANY_SIGNATURES = `it has more than ${MOST_SIGNATURES} signatures`;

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
  kind: 'pe' | 'other',
): Promise<SignedDigest[]> {
  const pending = blobs.map((blob) => parse(blob, MOST_PADDING));
  const signedDigests: SignedDigest[] = [];
  for (const element of pending) {
    if (pending.length > MOST_SIGNATURES) throw broken(TOO_MANY_SIGNATURES);
    const data = readSignedData(element);
    if (data.contentType !== INDIRECT_DATA) throw broken('the signature is not Authenticode');
    const signer = only(data.signers);
    const { certificate } = await checkSigner(signer, data, [
      contentOf(data.content, TAG.sequence),
    ]);

    const [subject, digestInfo] = childrenOf(data.content);
    const [type, description] = childrenOf(subject);
    if ((oidOf(type) === SIP_INFO) === (kind === 'pe')) {
      throw broken('the signature is for another kind of file');
    }
    const digest = readDigestInfo(digestInfo);
    const timestamp = await timestampOf(signer, data.certificates);
    const signature = describeSignature(certificate, digest.name, timestamp);
    signedDigests.push({ signature, digest, description });
    pending.push(...(signer.unsigned.get(NESTED_SIGNATURE) ?? []));
  }
  return signedDigests;
}

/** Whether `content` has the digest that each signer gives. Reads the content once. */
export async function digestsFit(
  signedDigests: readonly SignedDigest[],
  content: Chunks,
): Promise<boolean> {
  const names = signedDigests.map(({ digest }) => digest.name);
  const actual = await digestsOf(names, content);
  return signedDigests.every(({ digest }) => actual.get(digest.name)?.equals(digest.value));
}
