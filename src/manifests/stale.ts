// One bounded search for the files that describe others as they were before signing.
import { closeSync, fstatSync, openSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { checkpoint } from '../base/context.js';
import { orUndefined } from '../base/errors.js';
import { fileAt, readAt } from '../base/files/content.js';
import { commonFolder, isInside, pathKey, TEMPORARY_PREFIX } from '../base/files/paths.js';
import { LIMITS } from '../base/limits.js';
import { decodeText } from '../base/text-file.js';
import {
  asIfSigned,
  asRewritten,
  asUnchanged,
  DescribedFiles,
  formInMemory,
  formOnDisk,
  nameFolders,
  targetOf,
  type DescribedFile,
  type Layout,
  type NestedFile,
} from './described.js';
import { kindsOf } from './kinds/index.js';
import { parseManifest, RefreshError, type Manifest, type Staleness } from './manifest.js';
import { rewriteAll, type Refresh } from './refresh.js';
import { findDigests } from './text/digests.js';

export interface StaleFile extends Staleness {
  /** For a file inside a container, the path goes on below the container's. */
  path: string;
  /** Whether it is selected itself, or is inside a selected file. */
  isSelected: boolean;
}

interface StaleSearch {
  /** The selected files, and those inside them. */
  selected: readonly DescribedFile[];
  /** The files that `refresh` and `checksums` write. */
  written: readonly DescribedFile[];
  /** The files that the service writes. */
  upToDate: readonly string[];
}

const isSkipped = (folder: string): boolean => folder === 'node_modules' || folder === '.git';
/** These can have much text before their first digest. */
const LIKELY_NAME = /\.(json|ya?ml|toml|ini|txt|md|ps1|rb|manifest)$|(appcast|artifacts)[^\\/]*$/i;
/** Base64 can hide a signature, or a statement with digests. */
const ENCODED_TEXT = /[a-z\d+/]{128}/i;
/** Signing a package, or mending it afterwards, writes these anew. */
const PACKAGE_OWN =
  /[\\/](META-INF[\\/][^\\/]+|[^\\/]+\.dist-info[\\/]RECORD|AppxBlockMap\.xml|[^\\/]+\.psdsxs)$/i;
const HEAD_BYTES = 4096;
const SMALL_BYTES = 16 * 1024;

/** Before the request: the files that signing would make stale. */
export async function findStale(
  signing: {
    selected: readonly NestedFile[];
    /** The `path` of each file, at any depth, that signing will change. */
    changing: ReadonlySet<string>;
    /** The signatures and manifests that the service will write. */
    replaced: readonly string[];
    refresh: Refresh | undefined;
    layout: Layout;
  },
  signal: AbortSignal,
): Promise<StaleFile[]> {
  const { refresh, layout, replaced } = signing;
  const isReplaced = new Set(replaced.map(pathKey));
  const changes = (file: NestedFile): boolean =>
    signing.changing.has(file.path) || (file.entries ?? []).some(changes);
  const isChanging = (file: NestedFile, place: string): boolean =>
    changes(file) || isReplaced.has(pathKey(place));
  const local = describeLocal(signing.selected, isChanging, signal);
  const rewritten = refresh
    ? await rewriteAll(refresh.named, local, nameFolders(layout), { ...refresh, signal })
    : [];
  const written = rewritten.map(({ manifest, bytes }) =>
    asRewritten(manifest.path, manifest.bytes, bytes),
  );
  const moved = (file: DescribedFile): DescribedFile => ({
    ...file,
    target: targetOf(file.target, layout),
  });
  const search = {
    selected: local.map(moved),
    written: written.map(moved),
    upToDate: replaced.map((file) => targetOf(file, layout)),
  };
  const { checksums } = layout;
  if (checksums !== undefined)
    search.written.push(asIfSigned(checksums, formInMemory(Buffer.of())));
  return searchStale(search, layout, signal);
}

export async function searchStale(
  { selected, written, upToDate }: StaleSearch,
  layout: Layout,
  signal: AbortSignal,
): Promise<StaleFile[]> {
  const { outputFolder } = layout;
  const all = [...selected, ...written];
  const changed = all.filter(({ isChanged }) => isChanged);
  if (changed.length === 0) return [];
  // With an output folder the originals stay, and what lies beside them stays true of them.
  const placed = all.map((file) => ({ ...file, original: file.original && file.target }));
  // An unchanged file makes nothing stale, and matters only as a copy of a changed one.
  const sizes = new Set(changed.map(({ before }) => before?.size));
  const hashed = placed.filter(({ before }) => sizes.has(before?.size));
  const folders = outputFolder === undefined ? nameFolders(layout) : [outputFolder];
  const files = new DescribedFiles(placed, folders, hashed);

  const around = outputFolder === undefined ? layout : { cwd: outputFolder, root: outputFolder };
  const isDone = new Set([...upToDate, ...written.map(({ target }) => target)].map(pathKey));
  const near = filesNear(all, around).filter(
    (file) =>
      isInside(outputFolder ?? file, file) ||
      // The checksum file can lie among the originals, with a signature beside it.
      file.startsWith(`${layout.checksums}.`),
  );
  const stale: StaleFile[] = [];
  for await (const { manifest, file } of readCandidates(selected, near, signal)) {
    if (isDone.has(pathKey(manifest.path))) continue;
    const staleness = await stalenessOf(manifest, files);
    if (!staleness) continue;
    const remedy = file?.isInner ? 'make again' : staleness.remedy;
    stale.push({ ...staleness, path: file?.original ?? manifest.path, isSelected: !!file, remedy });
  }
  return stale;
}

/**
 * For `mode: verify`, where no unsigned file is at hand: each manifest that is certainly wrong
 * about files that it names. It is selected, or they are.
 */
export async function findWrongDigests(
  trees: readonly NestedFile[],
  layout: Pick<Layout, 'cwd' | 'root'>,
  signal: AbortSignal,
): Promise<{ path: string; about: string[] }[]> {
  const selected = describeLocal(trees, () => false, signal);
  const near = filesNear(selected, layout);
  const isSelected = new Set(selected.map(({ target }) => target));
  const others = near
    .filter((file) => !isSelected.has(file))
    .map((file) => asUnchanged(file, formOnDisk(fileAt(file) ?? { path: file, size: 0 }, signal)));
  const everything = new DescribedFiles([...others, ...selected], []);
  const onlySelected = new DescribedFiles(selected, []);

  const found = [];
  for await (const { manifest, file } of readCandidates(selected, near, signal)) {
    const files = file ? everything : onlySelected;
    const kind = kindsOf(manifest).find((each) => 'misdescribed' in each);
    const wrong = (await kind?.misdescribed?.(manifest, files)) ?? [];
    const about = wrong.map(({ target }) => target).filter((target) => target !== manifest.path);
    if (about.length > 0) found.push({ path: manifest.path, about });
  }
  return found;
}

/** Each file at any depth, under the path that it would have if its containers were folders. */
function describeLocal(
  files: readonly NestedFile[],
  isChanging: (file: NestedFile, place: string) => boolean,
  signal: AbortSignal,
  within?: string,
): DescribedFile[] {
  return files.flatMap((file) => {
    const place = within === undefined ? file.path : path.join(within, file.name);
    const describe = isChanging(file, place) ? asIfSigned : asUnchanged;
    const itself = { ...describe(place, formOnDisk(file, signal)), isInner: within !== undefined };
    return [itself, ...describeLocal(file.entries ?? [], isChanging, signal, place)];
  });
}

async function stalenessOf(
  manifest: Manifest,
  files: DescribedFiles,
): Promise<Staleness | undefined> {
  try {
    for (const kind of kindsOf(manifest)) {
      const staleness = await kind.staleness(manifest, files);
      if (staleness) return staleness;
    }
    return undefined;
  } catch (error) {
    if (error instanceof RefreshError) return { remedy: 'make again', isKnownKind: true };
    throw error;
  }
}

/** Nearest first: in the files' folders, in their parents up to `cwd`, and then under `root`. */
function filesNear(
  files: readonly DescribedFile[],
  { cwd, root }: Pick<Layout, 'cwd' | 'root'>,
): string[] {
  const outer = files.filter(({ isInner }) => !isInner);
  const folders = new Set(outer.map(({ target }) => path.dirname(target)));
  // A set's loop also visits what is added to it meanwhile.
  for (const folder of folders) {
    if (isInside(cwd, path.dirname(folder))) folders.add(path.dirname(folder));
  }
  folders.add(cwd).add(root ?? cwd);
  const nearest = folders.size;
  const found: string[][] = [];
  let count = 0;
  for (const folder of folders) {
    if (found.length >= nearest && count >= LIMITS.searchedFiles) break;
    const listed = listFolder(folder);
    found.push(listed.files);
    count += listed.files.length + listed.folders.length;
    if (root === undefined || !isInside(root, folder)) continue;
    for (const below of listed.folders) folders.add(below);
  }
  return found.flat();
}

/** A folder that cannot be read is empty. Links count only where they lead to files. */
export function listFolder(folder: string): { files: string[]; folders: string[] } {
  const listed = { files: [] as string[], folders: [] as string[] };
  for (const entry of orUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
    if (entry.name.startsWith(TEMPORARY_PREFIX) || isSkipped(entry.name)) continue;
    const child = path.join(folder, entry.name);
    if (entry.isDirectory()) listed.folders.push(child);
    else if (entry.isFile() || orUndefined(() => statSync(child).isFile()))
      listed.files.push(child);
  }
  return listed;
}

/** The selected files and then those near them. Past the budget, only small ones are read. */
async function* readCandidates(
  selected: readonly DescribedFile[],
  near: readonly string[],
  signal: AbortSignal,
): AsyncGenerator<{ manifest: Manifest; file: DescribedFile | undefined }> {
  const byTarget = new Map(selected.map((file) => [file.target, file]));
  const places = [...new Set([...byTarget.keys(), ...near])];
  const start = commonFolder(selected.map(({ target }) => path.dirname(target))) ?? '';
  let budget: number = LIMITS.searchedBytes;
  for (const [index, place] of places.entries()) {
    await checkpoint(index, signal);
    const file = byTarget.get(place);
    if (file?.isInner && PACKAGE_OWN.test(place)) continue;
    if (file && place.slice(start.length).split(path.sep).some(isSkipped)) continue;
    const source = file?.now.path ?? place;
    const most = budget > 0 ? LIMITS.manifestBytes : SMALL_BYTES;
    const bytes = orUndefined(() => readText(source, place, most));
    budget -= bytes?.length ?? 0;
    yield { manifest: await parseManifest(place, bytes ?? Buffer.of(), false), file };
  }
}

/** Most text is source code, and is read only if its start shows a digest. Large text must be a list. */
function readText(source: string, place: string, most: number): Buffer | undefined {
  const descriptor = openSync(source, 'r');
  try {
    const { size } = fstatSync(descriptor);
    if (size > most) return undefined;
    if (/\.blockmap$/i.test(place)) return readFileSync(descriptor);
    const head = decodeText(readAt(descriptor, 0, HEAD_BYTES)).text;
    if (head.includes('\0')) return undefined;
    const isLarge = size > LIMITS.searchedTextBytes;
    const isWorthIt = isLarge
      ? /\b[\da-f]{32,128}\b/i.test(head)
      : LIKELY_NAME.test(place) || ENCODED_TEXT.test(head) || !findDigests(head).next().done;
    return isWorthIt ? readFileSync(descriptor) : undefined;
  } finally {
    closeSync(descriptor);
  }
}
