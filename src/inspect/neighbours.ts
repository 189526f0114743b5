import { readdirSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../base/collections.js';
import { displayPath } from '../base/files/paths.js';
import { shorterNames } from './content-finder.js';
import { DETACHED_FORMATS } from './formats/detached/index.js';

/** Makes a function that names the other half of a detached pair, where it was not selected. */
export function neighbourAdvice(
  cwd: string,
  selected: readonly { path: string }[],
): (name: string) => string {
  const isSelected = new Set(selected.map((file) => file.path));
  const folders = new Map<string, Map<string, [string, string][]>>();
  return (name) => {
    const file = path.resolve(cwd, name);
    const folder = path.dirname(file);
    const pairs = folders.get(folder) ?? pairsIn(folder);
    folders.set(folder, pairs);
    const other = (pairs.get(path.basename(file)) ?? [])
      .map(([, half]) => path.join(folder, half))
      .find((each) => !isSelected.has(each));
    return other
      ? ` To check it as one of a file and its detached signature, add ${displayPath(cwd, other)} to the files.`
      : '';
  };
}

function pairsIn(folder: string): Map<string, [string, string][]> {
  const names = new Set(readdirSync(folder));
  const isSignature = (name: string): boolean =>
    Object.values(DETACHED_FORMATS).some(({ extensions }) => extensions.test(name));
  const pairs = [...names].filter(isSignature).flatMap((signature): [string, string][] => {
    const content = shorterNames(signature).find((each) => names.has(each));
    return content === undefined
      ? []
      : [
          [signature, content],
          [content, signature],
        ];
  });
  return groupBy(pairs, ([name]) => name);
}
