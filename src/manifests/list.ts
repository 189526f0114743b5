import { readFileSync, statSync } from 'node:fs';
import { SignstepError } from '../base/errors.js';
import type { Pattern } from '../base/files/pattern.js';
import { exclusionsOf, noMatch, parseLines } from '../base/files/select.js';
import { findFiles } from '../base/files/walk.js';
import { formatBytes } from '../base/text.js';
import { mappedFile } from './blockmap/format.js';
import {
  isText,
  LARGEST_MANIFEST_BYTES,
  parseManifest,
  RefreshError,
  type Manifest,
} from './manifest.js';
import { refuseSealed } from './seals.js';

/** What the lines of `refresh` name. */
export interface RefreshList {
  /** Whether it names a file, which need not exist yet. */
  covers(file: string): boolean;
  /** The named files that are on the disk now. */
  find(): string[];
  /** The lines that name no file, on the disk or among `arriving`. */
  unmatched(arriving: readonly string[]): Pattern[];
}

/** A file that `refresh` names, as it was read. */
export interface Listed {
  path: string;
  bytes: Buffer;
  /** Undefined for a blockmap. */
  manifest: Manifest | undefined;
}

const WHAT_TO_NAME =
  'refresh takes text files that hold digests, blockmaps and Tauri signatures. Make other files again after signing.';

export async function parseRefreshList(
  refresh: readonly string[],
  cwd: string,
): Promise<RefreshList> {
  const lines = await parseLines(refresh, cwd);
  const includes = lines.flatMap(({ pattern, excludes }, index) =>
    excludes ? [] : [{ pattern, exclusions: exclusionsOf(lines, index) }],
  );
  return {
    covers: (file) =>
      includes.some(
        ({ pattern, exclusions }) =>
          pattern.covers(file) && !exclusions.some((each) => each.covers(file)),
      ),
    find() {
      const files = includes.flatMap(({ pattern, exclusions }) =>
        findFiles(pattern).filter((file) => !exclusions.some((each) => each.covers(file.path))),
      );
      return [...new Set(files.map((file) => file.path))];
    },
    unmatched: (arriving) =>
      includes
        .map(({ pattern }) => pattern)
        .filter((pattern) => findFiles(pattern).length === 0)
        .filter((pattern) => !arriving.some((file) => pattern.covers(file))),
  };
}

export function requireMatches(list: RefreshList, arriving: readonly string[], cwd: string): void {
  const unmatched = list.unmatched(arriving);
  if (unmatched.length > 0) throw noMatch('refresh', unmatched, cwd);
}

/** The content of a file that comes with the result is still at `source`. */
export async function readListed(file: string, source = file): Promise<Listed> {
  if (statSync(source).size > LARGEST_MANIFEST_BYTES) {
    const limit = `the limit of ${formatBytes(LARGEST_MANIFEST_BYTES)}`;
    throw new SignstepError('limit', `${file}, named in refresh, is over ${limit}.`, {
      hint: WHAT_TO_NAME,
    });
  }
  const bytes = readFileSync(source);
  if (mappedFile(file) !== undefined) return { path: file, bytes, manifest: undefined };
  const manifest = await parseManifest(file, bytes, true);
  const { yamlError } = manifest.outline;
  if (yamlError !== undefined) {
    const hint = 'Correct the file, or name it as its tool wrote it.';
    throw new RefreshError(file, `is not valid YAML: ${yamlError}`, hint);
  }
  return { path: file, bytes, manifest };
}

/** Refuses a file that no signing could bring up to date. */
export function requireRefreshable({ path: file, bytes, manifest }: Listed): void {
  if (!manifest) return;
  refuseSealed(file, manifest.file.text);
  if (isText(bytes) && manifest.claims.length + manifest.signatures.length > 0) return;
  throw new RefreshError(file, 'holds no hash to bring up to date', WHAT_TO_NAME);
}
