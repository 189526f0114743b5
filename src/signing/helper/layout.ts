import { posix } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { foldName } from '../../base/files/names.js';
import { shortHash, type Copy } from './copy.js';

/**
 * One copy of each content, under a name that no other has. Namesakes get their hash before the
 * extension. The outcome does not depend on the order in which the calls arrived.
 */
export function layOut(copies: readonly Copy[]): Copy[] {
  const byContent = new Map<string, Copy>();
  for (const copy of copies.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    if (!byContent.has(copy.sha256)) byContent.set(copy.sha256, copy);
  }
  const distinct = [...byContent.values()];
  const namesakes = groupBy(distinct, ({ name }) => foldName(name));
  const folders = new Set([...namesakes.keys()].flatMap(foldersAbove));

  return distinct.map((copy) => {
    const key = foldName(copy.name);
    if (namesakes.get(key)?.length === 1 && !folders.has(key)) return copy;
    const { dir, name, ext } = posix.parse(copy.name);
    return { ...copy, name: posix.join(dir, `${name}-${shortHash(copy.sha256)}${ext}`) };
  });
}

function foldersAbove(name: string): string[] {
  const folder = posix.dirname(name);
  return folder === '.' ? [] : [folder, ...foldersAbove(folder)];
}
