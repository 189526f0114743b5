import { createPublicKey, X509Certificate } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { getMessage, tryOrUndefined, SignstepError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption, type InputName } from '../../base/spelling.js';
import { decodeText } from '../../base/text-file.js';
import type { KeySource } from '../formats/format.js';
import { createBrokenError, VerificationError, type Signature } from '../verdict.js';
import { TOO_MANY_SIGNATURES } from './authenticode.js';
import { toPublicKey, readCertificate, type PublicKey } from './certificate.js';
import { readSignedData } from './cms.js';
import { parseFirst, TAG, type Element } from './der.js';
import { PACKET, readKeyBlocks, readPackets, type KeyBlock } from './openpgp-packets.js';

export interface KeyFile {
  x509: PublicKey[];
  openpgp: KeyBlock[];
}

export const NO_KEYS: KeySource = () => Promise.resolve(undefined);

const DER_READERS: ((element: Element) => PublicKey[])[] = [
  ({ bytes }) => [toPublicKey(readCertificate(bytes))],
  ({ bytes }) => [{ key: createPublicKey({ key: bytes, format: 'der', type: 'spki' }) }],
  ({ bytes }) => [{ key: createPublicKey({ key: bytes, format: 'der', type: 'pkcs1' }) }],
  (element) =>
    readSignedData(element).certificates.map(({ bytes }) => toPublicKey(readCertificate(bytes))),
];

/** Thousands of signatures may ask for the same file. */
const known = new WeakMap<Uint8Array, KeyFile>();

export async function loadKeys<Kind extends keyof KeyFile>(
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

/** Binary keys first and then armoured ones, in any number. Whatever is no key is skipped. */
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
  const element = tryOrUndefined(() => parseFirst(bytes));
  if (!element) return undefined;
  for (const read of DER_READERS) {
    const found = tryOrUndefined(() => read(element));
    if (!found) continue;
    keys.x509.push(...found);
    return bytes.subarray(element.bytes.length);
  }
  return undefined;
}

function takeOpenPgp(bytes: Buffer, keys: KeyFile): Buffer | undefined {
  const { packets, rest } = readPackets(bytes);
  if (packets[0]?.tag !== PACKET.publicKey) return undefined;
  keys.openpgp.push(...readKeyBlocks(packets));
  return rest;
}

export class MissingKey extends VerificationError {
  constructor(key = "the signer's certificate or public key") {
    super('not-checked', `it needs ${key}, which ${spellOption('public-key')} can give`);
  }
}

/** Checks each signature. One whose key is missing is left out, unless that leaves none. */
export async function checkWithKnownKeys<T>(
  signatures: readonly T[],
  check: (signature: T) => Promise<Signature>,
): Promise<Signature[]> {
  if (signatures.length > LIMITS.signatures) throw createBrokenError(TOO_MANY_SIGNATURES);
  const intact: Signature[] = [];
  let missing: MissingKey | undefined;
  for (const signature of signatures) {
    try {
      intact.push(await check(signature));
    } catch (error) {
      if (!(error instanceof MissingKey)) throw error;
      missing ??= error;
    }
  }
  if (missing && intact.length === 0) throw missing;
  return intact;
}

/** Reads the file that `public-key` names, if it names one. */
export function readPublicKey(path: string | undefined): KeySource {
  if (path === undefined) return NO_KEYS;
  const bytes = readInput('public-key', path);
  if (!holdsUsableKey(bytes)) {
    throw new SignstepError(
      'usage',
      `${spellOption('public-key')} (${path}) holds no key that signstep can use.`,
      {
        hint: 'Give OpenPGP public keys, X.509 certificates, or RSA or ECDSA public keys. Each can be binary or text.',
      },
    );
  }
  return (kind) => Promise.resolve(readKeyFile(bytes)[kind].length > 0 ? bytes : undefined);
}

export function readTrustedRoots(path: string | undefined): X509Certificate[] {
  if (path === undefined) return [];
  const { x509 } = readKeyFile(readInput('trusted-roots', path));
  const certificates = x509.flatMap(({ certificate }) => certificate ?? []);
  if (certificates.length > 0) return certificates;
  throw new SignstepError(
    'usage',
    `${spellOption('trusted-roots')} (${path}) holds no certificate.`,
    {
      hint: 'Give a PEM file with one or more blocks that start with BEGIN CERTIFICATE.',
    },
  );
}

function readInput(input: InputName, path: string): Buffer {
  try {
    if (statSync(path).size <= LIMITS.keyFileBytes) return readFileSync(path);
  } catch (error) {
    throw new SignstepError('usage', `${spellOption(input)} cannot be read: ${getMessage(error)}`, {
      hint: 'Give the path of a file, not its content.',
    });
  }
  const limit = `the limit of ${LIMITS.keyFileBytes / 1024 ** 2} MiB`;
  throw new SignstepError('limit', `${spellOption(input)} (${path}) is over ${limit}.`, {
    hint: 'Give a file with only the keys that are needed.',
  });
}

/** A block of PEM, or of OpenPGP's armour, which adds headers and a checksum to it. */
export interface ArmouredBlock {
  label: string;
  bytes: Buffer;
}

const DASHES = '-----';
/** The checksum says nothing that a signature does not, and RFC 9580 has readers ignore it. */
const HEADER_OR_CHECKSUM = /:|^=.{4}$/;

/** Returns the whole blocks in `text`, whatever is around them. */
export function readBlocks(text: string): ArmouredBlock[] {
  const pieces = text.split(DASHES);
  const blocks: ArmouredBlock[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (!piece.startsWith('BEGIN ')) continue;
    const label = piece.slice('BEGIN '.length);
    if (pieces[index + 2] !== `END ${label}`) continue;
    const lines = (pieces[index + 1] ?? '').split(/[\r\n]/);
    const base64 = lines.filter((line) => !HEADER_OR_CHECKSUM.test(line.trim())).join('');
    blocks.push({ label, bytes: Buffer.from(base64, 'base64') });
  }
  return blocks;
}
