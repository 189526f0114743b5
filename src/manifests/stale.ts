// Finds the files that describe others as they were before signing.
import { tmpdir } from 'node:os';
import path from 'node:path';
import { statFile } from '../base/files/content.js';
import { isInside, toPathKey } from '../base/files/paths.js';
import {
  asIfSigned,
  asRewritten,
  asUnchanged,
  DescribedFiles,
  describeInMemory,
  describeOnDisk,
  listBaseFolders,
  getRealPathIfExists,
  getTargetPath,
  type DescribedFile,
  type FolderLayout,
  type NestedFile,
} from './described.js';
import { detectKinds } from './kinds/index.js';
import type { TauriPublicKey } from './kinds/tauri-key.js';
import { RefreshError, type Manifest, type Staleness } from './manifest.js';
import { rewriteAll, type RefreshPlan } from './refresh.js';
import { listNearby, searchManifests } from './search.js';

export interface StaleFile extends Partial<Staleness> {
  /** For a file inside a container, the path goes on below the container's. */
  path: string;
  /** Whether it is selected itself, or is inside a selected file. */
  isSelected: boolean;
  /** Why it is not known whether it is stale, as a clause. It then has no remedy. */
  unchecked?: string | undefined;
}

type SearchFolders = Pick<FolderLayout, 'cwd' | 'root'>;

interface StaleSearch {
  /** The selected files, and those inside them. */
  selected: readonly DescribedFile[];
  /** The files that `refresh` and `checksums` write. */
  written: readonly DescribedFile[];
  /** The files that the service writes. */
  upToDate: readonly string[];
}

/** Before the request: the files that signing would make stale. */
export async function findStale(
  signing: {
    selected: readonly NestedFile[];
    /** The `path` of each file, at any depth, that signing will change. */
    changing: ReadonlySet<string>;
    /** The signatures and manifests that the service will write. */
    replaced: readonly string[];
    refresh: RefreshPlan | undefined;
    layout: FolderLayout;
  },
  signal: AbortSignal,
): Promise<StaleFile[]> {
  const { refresh, layout, replaced } = signing;
  const isReplaced = new Set(replaced.map(toPathKey));
  const willChange = (file: NestedFile): boolean =>
    signing.changing.has(file.path) || (file.entries ?? []).some(willChange);
  const isChanging = (file: NestedFile, place: string): boolean =>
    willChange(file) || isReplaced.has(toPathKey(place));
  const local = describeLocal(signing.selected, isChanging, signal);
  const rewritten = refresh
    ? await rewriteAll(refresh.named, local, listBaseFolders(layout), { ...refresh, signal })
    : [];
  const written = rewritten.map(({ manifest, bytes }) =>
    asRewritten(manifest.path, manifest.bytes, bytes),
  );
  const moveToTarget = (file: DescribedFile): DescribedFile => ({
    ...file,
    target: getTargetPath(file.target, layout),
  });
  const search = {
    selected: local.map(moveToTarget),
    written: written.map(moveToTarget),
    upToDate: replaced.map((file) => getTargetPath(file, layout)),
  };
  const { checksums } = layout;
  if (checksums !== undefined)
    search.written.push(asIfSigned(checksums, describeInMemory(Buffer.of())));
  return searchStale(search, layout, signal);
}

export async function searchStale(
  { selected, written, upToDate }: StaleSearch,
  layout: FolderLayout,
  signal: AbortSignal,
): Promise<StaleFile[]> {
  const { outputFolder } = layout;
  const all = [...selected, ...written];
  const changed = all.filter(({ isChanged }) => isChanged);
  if (changed.length === 0) return [];
  // With an output folder the originals stay, so the manifests beside them are still correct.
  const placed = all.map((file) => ({ ...file, original: file.original && file.target }));
  // An unchanged file makes nothing stale, and matters only as a copy of a changed one.
  const sizes = new Set(changed.map(({ before }) => before?.size));
  const hashed = placed.filter(({ before }) => sizes.has(before?.size));
  const folders = outputFolder === undefined ? listBaseFolders(layout) : [outputFolder];
  const files = new DescribedFiles(placed, folders, hashed);

  const around = outputFolder === undefined ? layout : { cwd: outputFolder, root: outputFolder };
  const isDone = new Set([...upToDate, ...written.map(({ target }) => target)].map(toPathKey));
  const isWanted = (file: string): boolean =>
    (getTargetPath(file, layout) === file && isInside(outputFolder ?? file, file)) ||
    // The checksum file can lie among the originals, with a signature beside it.
    file.startsWith(`${layout.checksums}.`);
  const near = listNearby(all, omitSharedRoot(around));
  const hits = await searchManifests(
    selected,
    { ...near, files: near.files.filter(isWanted) },
    { judge: (manifest) => checkStaleness(manifest, files), isDone, signal },
  );
  return hits.map(({ place, file, finding, unchecked }) => {
    const where = { path: file?.original ?? place, isSelected: !!file };
    if (!finding) return { ...where, unchecked };
    return { ...finding, ...where, remedy: file?.isInner ? 'make again' : finding.remedy };
  });
}

interface GateFinding {
  about: string[];
  unchecked?: string | undefined;
}

/**
 * For `mode: verify`, where no unsigned file is available: each manifest that is certainly wrong
 * about files that it names. It is selected, or they are. One that is `unchecked` is about none.
 */
export async function findWrongDigests(
  trees: readonly NestedFile[],
  layout: SearchFolders,
  signal: AbortSignal,
  tauriKeys: readonly TauriPublicKey[] = [],
): Promise<(GateFinding & { path: string })[]> {
  const selected = describeLocal(trees, () => false, signal);
  const near = listNearby(selected, omitSharedRoot(layout));
  const isSelected = new Set(selected.map(({ target }) => target));
  const others = near.files
    .filter((file) => !isSelected.has(file))
    .map((file) =>
      asUnchanged(file, describeOnDisk(statFile(file) ?? { path: file, size: 0 }, signal)),
    );
  const everything = new DescribedFiles([...others, ...selected], []);
  const onlySelected = new DescribedFiles(selected, []);

  async function judge(manifest: Manifest, isOwn: boolean): Promise<GateFinding | undefined> {
    const kind = detectKinds(manifest).find((each) => 'misdescribed' in each);
    const files = isOwn ? everything : onlySelected;
    const found = await kind?.misdescribed?.(manifest, files, { tauriKeys, signal });
    const targets = (found?.wrong ?? []).map(({ target }) => target);
    const about = targets.filter((target) => target !== manifest.path);
    if (about.length > 0) return { about };
    return found?.unchecked === undefined ? undefined : { about, unchecked: found.unchecked };
  }
  const hits = await searchManifests(selected, near, { judge, signal });
  return hits.map(({ place, finding, unchecked }) => ({
    path: place,
    about: [],
    unchecked,
    ...finding,
  }));
}

/**
 * Returns each file at any depth, under the path that it would have if its containers were folders.
 */
function describeLocal(
  files: readonly NestedFile[],
  isChanging: (file: NestedFile, place: string) => boolean,
  signal: AbortSignal,
  within?: string,
): DescribedFile[] {
  return files.flatMap((file) => {
    const place =
      within === undefined ? (file.selected ?? file).path : path.join(within, file.name);
    const describe = isChanging(file, place) ? asIfSigned : asUnchanged;
    const itself = {
      ...describe(place, describeOnDisk(file, signal)),
      isInner: within !== undefined,
    };
    return [itself, ...describeLocal(file.entries ?? [], isChanging, signal, place)];
  });
}

/**
 * Packagers hand over files that lie in the temporary folder, and makensis uses /tmp whatever TMPDIR
 * says. The folders below it belong to other programs, so they are not searched.
 */
function omitSharedRoot({ cwd, root }: SearchFolders): SearchFolders {
  if (root === undefined || root === cwd) return { cwd, root };
  const isShared = [tmpdir(), '/tmp'].some((temporary) =>
    isInside(getRealPathIfExists(root), getRealPathIfExists(temporary)),
  );
  return { cwd, root: isShared ? undefined : root };
}

async function checkStaleness(
  manifest: Manifest,
  files: DescribedFiles,
): Promise<Staleness | undefined> {
  try {
    for (const kind of detectKinds(manifest)) {
      const staleness = await kind.staleness(manifest, files);
      if (staleness) return staleness;
    }
    return undefined;
  } catch (error) {
    if (error instanceof RefreshError) return { remedy: 'make again', isKnownKind: true };
    throw error;
  }
}
