// The files that manifests describe, and how a name or a digest leads to one.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { groupBy, memoize, getOrInsert } from '../base/collections.js';
import { hashFile, statIfExists, type NamedFile, type SizedFile } from '../base/files/content.js';
import {
  foldName,
  isInside,
  toRelativeName,
  toPathKey,
  resolveUserPath,
  normalizeName,
  withSlashes,
} from '../base/files/paths.js';
import { decodePercent } from '../base/text.js';

/** A file, with the unpacked files inside it. */
export interface NestedFile extends NamedFile {
  entries?: readonly NestedFile[] | undefined;
  /** Where users know it to be, if `path` is that of a copy. */
  selected?: { path: string } | undefined;
}

/** A file's content, before signing or after. */
export interface FileContent {
  size: number;
  digest(algorithm: string): Promise<Buffer>;
  /** Where it can be read, unless it is only in memory. */
  path?: string;
}

export interface DescribedFile {
  /** Where it is going. For a file inside a container, the path goes on below the container's. */
  target: string;
  /** Where its earlier form is, if that is a local file. */
  original: string | undefined;
  now: FileContent;
  /** It is undefined where the earlier form is not available. */
  before: FileContent | undefined;
  isChanged: boolean;
  /** Whether it is inside a container. */
  isInner?: boolean;
}

export interface FolderLayout {
  cwd: string;
  /** The folder that the names of local files start from. */
  root: string | undefined;
  outputFolder: string | undefined;
  /** The checksum file to write. */
  checksums?: string | undefined;
}

/** Where the relative names in a manifest start, besides its own folder. */
export function listBaseFolders({ cwd, root, outputFolder }: FolderLayout): string[] {
  return [...new Set([root ?? outputFolder ?? cwd, cwd])];
}

/** Where the originals stay, so does their manifest, and a copy goes with the signed files. */
export function getTargetPath(file: string, { root, outputFolder }: FolderLayout): string {
  if (root === undefined || outputFolder === undefined) return file;
  // Where one of the two folders holds the other, a file belongs to the inner one.
  const isOriginal = isInside(root, file) && !isInside(root, outputFolder);
  if (isInside(outputFolder, file) && !isOriginal) return file;
  const name = isInside(root, file) ? toRelativeName(root, file) : path.basename(file);
  return path.join(outputFolder, name);
}

/** Each digest is computed once, and only when it is asked for. */
export function describeOnDisk(file: SizedFile, signal: AbortSignal, sha256?: string): FileContent {
  const digest = memoize(async (algorithm) =>
    algorithm === 'sha256' && sha256
      ? Buffer.from(sha256, 'hex')
      : hashFile(file, algorithm, signal),
  );
  return { path: file.path, size: file.size, digest };
}

export function describeInMemory(bytes: Buffer): FileContent {
  return {
    size: bytes.length,
    digest: (algorithm) => Promise.resolve(createHash(algorithm).update(bytes).digest()),
  };
}

export function asUnchanged(target: string, form: FileContent): DescribedFile {
  return { target, original: target, before: form, now: form, isChanged: false };
}

/** An unsigned file, with a made-up signed form. */
export function asIfSigned(target: string, before: FileContent): DescribedFile {
  const now = { ...describeInMemory(Buffer.from(target)), size: before.size + 1 };
  return { target, original: target, before, now, isChanged: true };
}

export function asRewritten(target: string, earlier: Buffer, bytes: Buffer): DescribedFile {
  const before = describeInMemory(earlier);
  const isChanged = !bytes.equals(earlier);
  return { target, original: target, before, now: describeInMemory(bytes), isChanged };
}

export const isUrl = (name: string): boolean => /^https?:\/\//i.test(name);

/** Release assets lose their spaces, and URLs encode them. */
function normalizeAssetName(name: string): string {
  const bare = isUrl(name) ? name.replace(/[?#].*/, '') : name;
  return foldName(bare.includes('%') ? decodePercent(bare) : bare).replace(/[ .]/g, '-');
}

const normalizeAssetPath = (name: string): string =>
  normalizeAssetName(isUrl(name) ? name : normalizeName(name));

export const getBaseName = (name: string): string => path.win32.basename(normalizeAssetName(name));

export function listPaths({ target, original }: DescribedFile): string[] {
  return original === undefined || original === target ? [target] : [target, original];
}

export function getRealPathIfExists(file: string): string {
  return existsSync(file) ? realpathSync.native(file) : file;
}

/** Files under each ending of their paths, such as `a.exe`, `x64/a.exe` and `dist/x64/a.exe`. */
function indexByEnding(files: readonly DescribedFile[]): Map<string, DescribedFile[]> {
  const index = new Map<string, DescribedFile[]>();
  for (const file of files) {
    const endings = listPaths(file).flatMap((each) => {
      const [, ...parts] = normalizeAssetPath(withSlashes(each)).split('/');
      return parts.map((_, first) => parts.slice(first).join('/'));
    });
    for (const ending of new Set(endings)) getOrInsert(index, ending, () => []).push(file);
  }
  return index;
}

/** The files that had one digest. */
interface DigestGroup {
  digest: Buffer;
  files: Set<DescribedFile>;
}

/** Digests are looked up by their start, so that one that is cut short is found too. */
const PREFIX_BYTES = 8;
const NONE: ReadonlySet<DescribedFile> = new Set();

/** Finds files by name or by the digest that they had, in constant time. */
export class DescribedFiles {
  private readonly byPath = new Map<string, DescribedFile>();
  private readonly byLoosePath = new Map<string, Set<DescribedFile>>();
  private readonly byBaseName: Map<string, DescribedFile[]>;
  /** For each base name that was asked for. */
  private readonly byEnding = new Map<string, Map<string, DescribedFile[]>>();

  /**
   * Relative names start from a manifest's own folder, or else from one of `folders`. Only the
   * files in `hashed` are found by a digest.
   */
  constructor(
    readonly all: readonly DescribedFile[],
    private readonly folders: readonly string[],
    private readonly hashed: readonly DescribedFile[] = all,
  ) {
    this.byBaseName = groupBy(all, ({ target }) => getBaseName(target));
    for (const file of all) {
      for (const each of listPaths(file)) {
        this.byPath.set(toPathKey(each), file).set(toPathKey(getRealPathIfExists(each)), file);
        getOrInsert(this.byLoosePath, normalizeAssetPath(each), () => new Set()).add(file);
      }
    }
  }

  findByPath(file: string): DescribedFile | undefined {
    return (
      this.byPath.get(toPathKey(file)) ?? this.byPath.get(toPathKey(getRealPathIfExists(file)))
    );
  }

  /** The file that a name in `manifest` leads to, or `other` if that is none of these. */
  locate(name: string, manifest: string): DescribedFile | 'other' | undefined {
    if (isUrl(name) || name.includes('\0')) return undefined;
    for (const folder of [path.dirname(manifest), ...this.folders]) {
      const place = resolveUserPath(folder, name);
      const file = this.findByPath(place);
      if (file) return file;
      if (statIfExists(place)?.isFile()) return 'other';
      const respelled = this.byLoosePath.get(normalizeAssetPath(place));
      if (respelled?.size === 1) return [...respelled][0];
    }
    return undefined;
  }

  /**
   * The file that a URL or an outdated path means: the one beside `manifest` that the name ends in.
   * A list keeps the paths of the place where it was made.
   */
  locateByEnding(name: string, manifest: string): DescribedFile | undefined {
    const parts = normalizeName(
      isUrl(name) ? decodePercent(name.replace(/[?#].*/, '')) : name,
    ).split('/');
    for (const first of parts.keys()) {
      const located = this.locate(parts.slice(first).join('/'), manifest);
      if (located) return located === 'other' ? undefined : located;
    }
    return undefined;
  }

  /** The file that a companion, such as `<file>.blockmap`, is named after. */
  findOwner(companion: string): DescribedFile | undefined {
    const { name } = path.parse(companion);
    const located = this.locate(name, companion);
    if (typeof located === 'object') return located;
    // A result that was sent from elsewhere has no original to be beside.
    const fitting = this.findByBaseName(name).filter(
      ({ original }) => !located || original === undefined,
    );
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  /** Finds the files whose base name is that of `name`. */
  findByBaseName(name: string): DescribedFile[] {
    return this.byBaseName.get(getBaseName(name)) ?? [];
  }

  /**
   * Among the files with that base name, finds those whose paths share the longest ending with
   * `name`.
   */
  findBestMatches(name: string): DescribedFile[] {
    const parts = normalizeAssetPath(name).split('/');
    const byEnding = getOrInsert(this.byEnding, getBaseName(name), () =>
      indexByEnding(this.findByBaseName(name)),
    );
    // The folders of a relative name must fit. Those of a URL are the server's own.
    for (const first of isUrl(name) ? parts.keys() : [0]) {
      const fitting = byEnding.get(parts.slice(first).join('/'));
      if (fitting) return fitting;
    }
    return [];
  }

  /** Those whose digest was `value`, or started with it. */
  async findByEarlierDigest(algorithm: string, value: Buffer): Promise<ReadonlySet<DescribedFile>> {
    const index = await this.byEarlierDigest(algorithm);
    const copies = index.get(value.toString('hex', 0, PREFIX_BYTES));
    return copies?.digest.subarray(0, value.length).equals(value) ? copies.files : NONE;
  }

  /** A quick test of digests in hex, for long lists. */
  async createDigestFilter(algorithm: string): Promise<(hex: string) => boolean> {
    const index = await this.byEarlierDigest(algorithm);
    return (hex) => index.has(hex.slice(0, 2 * PREFIX_BYTES).toLowerCase());
  }

  private readonly byEarlierDigest = memoize(async (algorithm) => {
    const index = new Map<string, DigestGroup>();
    for (const file of this.hashed) {
      // The digest of no bytes says nothing about a file.
      if (!file.before?.size) continue;
      const digest = await file.before.digest(algorithm);
      const prefix = digest.toString('hex', 0, PREFIX_BYTES);
      getOrInsert(index, prefix, () => ({ digest, files: new Set<DescribedFile>() })).files.add(
        file,
      );
    }
    return index;
  });
}
