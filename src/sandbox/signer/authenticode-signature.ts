import { attribute, signedData } from './cms.js';
import { context, integer, membersOf, octets, oid, sequence, set, tagged } from './der.js';
import { type Digest, digestInfo } from './digests.js';
import type { SigningKey } from './key.js';

const SPC_INDIRECT_DATA = oid('1.3.6.1.4.1.311.2.1.4');
const SPC_STATEMENT_TYPE = oid('1.3.6.1.4.1.311.2.1.11');
const SPC_OPUS_INFO = oid('1.3.6.1.4.1.311.2.1.12');
const SPC_INDIVIDUAL_SIGNING = oid('1.3.6.1.4.1.311.2.1.21');
const SPC_SIP_INFO = oid('1.3.6.1.4.1.311.2.1.30');
const NESTED_SIGNATURE = oid('1.3.6.1.4.1.311.2.4.1');
const RFC_3161_TIMESTAMP = oid('1.3.6.1.4.1.311.3.3.1');
const UNSIGNED_ATTRIBUTES_TAG = 0xa1;

export const OBSOLETE_LINK = context(2, unicodeString('<<<Obsolete>>>'));

export interface AuthenticodeOptions {
  digest?: Digest;
  /** Keep the file's signature, and nest the new one in it. */
  append?: boolean;
  description?: string;
  descriptionUrl?: string;
  warn?: (message: string) => void;
}

export interface Authenticode extends AuthenticodeOptions {
  key: SigningKey;
  digest: Digest;
}

/** The subject of a file that Windows checks through the component with this GUID. */
export function sipInfo(version: number, guid: string): Buffer {
  const reserved = [0, 0, 0, 0, 0].map(integer);
  return sequence(
    SPC_SIP_INFO,
    sequence(integer(version), octets(Buffer.from(guid, 'hex')), ...reserved),
  );
}

/** `subject` says what kind of file is signed. `existing` is the signature that the file has. */
export async function authenticodeSignature(
  signer: Authenticode,
  subject: Buffer,
  hash: Buffer,
  existing?: Buffer,
): Promise<Buffer> {
  const { key, digest } = signer;
  const members = Buffer.concat([subject, digestInfo(digest, hash)]);
  const signature = await signedData(key, signer, {
    type: SPC_INDIRECT_DATA,
    // Authenticode hashes the content without its SEQUENCE header.
    hashed: members,
    embedded: sequence(members),
    attributes: [
      attribute(SPC_OPUS_INFO, opusInfo(signer)),
      attribute(SPC_STATEMENT_TYPE, sequence(SPC_INDIVIDUAL_SIGNING)),
    ],
    timestampType: RFC_3161_TIMESTAMP,
  });
  return signer.append && existing?.length ? nest(existing, signature) : signature;
}

function opusInfo({ description, descriptionUrl }: AuthenticodeOptions): Buffer {
  const members: Buffer[] = [];
  if (description) members.push(context(0, unicodeString(description)));
  if (descriptionUrl) members.push(context(1, tagged(0x80, Buffer.from(descriptionUrl))));
  return sequence(...members);
}

function unicodeString(text: string): Buffer {
  return tagged(0x80, Buffer.from(text, 'utf16le').swap16());
}

/** Adds `inner` to the unsigned attributes of the signer of `outer`. */
function nest(outer: Buffer, inner: Buffer): Buffer {
  // The signer is the last member at each level: content, SignedData, SignerInfos, SignerInfo.
  const rebuild = (node: Buffer, depth: number): Buffer => {
    const members = membersOf(node);
    if (depth === 0) return sequence(...withNested(members, inner));
    const last = members.pop();
    if (!last) throw new Error('Its old signature is damaged.');
    return tagged(node.readUInt8(), ...members, rebuild(last, depth - 1));
  };
  return rebuild(outer, 4);
}

function withNested(signerInfo: Buffer[], inner: Buffer): Buffer[] {
  const unsigned = signerInfo.find((member) => member[0] === UNSIGNED_ATTRIBUTES_TAG);
  const attributes: Buffer[] = [];
  const nested = [inner];
  for (const existing of unsigned ? membersOf(unsigned) : []) {
    const [type, values] = membersOf(existing);
    if (values && type?.equals(NESTED_SIGNATURE)) nested.push(...membersOf(values));
    else attributes.push(existing);
  }
  attributes.push(sequence(NESTED_SIGNATURE, set(...nested)));
  return [...signerInfo.filter((member) => member !== unsigned), context(1, ...attributes)];
}
