import { createPublicKey } from 'node:crypto';
import { decodeText } from '../../../base/text-file.js';
import type { KeySource } from '../../formats/format.js';
import { readCertificate } from '../cms/certificate.js';
import { parseFirst, TAG, type Element } from '../cms/der.js';
import { readSignedData } from '../cms/signed-data.js';
import { readKeyBlocks, type KeyBlock } from '../openpgp/key-block.js';
import { PACKET, readPackets } from '../openpgp/packets.js';
import { readBlocks } from './armour.js';
import { keyOf, type PublicKey } from './public-key.js';

export interface KeyFile {
  x509: PublicKey[];
  openpgp: KeyBlock[];
}

const DER_READERS: ((element: Element) => PublicKey[])[] = [
  ({ bytes }) => [keyOf(readCertificate(bytes))],
  ({ bytes }) => [{ key: createPublicKey({ key: bytes, format: 'der', type: 'spki' }) }],
  ({ bytes }) => [{ key: createPublicKey({ key: bytes, format: 'der', type: 'pkcs1' }) }],
  (element) =>
    readSignedData(element).certificates.map(({ bytes }) => keyOf(readCertificate(bytes))),
];

/** Thousands of signatures may ask for the same file. */
const known = new WeakMap<Uint8Array, KeyFile>();

export async function keysFrom<Kind extends keyof KeyFile>(
  source: KeySource,
  kind: Kind,
): Promise<KeyFile[Kind]> {
  return readKeyFile((await source(kind)) ?? Buffer.alloc(0))[kind];
}

/** Whether `bytes` hold a certificate, a public key or an OpenPGP key that can check a signature. */
export function holdsUsableKey(bytes: Uint8Array): boolean {
  const { x509, openpgp } = readKeyFile(bytes);
  const keyTypes = x509.map(({ key }) => key.asymmetricKeyType);
  return (
    keyTypes.some((type) => type === 'rsa' || type === 'rsa-pss' || type === 'ec') ||
    openpgp.some(({ primary }) => primary.key.publicKey !== undefined)
  );
}

/** Binary keys first and then armoured ones, in any number. Whatever is no key is passed over. */
export function readKeyFile(bytes: Uint8Array): KeyFile {
  let keys = known.get(bytes);
  if (keys) return keys;
  keys = { x509: [], openpgp: [] };
  const text = decodeText(takeBinaryKeys(Buffer.from(bytes), keys)).text.trimStart();
  for (const block of readBlocks(text)) {
    if (!block.label.includes('PRIVATE')) takeBinaryKeys(block.bytes, keys);
  }
  known.set(bytes, keys);
  return keys;
}

/** Adds the keys that `bytes` start with to `keys`, and gives what follows them. */
function takeBinaryKeys(bytes: Buffer, keys: KeyFile): Buffer {
  let rest = bytes;
  for (;;) {
    const next = rest[0] === TAG.sequence ? takeDer(rest, keys) : takeOpenPgp(rest, keys);
    if (!next) return rest;
    rest = next;
  }
}

function takeDer(bytes: Buffer, keys: KeyFile): Buffer | undefined {
  for (const read of DER_READERS) {
    try {
      const element = parseFirst(bytes);
      keys.x509.push(...read(element));
      return bytes.subarray(element.bytes.length);
    } catch {
      // It may be of the next kind.
    }
  }
  return undefined;
}

function takeOpenPgp(bytes: Buffer, keys: KeyFile): Buffer | undefined {
  const { packets, rest } = readPackets(bytes);
  if (packets[0]?.tag !== PACKET.publicKey) return undefined;
  keys.openpgp.push(...readKeyBlocks(packets));
  return rest;
}
