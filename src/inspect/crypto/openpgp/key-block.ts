import { readKey, type Key } from './key-packet.js';
import { PACKET, type Packet } from './packets.js';

export interface SignedKey {
  key: Key;
  /** The bodies of the signature packets that follow it. None of them has been checked. */
  signatures: Buffer[];
}

/** A primary key with all that belongs to it, as `gpg --export` writes it. */
export interface KeyBlock {
  primary: SignedKey;
  userIds: { text: Buffer; signatures: Buffer[] }[];
  subkeys: SignedKey[];
}

const TRUST_PACKET = 12;

export function readKeyBlocks(packets: readonly Packet[]): KeyBlock[] {
  const blocks: KeyBlock[] = [];
  let block: KeyBlock | undefined;
  let signatures: Buffer[] = [];
  for (const { tag, body } of packets) {
    if (tag === PACKET.signature) signatures.push(body);
    if (tag === PACKET.signature || tag === TRUST_PACKET) continue;

    signatures = [];
    if (tag === PACKET.publicKey) {
      const key = readKey(body);
      block = key && { primary: { key, signatures }, userIds: [], subkeys: [] };
      if (block) blocks.push(block);
    } else if (tag === PACKET.subkey) {
      const key = readKey(body);
      if (key) block?.subkeys.push({ key, signatures });
    } else if (tag === PACKET.userId) {
      block?.userIds.push({ text: body, signatures });
    }
  }
  return blocks;
}
