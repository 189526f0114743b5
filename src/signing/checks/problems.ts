// What the checks, the verification and the gate share: what they expect, and how they end.
import path from 'node:path';
import { log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { displayPath, isInside, nameBelow, pathKey } from '../../base/files/paths.js';
import { globOf, parsePattern } from '../../base/files/select.js';
import { listLines } from '../../base/text.js';
import {
  decide,
  describeAllowed,
  describeProblems,
  describeWarnings,
  linesToPaste,
  problem,
  type Allowance,
  type Judgement,
  type Problem,
  type ProblemKind,
  type TrustInputs,
} from '../../inspect/index.js';
import type { StaleFile } from '../../manifests/index.js';

/** What the user's inputs say of a good result. */
export interface Standards extends TrustInputs {
  allow: readonly Allowance[];
  failOn: readonly ProblemKind[];
}

/** Makes a function that says whether a line asks for a file by its name or its extension. */
export function askingOf(lines: readonly string[], cwd: string): (file: string) => boolean {
  const asking: ((file: string) => boolean)[] = [];
  for (const line of lines.filter((each) => !each.startsWith('!'))) {
    const pattern = parsePattern(line, cwd);
    const name = line.split(/[\\/]/).at(-1) ?? '';
    if (!pattern.hasWildcards) {
      asking.push((file) => pathKey(file) === pathKey(pattern.base));
    } else if (/^[^*?]+$|\.[^*?.]+$/.test(name)) {
      const ending = globOf(name, true);
      asking.push((file) => ending.match(path.basename(file)) && pattern.covers(file));
    }
  }
  return (file) => asking.some((asks) => asks(file));
}

/** Where the names of local files start, as `locate` takes it. */
export function folderOf(cwd: string, root: string | undefined): string {
  return root !== undefined && root !== cwd && isInside(cwd, root)
    ? `${nameBelow(cwd, root)}/`
    : '';
}

/** Logs the problems that do not fail. */
export function announce({ allowed, warnings }: Judgement, context: Context): void {
  for (const line of describeAllowed(allowed)) log(context, 'info', line);
  for (const warning of describeWarnings(warnings)) log(context, 'warning', warning);
}

/** Throws if a signing has problems that fail. */
export function refuseFailures(
  { failures }: Judgement,
  when: 'before' | 'after',
  requestId?: string,
): void {
  if (failures.length === 0) return;
  const causes = listLines(describeProblems(failures));
  const fixes = linesToPaste(failures);
  if (when === 'before') {
    throw new SignstepError('check', `Stopped before any request was made.\n${causes}`, {
      hint: fixes.join('\n') || undefined,
    });
  }
  const hint = ['No file was changed.', ...fixes].join('\n');
  throw new SignstepError('verification', `Verification failed.\n${causes}`, { hint, requestId });
}

export function decideSigning(problems: readonly Problem[], standards: Standards): Judgement {
  return decide(problems, { ...standards, isGate: false });
}

/** The helper has no `refresh`, so there a stale file can only be made again. */
export function staleProblems(
  stale: readonly StaleFile[],
  cwd: string,
  canRefresh = true,
): Problem[] {
  return stale.map(({ path: file, isKnownKind, isSelected, remedy = 'make again', unchecked }) => {
    const name = displayPath(cwd, file);
    if (unchecked) return problem('unchecked', name, { reason: unchecked });
    const cause = isKnownKind || isSelected ? 'stale-manifest' : 'stale-text';
    return problem(cause, name, { remedy: canRefresh ? remedy : 'make again' });
  });
}
