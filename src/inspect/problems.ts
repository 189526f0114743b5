// What can be wrong with a release, and the one table that decides what stops a step.
import { compileGlob } from '../base/files/select.js';
import type { LocatedFile } from './tree.js';
import type { FormatName } from './verdict.js';

/** The kinds that `allow` and `fail-on` name. */
export const PROBLEM_KINDS = [
  'unsigned',
  'self-signed',
  'untrusted',
  'no-timestamp',
  'stale',
  'unusable',
  'replaced',
  'misconfigured',
  'other-commit',
  'unchecked',
] as const;

export type ProblemKind = (typeof PROBLEM_KINDS)[number];

/** `log` is a plain line of the log. A silent problem shows only if `fail-on` names its kind. */
type Severity = 'fail' | 'warn' | 'notice' | 'log' | 'silent';
type Row = readonly [kind: ProblemKind | undefined, whenSigning: Severity, inGate: Severity];

/** Evidence that a release is broken fails, and a doubt warns. What has no kind cannot be allowed. */
const TABLE = {
  'unsigned-asked-for': ['unsigned', 'fail', 'fail'],
  'unsigned-copy': ['unsigned', 'fail', 'fail'],
  'unsigned-program': ['unsigned', 'warn', 'fail'],
  'unsigned-other': ['unsigned', 'warn', 'warn'],
  'unsigned-packager-file': ['unsigned', 'log', 'fail'],
  unsignable: ['unsigned', 'silent', 'fail'],
  'self-signed-release': ['self-signed', 'fail', 'fail'],
  'self-signed-test': ['self-signed', 'notice', 'fail'],
  'self-signed-expected': ['self-signed', 'silent', 'fail'],
  'flawed-certificate': ['untrusted', 'fail', 'fail'],
  'unknown-root': ['untrusted', 'warn', 'fail'],
  'sha1-digest': ['untrusted', 'fail', 'warn'],
  'ecdsa-for-windows': ['untrusted', 'warn', 'warn'],
  'weak-rpm': ['untrusted', 'warn', 'warn'],
  'no-timestamp': ['no-timestamp', 'fail', 'fail'],
  'untrusted-timestamp': ['no-timestamp', 'warn', 'warn'],
  'no-needless-timestamp': ['no-timestamp', 'silent', 'silent'],
  'stale-manifest': ['stale', 'fail', 'fail'],
  'stale-text': ['stale', 'warn', 'fail'],
  'wrong-digest': ['stale', 'fail', 'fail'],
  unusable: ['unusable', 'fail', 'fail'],
  'unusable-elsewhere': ['unusable', 'warn', 'fail'],
  'unusable-in-test': ['unusable', 'silent', 'fail'],
  'broken-inside': ['unusable', 'fail', 'fail'],
  'broken-beside': ['unusable', 'warn', 'fail'],
  replaced: ['replaced', 'fail', 'silent'],
  misconfigured: ['misconfigured', 'fail', 'silent'],
  'other-commit': ['other-commit', 'fail', 'silent'],
  'other-commit-by-connector': ['other-commit', 'warn', 'silent'],
  'unchecked-asked-for': ['unchecked', 'warn', 'fail'],
  unpaired: ['unchecked', 'warn', 'fail'],
  unchecked: ['unchecked', 'warn', 'warn'],
  unopened: ['unchecked', 'warn', 'warn'],
  uncompared: ['unchecked', 'warn', 'silent'],

  broken: [undefined, 'fail', 'fail'],
  'other-signer': [undefined, 'fail', 'fail'],
  'nothing-signed': [undefined, 'fail', 'fail'],
  'nothing-checked': [undefined, 'fail', 'fail'],
  'signer-unchecked': [undefined, 'fail', 'fail'],
  overwrites: [undefined, 'fail', 'fail'],
  'other-signer-before': [undefined, 'warn', 'warn'],
  'damaged-leftover': [undefined, 'warn', 'warn'],
  added: [undefined, 'warn', 'warn'],
  expiring: [undefined, 'warn', 'warn'],
  'maybe-misconfigured': [undefined, 'warn', 'silent'],
  'misconfigured-copy': [undefined, 'warn', 'silent'],
  'setup-unchecked': [undefined, 'silent', 'silent'],
} satisfies Record<string, Row>;

export type Cause = keyof typeof TABLE;

export const CAUSES = Object.keys(TABLE) as Cause[];

/** Why the service cannot simply be told to sign a file. */
export type Obstacle = 'in-installer' | 'in-archive' | 'detached' | 'beyond-sandbox';

/** `counterpart` is the other of a file and its detached signature, which was not selected. */
interface Unsigned {
  obstacle?: Obstacle | undefined;
  counterpart?: string | undefined;
}

/** A clause that completes "because …". */
interface Reason {
  reason: string;
}

/** The advice depends on the format. */
interface Broken extends Reason {
  format?: FormatName | undefined;
}

interface Stale {
  remedy: 'refresh' | 'refresh with the Tauri key' | 'make again';
}

interface Commits {
  checkedOut: string;
  ofRun: string;
}

/** What a check of the setup has found. */
export interface SetupFacts {
  message: string;
  fix?: string | undefined;
  /** A preformatted block, such as a tree of files or XML. */
  detail?: string | undefined;
  /** Whether the service itself has said so. To allow it would then change nothing. */
  isFromService?: boolean;
}

type None = Record<string, never>;

/** What is known about a problem of each cause. `wording.ts` makes sentences of it. */
export interface Facts {
  'unsigned-asked-for': Unsigned;
  'unsigned-copy': Unsigned;
  'unsigned-program': Unsigned;
  'unsigned-other': Unsigned;
  /** `glob` fits the files of this sort, and none of the project's. */
  'unsigned-packager-file': { glob: string };
  unsignable: { counterpart: string | undefined };
  'self-signed-release': { signer: string };
  'self-signed-test': { signer: string };
  'self-signed-expected': { signer: string };
  'flawed-certificate': Reason;
  'unknown-root': { issuer: string; reachedLimit: string | undefined };
  'sha1-digest': None;
  'ecdsa-for-windows': { signer: string };
  'weak-rpm': Reason;
  'no-timestamp': { isDamaged: boolean };
  'untrusted-timestamp': { authority: string };
  'no-needless-timestamp': { isDamaged: boolean };
  'stale-manifest': Stale;
  'stale-text': Stale;
  'wrong-digest': { about: readonly string[] };
  unusable: Reason;
  'unusable-elsewhere': Reason;
  'unusable-in-test': Reason;
  'broken-inside': Broken;
  'broken-beside': Broken;
  replaced: { publisher: string };
  misconfigured: SetupFacts;
  'other-commit': Commits;
  'other-commit-by-connector': Commits;
  'unchecked-asked-for': Reason;
  unpaired: { counterpart: string };
  unchecked: Reason;
  unopened: Reason;
  uncompared: None;
  broken: Broken;
  'other-signer': { signers: readonly string[]; expected: readonly string[] };
  'nothing-signed': { unsigned: readonly string[] };
  'nothing-checked': None;
  'signer-unchecked': { unchecked: readonly string[] };
  overwrites: None;
  'other-signer-before': { signers: readonly string[] };
  'damaged-leftover': Reason;
  added: None;
  expiring: { day: string };
  'maybe-misconfigured': SetupFacts;
  'misconfigured-copy': SetupFacts;
  'setup-unchecked': SetupFacts;
}

export type Problem<C extends Cause = Cause> = {
  [Each in C]: {
    kind: ProblemKind | undefined;
    cause: Each;
    /** The file's whole path. It is empty for a problem of the step. */
    file: string;
    /** Its shorter paths: from the root of the zip, and inside each container. */
    aliases: readonly string[];
    facts: Facts[Each];
  };
}[C];

export function createProblem<C extends Cause>(
  cause: C,
  where: LocatedFile | string,
  facts: Facts[C],
): Problem<C> {
  const [kind] = TABLE[cause];
  if (typeof where === 'string') return { kind, cause, file: where, aliases: [], facts };
  const names = [...where.containers, where.file].map(({ name }) => name);
  const aliases = names.map((_, depth) => names.slice(depth).join('/'));
  return { kind, cause, file: where.name, aliases, facts };
}

export function failsAtGate({ cause }: Problem): boolean {
  return TABLE[cause][2] === 'fail';
}

/** A line of `allow`. */
export interface AllowRule {
  kind: ProblemKind;
  glob: string | undefined;
}

export interface SeverityPolicy {
  isGate: boolean;
  allow: readonly AllowRule[];
  failOn: readonly ProblemKind[];
}

export interface ClassifiedProblems {
  failures: Problem[];
  warnings: Problem[];
  notices: Problem[];
  logged: Problem[];
  allowed: Problem[];
}

const LISTS = { fail: 'failures', warn: 'warnings', notice: 'notices', log: 'logged' } as const;

export function classifyProblems(
  problems: readonly Problem[],
  policy: SeverityPolicy,
): ClassifiedProblems {
  const { isGate, allow, failOn } = policy;
  const isAllowed = createAllowMatcher(allow);
  const classified: ClassifiedProblems = {
    failures: [],
    warnings: [],
    notices: [],
    logged: [],
    allowed: [],
  };
  for (const each of problems) {
    const [kind, whenSigning, inGate] = TABLE[each.cause];
    let severity: Severity = isGate ? inGate : whenSigning;
    if (kind && failOn.includes(kind)) severity = 'fail';
    if (severity === 'silent') continue;
    if (kind && isAllowed(kind, [each.file, ...each.aliases])) classified.allowed.push(each);
    else classified[LISTS[severity]].push(each);
  }
  return classified;
}

/** Returns a function that says whether `allow` accepts a kind for a file, under one of its paths. */
export function createAllowMatcher(
  allow: readonly AllowRule[],
): (kind: ProblemKind, paths: readonly string[]) => boolean {
  const lines = allow.map(({ kind, glob = '**' }) => {
    const tidy = glob
      .replaceAll('\\', '/')
      .replace(/^(\.\/)+/, '')
      .replace(/\/$/, '/**');
    const pattern = compileGlob(tidy, true);
    // A name may hold what a glob takes for a wildcard, and "**" never matches "..".
    const fits = (name: string): boolean => tidy === '**' || tidy === name || pattern.match(name);
    return { kind, fits };
  });
  return (kind, paths) => lines.some((line) => line.kind === kind && paths.some(line.fits));
}
