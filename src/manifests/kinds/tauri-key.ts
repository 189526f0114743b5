// Tauri's private key is the Base64 of a minisign secret key file.
import {
  createPrivateKey,
  createPublicKey,
  scryptSync,
  type KeyObject,
  type ScryptOptions,
} from 'node:crypto';
import { readFileSync } from 'node:fs';
import { tryOrUndefined, SignstepError } from '../../base/errors.js';
import { statFile } from '../../base/files/content.js';
import { resolveUserPath } from '../../base/files/paths.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption } from '../../base/spelling.js';
import { decodeText } from '../../base/text-file.js';

export interface TauriPublicKey {
  id: Buffer;
  publicKey: KeyObject;
}

export interface TauriKey extends TauriPublicKey {
  privateKey: KeyObject;
}

const KEY_BYTES = 158;
const PUBLIC_KEY_BYTES = 42;
/** What precedes an Ed25519 seed in PKCS #8: RFC 8410, section 7. */
const PKCS8_START = Buffer.from('302e020100300506032b657004220420', 'hex');
/** minisign's own keys take 1 GiB to unlock, and Tauri's 32 MiB. */
const MOST_MEMORY_BYTES = 1024 ** 3;
const MOST_OPERATIONS = 2 ** 25;

export interface TauriSettings {
  cwd: string;
  /** The key or the path of its file, as for `tauri build`. Errors never repeat it. */
  tauriPrivateKey: string | undefined;
  tauriPrivateKeyPassword: string | undefined;
}

/** What one signing makes updater signatures with. */
export interface TauriKeyring {
  /** Unlocks the key once, when it is first needed. Returns undefined if none was given. */
  key(): TauriKey | undefined;
  /** One time for all, so that a signature and its copies come out the same. */
  time: Date;
}

export function createTauriKeyring(settings: TauriSettings): TauriKeyring {
  const { tauriPrivateKey: given, tauriPrivateKeyPassword: password = '', cwd } = settings;
  let unlocked: TauriKey | undefined;
  return {
    key() {
      if (given !== undefined) unlocked ??= decryptKey(given, password, cwd);
      return unlocked;
    },
    time: new Date(),
  };
}

/** The Base64 of a file of minisign, which starts with "untrusted comment:". */
const ENCODED_FILE = /dW50cnVzdGVkIGNvbW1lbnQ6[a-zA-Z\d+/]+/g;
/** The Base64 of "Ed", a key's id and the key. */
const PUBLIC_KEY_LINE = /^RW[Q-T][a-zA-Z\d+/]{53}(?=\s*$)/gm;

/** Returns the public keys in a `.pub` file of Tauri or of minisign, or in a `tauri.conf.json`. */
export function readTauriPublicKeys(file: string | undefined): TauriPublicKey[] {
  const found = file === undefined ? undefined : tryOrUndefined(() => statFile(file));
  if (!found || found.size > LIMITS.keyFileBytes) return [];
  const text = decodeText(tryOrUndefined(() => readFileSync(found.path)) ?? Buffer.of()).text;
  const decoded = text.replace(
    ENCODED_FILE,
    (each) => `${Buffer.from(each, 'base64').toString()}\n`,
  );
  return (decoded.match(PUBLIC_KEY_LINE) ?? []).map((line) => {
    const bytes = Buffer.from(line, 'base64');
    const key = { kty: 'OKP', crv: 'Ed25519', x: bytes.toString('base64url', 10) };
    return { id: bytes.subarray(2, 10), publicKey: createPublicKey({ key, format: 'jwk' }) };
  });
}

function decryptKey(given: string, password: string, cwd: string): TauriKey {
  const saved = tryOrUndefined(() => readFileSync(resolveUserPath(cwd, given)));
  const bytes = decodeKey(saved ? decodeText(saved).text : given);
  const secret = bytes.subarray(54);
  if (bytes.toString('latin1', 2, 4) === 'Sc') {
    const cost = computeScryptCost(
      Number(bytes.readBigUInt64LE(38)),
      Number(bytes.readBigUInt64LE(46)),
    );
    const stream = scryptSync(password, bytes.subarray(6, 38), secret.length, cost);
    for (const [index, byte] of stream.entries()) secret[index] = secret.readUInt8(index) ^ byte;
  }

  const key = Buffer.concat([PKCS8_START, secret.subarray(8, 40)]);
  const privateKey = createPrivateKey({ key, format: 'der', type: 'pkcs8' });
  const publicKey = createPublicKey(privateKey);
  // The file holds the public key too, and with a wrong password the two do not fit.
  if (publicKey.export({ format: 'jwk' }).x === secret.toString('base64url', 40, 72)) {
    return { id: secret.subarray(0, 8), privateKey, publicKey };
  }
  const problem =
    password === ''
      ? `${spellOption('tauri-private-key')} has a password, and ${spellOption('tauri-private-key-password')} is empty.`
      : `${spellOption('tauri-private-key-password')} does not unlock ${spellOption('tauri-private-key')}.`;
  throw new SignstepError('usage', problem, {
    hint: 'Give the password that the key got from "tauri signer generate", or none if it got none.',
  });
}

function decodeKey(given: string): Buffer {
  const file = given.includes('comment:') ? given : Buffer.from(given, 'base64').toString();
  const bytes = Buffer.from(file.trim().split(/[\r\n]+/)[1] ?? '', 'base64');
  const isMinisign = bytes.toString('latin1', 0, 2) === 'Ed';
  if (isMinisign && bytes.length === KEY_BYTES) return bytes;
  const isPublic = isMinisign && bytes.length === PUBLIC_KEY_BYTES;
  throw createBadKeyError(
    isPublic ? 'is a public key' : 'is neither a Tauri key nor the path of one',
  );
}

function createBadKeyError(problem: string): SignstepError {
  return new SignstepError('usage', `${spellOption('tauri-private-key')} ${problem}.`, {
    hint: 'Give the whole content of the private key file that "tauri signer generate" wrote.',
  });
}

/** The key states libsodium's two limits, from which that library picks scrypt's parameters. */
function computeScryptCost(operations: number, memory: number): ScryptOptions {
  if (operations > MOST_OPERATIONS || memory > MOST_MEMORY_BYTES)
    throw createBadKeyError('is damaged');
  const r = 8;
  const steps = Math.max(operations, 32768);
  const isBoundByTime = steps < memory / 32;
  const most = isBoundByTime ? steps / (4 * r) : memory / (128 * r);
  const N = 2 ** Math.max(1, Math.floor(Math.log2(most)));
  const p = isBoundByTime ? 1 : Math.max(1, Math.floor(steps / 4 / N / r));
  return { N, r, p, maxmem: 2 * MOST_MEMORY_BYTES };
}
