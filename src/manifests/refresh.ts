// The `refresh` input: which files it names, and what they must say after signing.
import { readFileSync, statSync } from 'node:fs';
import { yieldPeriodically } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import type { SizedFile } from '../base/files/content.js';
import { toPathKey } from '../base/files/paths.js';
import { checkWritable } from '../base/files/place.js';
import {
  findFiles,
  createNoMatchError,
  parseLines,
  isSelectedBy,
  type Pattern,
} from '../base/files/select.js';
import { spellOption } from '../base/spelling.js';
import { formatBytes } from '../base/text.js';
import { readExistingChecksums } from './checksums.js';
import {
  asIfSigned,
  asRewritten,
  asUnchanged,
  DescribedFiles,
  describeOnDisk,
  type DescribedFile,
} from './described.js';
import { detectKinds } from './kinds/index.js';
import { refuseSealed } from './kinds/sealed.js';
import { createTauriKeyring, type TauriKeyring, type TauriSettings } from './kinds/tauri-key.js';
import { requireTauriKey } from './kinds/tauri.js';
import {
  getManifestLimit,
  parseManifest,
  RefreshError,
  type Manifest,
  type Rewrite,
  type RewriteTools,
} from './manifest.js';

export interface RefreshSettings extends TauriSettings {
  refresh: readonly string[];
  checksums: string | undefined;
  outputFolder: string | undefined;
}

/** What the lines of `refresh` name. */
interface RefreshList {
  /** Whether it names a file, which need not exist yet. */
  covers(file: string): boolean;
  /** The named files that are on the disk now. */
  find(): string[];
  /** The lines that name no file, on the disk or among `arriving`. */
  unmatched(arriving: readonly string[]): Pattern[];
}

/** What one signing keeps from before its first request until its files are placed. */
export interface RefreshPlan {
  list: RefreshList;
  /** The named files as they were before signing. They are read again for placing. */
  named: Manifest[];
  keyring: TauriKeyring;
}

export interface RewrittenManifest extends Rewrite {
  manifest: Manifest;
}

/** A checksum file can list `latest.yml`, which gives the size of a blockmap, and so on. */
const MOST_PASSES = 8;

/** `sent` are the files of an artifact that is not local, if they are known. They may be named too. */
export async function prepareRefresh(
  settings: RefreshSettings,
  sent: 'local' | readonly { path: string; selected: { path: string } }[] | undefined,
): Promise<RefreshPlan> {
  const { cwd, checksums, outputFolder } = settings;
  const isLocal = sent === 'local';
  const list = parseList(settings.refresh, cwd);
  if (checksums !== undefined) checkChecksumsTarget(checksums, list);
  const sources = new Map(list.find().map((file) => [file, file]));
  for (const { path, selected } of isLocal ? [] : (sent ?? [])) {
    if (list.covers(selected.path)) sources.set(selected.path, path);
  }
  if (sent) requireMatches(list, [...sources.keys()], cwd);
  const named: Manifest[] = [];
  for (const [file, source] of sources) named.push(await readNamed(file, source));
  named.forEach(requireRefreshable);
  if (!isLocal || outputFolder === undefined) checkWritable(named.map(({ path }) => path));

  const keyring = createTauriKeyring(settings);
  if (!isLocal) {
    // Which files the result will hold is not known, so each signature may have to be made again.
    if (list.unmatched([]).some(({ line }) => /\.sig$|latest.*\.json$/i.test(line))) keyring.key();
    for (const manifest of named) requireTauriKey(manifest, keyring);
  }
  return { list, named, keyring };
}

function parseList(refresh: readonly string[], cwd: string): RefreshList {
  const lines = parseLines(refresh, cwd);
  const covers = (file: string): boolean => lines.some((line) => isSelectedBy(line, file));
  const patterns = lines.map(({ pattern }) => pattern);
  return {
    covers,
    find: () => [...new Set(patterns.flatMap(findFiles).map(({ path }) => path))].filter(covers),
    unmatched: (arriving) =>
      patterns.filter(
        (each) => findFiles(each).length === 0 && !arriving.some((file) => each.covers(file)),
      ),
  };
}

function checkChecksumsTarget(target: string, list: RefreshList): void {
  if (list.covers(target)) {
    const message = `${spellOption('checksums')} names ${target}, which ${spellOption('refresh')} names too.`;
    throw new SignstepError('usage', message, {
      hint: `Keep it in ${spellOption('refresh')} to update its lines, or only in ${spellOption('checksums')} to write it anew.`,
    });
  }
  readExistingChecksums(target, target);
  checkWritable([target]);
}

export function requireMatches(list: RefreshList, arriving: readonly string[], cwd: string): void {
  const unmatched = list.unmatched(arriving);
  if (unmatched.length > 0) throw createNoMatchError('refresh', unmatched, cwd);
}

/** The content of a file that comes with the result is still at `source`. */
export function readNamed(file: string, source = file): Promise<Manifest> {
  const limit = getManifestLimit(file);
  if (statSync(source).size <= limit) return parseManifest(file, readFileSync(source), true);
  const message = `${file}, named in ${spellOption('refresh')}, is over the limit of ${formatBytes(limit)}.`;
  throw new SignstepError('limit', message, { hint: 'Make it again after signing.' });
}

function requireRefreshable(manifest: Manifest): void {
  refuseSealed(manifest);
  if (detectKinds(manifest).some((kind) => 'rewrite' in kind)) return;
  throw new RefreshError(
    manifest.path,
    'holds no hash to bring up to date',
    'Name blockmaps, Tauri signatures, and text with digests. Text in UTF-16 needs a byte order mark. Make other files again after signing.',
  );
}

/** The files that signstep writes itself, and that are therefore not sent for signing. */
export function listWrittenFiles(
  { named }: RefreshPlan,
  checksums: string | undefined,
): Set<string> {
  const files = named.map(({ path }) => path);
  if (checksums !== undefined) files.push(checksums);
  return new Set(files.map(toPathKey));
}

/**
 * Refreshes the named files in memory, as if each of `files` had been signed. Whatever would stop
 * the real refresh stops this one, before a signature is spent.
 */
export async function dryRunRefresh(
  { named, keyring }: RefreshPlan,
  { files, skipped }: Record<'files' | 'skipped', readonly SizedFile[]>,
  folders: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  const described = [
    ...files.map((file) => asIfSigned(file.path, describeOnDisk(file, signal))),
    ...skipped.map((file) => asUnchanged(file.path, describeOnDisk(file, signal))),
  ];
  await rewriteAll(named, described, folders, { keyring, signal });
}

/** Returns the manifests as they must be to describe `files` and each other. */
export async function rewriteAll(
  manifests: readonly Manifest[],
  files: readonly DescribedFile[],
  folders: readonly string[],
  tools: RewriteTools,
): Promise<RewrittenManifest[]> {
  let results: RewrittenManifest[] = [];
  for (let pass = 1; manifests.length > 0; pass++) {
    const others = results
      .filter(({ isMatched }) => isMatched)
      .map(({ manifest, bytes }) => asRewritten(manifest.path, manifest.bytes, bytes));
    const described = new DescribedFiles([...files, ...others], folders);
    const earlier = results;
    results = [];
    for (const [index, manifest] of manifests.entries()) {
      await yieldPeriodically(index, tools.signal);
      // A blockmap is slow to build, and describes no other manifest.
      const built = manifest.text === '' ? earlier[index] : undefined;
      results.push(built ?? (await rewrite(manifest, described, tools)));
    }
    const moving = results.find(({ bytes }, index) => !earlier[index]?.bytes.equals(bytes));
    if (!moving || manifests.length === 1) break;
    if (pass < MOST_PASSES) continue;
    throw new RefreshError(
      moving.manifest.path,
      'lists a file that lists it in turn, so both cannot be right',
      'Leave the checksum files out of each other.',
    );
  }
  return results;
}

async function rewrite(
  manifest: Manifest,
  files: DescribedFiles,
  tools: RewriteTools,
): Promise<RewrittenManifest> {
  let { bytes } = manifest;
  const rewrites: Rewrite[] = [];
  for (const kind of detectKinds(manifest)) {
    if (!kind.rewrite) continue;
    const current =
      bytes === manifest.bytes ? manifest : await parseManifest(manifest.path, bytes, true);
    const result = await kind.rewrite(current, files, tools);
    rewrites.push(result);
    bytes = result.bytes;
  }
  const warnings = rewrites.flatMap((each) => each.warnings ?? []);
  return { manifest, bytes, warnings, isMatched: rewrites.some(({ isMatched }) => isMatched) };
}
