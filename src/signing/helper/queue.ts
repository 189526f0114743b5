import { realpathSync } from 'node:fs';
import { SignstepError } from '../../base/errors.js';
import { statIfThere } from '../../base/files/content.js';
import { pathKey } from '../../base/files/paths.js';
import type { LocalFile } from '../../base/files/select.js';
import { listNames } from '../../base/text.js';
import type { Choices } from './choices.js';

/** A file that a call has named. */
export interface CalledFile {
  /** Equal for all paths that lead to the file. */
  key: string;
  file: LocalFile;
  choices: Choices;
  /** Whether the call named this one file, and not a folder, a glob or a list. */
  isLiteral: boolean;
}

export function fileKey(file: LocalFile): string {
  return pathKey(realpathSync.native(file.path));
}

/** The deferred files. Each stays until it is signed, so that a failed flush can be repeated. */
export class Queue {
  private readonly entries = new Map<string, CalledFile>();
  private readonly taken = new Set<string>();

  get size(): number {
    return this.entries.size;
  }

  add(entries: readonly CalledFile[]): void {
    for (const entry of entries) this.entries.set(entry.key, entry);
  }

  /**
   * The files as they are now. A flush takes those that another call is signing as well, since it
   * must not return before they are in place.
   */
  take(isFlush: boolean): CalledFile[] {
    const entries = [...this.entries.values()].filter(({ key }) => isFlush || !this.taken.has(key));
    const present: CalledFile[] = [];
    const gone: string[] = [];
    for (const entry of entries) {
      const stats = statIfThere(entry.file.path);
      if (stats?.isFile()) {
        const { size, mtimeMs, mode } = stats;
        entry.file = { ...entry.file, size, mtimeMs, mode: mode & 0o7777 };
        present.push(entry);
      } else {
        this.entries.delete(entry.key);
        gone.push(entry.file.path);
      }
    }
    if (gone.length > 0) {
      throw new SignstepError('file-system', `Deferred files are gone: ${listNames(gone)}.`, {
        hint: 'Nothing was sent. Do not defer a file that the packager moves or packs at once, such as an uninstaller.',
      });
    }
    for (const { key } of present) this.taken.add(key);
    return present;
  }

  /** Lets the next call take what is still unsigned. */
  release(entries: readonly CalledFile[]): void {
    for (const { key } of entries) this.taken.delete(key);
  }

  /** Leaves a file that has been deferred again in the meantime. Gives the entries that it removed. */
  remove(entries: readonly CalledFile[]): CalledFile[] {
    const current = entries.filter((entry) => this.entries.get(entry.key) === entry);
    for (const { key } of current) this.entries.delete(key);
    return current;
  }
}
