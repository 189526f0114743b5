// What the checks, the verification and the gate share: what they expect, and how they end.
import path from 'node:path';
import { log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { formatPath, isInside, toRelativeName, toPathKey } from '../../base/files/paths.js';
import { compileGlob, parsePattern } from '../../base/files/select.js';
import { listLines } from '../../base/text.js';
import {
  classifyProblems,
  describeAllowed,
  describeProblems,
  describeWarnings,
  suggestSettings,
  createProblem,
  type AllowRule,
  type ClassifiedProblems,
  type Problem,
  type ProblemKind,
  type TrustInputs,
} from '../../inspect/index.js';
import type { StaleFile } from '../../manifests/index.js';

/** What the user's inputs say of a good result. */
export interface VerificationSettings extends TrustInputs {
  allow: readonly AllowRule[];
  failOn: readonly ProblemKind[];
}

/** Returns a function that says whether a line asks for a file by its name or its extension. */
export function explicitFileMatcher(
  lines: readonly string[],
  cwd: string,
): (file: string) => boolean {
  const asking: ((file: string) => boolean)[] = [];
  for (const line of lines.filter((each) => !each.startsWith('!'))) {
    const pattern = parsePattern(line, cwd);
    const name = line.split(/[\\/]/).at(-1) ?? '';
    if (!pattern.hasWildcards) {
      asking.push((file) => toPathKey(file) === toPathKey(pattern.base));
    } else if (/^[^*?]+$|\.[^*?.]+$/.test(name)) {
      const ending = compileGlob(name, true);
      asking.push((file) => ending.match(path.basename(file)) && pattern.covers(file));
    }
  }
  return (file) => asking.some((asks) => asks(file));
}

/** Where the names of local files start, as `flattenTree` takes it. */
export function getRootFolderPrefix(cwd: string, root: string | undefined): string {
  return root !== undefined && root !== cwd && isInside(cwd, root)
    ? `${toRelativeName(cwd, root)}/`
    : '';
}

/** Logs the problems that do not fail. */
export function logProblems(problems: ClassifiedProblems, context: Context): void {
  const { allowed, logged, notices, warnings } = problems;
  for (const line of describeAllowed(allowed)) log(context, 'info', line);
  for (const line of describeProblems(logged)) log(context, 'info', line);
  for (const notice of describeProblems(notices)) log(context, 'notice', notice);
  for (const warning of describeWarnings(warnings)) log(context, 'warning', warning);
}

/** Throws if a signing has problems that fail. */
export function throwIfFailed(
  { failures }: ClassifiedProblems,
  when: 'before' | 'after',
  requestId?: string,
): void {
  if (failures.length === 0) return;
  const causes = listLines(describeProblems(failures));
  const fixes = suggestSettings(failures);
  if (when === 'before') {
    throw new SignstepError('check', `Stopped before any request was made.\n${causes}`, {
      hint: fixes.join('\n') || undefined,
    });
  }
  const hint = ['No file was changed.', ...fixes].join('\n');
  throw new SignstepError('verification', `Verification failed.\n${causes}`, { hint, requestId });
}

export function classifyForSigning(
  problems: readonly Problem[],
  settings: VerificationSettings,
): ClassifiedProblems {
  return classifyProblems(problems, { ...settings, isGate: false });
}

/** A file in a temporary folder is known by its path in the artifact, which `refresh` cannot name. */
export function reportStale(
  stale: readonly StaleFile[],
  plan: { cwd: string; outputFolder: string | undefined; isOutputTemporary?: boolean },
  canRefresh = true,
): Problem[] {
  const { cwd, outputFolder = cwd, isOutputTemporary } = plan;
  if (isOutputTemporary) return toStaleProblems(stale, outputFolder, false);
  return toStaleProblems(stale, cwd, canRefresh);
}

/** The helper has no `refresh`, so there a stale file can only be made again. */
export function toStaleProblems(
  stale: readonly StaleFile[],
  cwd: string,
  canRefresh = true,
): Problem[] {
  return stale.map(({ path: file, isKnownKind, isSelected, remedy = 'make again', unchecked }) => {
    const name = formatPath(cwd, file);
    if (unchecked) return createProblem('unchecked', name, { reason: unchecked });
    const cause = isKnownKind || isSelected ? 'stale-manifest' : 'stale-text';
    return createProblem(cause, name, { remedy: canRefresh ? remedy : 'make again' });
  });
}
