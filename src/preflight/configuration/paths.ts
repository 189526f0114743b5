import { Budget, withinBudget } from './budget.js';
import { baseName, findFiles, type Folder } from './tree.js';
import type { UploadEntry } from './upload.js';
import { versionPatterns } from './versions.js';
import { parsePattern } from './wildcard.js';

/** More files of one kind than this are named by wildcards. */
const MOST_BY_NAME = 10;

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
  for (const file of files.length > MOST_BY_NAME ? ordered : []) {
    if (!remaining.has(file)) continue;
    const base = baseName(file.name);
    const hasOtherName = (found: UploadEntry[]): boolean =>
      found.some(({ name }) => baseName(name) !== base);
    if (broadPaths(file.name, container).some((path) => choose(path, hasOtherName))) continue;
    // Satellite assemblies have one name in many folders.
    choose(
      `**/${versionPatterns(base, escaperFor(container))[0] ?? ''}`,
      ({ length }) => length > 1,
    );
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

/** For `lib/Acme.Core.dll`: any `*.dll`, then any `Acme.*.dll`, anywhere and then in `lib`. */
function broadPaths(name: string, container: Container): string[] {
  const base = baseName(name);
  const extension = /\.\w{1,20}$/.exec(base)?.[0];
  if (extension === undefined) return [];
  const family = /^[a-z\d]+[-._]/i.exec(base.slice(0, -extension.length))?.[0];
  const names = [`*${extension}`, ...(family ? [`${family}*${extension}`] : [])];
  const folders = narrowPaths(name, container).map((path) => path.replace(/[^/]*$/, ''));
  return [...new Set(['**/', ...folders])].flatMap((folder) => names.map((each) => folder + each));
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
