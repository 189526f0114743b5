import { Budget, withinBudget } from './budget.js';
import { baseName, findFiles, type Folder } from './tree.js';
import type { UploadEntry } from './upload.js';
import { versionPatterns } from './versions.js';
import { parsePattern } from './wildcard.js';

/** Each is used if more files than its number are still to be named. */
const SHORTENINGS = [
  [10, broadPaths],
  [30, pathsByInitials],
] as const;

export interface Container {
  tree: Folder;
  /** Whether the service may see other folders above its files than we do. */
  hasUnsureFolders: boolean;
  /** Whether it stores a space as `%20` and so on, which the service may or may not undo. */
  hasEncodedNames: boolean;
}

export interface ChosenPath {
  path: string;
  matches: number;
}

/** Few paths that match each of `files` once, and no other file of the container. */
export function choosePaths(files: readonly UploadEntry[], container: Container): ChosenPath[] {
  const remaining = new Set(files);
  const chosen: ChosenPath[] = [];
  const tooWide = new Set<string>();

  function choose(pattern: string, isEnough: (found: UploadEntry[]) => boolean): boolean {
    const path = keepOuterSpaces(pattern);
    if (tooWide.has(path)) return false;
    const { segments } = parsePattern(path);
    const found = withinBudget(() => findFiles(container.tree, segments, new Budget())) ?? [];
    if (!found.every((file) => remaining.has(file))) tooWide.add(path);
    if (tooWide.has(path) || !isEnough(found)) return false;
    for (const file of found) remaining.delete(file);
    chosen.push({ path, matches: found.length });
    return true;
  }

  // Short names come first, because the pattern for app-1.0.jar also fits app-1.0-sources.jar.
  const ordered = files.toSorted((a, b) => a.name.length - b.name.length);
  for (const [mostByName, pathsFor] of SHORTENINGS) {
    for (const file of remaining.size > mostByName ? ordered : []) {
      const base = baseName(file.name);
      // A wildcard in the name must stand for more than one name to be worth it.
      const isWorthIt = (path: string, found: UploadEntry[]): boolean =>
        found.length > 1 &&
        (!path.includes('*.') || found.some(({ name }) => baseName(name) !== base));
      if (!remaining.has(file)) continue;
      pathsFor(file.name, container).some((path) =>
        choose(path, (found) => isWorthIt(path, found)),
      );
    }
  }
  for (const file of ordered) {
    if (!remaining.has(file)) continue;
    const isChosen = narrowPaths(file.name, container).some((path) =>
      choose(path, (found) => found.includes(file)),
    );
    if (!isChosen) chosen.push({ path: keepOuterSpaces(literal(file.name)), matches: 1 });
  }
  return chosen.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
}

/**
 * For `lib/Acme.Core.dll`: any `*.dll` or `Acme.*.dll`, anywhere and then in `lib`. Last comes its
 * own name anywhere, since satellite assemblies have one name in many folders.
 */
function broadPaths(name: string, container: Container): string[] {
  const base = baseName(name);
  const family = /^[a-z\d]+[-._](?=.*\.)/i.exec(base) ?? [];
  const [own = ''] = versionPatterns(base, escaperFor(container));
  return [...pathsStartingWith(['', ...family], name, container), `**/${own}`];
}

/** For `lib/gson.jar`: `g*.jar`, then `gs*.jar`, and so on. */
function pathsByInitials(name: string, container: Container): string[] {
  const word = /^[a-z]{1,10}/i.exec(baseName(name))?.[0] ?? '';
  const starts = Array.from(word, (_, index) => word.slice(0, index + 1));
  return pathsStartingWith(starts, name, container);
}

function pathsStartingWith(starts: string[], name: string, container: Container): string[] {
  const extension = /\.\w{1,20}$/.exec(name)?.[0];
  if (extension === undefined) return [];
  const folders = narrowPaths(name, container).map((path) => path.replace(/[^/]*$/, ''));
  return [...new Set(['**/', ...folders])].flatMap((folder) =>
    starts.map((start) => `${folder}${start}*${extension}`),
  );
}

/** Paths for one file, of this release or another. Where folders are unsure, few are named. */
function narrowPaths(name: string, container: Container): string[] {
  const segments = name.split(/[/\\]/);
  const patternsOf = (path: string[]): string[] =>
    versionPatterns(path.join('/'), escaperFor(container));
  if (!container.hasUnsureFolders) return patternsOf(segments);
  return segments
    .flatMap((_, index) => patternsOf(segments.slice(-1 - index)))
    .map((path) => `**/${path}`)
    .concat(patternsOf(segments));
}

function escaperFor({ hasEncodedNames }: Container): (text: string) => string {
  return hasEncodedNames ? (text) => text.replace(/[^\w./-]+/g, '*') : literal;
}

function literal(name: string): string {
  return name.replace(/[*?[]|\$(?=\{)/g, '[$&]').replace(/\p{Cc}/gu, '?');
}

function keepOuterSpaces(path: string): string {
  return path.replace(/^ | $/g, '[ ]');
}
