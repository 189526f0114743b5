import { tryOrUndefined } from '../../base/errors.js';
import { decodeText } from '../../base/text-file.js';
import type { KeySource } from '../formats/format.js';
import { withCrlf } from '../reader.js';
import {
  createBrokenError,
  createMalformedError,
  createUncheckedError,
  type Signature,
} from '../verdict.js';
import { describeKey } from './certificate.js';
import { WRONG_VALUE } from './cms.js';
import type { Chunks } from './digests.js';
import { type DigestName } from '../../base/digests.js';
import { checkWithKnownKeys, loadKeys, MissingKey, readBlocks } from './keys.js';
import {
  isSignatureOf,
  encodeLength,
  PACKET,
  readPackets,
  readSignature,
  SUBPACKET,
  type Key,
  type KeyBlock,
  type SignaturePacket,
  type SignedKey,
} from './openpgp-packets.js';

export const ARMOUR_START = '-----BEGIN PGP SIGNATURE-----';
const BINARY_MODE = 0;
const TEXT_MODE = 1;

/** A signature, and a way to read what it should be over. */
export interface SignedContent {
  signature: SignaturePacket;
  content: () => Chunks;
}

/**
 * Returns the signatures of a file's content in `bytes`, which are armoured or binary. There is at
 * least one.
 */
export function readSignatures(bytes: Buffer): SignaturePacket[] {
  const text = decodeText(bytes).text.trimStart();
  const blocks = text.startsWith(ARMOUR_START) ? readBlocks(text) : [{ bytes }];
  const { packets, rest } = readPackets(Buffer.concat(blocks.map((block) => block.bytes)));
  if (packets.length === 0 || rest.length > 0) throw createMalformedError();
  return packets.map(({ tag, body }) => {
    if (tag !== PACKET.signature) throw createMalformedError();
    const signature = readSignature(body);
    if (signature.type > TEXT_MODE) throw createUncheckedError('it is not the signature of a file');
    return signature;
  });
}

export async function checkOpenPgp(
  signed: readonly SignedContent[],
  keys: KeySource,
): Promise<Signature[]> {
  const blocks = await loadKeys(keys, 'openpgp');
  return checkWithKnownKeys(signed, (each) => checkOne(each, blocks));
}

async function checkOne(
  { signature, content }: SignedContent,
  blocks: readonly KeyBlock[],
): Promise<Signature> {
  const { issuer, digest, type } = signature;
  if (issuer.length < 16) throw createUncheckedError('the signature does not name its key');
  for (const block of blocks) {
    for (const signer of [block.primary, ...block.subkeys]) {
      if (!signer.key.fingerprint.endsWith(issuer)) continue;
      if (!signer.key.publicKey)
        throw createUncheckedError(`the curve of the key ${issuer} is not supported`);
      const described = await describeOpenPgpSigner(block, signer, digest);
      if (!described) continue;
      const message = type === BINARY_MODE ? content() : withCrlf(content());
      if (!(await isSignatureOf(signature, signer.key, message)))
        throw createBrokenError(WRONG_VALUE);
      return described;
    }
  }
  throw new MissingKey(`the OpenPGP key ${issuer}`);
}

// What a key block proves about one of its keys. Anyone can append a subkey or a user ID to a
// block, so only those count that the primary key has signed.

const TYPES = {
  userId: [0x10, 0x11, 0x12, 0x13],
  subkeyBinding: [0x18],
  primaryKeyBinding: [0x19],
  revocation: [0x20, 0x28, 0x30],
};
const USER_ID_MARK = Buffer.of(0xb4);

/**
 * Describes a signature by `signer`. Returns undefined if that is a subkey which is not bound to
 * the block.
 */
async function describeOpenPgpSigner(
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
    const binding = await findNewestSignature(
      signer.signatures,
      TYPES.subkeyBinding,
      primary,
      both,
    );
    if (!binding || !(await isSignedBack(binding, signer.key, both))) return undefined;
    await refuseRevoked(signer, primary, both);
    fingerprints.push(signer.key.fingerprint);
    end = Math.min(end, endOf(signer.key, binding));
  }

  const name = user?.name ?? `OpenPGP key ${primary.fingerprint}`;
  const validUntil = end === Infinity ? undefined : new Date(end * 1000);
  return { ...describeKey(name, primary.encoded, digest, validUntil), fingerprints };
}

/** Returns the user ID that is marked as the primary one, or else the first. */
async function findUser({
  primary: { key },
  userIds,
}: KeyBlock): Promise<{ name: string; signature: SignaturePacket } | undefined> {
  const users = [];
  for (const { text, signatures } of userIds) {
    const content = [key.encoded, USER_ID_MARK, encodeLength(text), text];
    const signature = await findNewestSignature(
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
  return (
    (await findNewestSignature(bodies, TYPES.primaryKeyBinding, subkey, content)) !== undefined
  );
}

async function refuseRevoked(
  { key, signatures }: SignedKey,
  primary: Key,
  content: Buffer[],
): Promise<void> {
  if (await findNewestSignature(signatures, TYPES.revocation, primary, content)) {
    throw createUncheckedError(`the OpenPGP key ${key.fingerprint} is revoked`);
  }
}

/** Among `bodies`, the newest intact signature of `content` by `key` that is of one of `types`. */
async function findNewestSignature(
  bodies: readonly Buffer[],
  types: readonly number[],
  key: Key,
  content: Buffer[],
): Promise<SignaturePacket | undefined> {
  const candidates = bodies
    .flatMap((body) => tryOrUndefined(() => readSignature(body)) ?? [])
    .filter(({ type, issuer }) => types.includes(type) && key.fingerprint.endsWith(issuer))
    .sort((a, b) => readSeconds(b, SUBPACKET.created) - readSeconds(a, SUBPACKET.created));
  for (const signature of candidates) {
    if (await isSignatureOf(signature, key, content)) return signature;
  }
  return undefined;
}

/** When a key expires, in seconds since 1970. */
function endOf(key: Key, selfSignature: SignaturePacket | undefined): number {
  const lifetime = selfSignature && readSeconds(selfSignature, SUBPACKET.keyLifetime);
  return lifetime ? key.created + lifetime : Infinity;
}

function readSeconds({ signed }: SignaturePacket, subpacket: number): number {
  const value = signed.get(subpacket);
  return value?.length === 4 ? value.readUInt32BE() : 0;
}
