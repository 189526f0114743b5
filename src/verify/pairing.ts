import { posix } from 'node:path';
import { groupBy } from '../core/lists.js';
import { SIGNATURE_NAME } from '../files/names.js';
import { verifyDetached } from '../formats/detached/index.js';
import type { Verdict } from '../formats/verdict.js';
import type { FileTree, Inspection, InspectOptions } from './inspection.js';

/** How many files a signature whose name points to none is tried against. */
const MOST_GUESSES = 20;

/** Finds the detached signatures among files, and gives both files of a pair its verdict. */
export async function pairDetachedSignatures(
  inspected: ReadonlyMap<FileTree, Inspection>,
  options: InspectOptions,
): Promise<void> {
  const candidates = new Map([...inspected].filter(([, inspection]) => mayBeSignature(inspection)));
  if (candidates.size === 0) return;
  const files = [...inspected.keys()];
  const byName = new Map(files.map((file) => [file.name, file]));
  const contents = files.filter((file) => !candidates.has(file));
  const byStem = groupBy(contents, ({ name }) => withoutExtension(name));

  for (const [file, inspection] of candidates) {
    const named = shorterNames(file.name)
      .map((name) => byName.get(name))
      .find(Boolean);
    // Only what the service added is known to be a signature of one of these files.
    const isOurs = inspection.change === 'added';
    const others = isOurs && contents.length <= MOST_GUESSES ? contents : [];
    const guesses = named ? [named] : (byStem.get(withoutExtension(file.name)) ?? others);

    let result: { content: FileTree; verdict: Verdict } | undefined;
    for (const content of guesses.slice(0, MOST_GUESSES)) {
      const certificate = (): Promise<Uint8Array | undefined> => options.certificate();
      const verdict = await verifyDetached(file.path, content.path, certificate, options.signal);
      if (!verdict) break;
      result = { content, verdict };
      if (verdict.state !== 'broken') break;
    }
    if (!result || (result.verdict.state === 'broken' && !named && !isOurs)) continue;

    inspection.verdict = result.verdict;
    const signed = inspected.get(result.content);
    const lacksOwn = signed && ['unsigned', 'not-checked'].includes(signed.verdict.state);
    // A file that signing changed has to answer for that with a signature of its own.
    if (lacksOwn && signed.change !== 'changed' && result.verdict.state === 'intact') {
      signed.verdict = result.verdict;
    }
  }
}

function mayBeSignature({ name, change, verdict }: Inspection): boolean {
  // A jar's signature block covers a list of digests, so it says nothing by itself.
  if (verdict.format !== 'other' || name.startsWith('META-INF/')) return false;
  return change === 'added' || (change !== 'unchanged' && SIGNATURE_NAME.test(name));
}

function withoutExtension(name: string): string {
  return name.slice(0, name.length - posix.extname(name).length);
}

/** `a.tar.gz` and `a.tar` and `a` for `a.tar.gz.sig`. */
function shorterNames(name: string): string[] {
  const shorter = withoutExtension(name);
  return shorter === name ? [] : [shorter, ...shorterNames(shorter)];
}
