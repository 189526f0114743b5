// The framing of RFC 9580. The `openpgp` package is under the LGPL, so it cannot be bundled.
import { malformed } from '../cms/der.js';

export const PACKET = { signature: 2, publicKey: 6, userId: 13, subkey: 14 } as const;
/** Higher tags are not assigned, and a byte order mark would pass for one. */
const HIGHEST_TAG = 21;
const MOST_PACKETS = 100_000;

export interface Packet {
  tag: number;
  body: Buffer;
}

/** Reads fields in turn. Reading past the end means that the signature is malformed. */
export class Fields {
  constructor(public rest: Buffer) {}

  bytes(length: number): Buffer {
    if (length > this.rest.length) throw malformed();
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  number(length: number): number {
    return this.bytes(length).readUIntBE(0, length);
  }

  /** A number of any size, after its length in bits. */
  bigNumber(): Buffer {
    return this.bytes(Math.ceil(this.number(2) / 8));
  }

  /** A length in one, two or five bytes. */
  length(): number {
    const first = this.number(1);
    if (first < 192) return first;
    if (first === 255) return this.number(4);
    return (first - 192) * 256 + this.number(1) + 192;
  }
}

/** The packets that `bytes` start with, and what follows them. */
export function readPackets(bytes: Buffer): { packets: Packet[]; rest: Buffer } {
  const packets: Packet[] = [];
  let rest = bytes;
  while (rest.length > 0 && packets.length < MOST_PACKETS) {
    const fields = new Fields(rest);
    try {
      packets.push(readPacket(fields));
    } catch {
      break;
    }
    rest = fields.rest;
  }
  return { packets, rest };
}

function readPacket(fields: Fields): Packet {
  const { tag, length } = readPacketHeader(fields);
  return { tag, body: fields.bytes(length) };
}

export function readPacketHeader(fields: Fields): { tag: number; length: number } {
  const first = fields.number(1);
  const isOldFraming = first < 0xc0;
  const tag = isOldFraming ? (first >> 2) & 0x0f : first & 0x3f;
  if (first < 0x80 || tag > HIGHEST_TAG) throw malformed();
  if (!isOldFraming) return { tag, length: fields.length() };
  const lengthBytes = 2 ** (first & 3);
  return { tag, length: lengthBytes > 4 ? fields.rest.length : fields.number(lengthBytes) };
}
