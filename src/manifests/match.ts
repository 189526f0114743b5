// Decides which file each digest of a manifest describes.
import path from 'node:path';
import { lineNumber, RefreshError, type Manifest } from './manifest.js';
import { baseName, type Subject, type Subjects } from './subjects.js';
import { algorithmOf } from './text/algorithms.js';
import type { Claim } from './text/claims.js';
import { isInPath, SHORTEST_PIECE, spanOf } from './text/digests.js';

export interface Match {
  claim: Claim;
  subject: Subject;
  /** Undefined for one that signstep cannot compute. */
  algorithm: string | undefined;
  /** Whether only the name ties the two, so that the manifest's size can be any number. */
  isByName: boolean;
}

const HEX_RUN = new RegExp(String.raw`(?<![\da-f])[\da-f]{${SHORTEST_PIECE},}`, 'gi');

export async function matchClaims(manifest: Manifest, subjects: Subjects): Promise<Match[]> {
  const matches: Match[] = [];
  const unknown: Claim[] = [];
  /** Where the pieces of known digests start. */
  const known = new Set<number>();
  for (const claim of manifest.claims) {
    const { digest } = claim;
    const { algorithm, had } = await findByDigest(claim, subjects);
    if (had.size === 0) unknown.push(claim);
    else for (const { start } of digest.pieces) known.add(start);
    const subject = await chooseAmong(had, claim, manifest, subjects);
    if (subject) matches.push({ claim, subject, algorithm, isByName: false });
  }

  const named = unknown
    .filter(({ digest }) => digest.pieces.length === 1 && !known.has(digest.start))
    .flatMap((claim) => {
      const subject = subjectByName(claim, manifest, subjects);
      return subject ? [{ claim, subject, algorithm: claim.algorithm, isByName: true }] : [];
    });
  await refuseParts(manifest, known, subjects);
  // `sha256sum * > SHA256SUMS` can list its own output, which no digest would fit.
  const itself = subjects.at(manifest.path);
  return [...matches, ...(await withoutHistory(named, manifest))].filter(
    ({ subject }) => subject !== itself,
  );
}

/** A name such as `blake-setup.exe.sha256` can mislead, so the usual algorithm is tried too. */
async function findByDigest(
  claim: Claim,
  subjects: Subjects,
): Promise<{ algorithm?: string; had: ReadonlySet<Subject> }> {
  const { value } = claim.digest;
  for (const algorithm of new Set([claim.algorithm, algorithmOf(value.length, '')])) {
    if (algorithm === undefined) continue;
    const had = await subjects.thatHad(algorithm, value);
    if (had.size > 0) return { algorithm, had };
  }
  return { had: new Set() };
}

/** Copies of a file had one digest, and only the names beside it say which copy is meant. */
async function chooseAmong(
  had: ReadonlySet<Subject>,
  claim: Claim,
  manifest: Manifest,
  subjects: Subjects,
): Promise<Subject | undefined> {
  if (had.size === 0) return undefined;
  const isCandidate = (subject: Subject): boolean => had.has(subject);
  const located = claim.names.map((name) => subjects.locate(name, manifest.path));
  const exact = located.filter((each) => typeof each === 'object').find(isCandidate);
  if (exact) return exact;

  let namesakes = claim.names.flatMap((name) => subjects.closestTo(name)).filter(isCandidate);
  if (namesakes.length === 0) {
    namesakes = claim.names.flatMap((name) => subjects.namesakes(name)).filter(isCandidate);
  }
  const isOtherFile = claim.names.some(
    (name, index) => located[index] && (claim.namedBy === 'format' || path.extname(name) !== ''),
  );
  // That other file may be the unsigned form of a result that was sent from elsewhere.
  if (isOtherFile) return namesakes.find(({ original }) => original === undefined);

  const candidates = namesakes.length > 0 ? [...new Set(namesakes)] : [...had];
  const results = new Set<string>();
  for (const { now } of candidates) results.add((await now.digest('sha256')).toString('hex'));
  if (results.size === 1) return candidates[0];
  const [first, second] = candidates.map(({ target }) => target);
  throw new RefreshError(
    manifest.path,
    `has a digest on line ${lineNumber(manifest, claim.digest.start)} that both ${first} and ${second} had, and does not say which is meant`,
    'Signing makes the two files differ. Sign one and copy it, or name the file beside its digest.',
  );
}

/** The name of the claim's file, if the text leaves no doubt about it. */
export function sureName({ names, namedBy }: Claim): string | undefined {
  if (namedBy === 'nearby') return undefined;
  if (namedBy === 'format') return names[0];
  const files = names.filter((name) => /\.[a-z]\w*$/i.test(name));
  return new Set(files.map(baseName)).size === 1 ? files[0] : undefined;
}

/** For a digest that no unsigned file had. */
function subjectByName(claim: Claim, manifest: Manifest, subjects: Subjects): Subject | undefined {
  const name = sureName(claim);
  if (name === undefined) return undefined;
  const located = subjects.locate(name, manifest.path);
  if (located === 'other') return undefined;
  if (located && claim.namedBy === 'format') return located;
  // Where the unsigned file is known, another digest means another version of it.
  const fitting = (located ? [located] : subjects.closestTo(name)).filter(({ before }) => !before);
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** A feed can list several versions under one name, and the older ones must stay. */
async function withoutHistory(named: readonly Match[], manifest: Manifest): Promise<Match[]> {
  const isGuess = ({ claim }: Match): boolean => claim.namedBy !== 'format';
  const current = new Set<Subject>();
  const kept: Match[] = [];
  for (const match of named.filter(isGuess)) {
    const { algorithm, digest } = match.claim;
    if (algorithm === undefined) continue;
    if (!digest.value.equals(await match.subject.now.digest(algorithm))) continue;
    current.add(match.subject);
    kept.push(match);
  }

  const versions = new Map<string, Buffer>();
  for (const match of named.filter((each) => isGuess(each) && !current.has(each.subject))) {
    const { value } = match.claim.digest;
    const key = `${match.claim.algorithm} ${match.subject.target}`;
    if (versions.get(key)?.equals(value) === false) {
      throw new RefreshError(
        manifest.path,
        `lists several versions of ${path.basename(match.subject.target)}, and the unsigned file is not at hand to tell which was signed`,
        'Leave verify on, so that signstep downloads the unsigned file, or make the manifest after signing.',
      );
    }
    versions.set(key, value);
    kept.push(match);
  }
  return [...named.filter((match) => !isGuess(match)), ...kept];
}

/** A table can cut a digest short, or wrap it between other columns. */
async function refuseParts(
  manifest: Manifest,
  known: ReadonlySet<number>,
  subjects: Subjects,
): Promise<void> {
  const { text } = manifest.file;
  const named = `${path.basename(manifest.path)} ${text}`.match(/(?<=sha-?)(384|512)/gi) ?? [];
  const algorithms = [...new Set(['256', ...named])].map((bits) => `sha${bits}`);

  for (const run of text.matchAll(HEX_RUN)) {
    if (known.has(run.index) || isInPath(text, spanOf(run))) continue;
    for (const algorithm of algorithms) {
      const had = await subjects.thatHad(algorithm, Buffer.from(run[0], 'hex'));
      const subject = [...had].find(({ isChanged }) => isChanged);
      if (!subject) continue;
      throw new RefreshError(
        manifest.path,
        `has only a part of the digest of ${path.basename(subject.target)} on line ${lineNumber(manifest, run.index)}`,
        'Write the whole digest on one line, or make the file after signing.',
      );
    }
  }
}
