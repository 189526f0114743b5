import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { groupBy } from '../core/lists.js';
import { decodePercent } from '../core/text.js';
import { foldName, tidyName } from '../files/names.js';
import { pathKey, resolveTyped, withSlashes } from '../files/paths.js';
import type { Claim } from './claim.js';

/** A file whose content signing has made or changed. */
export interface ChangedFile {
  /** Where it is going, and then where its original is, if that is a local file. */
  paths: readonly string[];
  size: number;
  digest(algorithm: string): Promise<Buffer>;
  /** Undefined where the original is not at hand. */
  digestBefore: ((algorithm: string) => Promise<Buffer>) | undefined;
}

/** Release assets lose their spaces, and addresses encode them. */
function looseName(name: string): string {
  return foldName(tidyName(decodePercent(name))).replace(/[ .-]/g, '-');
}

const lastPart = (name: string): string => looseName(name).split('/').at(-1) ?? '';

/** Makes a function that says which of `files` a claim is about. Names start from `folders`. */
export function subjectFinder(
  files: readonly ChangedFile[],
  folders: readonly string[],
): (claim: Claim) => Promise<ChangedFile | undefined> {
  const pathsOf = (file: ChangedFile): string[] =>
    file.paths.flatMap((each) => [each, realPathOf(each)]);
  const byPath = new Map(
    files.flatMap((file) => pathsOf(file).map((each) => [pathKey(each), file])),
  );
  const byLastPart = groupBy(files, (file) => lastPart(file.paths[0] ?? ''));
  const byEarlierHash = earlierHashFinder(files);

  return async (claim) => {
    const { name } = claim;
    if (name === undefined) return (await byEarlierHash(claim))[0];
    const namesakes = byLastPart.get(lastPart(name)) ?? [];
    for (const folder of folders) {
      const place = resolveTyped(folder, name);
      const file = byPath.get(pathKey(place)) ?? byPath.get(pathKey(realPathOf(place)));
      if (file) return file;
      if (existsSync(place)) {
        // It is about that file, unless that is the unsigned form of a result from elsewhere.
        const fromElsewhere = namesakes.filter(({ paths }) => paths.length === 1);
        return fromElsewhere.length > 0
          ? (await byEarlierHash(claim)).find((each) => fromElsewhere.includes(each))
          : undefined;
      }
      const respelled = namesakes.filter(({ paths }) =>
        paths.some((each) => looseName(each) === looseName(place)),
      );
      if (respelled.length === 1) return respelled[0];
    }
    const alike = await byEarlierHash(claim);
    // A name alone has to do only where the earlier hash is not known.
    const fitting = namesakes.filter((file) => !file.digestBefore && endsWith(file, name));
    return (
      alike.find((file) => namesakes.includes(file)) ??
      alike[0] ??
      (fitting.length === 1 ? fitting[0] : undefined)
    );
  };
}

function realPathOf(file: string): string {
  return existsSync(file) ? realpathSync.native(file) : file;
}

function endsWith(file: ChangedFile, name: string): boolean {
  const tail = looseName(/^https?:/i.test(name) ? path.posix.basename(name) : name);
  return file.paths.some((each) => looseName(withSlashes(each)).endsWith(`/${tail}`));
}

/** Finds files by the hash that they had, which is all that ties a renamed asset to its file. */
function earlierHashFinder(
  files: readonly ChangedFile[],
): (claim: Claim) => Promise<ChangedFile[]> {
  const indexes = new Map<string, Map<string, ChangedFile[]>>();
  return async ({ hashes: [claimed] }) => {
    if (claimed?.algorithm === undefined) return [];
    let index = indexes.get(claimed.algorithm);
    if (!index) {
      const hashes = new Map<ChangedFile, Buffer | undefined>();
      for (const file of files) hashes.set(file, await file.digestBefore?.(claimed.algorithm));
      index = groupBy(files, (file) => hashes.get(file)?.toString('hex') ?? 'unknown');
      indexes.set(claimed.algorithm, index);
    }
    return index.get(Buffer.from(claimed.value, claimed.encoding).toString('hex')) ?? [];
  };
}
