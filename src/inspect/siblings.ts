// Files that bear on a file because they lie beside it, such as the parts of a driver.
import { readdirSync } from 'node:fs';
import path, { posix } from 'node:path';
import { getOrInsert, groupBy } from '../base/collections.js';
import { statFile, statIfExists, type NamedFile } from '../base/files/content.js';
import { getPathOnDisk, type LocatedFile } from './tree.js';

const SIGNATURE_ENDINGS = ['asc', 'sig', 'p7s', 'cms', 'gpg', 'sign', 'dsse'];

/** Finds the files in the same folder as a file: in its container, or on the disk. */
export class SiblingFiles {
  private readonly byFolder: Map<string, LocatedFile[]>;
  private readonly listings = new Map<string, Map<string, NamedFile>>();

  constructor(all: readonly LocatedFile[]) {
    this.byFolder = groupBy(all, ({ name }) => posix.dirname(name));
  }

  /**
   * Lists the files beside one, or in a `subfolder` there, keyed by their names in lower case.
   * `name` is the whole path.
   */
  list({ name, file, containers }: LocatedFile, subfolder = ''): ReadonlyMap<string, NamedFile> {
    const wanted = posix.join(posix.dirname(name), subfolder);
    return getOrInsert(this.listings, wanted, () => {
      // Windows ignores case, and so do those who write an .inf.
      const isWanted = (each: string): boolean => each.toLowerCase() === wanted.toLowerCase();
      const folder = subfolder ? ([...this.byFolder.keys()].find(isWanted) ?? wanted) : wanted;
      const listing = new Map<string, NamedFile>();
      const onDisk = path.join(path.dirname(getPathOnDisk(file)), subfolder);
      const isOnDisk = containers.length === 0 && statIfExists(onDisk)?.isDirectory();
      for (const each of isOnDisk ? readdirSync(onDisk) : []) {
        const found = statFile(path.join(onDisk, each));
        if (found) listing.set(each.toLowerCase(), { ...found, name: posix.join(folder, each) });
      }
      for (const each of this.byFolder.get(folder) ?? []) {
        listing.set(posix.basename(each.name).toLowerCase(), { ...each.file, name: each.name });
      }
      return listing;
    });
  }

  /** The other of a selected file and its detached signature, if that lies beside it and was not selected. */
  findCounterpart(each: LocatedFile): string | undefined {
    if (each.containers.length > 0 || each.file.change !== 'unknown') return undefined;
    const listing = this.list(each);
    const name = posix.basename(each.name).toLowerCase();
    const names =
      each.file.pairing?.role === 'signature'
        ? [posix.parse(name).name]
        : SIGNATURE_ENDINGS.map((ending) => `${name}.${ending}`);
    return names.map((other) => listing.get(other)).find((file) => file && !('change' in file))
      ?.name;
  }
}
