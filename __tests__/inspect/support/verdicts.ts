import fs from 'node:fs';
import path from 'node:path';
import { identify } from '../../../src/inspect/formats/all.js';
import { readDetached } from '../../../src/inspect/formats/detached/all.js';
import { hasSameContent, openFile } from '../../../src/inspect/formats/embedded.js';
import { folderWith } from '../../support/folders.js';
import { plain, verifyEmbedded } from './embedded.js';
import { scratch } from './keys.js';

export function namedFile(name, content) {
  return { path: scratch(name, content), name, size: Buffer.byteLength(content) };
}

/** A source of keys that gives `bytes`, or nothing. */
export const keysOf = (bytes?) => async () => bytes && Buffer.from(bytes);

export const detachedOf = (signature, keys?) =>
  readDetached(namedFile('signature', signature), keysOf(keys));

export async function detachedVerdict(signature, content, keys?) {
  return plain(await (await detachedOf(signature, keys))?.verify(namedFile('content', content)));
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

/** What `openFile` gives: a map from name to content, or else why there is none. */
export async function opened(name, content, { reserve = () => undefined } = {}) {
  const file = namedFile(name, content);
  const folder = folderWith();
  let count = 0;
  const files = await openFile(file, await identify(file), {
    scratch: { folder, next: () => path.join(folder, String(count++)) },
    signal: new AbortController().signal,
    reserve,
  });
  if (!Array.isArray(files)) return files;
  return Object.fromEntries(files.map((each) => [each.name, fs.readFileSync(each.path)]));
}
