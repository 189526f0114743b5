// The framing of RFC 9580. The `openpgp` package is under the LGPL, so it cannot be bundled.
import { createPublicKey, verify, type JsonWebKey, type KeyObject } from 'node:crypto';
import { orUndefined } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { Fields } from '../reader.js';
import { malformed, notChecked } from '../verdict.js';
import { digestOfAll, joined, type Chunks } from './digests.js';
import { digestOf, type DigestName } from '../../base/digests.js';
import { findMethod } from './signature-value.js';

export const PACKET = { signature: 2, publicKey: 6, userId: 13, subkey: 14 } as const;
/** Higher tags are not assigned, and a byte order mark would pass for one. */
const HIGHEST_TAG = 21;

export interface Packet {
  tag: number;
  body: Buffer;
}

/** A number of any size, after its length in bits. */
function readBigNumber(fields: Fields): Buffer {
  return fields.bytes(Math.ceil(fields.number(2) / 8));
}

/** A length in one, two or five bytes. */
function readLength(fields: Fields): number {
  const first = fields.number(1);
  if (first < 192) return first;
  if (first === 255) return fields.number(4);
  return (first - 192) * 256 + fields.number(1) + 192;
}

/** The packets that `bytes` start with, and what follows them. */
export function readPackets(bytes: Buffer): { packets: Packet[]; rest: Buffer } {
  const packets: Packet[] = [];
  let rest = bytes;
  while (rest.length > 0 && packets.length < LIMITS.openPgpPackets) {
    const fields = new Fields(rest);
    const packet = orUndefined(() => readPacket(fields));
    if (!packet) break;
    packets.push(packet);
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
  if (!isOldFraming) return { tag, length: readLength(fields) };
  const lengthBytes = 2 ** (first & 3);
  return { tag, length: lengthBytes > 4 ? fields.rest.length : fields.number(lengthBytes) };
}

export type Family = 'rsa' | 'ecdsa' | 'eddsa';

const ED25519 = 27;
const FAMILIES = new Map<number, Family>([
  [1, 'rsa'],
  [3, 'rsa'],
  [19, 'ecdsa'],
  [22, 'eddsa'],
  [ED25519, 'eddsa'],
]);

/** By the bytes of their OIDs. */
const CURVES = new Map([
  ['2a8648ce3d030107', 'P-256'],
  ['2b81040022', 'P-384'],
  ['2b81040023', 'P-521'],
  ['2b8104000a', 'secp256k1'],
  ['2b06010401da470f01', 'Ed25519'],
]);

export interface Key {
  /** The packet in the form that fingerprints and signatures are over. */
  encoded: Buffer;
  fingerprint: string;
  /** In seconds since 1970. */
  created: number;
  algorithm: number;
  /** Undefined if it is damaged, or of an algorithm that is not supported. */
  publicKey: KeyObject | undefined;
  /** The size of each number in a signature by it. */
  numberBytes: number;
}

/** Undefined for any version but 4. */
function readKey(body: Buffer): Key | undefined {
  if (body[0] !== 4 || body.length < 6 || body.length > 0xffff) return undefined;
  const encoded = Buffer.concat([Buffer.of(0x99, body.length >> 8, body.length & 0xff), body]);
  const algorithm = body.readUInt8(5);
  const jwk = orUndefined(() => readNumbers(algorithm, new Fields(body.subarray(6))));
  return {
    encoded,
    fingerprint: digestOf('sha1', encoded).toString('hex').toUpperCase(),
    created: body.readUInt32BE(1),
    algorithm,
    publicKey: jwk && orUndefined(() => createPublicKey({ key: jwk, format: 'jwk' })),
    numberBytes: Buffer.byteLength(jwk?.n ?? jwk?.x ?? '', 'base64url'),
  };
}

function readNumbers(algorithm: number, fields: Fields): JsonWebKey {
  const encode = (bytes: Buffer): string => bytes.toString('base64url');
  if (algorithm === ED25519) return { kty: 'OKP', crv: 'Ed25519', x: encode(fields.bytes(32)) };
  const family = FAMILIES.get(algorithm);
  if (family === 'rsa') {
    return { kty: 'RSA', n: encode(readBigNumber(fields)), e: encode(readBigNumber(fields)) };
  }
  const crv = family && CURVES.get(fields.bytes(fields.number(1)).toString('hex'));
  if (!crv) throw new Error('The algorithm or curve is unknown.');
  // The first byte names the point's encoding, of which each family has one.
  const point = readBigNumber(fields).subarray(1);
  if (family === 'eddsa') return { kty: 'OKP', crv, x: encode(point) };
  const half = point.length / 2;
  return { kty: 'EC', crv, x: encode(point.subarray(0, half)), y: encode(point.subarray(half)) };
}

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

export const SUBPACKET = {
  created: 2,
  keyLifetime: 9,
  issuerId: 16,
  primaryUserId: 25,
  embeddedSignature: 32,
  issuerFingerprint: 33,
} as const;
/** Those above, and the signature's own lifetime and the key's flags, which bear only on trust. */
const UNDERSTOOD = new Set<number>([...Object.values(SUBPACKET), 3, 27]);
const CRITICAL = 0x80;

export const HASH_ALGORITHMS = new Map<number, DigestName>([
  [2, 'sha1'],
  [8, 'sha256'],
  [9, 'sha384'],
  [10, 'sha512'],
]);

export interface SignaturePacket {
  type: number;
  algorithm: number;
  family: Family;
  digest: DigestName;
  /** A fingerprint, or the end of one, in capital hex. It is empty if no key is named. */
  issuer: string;
  /** By subpacket type. The signature covers only those in `signed`. */
  signed: ReadonlyMap<number, Buffer>;
  unsigned: ReadonlyMap<number, Buffer>;
  /** What is hashed after the content. */
  trailer: Buffer;
  numbers: Buffer[];
}

type SignatureHeader = Omit<SignaturePacket, 'family' | 'digest' | 'numbers'> & {
  digestId: number;
};

export function readSignature(body: Buffer): SignaturePacket {
  const fields = new Fields(body);
  const version = fields.number(1);
  if (version !== 3 && version !== 4) {
    throw notChecked(`OpenPGP signatures of version ${version} are not supported`);
  }
  const { digestId, ...header } = version === 3 ? readVersion3(fields) : readVersion4(fields, body);
  const family = FAMILIES.get(header.algorithm);
  if (!family) throw notChecked(`the OpenPGP algorithm ${header.algorithm} is not supported`);
  const digest = HASH_ALGORITHMS.get(digestId);
  if (!digest) throw notChecked(`the OpenPGP digest algorithm ${digestId} is not supported`);

  fields.bytes(2); // The start of the digest.
  const readNumber = (): Buffer =>
    header.algorithm === ED25519 ? fields.bytes(32) : readBigNumber(fields);
  const numbers = family === 'rsa' ? [readNumber()] : [readNumber(), readNumber()];
  if (fields.rest.length > 0) throw malformed();
  return { ...header, family, digest, numbers };
}

/** RPM packages were signed in this form until recently. */
function readVersion3(fields: Fields): SignatureHeader {
  if (fields.number(1) !== 5) throw malformed();
  const trailer = fields.bytes(5);
  const issuer = fields.bytes(8).toString('hex').toUpperCase();
  const algorithm = fields.number(1);
  const digestId = fields.number(1);
  const type = trailer.readUInt8(0);
  return { type, algorithm, digestId, issuer, signed: new Map(), unsigned: new Map(), trailer };
}

function readVersion4(fields: Fields, body: Buffer): SignatureHeader {
  const type = fields.number(1);
  const algorithm = fields.number(1);
  const digestId = fields.number(1);
  const signed = readSubpackets(fields);
  const covered = body.subarray(0, body.length - fields.rest.length);
  const unsigned = readSubpackets(fields);
  const trailer = Buffer.concat([covered, Buffer.of(4, 0xff), lengthOf(covered)]);

  const all = new Map([...unsigned, ...signed]);
  const named = all.get(SUBPACKET.issuerFingerprint)?.subarray(1) ?? all.get(SUBPACKET.issuerId);
  const issuer = named?.toString('hex', 0, 32).toUpperCase() ?? '';
  return { type, algorithm, digestId, issuer, signed, unsigned, trailer };
}

function readSubpackets(outer: Fields): Map<number, Buffer> {
  const fields = new Fields(outer.bytes(outer.number(2)));
  const subpackets = new Map<number, Buffer>();
  while (fields.rest.length > 0) {
    const subpacket = new Fields(fields.bytes(readLength(fields)));
    const first = subpacket.number(1);
    const type = first & ~CRITICAL;
    if (first & CRITICAL && !UNDERSTOOD.has(type)) {
      throw notChecked(`the critical OpenPGP subpacket ${type} is not supported`);
    }
    subpackets.set(type, subpacket.rest);
  }
  return subpackets;
}

/** In four bytes. */
export function lengthOf(bytes: Buffer): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(bytes.length);
  return length;
}

export async function isSignatureOf(
  signature: SignaturePacket,
  { publicKey, algorithm, numberBytes }: Key,
  content: Chunks,
): Promise<boolean> {
  const { family, digest, numbers, trailer } = signature;
  if (!publicKey || FAMILIES.get(algorithm) !== family) return false;
  if (numbers.some(({ length }) => length > numberBytes)) return false;
  // OpenPGP drops the leading zeros that OpenSSL needs.
  const value = Buffer.concat(
    numbers.flatMap((number) => [Buffer.alloc(numberBytes - number.length), number]),
  );
  const message = joined(content, [trailer]);
  if (family === 'eddsa') return verify(null, await digestOfAll(digest, message), publicKey, value);
  const scheme = family === 'rsa' ? 'rsa-pkcs1' : 'ecdsa-p1363';
  return (await findMethod([{ scheme, digest }], publicKey, value, message)) !== undefined;
}
