import { formatCount, shorten } from '../base/text.js';
import { VISIT, type Budget } from './budget.js';
import type { UploadEntry } from './upload.js';
import { matchesSegment, type Segment } from './wildcard.js';

const SHOWN_LINES = 40;
const SHOWN_IN_FOLDER = 15;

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

/** The upload as the service would see it, cut short so that it stays readable. */
export function drawTree(upload: UploadEntry): string {
  const lines: string[] = [];
  function draw(item: Folder | UploadEntry, indent: string): void {
    const isFolder = 'folders' in item;
    lines.push(indent + shorten(baseName(item.name), 200) + (isFolder ? '/' : ''));
    const folder = isFolder ? item : buildTree(item.entries ?? []);
    const children = [...[...folder.files.values()].flat(), ...folder.folders.values()];
    for (const [index, child] of children.entries()) {
      if (index >= SHOWN_IN_FOLDER || lines.length >= SHOWN_LINES) {
        lines.push(`${indent}  … and ${formatCount(children.length - index)} more`);
        break;
      }
      draw(child, `${indent}  `);
    }
  }
  draw(upload, '');
  return lines.join('\n');
}
