import { checkpoint } from '../base/context.js';
import { applyEdits } from '../base/text-file.js';
import { mappedFile } from './blockmap/format.js';
import type { Listed } from './list.js';
import { RefreshError, type Manifest } from './manifest.js';
import { matchClaims } from './match.js';
import { sizeEdits } from './sizes.js';
import { memoryContent, Subjects, type Content, type Subject } from './subjects.js';
import { matchSignatures } from './tauri/match.js';
import type { TauriSigner } from './tauri/signer.js';
import { replaceDigest, replacing } from './text/digests.js';

export interface Rewritten {
  listed: Listed;
  bytes: Buffer;
  /** Whether it describes any of the subjects. */
  isMatched: boolean;
  /** Whether it does so with an algorithm that could not be computed. */
  staysStale: boolean;
  /** Each continues a sentence that starts with its name. */
  warnings: string[];
}

export interface Rewriting {
  /** Where relative names start, besides a manifest's own folder. */
  folders: readonly string[];
  tauri: TauriSigner;
  buildBlockmap(content: Content, earlier: Buffer): Promise<Buffer>;
  signal: AbortSignal;
}

/** A checksum file can list `latest.yml`, which gives the size of a blockmap, and so on. */
const MOST_PASSES = 8;

/** The listed files as they must be to describe `files` and each other. */
export async function rewriteAll(
  all: readonly Listed[],
  files: readonly Subject[],
  rewriting: Rewriting,
): Promise<Rewritten[]> {
  const signed = new Subjects(files, rewriting.folders);
  let results: Rewritten[] = [];
  for (const listed of all) results.push(await withNewBlockmap(listed, signed, rewriting));

  for (let pass = 1; ; pass++) {
    const others = results.filter(({ isMatched }) => isMatched).map(asSubject);
    const subjects = new Subjects([...files, ...others], rewriting.folders);
    const earlier = results;
    results = [];
    for (const [index, result] of earlier.entries()) {
      await checkpoint(index, rewriting.signal);
      const { listed } = result;
      const { manifest } = listed;
      results.push(
        manifest ? { listed, ...(await rewrite(manifest, subjects, rewriting)) } : result,
      );
    }
    const moving = results.find(({ bytes }, index) => !earlier[index]?.bytes.equals(bytes));
    if (!moving || all.length === 1) return results;
    if (pass < MOST_PASSES) continue;
    throw new RefreshError(
      moving.listed.path,
      'lists a file that lists it in turn, so both cannot be right',
      'Leave the checksum files out of each other.',
    );
  }
}

function asSubject({ listed, bytes }: Rewritten): Subject {
  return {
    target: listed.path,
    original: listed.path,
    now: memoryContent(bytes),
    before: memoryContent(listed.bytes),
    isChanged: !bytes.equals(listed.bytes),
  };
}

/** Any other file stays as it is. */
async function withNewBlockmap(
  listed: Listed,
  subjects: Subjects,
  rewriting: Rewriting,
): Promise<Rewritten> {
  const mapped = mappedFile(listed.path);
  const subject = mapped === undefined ? undefined : subjects.describedBy(mapped);
  const bytes = subject ? await rewriting.buildBlockmap(subject.now, listed.bytes) : listed.bytes;
  return { listed, bytes, isMatched: subject !== undefined, staysStale: false, warnings: [] };
}

/** Replaces digests, sizes and Tauri signatures, and no other byte. */
async function rewrite(
  manifest: Manifest,
  subjects: Subjects,
  { tauri }: Rewriting,
): Promise<Omit<Rewritten, 'listed'>> {
  const matches = await matchClaims(manifest, subjects);
  const signatures = await matchSignatures(manifest, subjects);
  const { edits, warnings } = sizeEdits(manifest, matches, subjects);
  for (const { claim, subject, algorithm } of matches) {
    if (algorithm === undefined) continue;
    edits.push(...replaceDigest(claim.digest, await subject.now.digest(algorithm)));
  }
  for (const { signature, subject } of signatures) {
    const text = await tauri.sign(subject.now, signature, manifest);
    if (text !== signature.text) edits.push(replacing(signature, text));
  }
  return {
    bytes: manifest.file.encode(applyEdits(manifest.file.text, edits)),
    isMatched: matches.length + signatures.length > 0,
    staysStale: matches.some(({ algorithm, subject }) => !algorithm && subject.isChanged),
    warnings,
  };
}
