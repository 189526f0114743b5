// What a key block proves about one of its keys. Anyone can append a subkey or a user ID to a
// block, so only those count that the primary key has signed.
import type { DigestName } from '../../formats/digests.js';
import { notChecked } from '../../formats/problem.js';
import type { Signature } from '../../formats/verdict.js';
import { describeKey } from '../keys/public-key.js';
import type { KeyBlock, SignedKey } from './key-block.js';
import type { Key } from './key-packet.js';
import {
  isSignatureOf,
  lengthOf,
  readSignature,
  SUBPACKET,
  type SignaturePacket,
} from './signature-packet.js';

const TYPES = {
  userId: [0x10, 0x11, 0x12, 0x13],
  subkeyBinding: [0x18],
  primaryKeyBinding: [0x19],
  revocation: [0x20, 0x28, 0x30],
};
const USER_ID_MARK = Buffer.of(0xb4);

/** Describes a signature by `signer`. Undefined if that is a subkey which is not bound to the block. */
export async function describeOpenPgpSigner(
  block: KeyBlock,
  signer: SignedKey,
  digest: DigestName,
): Promise<Signature | undefined> {
  const primary = block.primary.key;
  const user = await findUser(block);
  const fingerprints = [primary.fingerprint];
  let end = endOf(primary, user?.signature);
  await refuseRevoked(block.primary, primary, [primary.encoded]);

  if (signer !== block.primary) {
    const both = [primary.encoded, signer.key.encoded];
    const binding = await newest(signer.signatures, TYPES.subkeyBinding, primary, both);
    if (!binding || !(await isSignedBack(binding, signer.key, both))) return undefined;
    await refuseRevoked(signer, primary, both);
    fingerprints.push(signer.key.fingerprint);
    end = Math.min(end, endOf(signer.key, binding));
  }

  const name = user?.name ?? `OpenPGP key ${primary.fingerprint}`;
  const validUntil = end === Infinity ? undefined : new Date(end * 1000);
  return { ...describeKey(name, primary.encoded, digest, validUntil), fingerprints };
}

/** The user ID that is marked as the primary one, or else the first. */
async function findUser({
  primary: { key },
  userIds,
}: KeyBlock): Promise<{ name: string; signature: SignaturePacket } | undefined> {
  const users = [];
  for (const { text, signatures } of userIds) {
    const content = [key.encoded, USER_ID_MARK, lengthOf(text), text];
    const signature = await newest(
      signatures,
      [...TYPES.userId, ...TYPES.revocation],
      key,
      content,
    );
    if (signature && TYPES.userId.includes(signature.type)) {
      users.push({ name: text.toString(), signature });
    }
  }
  return (
    users.find(({ signature }) => signature.signed.get(SUBPACKET.primaryUserId)?.[0]) ?? users[0]
  );
}

/** Without this, the owner of a block could claim the signatures of someone else's subkey. */
async function isSignedBack(
  { signed, unsigned }: SignaturePacket,
  subkey: Key,
  content: Buffer[],
): Promise<boolean> {
  const bodies = [signed, unsigned].flatMap((area) => area.get(SUBPACKET.embeddedSignature) ?? []);
  return (await newest(bodies, TYPES.primaryKeyBinding, subkey, content)) !== undefined;
}

async function refuseRevoked(
  { key, signatures }: SignedKey,
  primary: Key,
  content: Buffer[],
): Promise<void> {
  if (await newest(signatures, TYPES.revocation, primary, content)) {
    throw notChecked(`the OpenPGP key ${key.fingerprint} is revoked`);
  }
}

/** Among `bodies`, the newest intact signature of `content` by `key` that is of one of `types`. */
async function newest(
  bodies: readonly Buffer[],
  types: readonly number[],
  key: Key,
  content: Buffer[],
): Promise<SignaturePacket | undefined> {
  const candidates = bodies
    .flatMap(readIfSupported)
    .filter(({ type, issuer }) => types.includes(type) && key.fingerprint.endsWith(issuer))
    .sort((a, b) => secondsIn(b, SUBPACKET.created) - secondsIn(a, SUBPACKET.created));
  for (const signature of candidates) {
    if (await isSignatureOf(signature, key, content)) return signature;
  }
  return undefined;
}

function readIfSupported(body: Buffer): SignaturePacket[] {
  try {
    return [readSignature(body)];
  } catch {
    return [];
  }
}

/** When a key expires, in seconds since 1970. */
function endOf(key: Key, selfSignature: SignaturePacket | undefined): number {
  const lifetime = selfSignature && secondsIn(selfSignature, SUBPACKET.keyLifetime);
  return lifetime ? key.created + lifetime : Infinity;
}

function secondsIn({ signed }: SignaturePacket, subpacket: number): number {
  const value = signed.get(subpacket);
  return value?.length === 4 ? value.readUInt32BE() : 0;
}
