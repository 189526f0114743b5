// Finds out all that is to be known of some files. Judging it is for other modules.
import { rmSync } from 'node:fs';
import { groupBy } from '../base/collections.js';
import { checkpoint } from '../base/context.js';
import { haveSameBytes } from '../base/files/content.js';
import { foldName } from '../base/files/names.js';
import type { Workspace } from '../base/files/scratch.js';
import { listNames } from '../base/text.js';
import { compare, isRepacked, newestFirst, showsSignature, type TypedFile } from './compare.js';
import { Containers, type Contents } from './containers.js';
import { hazardsOf, verifyEmbedded } from './formats/embedded.js';
import type { KeySource } from './formats/format.js';
import { identify, isVerifiable, reportedFormat } from './formats/identify.js';
import { FORMATS } from './formats/index.js';
import { isUsuallySigned } from './formats/usually-signed.js';
import type { Verdict } from './formats/verdict.js';
import type { Change, FileTree, Inspection } from './inspection.js';
import { isSignatureFile, pairDetachedSignatures } from './pairing.js';

const MOST_DEPTH = 8;

export interface InspectOptions extends Workspace {
  /** For signatures that carry no key. */
  keys: KeySource;
}

interface Walk extends InspectOptions {
  containers: Containers;
  depth: number;
}

/** Looks at each file's signature and inside, and at what became of it if `originals` are known. */
export async function inspectFiles(
  files: readonly FileTree[],
  originals: readonly FileTree[] | undefined,
  options: InspectOptions,
): Promise<Inspection[]> {
  const containers = new Containers(files, originals, options);
  const walk = { ...options, containers, depth: 0 };
  return inspectSiblings(
    files,
    matchNames(files, originals ?? []),
    originals ? 'added' : 'unknown',
    walk,
  );
}

/** The service may give a name back in another case, and an installer can hold a name twice. */
function matchNames(
  files: readonly FileTree[],
  originals: readonly FileTree[],
): Map<FileTree, FileTree> {
  const matches = new Map<FileTree, FileTree>();
  for (const keyOf of [(name: string) => name, foldName]) {
    const taken = new Set(matches.values());
    const waiting = groupBy(
      originals.filter((each) => !taken.has(each)),
      ({ name }) => keyOf(name),
    );
    for (const file of files.filter((each) => !matches.has(each))) {
      const original = waiting.get(keyOf(file.name))?.shift();
      if (original) matches.set(file, original);
    }
  }
  return matches;
}

async function inspectSiblings(
  files: readonly FileTree[],
  originals: ReadonlyMap<FileTree, FileTree>,
  withoutOriginal: Change,
  walk: Walk,
): Promise<Inspection[]> {
  const inspected = new Map<FileTree, Inspection>();
  for (const file of files) {
    await checkpoint(inspected.size, walk.signal);
    const original = originals.get(file);
    let change = withoutOriginal;
    if (original) change = (await isUnchanged(original, file)) ? 'unchanged' : 'changed';
    inspected.set(
      file,
      await inspectFile(file, change === 'changed' ? original : undefined, change, walk),
    );
  }
  await pairDetachedSignatures(inspected, walk.keys, walk.signal);
  return [...inspected.values()];
}

async function isUnchanged(original: FileTree, file: FileTree): Promise<boolean> {
  if (original.sha256 && file.sha256) return original.sha256 === file.sha256;
  return haveSameBytes(original, file);
}

async function withType(file: FileTree): Promise<TypedFile> {
  return {
    ...file,
    type: file.path === '' ? { format: undefined, isZip: true } : await identify(file),
  };
}

/** `original` is given only for a file that has changed. */
async function inspectFile(
  tree: FileTree,
  original: FileTree | undefined,
  change: Change,
  walk: Walk,
): Promise<Inspection> {
  const file = await withType(tree);
  const sent = original && (await withType(original));
  const { format } = file.type;
  const verdict = await verdictOn(file, walk);
  const inspection: Inspection = { name: file.name, change, format, verdict };
  const isExpected = isUsuallySigned(inspection);
  if (sent) {
    Object.assign(
      inspection,
      await compare(sent, file, verdict, walk.signal),
      await newestFirst(verdict, sent, walk),
    );
    if (inspection.mismatch !== undefined)
      inspection.wasSignature = await isSignatureFile(sent, walk.signal);
  } else if (format && !isVerifiable(file.type)) {
    const shows = (isExpected || change === 'unknown') && (await showsSignature(file, walk.signal));
    if (isExpected && !shows) inspection.verdict = UNSIGNED_KIND;
    if (shows && change === 'unknown')
      inspection.doubt = `signstep cannot verify the signature of ${FORMATS[format].title}`;
  }
  if (!isExpected && verdict.state === 'unsigned') inspection.verdict = UNKNOWN_KIND;
  if (inspection.mismatch !== undefined || verdict.state === 'broken') return inspection;

  if (format && verdict.state === 'intact')
    inspection.hazards = await hazardsOf(format, file, walk.signal);
  // What signing does to the inside of an Office document or an image is not known.
  if (format && !isVerifiable(file.type)) return inspection;
  return { ...inspection, ...(await inspectInside(file, sent, change, walk)) };
}

const UNKNOWN_KIND: Verdict = {
  format: 'other',
  state: 'not-checked',
  reason: 'it holds no signature of a kind that signstep can check',
  signatures: [],
};

const UNSIGNED_KIND: Verdict = { format: 'other', state: 'unsigned', signatures: [] };

async function verdictOn(file: TypedFile, walk: Walk): Promise<Verdict> {
  if (isVerifiable(file.type)) return verifyEmbedded(file, walk);
  if (file.type.format || reportedFormat(file.type) !== 'zip') return UNKNOWN_KIND;
  return {
    ...UNKNOWN_KIND,
    format: 'zip',
    reason: 'a zip has no signature of its own; see its entries',
  };
}

type Inside = Pick<Inspection, 'entries' | 'unopened' | 'mismatch'>;

async function inspectInside(
  file: TypedFile,
  sent: TypedFile | undefined,
  change: Change,
  walk: Walk,
): Promise<Inside> {
  const isCompared = sent !== undefined && isRepacked(file.type);
  if (walk.depth >= MOST_DEPTH && isRepacked(file.type))
    return { unopened: `it lies in ${MOST_DEPTH} other containers` };
  const { before, after } = await openBoth(file, isCompared ? sent : undefined, change, walk);
  try {
    if (after === undefined) return {};
    if (!Array.isArray(after)) {
      const wasWhole =
        Array.isArray(before) ||
        (!sent && change !== 'unchanged' && file.type.isZip && walk.depth === 0);
      return after.state === 'broken' && wasWhole
        ? { mismatch: after.reason }
        : { unopened: after.reason };
    }
    const deeper = { ...walk, depth: walk.depth + 1 };
    if (!Array.isArray(before)) {
      // A signature on a program leaves the files in it as they were.
      let inner = change;
      if (change === 'changed') inner = isCompared ? 'unknown' : 'unchanged';
      const entries = await inspectSiblings(after, new Map(), inner, deeper);
      return before ? { entries, unopened: `as it was sent, ${before.reason}` } : { entries };
    }
    const matches = matchNames(after, before);
    const returned = new Set(matches.values());
    const missing = before.filter((each) => !returned.has(each)).map(({ name }) => name);
    if (missing.length > 0) return { mismatch: `it lacks ${listNames(missing)}` };
    return { entries: await inspectSiblings(after, matches, 'added', deeper) };
  } finally {
    // So the disk holds one chain of containers at a time.
    for (const [contents, given] of [
      [before, sent?.entries],
      [after, file.entries],
    ] as const) {
      if (Array.isArray(contents) && contents !== given)
        for (const { path } of contents) rmSync(path, { force: true });
    }
  }
}

async function openBoth(
  file: TypedFile,
  sent: TypedFile | undefined,
  change: Change,
  { containers, depth }: Walk,
): Promise<{ before?: Contents; after: Contents }> {
  // Both are opened as the same kind, so that both leave out the same parts of a signature.
  const type = file.type.format || !sent ? file.type : sent.type;
  const hasEntries = type.format === undefined || sent?.path === '';
  const given = (each: FileTree): FileTree[] | undefined => (hasEntries ? each.entries : undefined);
  const before = sent && (given(sent) ?? (await containers.openOwn(sent, type)));
  if (given(file)) return { before, after: given(file) };
  if (Array.isArray(before) || change === 'added') {
    return {
      before,
      after: await containers.openResult(file, type, Array.isArray(before) ? before : []),
    };
  }
  // A plain zip can hold detached signatures, which need the files that they sign.
  const isArchive =
    !type.format && change === 'unknown' && (depth === 0 || /\.zip$/i.test(file.name));
  return { before, after: await containers.openOwn(file, type, { onlySignable: !isArchive }) };
}
