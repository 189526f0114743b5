import { publicDecrypt } from 'node:crypto';
import { digestOf } from '../../formats/digests.js';
import { methodOf, readDigestInfo } from './algorithms.js';
import { findCertificate } from './certificate.js';
import { childrenOf, contentOf, only, parse, type Element } from './der.js';
import { readSignedData, readSignerInfo, type SignerInfo } from './signed-data.js';
import { checkSigner, MESSAGE_DIGEST } from './signer-check.js';
import { timeOf } from './values.js';

const SIGNING_TIME = '1.2.840.113549.1.9.5';
const TST_INFO = '1.2.840.113549.1.9.16.1.4';

type Reader = (
  value: Element,
  signature: Buffer,
  certificates: Element[],
) => Promise<string | null>;

const READERS: [attribute: string, read: Reader][] = [
  ['1.3.6.1.4.1.311.3.3.1', readToken],
  ['1.2.840.113549.1.9.16.2.14', readToken],
  ['1.2.840.113549.1.9.6', readCountersignature],
];

/**
 * The time attested for `signer`'s signature value. Anyone can attach a timestamp, since the
 * signature does not cover it, so one that is damaged or for another signature counts as none.
 */
export async function timestampOf(
  signer: SignerInfo,
  certificates: Element[],
): Promise<string | null> {
  for (const [attribute, read] of READERS) {
    const [value] = signer.unsigned.get(attribute) ?? [];
    const time = value && (await read(value, signer.signature, certificates).catch(() => null));
    if (time) return time;
  }
  return null;
}

/** The time that an RFC 3161 token attests for `signature`. It throws if the token is damaged. */
export async function readToken(value: Element, signature: Buffer): Promise<string | null> {
  const token = readSignedData(value);
  if (token.contentType !== TST_INFO) return null;
  const info = contentOf(token.content);
  await checkSigner(only(token.signers), token, [info]);
  const [, , imprint, , time] = childrenOf(parse(info));
  const stamped = readDigestInfo(imprint);
  return digestOf(stamped.name, signature).equals(stamped.value) ? timeOf(time) : null;
}

/** PKCS #9, which Authenticode used before RFC 3161. */
async function readCountersignature(
  value: Element,
  signature: Buffer,
  certificates: Element[],
): Promise<string | null> {
  const authority = readSignerInfo(value);
  const time = timeOf(only(authority.signed?.attributes.get(SIGNING_TIME)));
  return checkSigner(authority, { certificates }, [signature]).then(
    () => time,
    () => (signedBareDigest(authority, signature, certificates) ? time : null),
  );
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
