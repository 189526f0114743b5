import { createPublicKey, type JsonWebKey, type KeyObject } from 'node:crypto';
import { digestOf } from '../../formats/digests.js';
import { Fields } from './packets.js';

export type Family = 'rsa' | 'ecdsa' | 'eddsa';

export const ED25519 = 27;
export const FAMILIES = new Map<number, Family>([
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
export function readKey(body: Buffer): Key | undefined {
  if (body[0] !== 4 || body.length < 6 || body.length > 0xffff) return undefined;
  const encoded = Buffer.concat([Buffer.of(0x99, body.length >> 8, body.length & 0xff), body]);
  const algorithm = body.readUInt8(5);
  const key: Key = {
    encoded,
    fingerprint: digestOf('sha1', encoded).toString('hex').toUpperCase(),
    created: body.readUInt32BE(1),
    algorithm,
    publicKey: undefined,
    numberBytes: 0,
  };
  try {
    const jwk = readNumbers(algorithm, new Fields(body.subarray(6)));
    const numberBytes = Buffer.byteLength(jwk.n ?? jwk.x ?? '', 'base64url');
    return { ...key, publicKey: createPublicKey({ key: jwk, format: 'jwk' }), numberBytes };
  } catch {
    return key;
  }
}

function readNumbers(algorithm: number, fields: Fields): JsonWebKey {
  const encode = (bytes: Buffer): string => bytes.toString('base64url');
  if (algorithm === ED25519) return { kty: 'OKP', crv: 'Ed25519', x: encode(fields.bytes(32)) };
  const family = FAMILIES.get(algorithm);
  if (family === 'rsa') {
    return { kty: 'RSA', n: encode(fields.bigNumber()), e: encode(fields.bigNumber()) };
  }
  const crv = family && CURVES.get(fields.bytes(fields.number(1)).toString('hex'));
  if (!crv) throw new Error('The algorithm or curve is unknown.');
  // The first byte names the point's encoding, of which each family has one.
  const point = fields.bigNumber().subarray(1);
  if (family === 'eddsa') return { kty: 'OKP', crv, x: encode(point) };
  const half = point.length / 2;
  return { kty: 'EC', crv, x: encode(point.subarray(0, half)), y: encode(point.subarray(half)) };
}
