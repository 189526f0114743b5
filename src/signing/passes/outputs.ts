// The installers that one pass of a packager writes.
import { rmSync } from 'node:fs';
import { statIfExists } from '../../base/files/content.js';
import { isInside, toPathKey } from '../../base/files/paths.js';
import { findFiles, isSelectedBy, parseLines } from '../../base/files/select.js';

export interface OutputSettings {
  /** The lines of `--outputs`. */
  outputs: readonly string[];
  store: string;
  cwd: string;
}

/** Make it before the pass. A file that the pass leaves as it was, such as an older release, is no output. */
export class Outputs {
  private readonly before = new Map<string, string | undefined>();

  constructor(private readonly settings: OutputSettings) {
    for (const file of this.listMatching()) this.markUnwritten(file);
  }

  matches(file: string): boolean {
    const { outputs, store, cwd } = this.settings;
    return (
      !isInside(store, file) && parseLines(outputs, cwd).some((line) => isSelectedBy(line, file))
    );
  }

  markUnwritten(file: string): void {
    this.before.set(toPathKey(file), describeVersion(file));
  }

  isWritten(file: string): boolean {
    const version = describeVersion(file);
    return version !== undefined && version !== this.before.get(toPathKey(file));
  }

  listMatching(): string[] {
    const { outputs, store, cwd } = this.settings;
    const found = parseLines(outputs, cwd).flatMap((line) =>
      findFiles(line.pattern).filter(({ path }) => isSelectedBy(line, path)),
    );
    return [...new Set(found.map(({ path }) => path))].filter((file) => !isInside(store, file));
  }

  list(): string[] {
    return this.listMatching().filter((file) => this.isWritten(file));
  }

  /** Removes them, so that nobody ships them. Returns their paths. */
  remove(): string[] {
    const files = this.list();
    for (const file of files) rmSync(file, { force: true, maxRetries: 5 });
    return files;
  }
}

function describeVersion(file: string): string | undefined {
  const stats = statIfExists(file);
  return stats && [stats.size, stats.mtimeMs, stats.ctimeMs].join();
}
