// The service's paths: their wildcards, and the search for them among a container's files.
import type { UploadEntry } from './schema.js';

class BudgetSpent extends Error {}

/**
 * Bounds the work of one check, since nested wildcards multiply. It counts steps rather than
 * time, so that every machine gives the same answer. A step is about one character compared.
 */
export class Budget {
  #steps = 200_000_000;

  spend(steps: number): void {
    this.#steps -= steps;
    if (this.#steps < 0) throw new BudgetSpent();
  }
}

/** The steps that it takes to visit one file or folder and keep a note of it. */
export const VISIT = 40;

/** Undefined if `work` uses up its budget. */
export function withinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof BudgetSpent) return undefined;
    throw error;
  }
}

/** One segment of a path. A plain string has no wildcard; `**` is any number of folders. */
export type Segment = string | Wildcard;

interface Wildcard {
  /** `*`, or a test for one character. */
  tokens: ('*' | ((character: string) => boolean))[];
  /** The plain text at both ends, which rules most names out cheaply. */
  start: string;
  end: string;
}

export interface PathPattern {
  segments: Segment[];
  /** False where the service's documents do not say how it reads this path. */
  documented: boolean;
}

const tokensOf = (text: string): string[] => text.match(/\*+|\[[^\]]{1,200}\]|[^]/g) ?? [];
const isPlain = (token: string): boolean => token.length === 1 && !'*?'.includes(token);

/** Patterns are in lower case, like the names that they are matched against. */
export function parsePath(path: string): PathPattern {
  const parts = path.trim().toLowerCase().split(/[/\\]/);
  const isOdd = (part: string): boolean =>
    part === '' ||
    part === '..' ||
    (part !== '**' && part.includes('**')) ||
    tokensOf(part).some((token) => token === '[' || token === '[!]');
  return {
    segments: parts.filter((part) => part !== '' && part !== '.').map(parseSegment),
    documented: path === path.trim() && !parts.some(isOdd),
  };
}

function parseSegment(text: string): Segment {
  const tokens = tokensOf(text);
  if (text === '**' || tokens.every(isPlain)) return text;
  const first = tokens.findIndex((token) => !isPlain(token));
  const last = tokens.findLastIndex((token) => !isPlain(token));
  return {
    tokens: tokens.map(parseToken),
    start: tokens.slice(0, first).join(''),
    end: tokens.slice(last + 1).join(''),
  };
}

function parseToken(token: string): Wildcard['tokens'][number] {
  if (token.startsWith('*')) return '*';
  if (token === '?') return () => true;
  if (token.length === 1) return (character) => character === token;
  const negated = token.startsWith('[!');
  const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/([^])(?:-([^]))?/g)];
  return (character) =>
    negated !== ranges.some(([, from = '', to = from]) => character >= from && character <= to);
}

/** Goes back only to the latest `*`, so the work is at most the product of the two lengths. */
export function matchesSegment(segment: Segment, name: string, budget: Budget): boolean {
  if (typeof segment === 'string') return segment === '**' || segment === name;
  budget.spend(4);
  if (!name.startsWith(segment.start) || !name.endsWith(segment.end)) return false;
  const { tokens } = segment;
  let token = 0;
  let at = 0;
  let star = -1;
  let starAt = 0;

  while (at < name.length) {
    budget.spend(1);
    const test = tokens[token];
    if (test === '*') {
      star = token++;
      starAt = at;
    } else if (test?.(name.charAt(at))) {
      token++;
      at++;
    } else if (star >= 0) {
      token = star + 1;
      at = ++starAt;
    } else return false;
  }
  return token + (tokens[token] === '*' ? 1 : 0) === tokens.length;
}

/** A folder inside a container. Keys are in lower case, since paths ignore case. */
export interface Folder {
  name: string;
  /** From the container's root, ending in `/` unless it is the root. */
  path: string;
  folders: Map<string, Folder>;
  /** Several files share a key where their names differ only in case. */
  files: Map<string, UploadEntry[]>;
}

export function emptyFolder(name = '', path = ''): Folder {
  return { name, path, folders: new Map(), files: new Map() };
}

export function buildTree(entries: readonly UploadEntry[]): Folder {
  const root = emptyFolder();
  for (const entry of entries) {
    const names = entry.name.split(/[/\\]/);
    const key = names.pop()?.toLowerCase();
    let folder = root;
    for (const name of names) {
      if (name === '' || name === '.') continue;
      let child = folder.folders.get(name.toLowerCase());
      if (!child) {
        child = emptyFolder(name, `${folder.path}${name}/`);
        folder.folders.set(name.toLowerCase(), child);
      }
      folder = child;
    }
    if (key && !folder.files.get(key)?.push(entry)) folder.files.set(key, [entry]);
  }
  return root;
}

/** Keeps a set of folders for each segment, so that no run of `**` visits a folder twice. */
export function findFolders(from: Folder, segments: readonly Segment[], budget: Budget): Folder[] {
  let found = new Set([from]);
  for (const segment of segments) {
    // A set visits what is added to it while it is being read, which makes `**` descend.
    const next = segment === '**' ? found : new Set<Folder>();
    for (const folder of found) {
      for (const child of select(folder.folders, segment, budget)) next.add(child);
    }
    found = next;
  }
  return [...found];
}

export function findFiles(
  from: Folder,
  segments: readonly Segment[],
  budget: Budget,
): UploadEntry[] {
  const last = segments.at(-1);
  if (last === undefined) return [];
  const folders = findFolders(from, last === '**' ? segments : segments.slice(0, -1), budget);
  return folders.flatMap((folder) => select(folder.files, last, budget).flat());
}

function select<T>(items: ReadonlyMap<string, T>, segment: Segment, budget: Budget): T[] {
  const found: T[] = [];
  if (typeof segment === 'string' && segment !== '**') {
    const item = items.get(segment);
    if (item) found.push(item);
  } else {
    for (const [name, item] of items) if (matchesSegment(segment, name, budget)) found.push(item);
  }
  budget.spend(VISIT * (found.length + 1));
  return found;
}

export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
