import { readDetached } from '../../../src/formats/detached/index.js';
import { hasSameContent, verifyEmbedded } from '../../../src/formats/embedded.js';
import { scratch } from './keys.js';

export function namedFile(name, content) {
  return { path: scratch(name, content), name, size: Buffer.byteLength(content) };
}

/** A source of keys that gives `bytes`, or nothing. */
export const keysOf = (bytes?) => async () => bytes && Buffer.from(bytes);

export const detachedOf = (signature, keys?) =>
  readDetached(namedFile('signature', signature), keysOf(keys));

export async function detachedVerdict(signature, content, keys?) {
  return (await detachedOf(signature, keys))?.verify(namedFile('content', content));
}

export const embeddedVerdict = (name, content, keys?) =>
  verifyEmbedded(namedFile(name, content), { keys: keysOf(keys) });

export const sameContent = (format, name, sent, signed) =>
  hasSameContent(format, namedFile(name, sent), namedFile(name, signed));

/** `bytes` with the first `from` replaced, which must be there. */
export function replaced(bytes, from, to) {
  const text = Buffer.from(bytes).toString('latin1');
  const changed = text.replace(from, to);
  if (changed === text) throw new Error(`There is no ${from} to replace.`);
  return Buffer.from(changed, 'latin1');
}
