// Tauri's updater signature is the Base64 of a minisign signature. `latest.json` repeats it.
import { sign, verify } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SignstepError } from '../../base/errors.js';
import { statFile, type SizedFile } from '../../base/files/content.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption } from '../../base/spelling.js';
import { decodeText, type Edit } from '../../base/text-file.js';
import { listPaths, type DescribedFile, type DescribedFiles } from '../described.js';
import { editManifest, RefreshError, type Manifest, type ManifestKind } from '../manifest.js';
import { createEdit, getMatchSpan, type TextSpan } from '../text/digests.js';
import type { TauriKey, TauriKeyring, TauriPublicKey } from './tauri-key.js';

interface TauriSignature extends TextSpan {
  /** The signature, without JSON's escapes. */
  text: string;
  untrustedComment: string;
  /** Whether it signs the file's digest, as Tauri's do. minisign's older form signs the file. */
  isOfDigest: boolean;
  keyId: Buffer;
  value: Buffer;
  /** Tab-separated fields, such as `timestamp:1767225600`, `file:App.exe` and `version:1.2.0`. */
  trustedComment: string;
  /** Signs `value` and the trusted comment. */
  commentSignature: Buffer;
}

/** It starts with the Base64 of "untrusted comment:". */
const ENCODED = /dW50cnVzdGVkIGNvbW1lbnQ6(?:[a-zA-Z\d+/]|\\\/|\\u002[bB]){1,8192}={0,2}/g;
const LINES = /^untrusted comment: (.*)\r?\n(\S{100})\r?\ntrusted comment: (.*)\r?\n(\S{88})\s*$/;

export const TAURI: ManifestKind = {
  fits: ({ text }) => findSignatures(text).length > 0,

  staleness(manifest, files) {
    const isStale = [...matchSignatures(manifest, files).values()].some((file) => file.isChanged);
    const remedy = 'refresh with the Tauri key';
    return Promise.resolve(isStale ? { remedy, isKnownKind: true } : undefined);
  },

  async rewrite(manifest, files, { keyring }) {
    const matches = matchSignatures(manifest, files);
    const edits: Edit[] = [];
    for (const [old, file] of matches) {
      const key = requireSameKey(old, manifest, keyring);
      // minisign signs this digest in place of the file.
      const digest = await file.now.digest('blake2b512');
      if (verify(null, digest, key.publicKey, old.value)) continue;
      edits.push(createEdit(old, signAgain(old, digest, key, keyring.time)));
    }
    return { bytes: editManifest(manifest, edits), isMatched: matches.size > 0 };
  },

  async misdescribed(manifest, files, { tauriKeys }) {
    const wrong = new Set<DescribedFile>();
    let unchecked: string | undefined;
    try {
      for (const [signature, file] of matchSignatures(manifest, files)) {
        if (tauriKeys.length === 0)
          unchecked = `it needs Tauri's public key, which ${spellOption('public-key')} can give`;
        else if (!signature.isOfDigest) unchecked = "it is in minisign's older form";
        else if (!(await isValidFor(file, signature, tauriKeys))) wrong.add(file);
      }
    } catch (error) {
      if (!(error instanceof RefreshError)) throw error;
      unchecked = 'it has different Tauri signatures for files of one name';
    }
    return { wrong: [...wrong], unchecked };
  },
};

/** Whether an installed app that has one of `keys` would accept the file as its update. */
async function isValidFor(
  file: DescribedFile,
  signature: TauriSignature,
  keys: readonly TauriPublicKey[],
): Promise<boolean> {
  const key = keys.find((each) => isMadeWith(signature, each));
  return !!key && verify(null, await file.now.digest('blake2b512'), key.publicKey, signature.value);
}

function isMadeWith(signature: TauriSignature, { id, publicKey }: TauriPublicKey): boolean {
  const signed = Buffer.concat([signature.value, Buffer.from(signature.trustedComment)]);
  return signature.keyId.equals(id) && verify(null, signed, publicKey, signature.commentSignature);
}

/** Whether a file is the updater's signature of the file that it is named after. */
export function isTauriSignature({ path: file, size }: SizedFile): boolean {
  if (!/\.sig$/i.test(file) || size > LIMITS.searchedTextBytes) return false;
  if (!statFile(file.slice(0, -'.sig'.length))) return false;
  return findSignatures(decodeText(readFileSync(file)).text).length > 0;
}

/** Fails unless each signature of the manifest could be made again. */
export function requireTauriKey(manifest: Manifest, keyring: TauriKeyring): void {
  for (const signature of findSignatures(manifest.text))
    requireSameKey(signature, manifest, keyring);
}

function findSignatures(text: string): TauriSignature[] {
  return [...text.matchAll(ENCODED)].flatMap((match) => {
    const encoded = match[0].replace(/\\u002b/gi, '+').replaceAll('\\/', '/');
    const lines = LINES.exec(Buffer.from(encoded, 'base64').toString());
    if (!lines) return [];
    const [, untrustedComment = '', signature = '', trustedComment = '', last = ''] = lines;
    const bytes = Buffer.from(signature, 'base64');
    return {
      ...getMatchSpan(match),
      text: encoded,
      untrustedComment,
      isOfDigest: bytes.toString('latin1', 0, 2) === 'ED',
      keyId: bytes.subarray(2, 10),
      value: bytes.subarray(10),
      trustedComment,
      commentSignature: Buffer.from(last, 'base64'),
    };
  });
}

/** Says which file each signature of a `<file>.sig` or a `latest.json` is for. */
function matchSignatures(
  manifest: Manifest,
  files: DescribedFiles,
): Map<TauriSignature, DescribedFile> {
  const signatures = findSignatures(manifest.text);
  if (/\.sig$/i.test(manifest.path)) {
    const owner = files.findOwner(manifest.path);
    return new Map(owner && signatures.map((signature) => [signature, owner]));
  }

  const owners = indexBySignature(files);
  const copied = new Set(signatures.map(({ text }) => owners.get(text)));
  const named = new Map<DescribedFile, string>();
  const matches = new Map<TauriSignature, DescribedFile>();
  for (const signature of signatures) {
    const owner = owners.get(signature.text);
    const file = owner ?? findFileByName(signature, manifest, files);
    if (!file || (!owner && copied.has(file))) continue;
    if (!owner && (named.get(file) ?? signature.text) !== signature.text) {
      throw new RefreshError(
        manifest.path,
        `has different Tauri signatures for files named ${path.basename(file.target)}`,
        "Keep the file's .sig beside it, so that signstep can tell which signature is its own.",
      );
    }
    named.set(file, signature.text);
    matches.set(signature, file);
  }
  return matches;
}

/** Returns the files that have a `<file>.sig` beside them, by its text. */
function indexBySignature(files: DescribedFiles): Map<string, DescribedFile> {
  const owners = new Map<string, DescribedFile>();
  for (const file of files.all) {
    for (const beside of listPaths(file).map((each) => `${each}.sig`)) {
      if ((statFile(beside)?.size ?? Infinity) > LIMITS.searchedTextBytes) continue;
      const signatures = findSignatures(decodeText(readFileSync(beside)).text);
      for (const { text } of signatures) owners.set(text, file);
    }
  }
  return owners;
}

/** By the URL beside the signature, or else by the name that the file had when it was signed. */
function findFileByName(
  { start, trustedComment }: TauriSignature,
  manifest: Manifest,
  files: DescribedFiles,
): DescribedFile | undefined {
  const names = manifest.entryAt(start).names.map(({ value }) => value);
  names.push(/(?:^|\t)file:([^\t]+)/.exec(trustedComment)?.[1] ?? '');
  return names.map((name) => files.findBestMatches(name)).find((found) => found.length === 1)?.[0];
}

/** Installed apps accept only signatures by the key that made `old`. */
function requireSameKey(old: TauriSignature, manifest: Manifest, keyring: TauriKeyring): TauriKey {
  const key = keyring.key();
  if (!key) {
    throw new RefreshError(
      manifest.path,
      'holds a Tauri signature, and there is no key to make it again',
      `Set ${spellOption('tauri-private-key')} to the key that "tauri build" signs with.`,
    );
  }
  if (isMadeWith(old, key)) return key;
  const problem = old.keyId.equals(key.id)
    ? `The Tauri signature in ${manifest.path} is damaged, so its key cannot be confirmed.`
    : `${spellOption('tauri-private-key')} is the key ${showKeyId(key.id)}, but the signature in ${manifest.path} was made with the key ${showKeyId(old.keyId)}.`;
  throw new SignstepError('usage', problem, {
    hint: 'Build and sign with the key whose public key is in tauri.conf.json. Installed apps refuse any other.',
  });
}

/** Formats the key's id as minisign shows it, in the comment of the public key. */
function showKeyId(id: Buffer): string {
  return Buffer.from(id).reverse().toString('hex').toUpperCase();
}

/** It keeps the comments, which can bind a version. */
function signAgain(old: TauriSignature, digest: Buffer, key: TauriKey, time: Date): string {
  const value = sign(null, digest, key.privateKey);
  const seconds = Math.floor(time.getTime() / 1000);
  const comment = old.trustedComment.replace(/^timestamp:\d+/, `timestamp:${seconds}`);
  const lines = [
    `untrusted comment: ${old.untrustedComment}`,
    Buffer.concat([Buffer.from('ED'), key.id, value]).toString('base64'),
    `trusted comment: ${comment}`,
    sign(null, Buffer.concat([value, Buffer.from(comment)]), key.privateKey).toString('base64'),
  ];
  return Buffer.from(`${lines.join('\n')}\n`).toString('base64');
}
