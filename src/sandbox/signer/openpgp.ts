// Version 4 keys and signatures (RFC 4880, RFC 6637), made with the key pair of a certificate.
import { createSign } from 'node:crypto';
import { toBytes, toNumber } from './der.js';
import { DIGESTS, hashOf, type Digest, type SigningKey } from './key.js';

const VERSION = 4;
const PACKET = { signature: 2, publicKey: 6, userId: 13 };
const SIGNATURE_OF = { binaryFile: 0x00, userId: 0x13 };
const SUBPACKET = { created: 2, issuer: 16, keyFlags: 27, issuerFingerprint: 33 };
const KEY_ALGORITHM = { Rsa: 1, Ecdsa: 19 };
const CERTIFIES_AND_SIGNS = 0b11;
const P256_CURVE = Buffer.from('082a8648ce3d030107', 'hex');

/** The public key with its user id and self-signature, armored. */
export function openPgpPublicKey(key: SigningKey): string {
  const userId = Buffer.from(key.certificate.subject.replace('CN=', ''));
  const covered = [hashedKey(key), Buffer.of(0xb4), number(userId.length, 4), userId];
  const selfSignature = signaturePacket(key, DIGESTS.sha256, SIGNATURE_OF.userId, covered, [
    subpacket(SUBPACKET.created, creationTime(key)),
    subpacket(SUBPACKET.keyFlags, Buffer.of(CERTIFIES_AND_SIGNS)),
  ]);
  const packets = [packet(PACKET.publicKey, keyBody(key)), packet(PACKET.userId, userId)];
  return armor('PUBLIC KEY BLOCK', Buffer.concat([...packets, selfSignature]));
}

export function openPgpFingerprint(key: SigningKey): Buffer {
  return hashOf(DIGESTS.sha1, hashedKey(key));
}

export function openPgpSignature(key: SigningKey, content: Buffer, digest: Digest): Buffer {
  const created = subpacket(SUBPACKET.created, time(new Date()));
  return signaturePacket(key, digest, SIGNATURE_OF.binaryFile, [content], [created]);
}

export function armor(label: string, packets: Buffer): string {
  const lines = packets.toString('base64').replace(/.{1,64}/g, '$&\n');
  const checksum = number(crc24(packets), 3).toString('base64');
  return `-----BEGIN PGP ${label}-----\n\n${lines}=${checksum}\n-----END PGP ${label}-----\n`;
}

function signaturePacket(
  key: SigningKey,
  digest: Digest,
  type: number,
  covered: Buffer[],
  subpackets: Buffer[],
): Buffer {
  const fingerprint = openPgpFingerprint(key);
  const issuer = subpacket(SUBPACKET.issuerFingerprint, Buffer.of(VERSION), fingerprint);
  const header = Buffer.concat([
    Buffer.of(VERSION, type, KEY_ALGORITHM[key.type], digest.openPgpId),
    withLength(issuer, ...subpackets),
  ]);
  const signed = [...covered, header, Buffer.of(VERSION, 0xff), number(header.length, 4)];
  const signer = createSign(digest.name);
  for (const part of signed) signer.update(part);
  const value = signer.sign({ key: key.privateKey, dsaEncoding: 'ieee-p1363' });
  const numbers = key.type === 'Rsa' ? [value] : [value.subarray(0, 32), value.subarray(32)];

  const unhashed = withLength(subpacket(SUBPACKET.issuer, fingerprint.subarray(-8)));
  const hashStart = hashOf(digest, ...signed).subarray(0, 2);
  return packet(PACKET.signature, header, unhashed, hashStart, ...numbers.map(bigNumber));
}

function keyBody(key: SigningKey): Buffer {
  const { n, e, x, y } = key.certificate.publicKey.export({ format: 'jwk' });
  const bytes = (text = ''): Buffer => Buffer.from(text, 'base64url');
  const material =
    key.type === 'Rsa'
      ? [bigNumber(bytes(n)), bigNumber(bytes(e))]
      : [P256_CURVE, bigNumber(Buffer.concat([Buffer.of(0x04), bytes(x), bytes(y)]))];
  const algorithm = Buffer.of(KEY_ALGORITHM[key.type]);
  return Buffer.concat([Buffer.of(VERSION), creationTime(key), algorithm, ...material]);
}

/** The key as fingerprints and self-signatures cover it. */
function hashedKey(key: SigningKey): Buffer {
  return Buffer.concat([Buffer.of(0x99), withLength(keyBody(key))]);
}

function creationTime({ certificate }: SigningKey): Buffer {
  return time(new Date(certificate.validFrom));
}

/** A packet in the old format with a length of two bytes, as GnuPG writes it. */
function packet(tag: number, ...parts: Buffer[]): Buffer {
  return Buffer.concat([Buffer.of(0x81 | (tag << 2)), withLength(...parts)]);
}

function subpacket(type: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.of(body.length + 1, type), body]);
}

function withLength(...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([number(body.length, 2), body]);
}

function bigNumber(bytes: Buffer): Buffer {
  const value = toNumber(bytes);
  return Buffer.concat([number(value.toString(2).length, 2), toBytes(value)]);
}

function time(date: Date): Buffer {
  return number(Math.floor(date.getTime() / 1000), 4);
}

function number(value: number, length: number): Buffer {
  return toBytes(BigInt(value), length);
}

function crc24(bytes: Buffer): number {
  let crc = 0xb704ce;
  for (const byte of bytes) {
    crc ^= byte << 16;
    for (let bit = 0; bit < 8; bit++) {
      crc <<= 1;
      if (crc & 0x1000000) crc ^= 0x1864cfb;
    }
  }
  return crc;
}
