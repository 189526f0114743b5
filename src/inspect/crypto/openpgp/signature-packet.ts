import { createHash, verify } from 'node:crypto';
import type { Chunks, DigestName } from '../../formats/digests.js';
import { notChecked } from '../../formats/problem.js';
import { malformed } from '../cms/der.js';
import { findMethod } from '../cms/signature-value.js';
import { ED25519, FAMILIES, type Family, type Key } from './key-packet.js';
import { Fields } from './packets.js';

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

export const DIGESTS = new Map<number, DigestName>([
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

type Header = Omit<SignaturePacket, 'family' | 'digest' | 'numbers'> & { digestId: number };

export function readSignature(body: Buffer): SignaturePacket {
  const fields = new Fields(body);
  const version = fields.number(1);
  if (version !== 3 && version !== 4) {
    throw notChecked(`OpenPGP signatures of version ${version} are not supported`);
  }
  const { digestId, ...header } = version === 3 ? readVersion3(fields) : readVersion4(fields, body);
  const family = FAMILIES.get(header.algorithm);
  if (!family) throw notChecked(`the OpenPGP algorithm ${header.algorithm} is not supported`);
  const digest = DIGESTS.get(digestId);
  if (!digest) throw notChecked(`the OpenPGP digest algorithm ${digestId} is not supported`);

  fields.bytes(2); // The start of the digest.
  const readNumber = (): Buffer =>
    header.algorithm === ED25519 ? fields.bytes(32) : fields.bigNumber();
  const numbers = family === 'rsa' ? [readNumber()] : [readNumber(), readNumber()];
  if (fields.rest.length > 0) throw malformed();
  return { ...header, family, digest, numbers };
}

/** RPM packages were signed in this form until recently. */
function readVersion3(fields: Fields): Header {
  if (fields.number(1) !== 5) throw malformed();
  const trailer = fields.bytes(5);
  const issuer = fields.bytes(8).toString('hex').toUpperCase();
  const algorithm = fields.number(1);
  const digestId = fields.number(1);
  const type = trailer.readUInt8(0);
  return { type, algorithm, digestId, issuer, signed: new Map(), unsigned: new Map(), trailer };
}

function readVersion4(fields: Fields, body: Buffer): Header {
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
    const subpacket = new Fields(fields.bytes(fields.length()));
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
  async function* message(): AsyncGenerator<Uint8Array> {
    yield* content;
    yield trailer;
  }

  if (family === 'eddsa') {
    const hash = createHash(digest);
    for await (const chunk of message()) hash.update(chunk);
    return verify(null, hash.digest(), publicKey, value);
  }
  const scheme = family === 'rsa' ? 'rsa-pkcs1' : 'ecdsa-p1363';
  return (await findMethod([{ scheme, digest }], publicKey, value, message())) !== undefined;
}
