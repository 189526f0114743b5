// The one walk: it opens files to any depth, and gives a tree that checks, init and verifying read.
import { groupBy, sumSizes, sum } from '../base/collections.js';
import { yieldPeriodically } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import { haveSameBytes, type NamedFile } from '../base/files/content.js';
import { foldName } from '../base/files/paths.js';
import { getFreeBytes, createNoSpaceError, type Workspace } from '../base/files/scratch.js';
import { describeByteLimit, computeResultLimit, LIMITS } from '../base/limits.js';
import { formatCount, listNames } from '../base/text.js';
import { countEntries, ignoreBadZip, isZipFile, readNameAs } from '../base/zip/reader.js';
import type { StoredName } from '../base/zip/writer.js';
import { findFormat, FORMATS, identify, type FileType } from './formats/all.js';
import {
  findDefects,
  hasSameContent,
  openFile,
  verifyEmbedded,
  type ReadFailure,
} from './formats/embedded.js';
import type { KeySource, UnpackContext } from './formats/format.js';
import { addTrust, type TrustAnchors } from './trust/chain.js';
import { createUncheckedError, type Defect, type Signature, type Verdict } from './verdict.js';

/** How the user knows a selected file. What is read may be a copy of it, or its signed form. */
export interface SelectionInfo {
  /** Where it lies, or will lie. The files beside this path bear on it. */
  path: string;
  /** What messages and `allow` call it. */
  name: string;
  /** Whether a line of `files` asks for it by its name or its extension. */
  isAskedFor: boolean;
}

/** A file to be opened. */
export interface InputFile extends NamedFile {
  /** For an entry of a zip. */
  storedName?: StoredName | undefined;
  selected?: SelectionInfo | undefined;
  /** Where it is known already. */
  sha256?: string | undefined;
  /** The files in it, if they are unpacked already. A zip that was never a single file has no path. */
  entries?: readonly InputFile[] | undefined;
}

/** What signing did to a file. It is `unknown` where there is nothing to compare with. */
export type Change = 'changed' | 'unchanged' | 'added' | 'unknown';

/** All that is known of one file. Its path stays valid for as long as the scratch folder does. */
export interface FileNode extends Readonly<NamedFile>, Readonly<FileType> {
  readonly storedName?: StoredName | undefined;
  readonly selected?: SelectionInfo | undefined;
  readonly sha256?: string | undefined;
  /** On the signatures in it. It is undefined for a file that can hold none. */
  readonly verdict: Verdict | undefined;
  readonly defects: readonly Defect[];
  /** The files in a container that was opened. */
  readonly entries?: readonly FileNode[] | undefined;
  /** Why a container's inside was not checked, as a clause. */
  readonly unopened?: string | undefined;
  readonly change: Change;
  /** The file as it was sent, if it has changed since. */
  readonly sent?: FileNode | undefined;
  /** Why signing does not account for its change, as a clause. */
  readonly mismatch?: string | undefined;
  /** Why it is not known whether signing does, as a clause. */
  readonly doubt?: string | undefined;
  /** Its part in a detached signature, once `pairSignatures` has seen the tree. */
  readonly pairing?: DetachedPairing | undefined;
}

export interface DetachedPairing {
  role: 'signature' | 'attestation' | 'content';
  verdict: Verdict;
  /** The name of the file that it signs, among those beside it. */
  signs?: string | undefined;
}

export interface TreeOptions extends Workspace {
  /** The keys for signatures that carry none. */
  keys: KeySource;
  anchors: TrustAnchors;
  /** Whether a file may change in a way that signstep does not know. It gets each container's name. */
  mayChangeAnyhow?: ((names: readonly string[]) => Promise<boolean>) | undefined;
}

/** What may be unpacked, at all depths together. */
interface Budget {
  limit: { bytes: number; files: number };
  usedBytes: number;
  /** How many files may yet be unpacked. */
  filesLeft: number;
  /** How many are still unpacked once it is known that the limit will be passed. */
  allowanceFiles: number;
  freeDiskBytes: number;
  /** Before a signing it is 2, since the result needs as much room again. */
  diskFactor: number;
}

interface Walk extends TreeOptions {
  budget: Budget;
  /** The names of the containers that the walk is in. */
  containers: readonly string[];
}

/** Given the files that were `sent`, it compares each with its own, and skips the unchanged. */
export function openTree(
  files: readonly InputFile[],
  options: TreeOptions,
  sent?: readonly FileNode[],
): Promise<FileNode[]> {
  const walk = { ...options, budget: createBudget(files, sent, options), containers: [] };
  return openSiblings(files, matchNames(files, sent ?? []), sent ? 'added' : 'unknown', walk);
}

function createBudget(
  files: readonly InputFile[],
  sent: readonly FileNode[] | undefined,
  { scratch, anchors }: TreeOptions,
): Budget {
  const size = sum(files, (file) => file.size || sumSizes(file.entries ?? []));
  const known = flattenTree(sent ?? []).map(({ file }) => file);
  const bytes = sent
    ? computeResultLimit(known)
    : size * LIMITS.openFactor + LIMITS.openAllowanceBytes;
  const count = known.length + size / LIMITS.bytesPerOpenedFile + LIMITS.openAllowanceFiles;
  const limit = { bytes, files: Math.min(Math.floor(count), LIMITS.openedFiles) };
  return {
    limit,
    usedBytes: 0,
    filesLeft: limit.files,
    allowanceFiles: known.length + LIMITS.openAllowanceFiles,
    freeDiskBytes: getFreeBytes(scratch.folder),
    diskFactor: sent || anchors.isGate ? 1 : 2,
  };
}

/** A smaller zip holds too few entries to be worth counting ahead. */
const COUNTED_FROM_BYTES = 1024;

/**
 * Unpacking all the files that the limit allows takes minutes. Where the zips among `files` state
 * more than that, the answer is `unchecked` in any case, so only the allowance is unpacked.
 */
async function shrinkBudgetIfExceeded(files: readonly InputFile[], walk: Walk): Promise<void> {
  const { budget, signal } = walk;
  if (budget.filesLeft <= budget.allowanceFiles) return;
  let stated = 0;
  for (const [index, file] of files.entries()) {
    await yieldPeriodically(index, signal);
    if (file.size < COUNTED_FROM_BYTES || !isZipFile(file)) continue;
    const count = (await countEntries(file).catch(ignoreBadZip)) ?? 0;
    // A zip with more stays closed, and so takes nothing from the others.
    if (count <= LIMITS.files) stated += count;
  }
  if (stated > budget.filesLeft) budget.filesLeft = budget.allowanceFiles;
}

type Named = Pick<InputFile, 'name' | 'storedName'>;

/** The ways in which a sent name can come back, the likeliest first. */
const NAME_KEYS: ((sent: Named) => string)[] = [
  ({ name }) => name,
  ({ name }) => foldName(name),
  ({ name, storedName }) => (storedName ? readNameAs(storedName, 'utf8') : name),
  ({ name, storedName }) => (storedName ? readNameAs(storedName, 'cp437') : name),
];

/**
 * Gives each of `files` the one that it was sent as. The service may give a name back in another
 * case or encoding. Files of one name, which an installer can hold, are matched in their order.
 */
export function matchNames<File extends Named, Sent extends Named>(
  files: readonly File[],
  sent: readonly Sent[],
): Map<File, Sent> {
  const matches = new Map<File, Sent>();
  for (const keyOf of NAME_KEYS) {
    if (matches.size === sent.length) break;
    const taken = new Set(matches.values());
    const unmatched = sent.filter((each) => !taken.has(each));
    const waiting = groupBy(unmatched, keyOf);
    for (const file of files.filter((each) => !matches.has(each))) {
      const original = (waiting.get(keyOf(file)) ?? waiting.get(file.name))?.shift();
      if (original) matches.set(file, original);
    }
  }
  return matches;
}

async function openSiblings(
  files: readonly InputFile[],
  originals: ReadonlyMap<InputFile, FileNode>,
  withoutOriginal: Change,
  walk: Walk,
): Promise<FileNode[]> {
  await shrinkBudgetIfExceeded(files, walk);
  const nodes: FileNode[] = [];
  for (const file of files) {
    await yieldPeriodically(nodes.length, walk.signal);
    const sent = originals.get(file);
    if (sent && (await isUnchanged(sent, file))) {
      nodes.push({ ...markUnchanged(sent), name: file.name, path: file.path, sha256: file.sha256 });
    } else {
      nodes.push(await openNode(file, sent, sent ? 'changed' : withoutOriginal, walk));
    }
  }
  return nodes;
}

async function isUnchanged(sent: FileNode, file: InputFile): Promise<boolean> {
  if (sent.sha256 && file.sha256) return sent.sha256 === file.sha256;
  return sent.path !== '' && (sent.path === file.path || haveSameBytes(sent, file));
}

export function markUnchanged(node: FileNode): FileNode {
  const entries = node.entries?.map(markUnchanged);
  return { ...node, change: 'unchanged', mismatch: undefined, entries };
}

/** Reads one file, without opening it as a container. */
export async function readNode(
  file: InputFile,
  options: Omit<TreeOptions, 'scratch'>,
): Promise<FileNode> {
  const { name, storedName, path, size, sha256, selected } = file;
  const type = await identify(file);
  const verdict = await verifyEmbedded(file, type, options);
  return {
    name,
    storedName,
    path,
    size,
    sha256,
    selected,
    ...type,
    verdict: verdict && (await addTrust(verdict, options.anchors)),
    defects: await findDefects({ ...file, ...type }, options.signal),
    change: 'unknown',
  };
}

async function openNode(
  file: InputFile,
  sent: FileNode | undefined,
  change: Change,
  walk: Walk,
): Promise<FileNode> {
  const selected = sent?.selected ?? file.selected;
  const node = { ...(await readNode(file, walk)), change, sent, selected };
  const compared = { ...node, ...(sent && (await compare(sent, node, walk.signal))) };
  const whole = compared.mismatch ? compared : await openContainer(compared, file.entries, walk);
  if (!whole.mismatch || !(await walk.mayChangeAnyhow?.([...walk.containers, file.name])))
    return whole;
  const doubt = 'the artifact configuration names it with a directive that signstep does not know';
  return { ...whole, mismatch: undefined, doubt };
}

/** A changed file must be the one that was sent, plus a signature. Its entries are left for later. */
async function compare(
  sent: FileNode,
  signed: FileNode,
  signal: AbortSignal,
): Promise<Pick<FileNode, 'mismatch' | 'doubt'>> {
  // A plain zip becomes a JAR or an OPC package by a signature, and a plain zip again without it.
  const isEitherPlain = sent.isZip && (!sent.format || !signed.format);
  if (sent.isZip !== signed.isZip || (sent.format !== signed.format && !isEitherPlain)) {
    return { mismatch: 'it came back as another kind of file' };
  }
  const format = signed.format ?? sent.format;
  if (format === undefined) {
    if (signed.isZip) return {};
    return { mismatch: 'it was changed, and is of no kind that the service signs' };
  }
  const { state, reason } = signed.verdict ?? {};
  if (state === 'broken') return {};
  if (state === 'unsigned' && !isRepacked(signed)) {
    return { mismatch: 'it was changed, but carries no signature' };
  }
  // A zip that signstep packed itself is no longer available, but its files are.
  const isSame = sent.path === '' || (await hasSameContent(format, sent, signed, signal));
  if (isSame === false) return { mismatch: 'the signed content is not the content that was sent' };
  if (state === 'not-checked') return { doubt: reason };
  return isSame === true ? {} : { doubt: isSame.reason };
}

/** Whether the service can sign the files in it. It cannot in a program, or in a file of no format that is not a zip. */
export function isRepacked({ format, isZip }: FileType): boolean {
  if (format === undefined) return isZip;
  return format !== 'pe' && FORMATS[format].open !== undefined;
}

async function openContainer(
  node: FileNode,
  given: readonly InputFile[] | undefined,
  walk: Walk,
): Promise<FileNode> {
  const { sent } = node;
  // A signature on a program leaves the files in it as they were.
  if (sent && !isRepacked(node)) {
    // Damage that only opening it shows is still there too.
    const texts = new Set(node.defects.map(({ text }) => text));
    const kept = sent.defects.filter((each) => !each.comesWithSigning && !texts.has(each.text));
    const entries = sent.entries?.map(markUnchanged);
    return { ...node, defects: [...node.defects, ...kept], entries, unopened: sent.unopened };
  }
  let unopened: string | undefined;
  const unpacking = {
    ...walk,
    reserve: createReserver(node, walk),
    isOutermost: walk.containers.length === 0,
    reportUnopened(reason: string): void {
      unopened = reason;
    },
  };
  const files = given && !node.format ? [...given] : await openFile(node, node, unpacking);
  if (files === undefined) return node;
  if (!Array.isArray(files)) return markUnopened(node, files);
  const deeper = { ...walk, containers: [...walk.containers, node.name] };
  if (!sent?.entries) {
    const entries = await openSiblings(files, new Map(), sent ? 'unknown' : node.change, deeper);
    unopened ??= sent?.unopened && `as it was sent, ${sent.unopened}`;
    return { ...node, entries, unopened };
  }
  return compareEntries({ ...node, unopened }, sent, files, deeper);
}

/** One volume of a split archive looks like an archive that is cut short. */
const VOLUME_NAME =
  /\.(\d{3}|(part[._-]?)?a{2,3}|part[._-]?\d+(\.rar)?)$|\.(zip|7z|t?gz|xz|tar)\.\d+$/i;

/** Damage is the service's doing if the file was whole when it was sent. */
function markUnopened(node: FileNode, { state, reason }: ReadFailure): FileNode {
  if (state === 'not-checked') return { ...node, unopened: reason };
  if (node.sent?.entries) return { ...node, unopened: reason, mismatch: reason };
  if (VOLUME_NAME.test(node.name))
    return { ...node, unopened: 'it is one volume of a split archive' };
  // The format's own check may have found the same damage.
  if (node.defects.some(({ comesWithSigning }) => !comesWithSigning)) return node;
  const text = `${reason}. Build or download it again.`;
  return { ...node, defects: [...node.defects, { text, comesWithSigning: false }] };
}

/** Every file of a container must have come back, and each is compared with the one that was sent. */
async function compareEntries(
  node: FileNode,
  sent: FileNode,
  files: readonly InputFile[],
  deeper: Walk,
): Promise<FileNode> {
  // Where only one of the two is of a format, both leave out that format's own entries.
  const isOwn =
    node.format === sent.format ? undefined : findFormat(node.format ?? sent.format)?.isOwnEntry;
  const before = (sent.entries ?? []).filter(({ name }) => !isOwn?.(name));
  const after = files.filter(({ name }) => !isOwn?.(name));
  const matches = matchNames(after, before);
  const returned = new Set(matches.values());
  const missing = before.filter((each) => !returned.has(each)).map(({ name }) => name);
  if (missing.length > 0) return { ...node, mismatch: `it lacks ${listNames(missing)}` };
  return { ...node, entries: await openSiblings(after, matches, 'added', deeper) };
}

/**
 * Past the budget the user's own container stays closed, and one that the service made is refused.
 * A disk that is too small always fails.
 */
function createReserver(
  node: FileNode,
  { budget, containers, scratch }: Walk,
): UnpackContext['reserve'] {
  return (bytes, files = 0) => {
    if (containers.length >= LIMITS.containerDepth) {
      throw createUncheckedError(
        `it lies in ${LIMITS.containerDepth} other containers, which is the limit`,
      );
    }
    const limit = findPassedLimit(budget, bytes, files);
    if (limit && !node.sent?.entries && node.change !== 'added') {
      throw createUncheckedError(`it unpacks to more than ${limit}`);
    }
    if (limit) {
      const message = `${node.name} would unpack to far more than was sent, and is over ${limit}.`;
      const hint = "Look at the signed artifact on the request's page before using it.";
      throw new SignstepError('limit', message, { hint });
    }
    budget.usedBytes += bytes;
    budget.filesLeft -= files;
    const needed = budget.usedBytes * budget.diskFactor;
    if (needed > budget.freeDiskBytes) {
      throw createNoSpaceError(
        `Checking the inside of ${node.name}`,
        needed,
        scratch.folder,
        budget.freeDiskBytes,
      );
    }
  };
}

/** Returns the limit that unpacking this much more would pass, in words. */
function findPassedLimit(budget: Budget, bytes: number, files: number): string | undefined {
  const { limit, usedBytes, filesLeft } = budget;
  if (files > LIMITS.files) return `the limit of ${formatCount(LIMITS.files)} files`;
  const shared = 'that all containers share';
  if (files > filesLeft) return `the limit of ${formatCount(limit.files)} files ${shared}`;
  if (usedBytes + bytes > limit.bytes) return `${describeByteLimit(limit.bytes)} ${shared}`;
  return undefined;
}

/** A file at any depth. */
export interface LocatedFile {
  file: FileNode;
  /** Its whole path, such as `dist/app.zip/bin/app.exe`. */
  name: string;
  /** The containers that it lies in, the outermost first. */
  containers: readonly FileNode[];
}

/**
 * Returns every file in a tree. `folder` is where the tree's names start: empty, or ending in `/`.
 */
export function flattenTree(
  tree: readonly FileNode[],
  folder = '',
  containers: readonly FileNode[] = [],
): LocatedFile[] {
  return tree.flatMap((file) => {
    const name = (containers.length === 0 ? file.selected?.name : undefined) ?? folder + file.name;
    const inside = file.entries ? flattenTree(file.entries, `${name}/`, [...containers, file]) : [];
    return [{ file, name, containers }, ...inside];
  });
}

/** Where the user's own form of an outermost file lies. */
export function getPathOnDisk(file: FileNode): string {
  return file.selected?.path ?? (file.sent ?? file).path;
}

/** Returns the verdict that counts: that of a detached pair, where the file is one of the two. */
export function getVerdict({ pairing, verdict }: Partial<FileNode>): Verdict | undefined {
  return pairing?.verdict ?? verdict;
}

export function isBroken(file: Partial<FileNode>): boolean {
  return file.mismatch !== undefined || getVerdict(file)?.state === 'broken';
}

export function isIntact(file: Partial<FileNode>): boolean {
  return !isBroken(file) && getVerdict(file)?.state === 'intact';
}

/**
 * Returns the signatures that the file did not have when it was sent. It has one if it changed at
 * all.
 */
export function listNewSignatures(file: Partial<FileNode>): Signature[] {
  const all = getVerdict(file)?.signatures ?? [];
  const fresh = [...all];
  for (const { thumbprint, digest, timestamp } of file.sent?.verdict?.signatures ?? []) {
    const at = fresh.findIndex(
      (each) =>
        each.thumbprint === thumbprint && each.digest === digest && each.timestamp === timestamp,
    );
    if (at !== -1 && fresh.length > 1) fresh.splice(at, 1);
  }
  return fresh;
}
