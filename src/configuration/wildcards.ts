// The service's paths: their wildcards, and the search for them among a container's files.
import { escapeCharacter } from '../base/text.js';
import type { UploadEntry } from './schema.js';

class BudgetExceeded extends Error {}

/**
 * Bounds the work of one check, since nested wildcards multiply. It counts steps rather than
 * time, so that every machine gives the same answer. A step is a visit to a file or folder.
 */
export class Budget {
  #steps = 5_000_000;

  spend(steps: number): void {
    this.#steps -= steps;
    if (this.#steps < 0) throw new BudgetExceeded();
  }
}

/** Returns undefined if `work` uses up its budget. */
export function runWithinBudget<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof BudgetExceeded) return undefined;
    throw error;
  }
}

/** One segment of a path. A plain string has no wildcard; `**` is any number of folders. */
export type Segment = string | RegExp;

/** No file's name is as long. */
const LONGEST_WILDCARD = 1000;

export interface PathPattern {
  segments: Segment[];
  /** It is false where the service's documents do not say how it reads this path. */
  documented: boolean;
}

const tokenize = (text: string): string[] => text.match(/\*+|\[[^\]]{1,200}\]|[^]/g) ?? [];

/** Patterns are in lower case, like the names that they are matched against. */
export function parsePath(path: string): PathPattern {
  const parts = path.trim().toLowerCase().split(/[/\\]/);
  const isOdd = (part: string): boolean =>
    part === '' ||
    part === '..' ||
    (part !== '**' && part.includes('**')) ||
    tokenize(part).some((token) => token === '[' || token === '[!]');
  return {
    segments: parts.filter((part) => part !== '' && part !== '.').map(parseSegment),
    documented: path === path.trim() && !parts.some(isOdd),
  };
}

/** Each `*` but the last takes as little as it can and is never tried again, so stars do not multiply. */
function parseSegment(text: string): Segment {
  if (text === '**' || !/[*?[]/.test(text) || text.length > LONGEST_WILDCARD) return text;
  const [first, ...rest] = tokenize(text).map(toExpression).join('').split('*');
  const last = rest.pop();
  const middle = rest.map((part, index) => `(?=(.*?${part}))\\${index + 1}`).join('');
  return new RegExp(`^${first}${middle}${last === undefined ? '' : `.*${last}`}$`, 's');
}

function toExpression(token: string): string {
  if (token.startsWith('*')) return '*';
  if (token.length === 1) return token === '?' ? '.' : escapeCharacter(token);
  const isNegated = token.startsWith('[!');
  const ranges = [...token.slice(isNegated ? 2 : 1, -1).matchAll(/([^])(?:-([^]))?/g)].map(
    ([, from = '', to = from]) =>
      from > to ? '' : `${escapeCharacter(from)}-${escapeCharacter(to)}`,
  );
  return `[${isNegated ? '^' : ''}${ranges.join('')}]`;
}

export function matchesSegment(segment: Segment, name: string): boolean {
  return typeof segment === 'string' ? segment === '**' || segment === name : segment.test(name);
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

export function createFolder(name = '', path = ''): Folder {
  return { name, path, folders: new Map(), files: new Map() };
}

export function buildTree(entries: readonly UploadEntry[]): Folder {
  const root = createFolder();
  for (const entry of entries) {
    const names = entry.name.split(/[/\\]/);
    const key = names.pop()?.toLowerCase();
    let folder = root;
    for (const name of names) {
      if (name === '' || name === '.') continue;
      let child = folder.folders.get(name.toLowerCase());
      if (!child) {
        child = createFolder(name, `${folder.path}${name}/`);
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

export function matchFiles(
  from: Folder,
  segments: readonly Segment[],
  budget = new Budget(),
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
    // Comparing a name takes a fraction of a visit.
    budget.spend(items.size / 8);
    for (const [name, item] of items) if (matchesSegment(segment, name)) found.push(item);
  }
  budget.spend(found.length + 1);
  return found;
}

export function getLastSegment(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}
