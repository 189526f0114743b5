// Checksum files, updater feeds, package manifests, and any other text that holds digests.
import path from 'node:path';
import { groupBy } from '../../base/collections.js';
import { LIMITS } from '../../base/limits.js';
import { spellOption } from '../../base/spelling.js';
import { identify, readMetadata } from '../../inspect/index.js';
import { isChecksumList } from '../checksums.js';
import { getBaseName, isUrl, type DescribedFile, type DescribedFiles } from '../described.js';
import {
  editManifest,
  mayHoldDigest,
  getLineNumber,
  RefreshError,
  type Manifest,
  type ManifestKind,
} from '../manifest.js';
import {
  findClaims,
  isFileName,
  isDigestKey,
  findPlaceholders,
  type DigestClaim,
} from '../text/claims.js';
import {
  guessAlgorithm,
  isInPath,
  matchesIn,
  replaceDigest,
  SHORTEST_PIECE,
  getMatchSpan,
  type TextSpan,
} from '../text/digests.js';
import { findKeyBefore } from '../text/entries.js';
import { planSizeEdits, THE_FILE, type ClaimedFile } from '../text/sizes.js';

/** Files that users' tools read, by their names. */
const KNOWN_NAMES = [
  /(sha\d*|md5|b[23]|check)-?sums?|(^|[._-])(md5|sha\d+|sum|hash(es)?)(\.txt)?$/i,
  // electron-builder, Squirrel and Velopack.
  /^(latest|beta|alpha)\b.*\.yml$|^RELEASES(-[\w-]+)?$|^releases\..*\.json$/,
  // Chocolatey, cargo-dist, Debian and Python.
  /^(chocolatey\w+\.ps1|VERIFICATION\.txt|dist-manifest\.json|Packages|RECORD)$/i,
];
/** Matches the content of such manifests: winget, Scoop, Homebrew, Eclipse's p2, ClickOnce, and what Windows' own commands print. */
const KNOWN_CONTENTS = [
  /\bInstallerSha256:/,
  /^(?=[^]*"version"\s*:)(?=[^]*"url"\s*:)[^]*"hash"\s*:/,
  /^[ \t]*sha256 "/m,
  /<\?artifactRepository|['"]download\.(md5|checksum)/,
  /urn:schemas-microsoft-com:asm\.v/,
  /^CertUtil: -hashfile|^"?Algorithm[", ]+Hash[", ]+Path|\bAlgorithm"? *: +"?(SHA|MD5)/m,
];

const HEX_RUN = new RegExp(String.raw`(?<![\da-f])[\da-f]{${SHORTEST_PIECE},}`, 'gi');
/** GNU's form, and then BSD's or that of a map from names to digests. */
const CHECKSUM_LINE =
  /^(?:([\da-f]{32,128}) [ *](.+)|(?:\w+ \((.+)\) =| *"?([^\s":]+)"?:) "?([\da-f]{32,128})"?,?$)[\r\n]*/gim;
const PLAIN_KEY_WORDS = new RegExp(
  `${THE_FILE}|sha|md|blake2[bs]?|hash|checksum|digest|integrity|value|hex|base|bit|in_prefix|[^a-z]`,
  'g',
);
/** A URL can go on after it, as Scoop's do in order to rename a download. */
const HAS_EXTENSION = /\.(7z|[a-z]\w*)($|[?#])/i;
const EARLIER_FORM = /unsigned|original|before|previous/i;

export const DIGESTS: ManifestKind = {
  fits: (manifest) => mayHoldDigest(manifest.text) || findPlaceholders(manifest).length > 0,

  async staleness(manifest, files) {
    const parts = await findRelevantSpans(files, manifest);
    let matches: ClaimedFile[] = [];
    try {
      matches = await filterOutdatedClaims(await matchClaims(manifest, parts, files));
      if (matches.length === 0) return undefined;
      refuseUnclear(manifest, matches);
      planSizeEdits(manifest, parts, matches, files);
    } catch (error) {
      if (!(error instanceof RefreshError)) throw error;
      return { remedy: 'make again', isKnownKind: isKnownKind(manifest, matches) };
    }
    return { remedy: 'refresh', isKnownKind: isKnownKind(manifest, matches) };
  },

  async rewrite(manifest, files) {
    const parts = await findRelevantSpans(files, manifest);
    const matches = await matchClaims(manifest, parts, files);
    refuseUnclear(manifest, matches);
    const { edits, warnings } = planSizeEdits(manifest, parts, matches, files);
    for (const { claim, file } of matches) {
      if (claim.algorithm === undefined) continue;
      edits.push(...replaceDigest(claim.digest, await file.now.digest(claim.algorithm)));
    }
    return { bytes: editManifest(manifest, edits), isMatched: matches.length > 0, warnings };
  },

  async misdescribed(manifest, files, { signal }) {
    // A feed can list several versions under one name, so one digest that fits is enough.
    const wrong = new Set<DescribedFile>();
    const right = new Set<DescribedFile>();
    // Other text can mean any digest by "hash", such as a bundler's or Git's.
    const isKnown = KNOWN_CONTENTS.some((mark) => mark.test(manifest.text));
    const sureKey = isKnown ? /sha|md5|^hash$/i : /sha|md5/i;
    for (const claim of findClaims(manifest, await findRelevantSpans(files, manifest))) {
      const { algorithm, digest } = claim;
      const name = findUnambiguousName(claim, files);
      const isAlgorithmSure = claim.namedBy === 'format' || sureKey.test(claim.key);
      if (name === undefined || algorithm === undefined || !isAlgorithmSure) continue;
      const file = files.locate(name, manifest.path) ?? findMovedFile(name, manifest, files);
      if (typeof file !== 'object') continue;
      if (await isDigestOf(file, digest.value, algorithm)) right.add(file);
      else if (digest.pieces.length === 1 && !(await isOfOtherVersion(name, file, signal)))
        wrong.add(file);
    }
    return { wrong: [...wrong].filter((file) => !right.has(file)) };
  },
};

const VERSION = /\d+(?:\.\d+)+/g;

/** It lies beside the manifest, or else has a name that only one version of it can have. */
function findMovedFile(
  name: string,
  manifest: Manifest,
  files: DescribedFiles,
): DescribedFile | undefined {
  const beside = files.locateByEnding(name, manifest.path);
  if (beside || !isUrl(name)) return beside;
  const [file, ...others] = files.findBestMatches(name).filter(({ isInner }) => !isInner);
  return file && others.length === 0 && path.basename(file.target).match(VERSION)
    ? file
    : undefined;
}

/** Whether the folders of a URL name a version, and the program states only others. */
async function isOfOtherVersion(
  name: string,
  { target, now }: DescribedFile,
  signal: AbortSignal,
): Promise<boolean> {
  const [, folders = ''] = /^https?:\/\/[^/]+([^?#]*)\//i.exec(name) ?? [];
  const named = folders.match(VERSION) ?? [];
  if (named.length === 0 || now.path === undefined) return false;
  const file = { name: path.basename(target), path: now.path };
  const metadata = await readMetadata({ ...file, ...(await identify(file)) }, signal);
  const stated = [file.name, metadata?.['product-version'], metadata?.['file-version']];
  const own = stated.join(' ').match(VERSION) ?? [];
  return (
    own.length > 0 && !own.some((version) => named.some((each) => isSameVersion(version, each)))
  );
}

/** One of the two can have more parts, such as a build number. */
function isSameVersion(left: string, right: string): boolean {
  return `${left}.`.startsWith(`${right}.`) || `${right}.`.startsWith(`${left}.`);
}

/** A list does not say that its digests are SHA-3 or BLAKE2, which have the usual lengths. */
async function isDigestOf(file: DescribedFile, value: Buffer, usual: string): Promise<boolean> {
  for (const algorithm of [
    usual,
    guessAlgorithm(value.length, 'sha3-'),
    guessAlgorithm(value.length, 'blake2'),
  ])
    if (algorithm && value.equals(await file.now.digest(algorithm))) return true;
  return false;
}

export function hasKnownName(file: string): boolean {
  return KNOWN_NAMES.some((name) => name.test(path.basename(file)));
}

function isKnownKind(manifest: Manifest, matches: readonly ClaimedFile[]): boolean {
  if (hasKnownName(manifest.path)) return true;
  if (manifest.isYaml && matches.some(({ claim }) => claim.namedBy === 'format')) return true;
  return isChecksumList(manifest.text) || KNOWN_CONTENTS.some((mark) => mark.test(manifest.text));
}

/** Where the unsigned file is available, a digest that it never had is of another version. */
async function filterOutdatedClaims(matches: readonly ClaimedFile[]): Promise<ClaimedFile[]> {
  const old: ClaimedFile[] = [];
  for (const match of matches) {
    const { claim, file, isByName } = match;
    if (!file.isChanged || (isByName && file.before && claim.algorithm !== undefined)) continue;
    if (!(await isCurrent(match))) old.push(match);
  }
  return old;
}

async function isCurrent({ claim: { algorithm, digest }, file }: ClaimedFile): Promise<boolean> {
  return algorithm !== undefined && digest.value.equals(await file.now.digest(algorithm));
}

/** Decides which file each digest describes: by its value, or else by the name beside it. */
async function matchClaims(
  manifest: Manifest,
  parts: TextSpan[],
  files: DescribedFiles,
): Promise<ClaimedFile[]> {
  const matches: ClaimedFile[] = [];
  const named = findPlaceholders(manifest).flatMap((claim) => matchByName(claim, manifest, files));
  /** Where the pieces of known digests start. */
  const known = new Set<number>();
  for (const claim of findClaims(manifest, parts)) {
    const { digest } = claim;
    // A name such as `blake-setup.exe.sha256` can mislead, so the usual algorithm is tried too.
    for (const algorithm of new Set([claim.algorithm, guessAlgorithm(digest.value.length)])) {
      const had = algorithm && (await files.findByEarlierDigest(algorithm, digest.value));
      if (!had || had.size === 0) continue;
      for (const { start } of digest.pieces) known.add(start);
      const file = await chooseAmong(had, claim, manifest, files);
      if (file) matches.push({ claim: { ...claim, algorithm }, file, isByName: false });
    }
    if (digest.pieces.length === 1) named.push(...matchByName(claim, manifest, files));
  }
  await refuseCutDigests(manifest, parts, known, files);
  const unknown = named.filter(({ claim }) => !known.has(claim.digest.start));
  // `sha256sum * > SHA256SUMS` can list its own output, which no digest would fit.
  const itself = files.findByPath(manifest.path);
  return [...matches, ...(await dropOlderVersions(unknown, manifest))].filter(
    ({ file }) => file !== itself,
  );
}

/** Of a long text, all but the checksum lines that have neither the name nor a digest of the files. */
async function findRelevantSpans(files: DescribedFiles, manifest: Manifest): Promise<TextSpan[]> {
  const { text } = manifest;
  if (text.length <= LIMITS.searchedTextBytes) return [{ start: 0, end: text.length }];
  const byLength = new Map<number, (hex: string) => boolean>();
  const parts: TextSpan[] = [];
  let start = 0;
  for (const line of text.matchAll(CHECKSUM_LINE)) {
    const hex = line[1] ?? line[5] ?? '';
    const name = line[2] ?? line[3] ?? line[4] ?? '';
    let isKnown = byLength.get(hex.length);
    isKnown ??= await files.createDigestFilter(guessAlgorithm(hex.length / 2) ?? 'sha256');
    byLength.set(hex.length, isKnown);
    if (isKnown(hex) || files.findByBaseName(name).length > 0 || (line[4] && isDigestKey(name)))
      continue;
    if (line.index > start) parts.push({ start, end: line.index });
    start = getMatchSpan(line).end;
  }
  return [...parts, { start, end: text.length }];
}

/** Copies of a file had one digest, and only the names beside it say which copy is meant. */
async function chooseAmong(
  had: ReadonlySet<DescribedFile>,
  claim: DigestClaim,
  manifest: Manifest,
  files: DescribedFiles,
): Promise<DescribedFile | undefined> {
  const isCandidate = (file: DescribedFile): boolean => had.has(file);
  const located = claim.names.map((name) => files.locate(name, manifest.path));
  const exact = located.filter((each) => typeof each === 'object').find(isCandidate);
  if (exact) return exact;

  let sameNamed = claim.names.flatMap((name) => files.findBestMatches(name)).filter(isCandidate);
  if (sameNamed.length === 0) {
    sameNamed = claim.names.flatMap((name) => files.findByBaseName(name)).filter(isCandidate);
  }
  const isOtherFile = claim.names.some(
    (name, index) => located[index] && (claim.namedBy === 'format' || path.extname(name) !== ''),
  );
  // That other file may be the unsigned form of a result that was sent from elsewhere.
  if (isOtherFile) return sameNamed.find(({ original }) => original === undefined);

  const copies = sameNamed.length > 0 ? [...new Set(sameNamed)] : [...had];
  // Where nothing says otherwise, a file is meant rather than its copy in a container.
  const candidates = copies.every(({ isInner }) => isInner)
    ? copies
    : copies.filter(({ isInner }) => !isInner);
  const results = new Set<string>();
  for (const { now } of candidates) results.add((await now.digest('sha256')).toString('hex'));
  if (results.size === 1) return candidates[0];
  const [first, second] = candidates.map(({ target }) => target);
  throw new RefreshError(
    manifest.path,
    `has a digest on line ${getLineNumber(manifest, claim.digest.start)} that both ${first} and ${second} had, and does not say which is meant`,
    'Signing makes the two files differ. Sign one and copy it, or name the file beside its digest.',
  );
}

/** Returns the name of the claim's file, if the text leaves no doubt and one of `files` has it. */
function findUnambiguousName(
  { names, namedBy }: DigestClaim,
  files: DescribedFiles,
): string | undefined {
  if (namedBy === 'nearby') return undefined;
  const sure = namedBy === 'format' ? names : names.filter((name) => HAS_EXTENSION.test(name));
  const [name] = sure;
  if (name === undefined || files.findByBaseName(name).length === 0) return undefined;
  return sure.every((each) => getBaseName(each) === getBaseName(name)) ? name : undefined;
}

function matchByName(claim: DigestClaim, manifest: Manifest, files: DescribedFiles): ClaimedFile[] {
  const name = findUnambiguousName(claim, files);
  const located = name && files.locate(name, manifest.path);
  if (!name || located === 'other') return [];
  if (located && claim.namedBy === 'format') return [{ claim, file: located, isByName: true }];
  // Where the unsigned file is known, another digest means another version of it.
  const [file, ...others] = (located ? [located] : files.findBestMatches(name)).filter(
    ({ before }) => !before,
  );
  return file && others.length === 0 ? [{ claim, file, isByName: true }] : [];
}

/** A feed can list several versions under one name, and the older ones must stay. */
async function dropOlderVersions(named: ClaimedFile[], manifest: Manifest): Promise<ClaimedFile[]> {
  const kept = named.filter(({ claim }) => claim.namedBy === 'format');
  const guesses = named.filter(({ claim }) => claim.namedBy !== 'format');
  const groups = groupBy(guesses, ({ claim, file }) => `${claim.algorithm} ${file.target}`);
  for (const group of groups.values()) {
    const current: ClaimedFile[] = [];
    for (const match of group) if (await isCurrent(match)) current.push(match);
    const versions = new Set(group.map(({ claim }) => claim.digest.value.toString('hex')));
    if (current.length === 0 && versions.size > 1) {
      throw new RefreshError(
        manifest.path,
        `lists several versions of ${path.basename(group[0]?.file.target ?? '')}, and the unsigned file is not at hand to tell which was signed`,
        `Leave ${spellOption('verify')} on, so that signstep downloads the unsigned file, or make the manifest after signing.`,
      );
    }
    kept.push(...(current.length > 0 ? current : group));
  }
  return kept;
}

/** A table can cut a digest short, or wrap it between other columns. */
async function refuseCutDigests(
  manifest: Manifest,
  parts: TextSpan[],
  known: ReadonlySet<number>,
  files: DescribedFiles,
): Promise<void> {
  const { text } = manifest;
  const isNamed = (bits: string): boolean =>
    [manifest.path, text].some((each) => new RegExp(`sha-?${bits}`, 'i').test(each));
  for (const bits of ['256', ...['384', '512'].filter(isNamed)]) {
    for (const run of matchesIn(text, HEX_RUN, parts)) {
      if (known.has(run.index) || isInPath(text, getMatchSpan(run))) continue;
      const had = await files.findByEarlierDigest(`sha${bits}`, Buffer.from(run[0], 'hex'));
      const file = [...had].find(({ isChanged }) => isChanged);
      if (!file) continue;
      throw new RefreshError(
        manifest.path,
        `has only a part of the digest of ${path.basename(file.target)} on line ${getLineNumber(manifest, run.index)}`,
        'Write the whole digest on one line, or make the file after signing.',
      );
    }
  }
}

/** Refuses a digest that cannot be computed, or that may be meant to stay the unsigned file's. */
function refuseUnclear(manifest: Manifest, matches: readonly ClaimedFile[]): void {
  const meanings = new Map<string, string>();
  for (const { claim, file } of matches.filter((match) => match.file.isChanged)) {
    const { algorithm, digest, entries } = claim;
    const createRefreshError = (problem: string): RefreshError =>
      new RefreshError(
        manifest.path,
        `has a digest of ${path.basename(file.target)} on line ${getLineNumber(manifest, digest.start)} ${problem}`,
        'Make the file after signing.',
      );
    if (algorithm === undefined) throw createRefreshError('of a kind that signstep cannot compute');
    if (claim.key === '' || isFileName(claim.key)) continue;
    const keys = [claim.key, ...entries.map(({ start }) => findKeyBefore(manifest.text, start))];
    const meaning = claim.key.toLowerCase().replace(PLAIN_KEY_WORDS, '');
    const slot = `${entries[0]?.start ?? digest.start} ${algorithm} ${file.target}`;
    const isEarlier = keys.some((key) => !isFileName(key) && EARLIER_FORM.test(key));
    if (isEarlier || (meanings.get(slot) ?? meaning) !== meaning) {
      throw createRefreshError(
        'that is ambiguous: it may be meant to stay that of the unsigned file',
      );
    }
    meanings.set(slot, meaning);
  }
}
