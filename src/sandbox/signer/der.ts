// The sandbox writes DER with its own code, so that it cannot share a mistake with the verifier.
import { randomBytes } from 'node:crypto';

export const NULL = Buffer.of(0x05, 0x00);

export function tagged(tag: number, ...parts: Uint8Array[]): Buffer {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  if (length < 0x80) return Buffer.concat([Buffer.of(tag, length), ...parts]);
  const bytes = toBytes(BigInt(length));
  return Buffer.concat([Buffer.of(tag, 0x80 | bytes.length), bytes, ...parts]);
}

export function sequence(...parts: Buffer[]): Buffer {
  return tagged(0x30, ...parts);
}

export function set(...parts: Buffer[]): Buffer {
  return tagged(0x31, ...parts.sort((one, other) => one.compare(other)));
}

export function context(index: number, ...parts: Buffer[]): Buffer {
  return tagged(0xa0 | index, ...parts);
}

export function octets(bytes: Buffer): Buffer {
  return tagged(0x04, bytes);
}

export function bits(bytes: Buffer, unused = 0): Buffer {
  return tagged(0x03, Buffer.of(unused), bytes);
}

export function integer(value: number | bigint): Buffer {
  const bytes = toBytes(BigInt(value));
  return bytes.readInt8() < 0 ? tagged(0x02, Buffer.of(0), bytes) : tagged(0x02, bytes);
}

export function oid(dotted: string): Buffer {
  const [first = 0, second = 0, ...rest] = dotted.split('.').map(Number);
  const bytes = [first * 40 + second, ...rest].flatMap((arc) => {
    const digits = [arc & 0x7f];
    for (let high = arc >> 7; high > 0; high >>= 7) digits.unshift(0x80 | (high & 0x7f));
    return digits;
  });
  return tagged(0x06, Buffer.from(bytes));
}

/** A serial number of 16 bytes, so that signatures do not differ in length by chance. */
export function generateSerial(): Buffer {
  return tagged(0x02, Buffer.of(1), randomBytes(15));
}

export function time(date: Date): Buffer {
  if (date.getUTCFullYear() >= 2050) return generalizedTime(date);
  return tagged(0x17, formatDigits(date).subarray(2));
}

export function generalizedTime(date: Date): Buffer {
  return tagged(0x18, formatDigits(date));
}

function formatDigits(date: Date): Buffer {
  return Buffer.from(`${date.toISOString().slice(0, 19).replace(/\D/g, '')}Z`);
}

/** Returns the members of the constructed value at the start of `node`, each with its header. */
export function splitMembers(node: Buffer): Buffer[] {
  const { start, end } = readExtent(node, 0);
  const members: Buffer[] = [];
  for (let at = start; at < end; at = readExtent(node, at).end) {
    members.push(node.subarray(at, readExtent(node, at).end));
  }
  return members;
}

/** Where the content of the value at `at` starts and ends. */
function readExtent(bytes: Buffer, at: number): { start: number; end: number } {
  const first = bytes.readUInt8(at + 1);
  const lengthBytes = first < 0x80 ? 0 : first - 0x80;
  const start = at + 2 + lengthBytes;
  const end = start + (lengthBytes === 0 ? first : bytes.readUIntBE(at + 2, lengthBytes));
  if (first === 0x80 || end > bytes.length) throw new Error('Its old signature is not DER.');
  return { start, end };
}

/** `bytes`, filled up with zeros to a multiple of eight. */
export function padToEight(bytes: Buffer): Buffer {
  return Buffer.concat([bytes, Buffer.alloc(-bytes.length & 7)]);
}

export function toBytes(value: bigint, length = 0): Buffer {
  const hex = value.toString(16);
  return Buffer.from(hex.padStart(Math.max(length * 2, hex.length + (hex.length % 2)), '0'), 'hex');
}

export function toNumber(bytes: Buffer): bigint {
  return BigInt(`0x${bytes.toString('hex')}`);
}
