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

/** Returns the public key with its user id and self-signature, armored. */
export function openPgpPublicKey(key: SigningKey): string {
  const userId = Buffer.from(key.certificate.subject.replace('CN=', ''));
  const covered = [
    encodeKeyForHashing(key),
    Buffer.of(0xb4),
    encodeNumber(userId.length, 4),
    userId,
  ];
  const selfSignature = createSignaturePacket(key, DIGESTS.sha256, SIGNATURE_OF.userId, covered, [
    encodeSubpacket(SUBPACKET.created, encodeCreationTime(key)),
    encodeSubpacket(SUBPACKET.keyFlags, Buffer.of(CERTIFIES_AND_SIGNS)),
  ]);
  const packets = [
    encodePacket(PACKET.publicKey, encodeKeyBody(key)),
    encodePacket(PACKET.userId, userId),
  ];
  return armor('PUBLIC KEY BLOCK', Buffer.concat([...packets, selfSignature]));
}

export function openPgpFingerprint(key: SigningKey): Buffer {
  return hashOf(DIGESTS.sha1, encodeKeyForHashing(key));
}

export function openPgpSignature(key: SigningKey, content: Buffer, digest: Digest): Buffer {
  const created = encodeSubpacket(SUBPACKET.created, encodeTime(new Date()));
  return createSignaturePacket(key, digest, SIGNATURE_OF.binaryFile, [content], [created]);
}

export function armor(label: string, packets: Buffer): string {
  const lines = packets.toString('base64').replace(/.{1,64}/g, '$&\n');
  const checksum = encodeNumber(computeCrc24(packets), 3).toString('base64');
  return `-----BEGIN PGP ${label}-----\n\n${lines}=${checksum}\n-----END PGP ${label}-----\n`;
}

function createSignaturePacket(
  key: SigningKey,
  digest: Digest,
  type: number,
  covered: Buffer[],
  subpackets: Buffer[],
): Buffer {
  const fingerprint = openPgpFingerprint(key);
  const issuer = encodeSubpacket(SUBPACKET.issuerFingerprint, Buffer.of(VERSION), fingerprint);
  const header = Buffer.concat([
    Buffer.of(VERSION, type, KEY_ALGORITHM[key.type], digest.openPgpId),
    withLength(issuer, ...subpackets),
  ]);
  const signed = [...covered, header, Buffer.of(VERSION, 0xff), encodeNumber(header.length, 4)];
  const signer = createSign(digest.name);
  for (const part of signed) signer.update(part);
  const value = signer.sign({ key: key.privateKey, dsaEncoding: 'ieee-p1363' });
  const numbers = key.type === 'Rsa' ? [value] : [value.subarray(0, 32), value.subarray(32)];

  const unhashed = withLength(encodeSubpacket(SUBPACKET.issuer, fingerprint.subarray(-8)));
  const hashStart = hashOf(digest, ...signed).subarray(0, 2);
  return encodePacket(PACKET.signature, header, unhashed, hashStart, ...numbers.map(encodeMpi));
}

function encodeKeyBody(key: SigningKey): Buffer {
  const { n, e, x, y } = key.certificate.publicKey.export({ format: 'jwk' });
  const decodeBase64Url = (text = ''): Buffer => Buffer.from(text, 'base64url');
  const material =
    key.type === 'Rsa'
      ? [encodeMpi(decodeBase64Url(n)), encodeMpi(decodeBase64Url(e))]
      : [
          P256_CURVE,
          encodeMpi(Buffer.concat([Buffer.of(0x04), decodeBase64Url(x), decodeBase64Url(y)])),
        ];
  const algorithm = Buffer.of(KEY_ALGORITHM[key.type]);
  return Buffer.concat([Buffer.of(VERSION), encodeCreationTime(key), algorithm, ...material]);
}

/** Returns the key as fingerprints and self-signatures cover it. */
function encodeKeyForHashing(key: SigningKey): Buffer {
  return Buffer.concat([Buffer.of(0x99), withLength(encodeKeyBody(key))]);
}

function encodeCreationTime({ certificate }: SigningKey): Buffer {
  return encodeTime(new Date(certificate.validFrom));
}

/** Returns a packet in the old format with a length of two bytes, as GnuPG writes it. */
function encodePacket(tag: number, ...parts: Buffer[]): Buffer {
  return Buffer.concat([Buffer.of(0x81 | (tag << 2)), withLength(...parts)]);
}

function encodeSubpacket(type: number, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([Buffer.of(body.length + 1, type), body]);
}

function withLength(...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([encodeNumber(body.length, 2), body]);
}

function encodeMpi(bytes: Buffer): Buffer {
  const value = toNumber(bytes);
  return Buffer.concat([encodeNumber(value.toString(2).length, 2), toBytes(value)]);
}

function encodeTime(date: Date): Buffer {
  return encodeNumber(Math.floor(date.getTime() / 1000), 4);
}

function encodeNumber(value: number, length: number): Buffer {
  return toBytes(BigInt(value), length);
}

function computeCrc24(bytes: Buffer): number {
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
