// What can be wrong with a release, and the one table that decides what stops a step.
import { globOf } from '../base/files/select.js';
import type { Located } from './tree.js';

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

/** A silent problem shows only if `fail-on` names its kind. */
type Severity = 'fail' | 'warn' | 'silent';
type Row = readonly [kind: ProblemKind | undefined, whenSigning: Severity, inGate: Severity];

/** Evidence that a release is broken fails, and a doubt warns. What has no kind cannot be allowed. */
const TABLE = {
  'unsigned-asked-for': ['unsigned', 'fail', 'fail'],
  'unsigned-copy': ['unsigned', 'fail', 'fail'],
  'unsigned-program': ['unsigned', 'warn', 'fail'],
  'unsigned-other': ['unsigned', 'warn', 'warn'],
  unsignable: ['unsigned', 'silent', 'fail'],
  'self-signed-release': ['self-signed', 'fail', 'fail'],
  'self-signed-test': ['self-signed', 'silent', 'fail'],
  'flawed-certificate': ['untrusted', 'fail', 'fail'],
  'unknown-root': ['untrusted', 'warn', 'fail'],
  'no-timestamp': ['no-timestamp', 'fail', 'fail'],
  'untrusted-timestamp': ['no-timestamp', 'warn', 'warn'],
  'no-needless-timestamp': ['no-timestamp', 'silent', 'silent'],
  'stale-manifest': ['stale', 'fail', 'fail'],
  'stale-text': ['stale', 'warn', 'fail'],
  'wrong-digest': ['stale', 'fail', 'fail'],
  unusable: ['unusable', 'fail', 'fail'],
  'unusable-elsewhere': ['unusable', 'warn', 'fail'],
  'unusable-in-test': ['unusable', 'silent', 'fail'],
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
  overwrites: [undefined, 'fail', 'fail'],
  'other-signer-before': [undefined, 'warn', 'warn'],
  'damaged-leftover': [undefined, 'warn', 'warn'],
  added: [undefined, 'warn', 'warn'],
  expiring: [undefined, 'warn', 'warn'],
} satisfies Record<string, Row>;

export type Cause = keyof typeof TABLE;

export interface Problem {
  kind: ProblemKind | undefined;
  cause: Cause;
  /** The file's whole path. It is empty for a problem of the step. */
  file: string;
  /** Its shorter paths: from the root of the zip, and inside each container. */
  aliases: readonly string[];
  /** The facts that `wording.ts` needs for this cause. */
  evidence: string;
  /** Whether naming the file in `refresh` mends it. */
  isRefreshable?: boolean;
}

export function problem(cause: Cause, where: Located | string, evidence = ''): Problem {
  const [kind] = TABLE[cause];
  if (typeof where === 'string') return { kind, cause, file: where, aliases: [], evidence };
  const names = [...where.containers, where.file].map(({ name }) => name);
  const aliases = names.map((_, depth) => names.slice(depth).join('/'));
  return { kind, cause, file: where.name, aliases, evidence };
}

/** A line of `allow`. */
export interface Allowance {
  kind: ProblemKind;
  glob: string | undefined;
}

export interface Tolerance {
  isGate: boolean;
  allow: readonly Allowance[];
  failOn: readonly ProblemKind[];
}

export interface Judgement {
  failures: Problem[];
  warnings: Problem[];
  allowed: Problem[];
}

export function decide(problems: readonly Problem[], tolerance: Tolerance): Judgement {
  const { isGate, allow, failOn } = tolerance;
  const isAllowed = allowing(allow);
  const judgement: Judgement = { failures: [], warnings: [], allowed: [] };
  for (const each of problems) {
    const [kind, whenSigning, inGate] = TABLE[each.cause];
    let severity: Severity = isGate ? inGate : whenSigning;
    if (kind && failOn.includes(kind)) severity = 'fail';
    if (severity === 'silent') continue;
    if (kind && isAllowed(kind, [each.file, ...each.aliases])) judgement.allowed.push(each);
    else if (severity === 'fail') judgement.failures.push(each);
    else judgement.warnings.push(each);
  }
  return judgement;
}

/** Makes a function that says whether `allow` accepts a kind for a file, under one of its paths. */
export function allowing(
  allow: readonly Allowance[],
): (kind: ProblemKind, paths: readonly string[]) => boolean {
  const lines = allow.map(({ kind, glob = '**' }) => {
    const tidy = glob
      .replaceAll('\\', '/')
      .replace(/^(\.\/)+/, '')
      .replace(/\/$/, '/**');
    const pattern = globOf(tidy, true);
    // A name may hold what a glob takes for a wildcard, and "**" never matches "..".
    const fits = (name: string): boolean => tidy === '**' || tidy === name || pattern.match(name);
    return { kind, fits };
  });
  return (kind, paths) => lines.some((line) => line.kind === kind && paths.some(line.fits));
}
