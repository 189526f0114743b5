// The framing of RFC 9580. The `openpgp` package is under the LGPL, so it cannot be bundled.
import { createPublicKey, verify, type JsonWebKey, type KeyObject } from 'node:crypto';
import { tryOrUndefined } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { FieldReader } from '../reader.js';
import { createMalformedError, createUncheckedError } from '../verdict.js';
import { computeStreamDigest, concatChunks, type Chunks } from './digests.js';
import { computeDigest, type DigestName } from '../../base/digests.js';
import { findMethod } from './signature-value.js';

export const PACKET = { signature: 2, publicKey: 6, userId: 13, subkey: 14 } as const;
/** Higher tags are not assigned, and a byte order mark would pass for one. */
const HIGHEST_TAG = 21;

export interface Packet {
  tag: number;
  body: Buffer;
}

/** Reads a multiprecision integer, which follows its length in bits. */
function readBigNumber(fields: FieldReader): Buffer {
  return fields.readBytes(Math.ceil(fields.readNumber(2) / 8));
}

/** Reads a length of one, two or five bytes. */
function readLength(fields: FieldReader): number {
  const first = fields.readNumber(1);
  if (first < 192) return first;
  if (first === 255) return fields.readNumber(4);
  return (first - 192) * 256 + fields.readNumber(1) + 192;
}

/** Returns the packets that `bytes` start with, and what follows them. */
export function readPackets(bytes: Buffer): { packets: Packet[]; rest: Buffer } {
  const packets: Packet[] = [];
  let rest = bytes;
  while (rest.length > 0 && packets.length < LIMITS.openPgpPackets) {
    const fields = new FieldReader(rest);
    const packet = tryOrUndefined(() => readPacket(fields));
    if (!packet) break;
    packets.push(packet);
    rest = fields.rest;
  }
  return { packets, rest };
}

function readPacket(fields: FieldReader): Packet {
  const { tag, length } = readPacketHeader(fields);
  return { tag, body: fields.readBytes(length) };
}

export function readPacketHeader(fields: FieldReader): { tag: number; length: number } {
  const first = fields.readNumber(1);
  const isOldFraming = first < 0xc0;
  const tag = isOldFraming ? (first >> 2) & 0x0f : first & 0x3f;
  if (first < 0x80 || tag > HIGHEST_TAG) throw createMalformedError();
  if (!isOldFraming) return { tag, length: readLength(fields) };
  const lengthBytes = 2 ** (first & 3);
  return { tag, length: lengthBytes > 4 ? fields.rest.length : fields.readNumber(lengthBytes) };
}

export type KeyFamily = 'rsa' | 'ecdsa' | 'eddsa';

const ED25519 = 27;
const FAMILIES = new Map<number, KeyFamily>([
  [1, 'rsa'],
  [3, 'rsa'],
  [19, 'ecdsa'],
  [22, 'eddsa'],
  [ED25519, 'eddsa'],
]);

/** The curves, keyed by the bytes of their OIDs. */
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
  /** The creation time, in seconds since 1970. */
  created: number;
  algorithm: number;
  /** It is undefined if it is damaged, or of an algorithm that is not supported. */
  publicKey: KeyObject | undefined;
  /** The size of each number in a signature by it. */
  numberBytes: number;
}

/** Returns undefined for any version but 4. */
function readKey(body: Buffer): Key | undefined {
  if (body[0] !== 4 || body.length < 6 || body.length > 0xffff) return undefined;
  const encoded = Buffer.concat([Buffer.of(0x99, body.length >> 8, body.length & 0xff), body]);
  const algorithm = body.readUInt8(5);
  const jwk = tryOrUndefined(() => readNumbers(algorithm, new FieldReader(body.subarray(6))));
  return {
    encoded,
    fingerprint: computeDigest('sha1', encoded).toString('hex').toUpperCase(),
    created: body.readUInt32BE(1),
    algorithm,
    publicKey: jwk && tryOrUndefined(() => createPublicKey({ key: jwk, format: 'jwk' })),
    numberBytes: Buffer.byteLength(jwk?.n ?? jwk?.x ?? '', 'base64url'),
  };
}

function readNumbers(algorithm: number, fields: FieldReader): JsonWebKey {
  const encode = (bytes: Buffer): string => bytes.toString('base64url');
  if (algorithm === ED25519) return { kty: 'OKP', crv: 'Ed25519', x: encode(fields.readBytes(32)) };
  const family = FAMILIES.get(algorithm);
  if (family === 'rsa') {
    return { kty: 'RSA', n: encode(readBigNumber(fields)), e: encode(readBigNumber(fields)) };
  }
  const crv = family && CURVES.get(fields.readBytes(fields.readNumber(1)).toString('hex'));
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
/** The subpackets that may be critical: those above, the signature's lifetime and the key's flags. */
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
  family: KeyFamily;
  digest: DigestName;
  /** A fingerprint, or the end of one, in capital hex. It is empty if no key is named. */
  issuer: string;
  /** The subpackets, keyed by type. The signature covers only those in `signed`. */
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
  const fields = new FieldReader(body);
  const version = fields.readNumber(1);
  if (version !== 3 && version !== 4) {
    throw createUncheckedError(`OpenPGP signatures of version ${version} are not supported`);
  }
  const { digestId, ...header } = version === 3 ? readVersion3(fields) : readVersion4(fields, body);
  const family = FAMILIES.get(header.algorithm);
  if (!family)
    throw createUncheckedError(`the OpenPGP algorithm ${header.algorithm} is not supported`);
  const digest = HASH_ALGORITHMS.get(digestId);
  if (!digest)
    throw createUncheckedError(`the OpenPGP digest algorithm ${digestId} is not supported`);

  fields.readBytes(2); // The start of the digest.
  const readNumber = (): Buffer =>
    header.algorithm === ED25519 ? fields.readBytes(32) : readBigNumber(fields);
  const numbers = family === 'rsa' ? [readNumber()] : [readNumber(), readNumber()];
  if (fields.rest.length > 0) throw createMalformedError();
  return { ...header, family, digest, numbers };
}

/** RPM packages were signed in this form until recently. */
function readVersion3(fields: FieldReader): SignatureHeader {
  if (fields.readNumber(1) !== 5) throw createMalformedError();
  const trailer = fields.readBytes(5);
  const issuer = fields.readBytes(8).toString('hex').toUpperCase();
  const algorithm = fields.readNumber(1);
  const digestId = fields.readNumber(1);
  const type = trailer.readUInt8(0);
  return { type, algorithm, digestId, issuer, signed: new Map(), unsigned: new Map(), trailer };
}

function readVersion4(fields: FieldReader, body: Buffer): SignatureHeader {
  const type = fields.readNumber(1);
  const algorithm = fields.readNumber(1);
  const digestId = fields.readNumber(1);
  const signed = readSubpackets(fields);
  const covered = body.subarray(0, body.length - fields.rest.length);
  const unsigned = readSubpackets(fields);
  const trailer = Buffer.concat([covered, Buffer.of(4, 0xff), encodeLength(covered)]);

  const all = new Map([...unsigned, ...signed]);
  const named = all.get(SUBPACKET.issuerFingerprint)?.subarray(1) ?? all.get(SUBPACKET.issuerId);
  const issuer = named?.toString('hex', 0, 32).toUpperCase() ?? '';
  return { type, algorithm, digestId, issuer, signed, unsigned, trailer };
}

function readSubpackets(outer: FieldReader): Map<number, Buffer> {
  const fields = new FieldReader(outer.readBytes(outer.readNumber(2)));
  const subpackets = new Map<number, Buffer>();
  while (fields.rest.length > 0) {
    const subpacket = new FieldReader(fields.readBytes(readLength(fields)));
    const first = subpacket.readNumber(1);
    const type = first & ~CRITICAL;
    if (first & CRITICAL && !UNDERSTOOD.has(type)) {
      throw createUncheckedError(`the critical OpenPGP subpacket ${type} is not supported`);
    }
    subpackets.set(type, subpacket.rest);
  }
  return subpackets;
}

/** Encodes the length in four bytes. */
export function encodeLength(bytes: Buffer): Buffer {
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
  const message = concatChunks(content, [trailer]);
  if (family === 'eddsa')
    return verify(null, await computeStreamDigest(digest, message), publicKey, value);
  const scheme = family === 'rsa' ? 'rsa-pkcs1' : 'ecdsa-p1363';
  return (await findMethod([{ scheme, digest }], publicKey, value, message)) !== undefined;
}
