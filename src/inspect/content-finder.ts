// Finds the file that a detached signature signs. Names only decide what is tried first.
import { posix } from 'node:path';
import { groupBy } from '../base/collections.js';
import { hashFile } from '../base/files/content.js';
import type { DetachedSignature } from './formats/detached/index.js';
import type { Verdict } from './formats/verdict.js';
import type { FileTree } from './inspection.js';

/** Trying every file for every signature would take quadratic time. */
const BLIND_TRIES = 2000;
const MOST_NAMESAKES = 20;

export interface Pair {
  content?: FileTree;
  /** Undefined if the search was given up, or if there was nothing to try. */
  verdict?: Verdict;
  /** Whether the signature is named after one of the files. */
  isNamed: boolean;
}

export class ContentFinder {
  private readonly byName: Map<string, FileTree>;
  private readonly byStem: Map<string, FileTree[]>;
  private readonly byDigest = new Map<string, Map<string, FileTree>>();
  private readonly unpaired: Set<FileTree>;
  private blindTries = BLIND_TRIES;

  constructor(
    private readonly files: readonly FileTree[],
    private readonly signal: AbortSignal,
  ) {
    this.byName = new Map(files.map((file) => [file.name, file]));
    this.byStem = groupBy(files, ({ name }) => withoutExtension(name));
    this.unpaired = new Set(files);
  }

  /** With `isOurs`, a signature that fits no file is broken, and not merely without its file. */
  async find(name: string, signature: DetachedSignature, isOurs: boolean): Promise<Pair> {
    const named = shorterNames(name).flatMap((each) => this.byName.get(each) ?? []);
    const isNamed = named.length > 0;
    const tried = new Set<FileTree>();
    let first: Verdict | undefined;
    for await (const content of this.guesses(name, named, signature)) {
      if (tried.has(content)) continue;
      tried.add(content);
      const verdict = await signature.verify(content);
      first ??= verdict;
      if (verdict.state === 'broken') continue;
      this.unpaired.delete(content);
      return { content, verdict, isNamed };
    }
    const isCertain = signature.subjects.length > 0 || tried.size === this.files.length || isNamed;
    if (!isCertain || !(isOurs || isNamed)) return { isNamed };
    const reason = 'it signs none of the files beside it';
    return {
      verdict: (isNamed && first) || {
        format: signature.format,
        state: 'broken',
        reason,
        signatures: [],
      },
      isNamed,
    };
  }

  private async *guesses(
    name: string,
    named: FileTree[],
    { subjects }: DetachedSignature,
  ): AsyncGenerator<FileTree> {
    yield* named;
    yield* (this.byStem.get(withoutExtension(name)) ?? []).slice(0, MOST_NAMESAKES);
    for (const { algorithm, value } of subjects) {
      const file = (await this.digests(algorithm)).get(value);
      if (file) yield file;
    }
    if (subjects.length > 0) return;
    for (const files of [this.unpaired, this.files]) {
      for (const file of files) {
        if (this.blindTries-- <= 0) return;
        yield file;
      }
    }
  }

  private async digests(algorithm: string): Promise<Map<string, FileTree>> {
    const known = this.byDigest.get(algorithm);
    if (known) return known;
    const digests = new Map<string, FileTree>();
    for (const file of this.files) {
      const given = algorithm === 'sha256' ? file.sha256 : undefined;
      digests.set(given ?? (await hashFile(file, algorithm, this.signal)).toString('hex'), file);
    }
    this.byDigest.set(algorithm, digests);
    return digests;
  }
}

function withoutExtension(name: string): string {
  return name.slice(0, name.length - posix.extname(name).length);
}

/** `a.tar.gz` and `a.tar` and `a` for `a.tar.gz.sig`. */
export function shorterNames(name: string): string[] {
  const shorter = withoutExtension(name);
  return shorter === name ? [] : [shorter, ...shorterNames(shorter)];
}
