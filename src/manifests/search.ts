// One bounded search for manifests, among the selected files and near them.
import { fstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { yieldPeriodically } from '../base/context.js';
import { isMachineFault, tryOrUndefined, getSystemCode, throwIfAborted } from '../base/errors.js';
import { readAt, withFile } from '../base/files/content.js';
import { findCommonFolder, isInside, toPathKey, TEMPORARY_PREFIX } from '../base/files/paths.js';
import { describeByteLimit, LIMITS } from '../base/limits.js';
import { spellOption } from '../base/spelling.js';
import { decodeText } from '../base/text-file.js';
import { formatCount } from '../base/text.js';
import type { DescribedFile, FolderLayout } from './described.js';
import { hasKnownName } from './kinds/digests.js';
import { parseManifest, type Manifest } from './manifest.js';
import { findDigests } from './text/digests.js';

const isSkipped = (folder: string): boolean => folder === 'node_modules' || folder === '.git';
/** These can have much text before their first digest. */
const LIKELY_NAME = /\.(json|ya?ml|toml|ini|txt|md|ps1|rb|manifest)$|(appcast|artifacts)[^\\/]*$/i;
/** Base64 can hide a signature, or a statement with digests. */
const ENCODED_TEXT = /[a-z\d+/]{128}/i;
/** Signing a package, or repairing it afterwards, writes these anew. */
const PACKAGE_OWN = /[\\/](META-INF[\\/][^\\/]+|AppxBlockMap\.xml|[^\\/]+\.psdsxs)$/i;
/** Repairing a wheel writes it anew, and outside a wheel nothing checks it. */
const PYTHON_RECORD = /\.dist-info[\\/]RECORD$/;
const HEAD_BYTES = 4096;
/** Files up to this size are read even when the budget of bytes is spent. */
const SMALL_BYTES = 16 * 1024;
/** Pieces overlap, so that each digest lies whole in one of them, with the name beside it. */
const PIECE_BYTES = 2 * 1024 ** 2;
const OVERLAP_BYTES = 8 * 1024;

export interface NearbyFiles {
  files: string[];
  /** The files that lie past the limit of files. */
  distant: ReadonlySet<string>;
  /** The folder that has too many files below it to list them all. */
  unfinished: string | undefined;
}

/** Nearest first: in the files' folders, in their parents up to `cwd`, and then under `root`. */
export function listNearby(
  files: readonly DescribedFile[],
  { cwd, root }: Pick<FolderLayout, 'cwd' | 'root'>,
): NearbyFiles {
  const outer = files.filter(({ isInner }) => !isInner);
  const folders = new Set(outer.map(({ target }) => path.dirname(target)));
  // A set's loop also visits what is added to it meanwhile.
  for (const folder of folders) {
    if (isInside(cwd, path.dirname(folder))) folders.add(path.dirname(folder));
  }
  folders.add(cwd).add(root ?? cwd);
  const nearest = new Set(folders);
  const close: string[][] = [];
  const distant: string[][] = [];
  let unfinished: string | undefined;
  let count = 0;
  for (const folder of folders) {
    if (!nearest.has(folder) && count >= LIMITS.skimmedFiles) {
      unfinished = root;
      break;
    }
    const listed = listFolder(folder);
    const isClose = nearest.has(folder) || count < LIMITS.searchedFiles;
    (isClose ? close : distant).push(listed.files);
    count += listed.files.length + listed.folders.length;
    if (root === undefined || !isInside(root, folder)) continue;
    for (const below of listed.folders) folders.add(below);
  }
  return { files: [...close, ...distant].flat(), distant: new Set(distant.flat()), unfinished };
}

/** A folder that is gone or closed to us is empty. Links count only where they lead to files. */
export function listFolder(folder: string): { files: string[]; folders: string[] } {
  const listed = { files: [] as string[], folders: [] as string[] };
  for (const entry of tryOrUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? []) {
    if (entry.name.startsWith(TEMPORARY_PREFIX) || isSkipped(entry.name)) continue;
    const child = path.join(folder, entry.name);
    if (entry.isDirectory()) listed.folders.push(child);
    else if (entry.isFile() || tryOrUndefined(() => statSync(child).isFile()))
      listed.files.push(child);
  }
  return listed;
}

interface Search<Finding> {
  /** What is wrong with a manifest, if anything is. */
  judge: (manifest: Manifest, isSelected: boolean) => Promise<Finding | undefined>;
  /** The `toPathKey` of each file that needs no look. */
  isDone?: ReadonlySet<string>;
  signal: AbortSignal;
}

/** It has either a finding, or the reason why it was not checked, as a clause. */
export interface SearchHit<Finding> {
  place: string;
  /** It is undefined unless it is selected, or inside a selected file. */
  file?: DescribedFile | undefined;
  finding?: Finding | undefined;
  unchecked?: string;
}

/**
 * Judges the selected files, and then those near them. A file that is past a limit is only skimmed.
 * It is reported as unchecked, unless skimming shows that nothing is wrong with it.
 */
export async function searchManifests<Finding>(
  selected: readonly DescribedFile[],
  near: NearbyFiles,
  { judge, isDone, signal }: Search<Finding>,
): Promise<SearchHit<Finding>[]> {
  const byTarget = new Map(selected.map((file) => [file.target, file]));
  const start = findCommonFolder(selected.map(({ target }) => path.dirname(target))) ?? '';
  const reader = new CandidateReader(signal);
  const hits: SearchHit<Finding>[] = [];
  for (const [index, place] of [...new Set([...byTarget.keys(), ...near.files])].entries()) {
    await yieldPeriodically(index, signal);
    if (PYTHON_RECORD.test(place)) continue;
    const file = byTarget.get(place);
    if (isDone?.has(toPathKey(place)) || (file && isPassedOver(file, start))) continue;
    const judgeBytes = async (bytes: Buffer): Promise<Finding | undefined> =>
      judge(await parseManifest(place, bytes, false), file !== undefined);
    const isDistant = !file && near.distant.has(place);
    const result = await reader.examine(
      { source: file?.now.path ?? place, place, isDistant },
      judgeBytes,
    );
    if (result.finding ?? result.unchecked) hits.push({ place, file, ...result });
  }
  if (near.unfinished === undefined) return hits;
  const limit = `the limit of ${formatCount(LIMITS.skimmedFiles)} files`;
  const unchecked = `the search for stale manifests stopped at ${limit}. Sign from a smaller folder, or narrow ${spellOption('root')}`;
  return [...hits, { place: near.unfinished, unchecked }];
}

/** `start` is the folder that holds all the selected files. */
function isPassedOver({ target, isInner }: DescribedFile, start: string): boolean {
  if (isInner && PACKAGE_OWN.test(target)) return true;
  return target.slice(start.length).split(path.sep).some(isSkipped);
}

interface Candidate {
  /** Where it can be read. */
  source: string;
  /** Where users know it to be. */
  place: string;
  isDistant: boolean;
}

/** What the start of a file shows. */
interface Head {
  size: number;
  /** Whether it may be a manifest at all. */
  isWorthReading: boolean;
  /** Whether it is of a kind that can be large, such as a list of digests. */
  mayBeLarge: boolean;
}

/** Reads files within the budgets of bytes. */
class CandidateReader {
  private bytesToRead: number = LIMITS.searchedBytes;
  private bytesToSkim: number = LIMITS.skimmedBytes;

  constructor(private readonly signal: AbortSignal) {}

  async examine<Finding>(
    candidate: Candidate,
    judge: (bytes: Buffer) => Promise<Finding | undefined>,
  ): Promise<{ finding?: Finding | undefined; unchecked?: string }> {
    const { source, place } = candidate;
    let head: Head | undefined;
    try {
      head = await readHead(candidate);
    } catch (error) {
      if (isMachineFault(error)) throw error;
      // Other users' files, and those that a program holds open, can lie near any build.
      const code = getSystemCode(error);
      if (code !== 'ENOENT' && hasKnownName(place))
        return { unchecked: `it cannot be read (${code})` };
    }
    const limit = head && this.findPassedLimit(candidate, head);
    if (head?.isWorthReading && limit === undefined) {
      this.bytesToRead -= head.size;
      return { finding: await judge(readFileSync(source)) };
    }
    // A file's name alone can show that it is stale, as that of a detached signature does.
    const finding = await judge(Buffer.of());
    if (finding || !head?.isWorthReading) return { finding };
    if (await this.isCleanWhenSkimmed(source, head.size, judge)) return {};
    return { unchecked: `it may be stale, and is past ${limit} in the search for manifests` };
  }

  private findPassedLimit(
    { isDistant }: Candidate,
    { size, mayBeLarge }: Head,
  ): string | undefined {
    if (isDistant) return `the limit of ${formatCount(LIMITS.searchedFiles)} files`;
    const most = mayBeLarge ? LIMITS.manifestBytes : LIMITS.searchedTextBytes;
    if (size > most) return `${describeByteLimit(most)} for one file`;
    if (size <= SMALL_BYTES || this.bytesToRead > 0) return undefined;
    return `${describeByteLimit(LIMITS.searchedBytes)} for all files`;
  }

  /**
   * Whether no piece of the file shows anything wrong. A piece lacks the text around it, so what it
   * does show is only a doubt.
   */
  private async isCleanWhenSkimmed(
    source: string,
    size: number,
    judge: (bytes: Buffer) => Promise<unknown>,
  ): Promise<boolean> {
    if (size > SMALL_BYTES) {
      if (size > this.bytesToSkim) return false;
      this.bytesToSkim -= size;
    }
    return withFile(source, 'r', async (file) => {
      // Each piece needs the byte order mark, which is what an empty text encodes to.
      const mark = decodeText(readAt(file, 0, 4)).encode('');
      for (let start = mark.length; start < size; start += PIECE_BYTES) {
        const piece = readAt(file, start, Math.min(PIECE_BYTES + OVERLAP_BYTES, size - start));
        if (await judge(Buffer.concat([mark, piece]))) return false;
        throwIfAborted(this.signal);
      }
      return true;
    });
  }
}

/** Most text is source code, and is worth reading only if its start shows a digest. */
function readHead({ source, place }: Candidate): Promise<Head> {
  return withFile(source, 'r', (file) => {
    const { size } = fstatSync(file);
    if (/\.blockmap$/i.test(place)) return { size, isWorthReading: true, mayBeLarge: true };
    const { text } = decodeText(readAt(file, 0, HEAD_BYTES));
    const mayBeLarge = /\b[\da-f]{32,128}\b/i.test(text);
    const isWorthReading =
      !text.includes('\0') &&
      (LIKELY_NAME.test(place) ||
        hasKnownName(place) ||
        ENCODED_TEXT.test(text) ||
        mayBeLarge ||
        !findDigests(text).next().done);
    return { size, isWorthReading, mayBeLarge };
  });
}
