import { isDeepStrictEqual } from 'node:util';
import { checkpoint } from '../core/context.js';
import { listNames } from '../core/text.js';
import { haveSameBytes } from '../files/content.js';
import { foldName } from '../files/names.js';
import { tryUnpack } from '../files/zip/contents.js';
import { hasSameContent, verifyEmbedded } from '../formats/embedded.js';
import { identify, isVerifiable, reportedFormat } from '../formats/identify.js';
import type { SignatureFormat, Verdict } from '../formats/verdict.js';
import type { Change, FileTree, Inspection, InspectOptions } from './inspection.js';
import { pairDetachedSignatures } from './pairing.js';
import { hasShrunk } from './unchecked.js';

const DEEPEST_ZIP = 4;
/** Signing a package again replaces the signature files there. */
const PACKAGE_SIGNATURE = /^(META-INF\/|package\/services\/digital-signature\/)/;
/** A zip with one of these is a package with a signature format of its own. */
const PACKAGE_MARKS = ['[Content_Types].xml', 'META-INF/MANIFEST.MF', 'AndroidManifest.xml'];

/** Looks at each file's signature, and at what became of it if `originals` are known. */
export async function inspectFiles(
  files: readonly FileTree[],
  originals: readonly FileTree[] | undefined,
  options: InspectOptions,
  depth = 0,
): Promise<Inspection[]> {
  // The service ignores case, and may give a name back in another.
  const sent = new Map(originals?.map((original) => [original.name, original]));
  const sentFolded = new Map(originals?.map((original) => [foldName(original.name), original]));
  const inspected = new Map<FileTree, Inspection>();
  for (const file of files) {
    await checkpoint(inspected.size, options.signal);
    const original = sent.get(file.name) ?? sentFolded.get(foldName(file.name));
    let change: Change = originals ? 'added' : 'unknown';
    if (original) change = (await haveSameBytes(original, file)) ? 'unchanged' : 'changed';
    const details = await inspectFile(file, original, change, options, depth);
    inspected.set(file, { name: file.name, change, isEmpty: file.size === 0, ...details });
  }
  await pairDetachedSignatures(inspected, options);
  return [...inspected.values()];
}

type Details = Omit<Inspection, 'name' | 'change'>;

function verdict(format: SignatureFormat, state: Verdict['state'], reason: string): Details {
  return { verdict: { format, state, reason, signatures: [] } };
}

async function inspectFile(
  file: FileTree,
  original: FileTree | undefined,
  change: Change,
  options: InspectOptions,
  depth: number,
): Promise<Details> {
  const type = await identify(file);
  const format = reportedFormat(type);
  const before = change === 'changed' ? original : undefined;
  const formatBefore = before && (before.entries ? 'zip' : reportedFormat(await identify(before)));
  if (formatBefore !== undefined && formatBefore !== 'other' && formatBefore !== format) {
    return verdict(format, 'broken', 'it came back as another kind of file');
  }
  if (format === 'zip') return inspectZip(file, before, change, options, depth);
  if (before && format === 'other' && hasShrunk(file.name, before.size, file.size)) {
    return verdict(format, 'broken', 'it came back far smaller than it was sent');
  }
  if (!isVerifiable(type)) {
    return verdict(format, 'not-checked', 'signstep cannot check signatures in this kind of file');
  }

  const found = await verifyEmbedded(file, options);
  if (type.format && before && found.state !== 'unsigned' && found.state !== 'broken') {
    if ((await hasSameContent(type.format, before, file, options.signal)) === false) {
      return verdict(format, 'broken', 'the signed content is not the content that was sent');
    }
  }
  if (!before || found.signatures.length < 2) return { verdict: found };
  return newestFirst(found, await verifyEmbedded(before, options));
}

/** Where a signature was added to earlier ones, it is the new one that must be the expected one. */
function newestFirst(found: Verdict, earlier: Verdict): Details {
  const fresh = [...found.signatures];
  const kept = earlier.signatures.flatMap((signature) => {
    const at = fresh.findIndex((each) => isDeepStrictEqual(each, signature));
    return at === -1 || fresh.length === 1 ? [] : fresh.splice(at, 1);
  });
  return { verdict: { ...found, signatures: [...fresh, ...kept] }, inherited: kept.length };
}

async function inspectZip(
  file: FileTree,
  before: FileTree | undefined,
  change: Change,
  options: InspectOptions,
  depth: number,
): Promise<Details> {
  // An application can hold hundreds of jars that signing has not touched.
  const mayHoldNews = depth === 0 || change === 'changed' || /\.zip$/i.test(file.name);
  if (change === 'unchanged' || depth >= DEEPEST_ZIP || !mayHoldNews) {
    return verdict('zip', 'not-checked', 'it is a zip that was not opened');
  }
  const sent = before && (before.entries ?? (await tryUnpack(before, undefined, options)));
  const known: FileTree[] | undefined = Array.isArray(sent) ? sent : undefined;
  const entries = file.entries ?? (await tryUnpack(file, known, options));
  if (!Array.isArray(entries)) {
    const damagedSince = entries.damaged && (known !== undefined || !before);
    return verdict('zip', damagedSince ? 'broken' : 'not-checked', entries.reason);
  }

  const names = new Set(entries.map(({ name }) => name));
  const folded = new Set([...names].map(foldName));
  const missing = known?.filter(
    ({ name }) => !folded.has(foldName(name)) && !PACKAGE_SIGNATURE.test(name),
  );
  if (missing?.length) {
    return verdict('zip', 'broken', `it lacks ${listNames(missing.map(({ name }) => name))}`);
  }
  const isPackage = PACKAGE_MARKS.some((mark) => names.has(mark));
  const reason = isPackage
    ? "signstep checks a package's entries, but not its own signature"
    : 'a zip has no signature of its own; see its entries';
  return {
    ...verdict('zip', 'not-checked', reason),
    entries: await inspectFiles(entries, known, options, depth + 1),
    isPackage,
  };
}
