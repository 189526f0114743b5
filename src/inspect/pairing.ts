// Finds the detached signatures in a tree, and gives both files of a pair its verdict.
import { posix } from 'node:path';
import { groupBy, memoize } from '../base/collections.js';
import { statFile, hashFile, haveSameBytes, type NamedFile } from '../base/files/content.js';
import { SIGNATURE_NAME } from '../base/files/paths.js';
import { LIMITS } from '../base/limits.js';
import { formatCount } from '../base/text.js';
import { NO_KEYS } from './crypto/keys.js';
import { isUsuallySigned } from './formats/all.js';
import { readDetached, type DetachedSignature } from './formats/detached/all.js';
import { NUGET_SIGNATURE } from './formats/format.js';
import { createProblem, type Problem } from './problems.js';
import { isIntact, type FileNode, type DetachedPairing, type TreeOptions } from './tree.js';
import { addTrust } from './trust/chain.js';
import { createUncheckedVerdict, type Verdict } from './verdict.js';

/** Returns the same tree, with the `pairing` of each file that is or has a detached signature. */
export async function pairSignatures(
  files: readonly FileNode[],
  options: TreeOptions,
): Promise<FileNode[]> {
  const pairings = await findPairings(files, options);
  const paired: FileNode[] = [];
  for (const file of files) {
    const pairing = pairings.get(file);
    const isSame = file.change === 'unchanged' || !file.entries;
    const entries = isSame ? file.entries : await pairSignatures(file.entries, options);
    // A new signature may take the place of one that was sent along, but of no other file.
    const isRenewed = pairing && file.sent && (await isSignatureFile(file.sent, options.signal));
    paired.push({ ...file, entries, pairing, mismatch: isRenewed ? undefined : file.mismatch });
  }
  return paired;
}

type Pairings = Map<FileNode, DetachedPairing>;

async function findPairings(files: readonly FileNode[], options: TreeOptions): Promise<Pairings> {
  const { pairings, signatures } = await readSignatures(files, options);
  if (signatures.size === 0) return pairings;
  const statements = new Set(pairings.keys());
  const contents = files.filter((file) => !signatures.has(file));
  const finder = new ContentFinder(contents, options.signal);

  for (const [file, signature] of signatures) {
    const pair = await finder.find(file.name, signature, file.change !== 'unknown');
    if (await isUnprovenRawSignature(file, signature, pair, options)) continue;
    const isOfStatement = pair.content !== undefined && statements.has(pair.content);
    const role = isOfStatement ? 'attestation' : chooseRole(signature, pair);
    if (!pair.verdict || mayBeForAnotherFile(file, signature, pair)) {
      pairings.set(file, {
        role,
        verdict: createUncheckedVerdict(signature.format, finder.explainMiss()),
      });
      continue;
    }
    const verdict = await addTrust(pair.verdict, options.anchors);
    pairings.set(file, { role, verdict, signs: pair.content?.name });
    if (pair.content) markSigned(pairings, pair.content, { role, verdict }, isOfStatement);
  }
  return pairings;
}

/** Finds the detached signatures, and the attestations that have no signature to verify. */
async function readSignatures(
  files: readonly FileNode[],
  { keys, signal }: TreeOptions,
): Promise<{ pairings: Pairings; signatures: Map<FileNode, DetachedSignature> }> {
  const pairings: Pairings = new Map();
  const signatures = new Map<FileNode, DetachedSignature>();
  for (const file of files.filter(mayBeSignature)) {
    if (isApkCompanion(file, files)) {
      const verdict = createUncheckedVerdict('other', 'it repeats the signature of its APK');
      pairings.set(file, { role: 'attestation', verdict });
      continue;
    }
    const signature = await readDetached(file, keys, signal);
    if (!signature) continue;
    const isRecognised = signature.format !== 'raw' || SIGNATURE_NAME.test(file.name);
    if (signature.format === 'in-toto') {
      const verdict = createUncheckedVerdict(
        'in-toto',
        'it is a statement without a signature of its own',
      );
      pairings.set(file, { role: 'attestation', verdict });
    } else if (isRecognised || file.change === 'added') {
      signatures.set(file, signature);
    }
  }
  return { pairings, signatures };
}

/** Any few random bytes look like a raw signature, so one must prove itself where it can. */
async function isUnprovenRawSignature(
  file: FileNode,
  { format }: DetachedSignature,
  { verdict, isNamed }: Pair,
  { keys }: TreeOptions,
): Promise<boolean> {
  if (format !== 'raw' || verdict?.state === 'intact') return false;
  if (!isNamed && !SIGNATURE_NAME.test(file.name)) return true;
  return verdict?.state === 'not-checked' && file.change !== 'unknown' && !!(await keys('x509'));
}

/** A statement that the user has sent is signed like any other file. */
function chooseRole(
  { isAttestation }: DetachedSignature,
  { content }: Pair,
): DetachedPairing['role'] {
  const isUsersStatement = content?.change === 'unchanged' && content.format === 'json';
  return isAttestation && !isUsersStatement ? 'attestation' : 'signature';
}

/** A signature must fit one of these files only if it is named after one, or the service made it. */
function mayBeForAnotherFile(file: FileNode, signature: DetachedSignature, pair: Pair): boolean {
  const mustFit = !signature.isAttestation && (pair.isNamed || file.change !== 'unknown');
  return pair.verdict?.state === 'broken' && !mustFit;
}

/** An intact detached signature counts for its content, unless that has a signature of its own. */
function markSigned(
  pairings: Pairings,
  content: FileNode,
  { role, verdict }: DetachedPairing,
  isStatement: boolean,
): void {
  if (verdict.state !== 'intact' || !lacksOwnSignature(content)) return;
  if (isStatement) pairings.set(content, { role, verdict });
  else if (role === 'signature' && !pairings.has(content))
    pairings.set(content, { role: 'content', verdict });
}

/** Whether a file is a signature or an attestation, even a damaged one or one of a foreign kind. */
export async function isSignatureFile(file: NamedFile, signal: AbortSignal): Promise<boolean> {
  if (SIGNATURE_NAME.test(file.name) || file.name.endsWith('.idsig')) return true;
  if (file.path === '') return false;
  return (await readDetached(file, NO_KEYS, signal)) !== undefined;
}

/** Android's fourth scheme puts a file beside a package that has just got its own signature. */
function isApkCompanion({ name }: FileNode, files: readonly FileNode[]): boolean {
  if (!name.endsWith('.idsig')) return false;
  const apk = files.find((each) => `${each.name}.idsig` === name);
  return apk?.format === 'apk' && apk.change !== 'unchanged' && isIntact(apk);
}

function mayBeSignature(file: FileNode): boolean {
  // These are left over from an unpacked JAR or NuGet package, and say nothing by themselves.
  const isLeftover =
    /(^|\/)META-INF\//.test(file.name) || posix.basename(file.name) === NUGET_SIGNATURE;
  const isData = !file.verdict || (file.verdict.state === 'unsigned' && !isUsuallySigned(file));
  return file.change !== 'unchanged' && isData && !file.isZip && !isLeftover;
}

function lacksOwnSignature({ verdict, mismatch }: FileNode): boolean {
  return mismatch === undefined && verdict?.state !== 'intact' && verdict?.state !== 'broken';
}

const MOST_WITH_SAME_STEM = 20;

interface Pair {
  content?: FileNode;
  /** It is undefined if the search was given up, or if there was nothing to try. */
  verdict?: Verdict;
  /** Whether the signature is named after one of the files. */
  isNamed: boolean;
}

/** Finds the file that a detached signature signs. Names only decide what is tried first. */
class ContentFinder {
  private readonly byName: Map<string, FileNode>;
  private readonly byStem: Map<string, FileNode[]>;
  private readonly unpaired: Set<FileNode>;
  /** Trying every file for every signature would take quadratic time. */
  private blindTries: number = LIMITS.pairingTries;

  constructor(
    private readonly files: readonly FileNode[],
    private readonly signal: AbortSignal,
  ) {
    this.byName = new Map(files.map((file) => [file.name, file]));
    this.byStem = groupBy(files, ({ name }) => stripExtension(name));
    this.unpaired = new Set(files);
  }

  /** With `isOurs`, a signature that fits no file is broken, and not merely without its file. */
  async find(name: string, signature: DetachedSignature, isOurs: boolean): Promise<Pair> {
    const named = listShorterNames(name).flatMap((each) => this.byName.get(each) ?? []);
    const isNamed = named.length > 0;
    const tried = new Set<FileNode>();
    let first: Verdict | undefined;
    for await (const content of this.listCandidates(name, named, signature)) {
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
    const unfit: Verdict = { format: signature.format, state: 'broken', reason, signatures: [] };
    return { verdict: (isNamed && first) || unfit, isNamed };
  }

  /** Why `find` gave no file, as a clause. */
  explainMiss(): string {
    const limit = ` within the limit of ${formatCount(LIMITS.pairingTries)} tries`;
    return `the file that it signs was not found${this.blindTries < 0 ? limit : ''}`;
  }

  private async *listCandidates(
    name: string,
    named: FileNode[],
    { subjects }: DetachedSignature,
  ): AsyncGenerator<FileNode> {
    yield* named;
    yield* (this.byStem.get(stripExtension(name)) ?? []).slice(0, MOST_WITH_SAME_STEM);
    for (const { algorithm, value } of subjects) {
      const file = (await this.byDigest(algorithm)).get(value);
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

  private readonly byDigest = memoize(async (algorithm) => {
    const digests = new Map<string, FileNode>();
    for (const file of this.files) {
      const given = algorithm === 'sha256' ? file.sha256 : undefined;
      digests.set(given ?? (await hashFile(file, algorithm, this.signal)).toString('hex'), file);
    }
    return digests;
  });
}

function stripExtension(name: string): string {
  return name.slice(0, name.length - posix.extname(name).length);
}

/** `a.tar.gz` and `a.tar` and `a` for `a.tar.gz.sig`. */
function listShorterNames(name: string): string[] {
  const shorter = stripExtension(name);
  return shorter === name ? [] : [shorter, ...listShorterNames(shorter)];
}

/** A file that the service added may not destroy another. A signature may replace a signature. */
export async function checkOverwrite(
  target: string,
  added: NamedFile,
  isSignature: boolean,
  signal: AbortSignal,
): Promise<Problem[]> {
  const existing = statFile(target);
  if (!existing || (await haveSameBytes(existing, added))) return [];
  if (isSignature && (await isSignatureFile({ ...existing, name: added.name }, signal))) return [];
  return [createProblem('overwrites', added.name, {})];
}
