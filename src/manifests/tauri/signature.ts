// Tauri's updater signature is the Base64 of a minisign signature file.
import { sign, verify } from 'node:crypto';
import { spanOf, type Span } from '../text/digests.js';
import type { TauriKey } from './key.js';

export interface TauriSignature extends Span {
  /** As it stands in the file. */
  text: string;
  untrustedComment: string;
  keyId: Buffer;
  value: Buffer;
  /** Tab-separated fields, such as `timestamp:1767225600`, `file:App.exe` and `version:1.2.0`. */
  trustedComment: string;
  /** Signs `value` and the trusted comment. */
  commentSignature: Buffer;
}

/** What minisign signs in place of the file. */
export const TAURI_DIGEST = 'blake2b512';

/** It starts with the Base64 of "untrusted comment:". */
const ENCODED = /dW50cnVzdGVkIGNvbW1lbnQ6(?:[a-zA-Z\d+/]|\\\/|\\u002[bB]){1,8192}={0,2}/g;
const LINES = /^untrusted comment: (.*)\r?\n(\S{100})\r?\ntrusted comment: (.*)\r?\n(\S{88})\s*$/;

export function findTauriSignatures(text: string): TauriSignature[] {
  return [...text.matchAll(ENCODED)].flatMap((match) => {
    const encoded = match[0].replace(/\\u002b/gi, '+').replaceAll('\\/', '/');
    const lines = LINES.exec(Buffer.from(encoded, 'base64').toString());
    if (!lines) return [];
    const [, untrustedComment = '', signature = '', trustedComment = '', last = ''] = lines;
    const bytes = Buffer.from(signature, 'base64');
    return {
      ...spanOf(match),
      text: encoded,
      untrustedComment,
      keyId: bytes.subarray(2, 10),
      value: bytes.subarray(10),
      trustedComment,
      commentSignature: Buffer.from(last, 'base64'),
    };
  });
}

/** The name that the file had when it was signed. */
export function signedName({ trustedComment }: TauriSignature): string | undefined {
  return /(?:^|\t)file:([^\t]+)/.exec(trustedComment)?.[1];
}

export function isMadeWith(signature: TauriSignature, { id, publicKey }: TauriKey): boolean {
  const signed = Buffer.concat([signature.value, Buffer.from(signature.trustedComment)]);
  return signature.keyId.equals(id) && verify(null, signed, publicKey, signature.commentSignature);
}

/** The signature for the file with `digest`. It keeps the comments, which can bind a version. */
export function signAgain(old: TauriSignature, digest: Buffer, key: TauriKey, time: Date): string {
  if (verify(null, digest, key.publicKey, old.value)) return old.text;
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
