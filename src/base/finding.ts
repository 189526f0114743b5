import { plural } from './text.js';

/** The result of one check that is made before signing. */
export interface Finding {
  /** `error` only where a signing would certainly fail; `unchecked` where we could not tell. */
  level: 'error' | 'warning' | 'unchecked' | 'ok';
  message: string;
  fix?: string;
  /** A preformatted block, such as a tree of files or XML. */
  detail?: string;
}

export interface CheckResult {
  /** False where a signing would certainly fail. */
  ok: boolean;
  findings: Finding[];
}

const MOST_FINDINGS = 30;

/** Each finding once, errors first. Beside an error, nothing is said to fit. */
export function shortlist(findings: readonly Finding[]): Finding[] {
  const distinct = [...new Map(findings.map((each) => [each.message, each])).values()];
  const errors = distinct.filter(({ level }) => level === 'error');
  const others = distinct.filter(
    ({ level }) => level !== 'error' && (level !== 'ok' || errors.length === 0),
  );
  const all = [...errors, ...others];
  const hidden = all.splice(MOST_FINDINGS);
  if (hidden.length === 0) return all;
  const message = `Not shown: ${plural(hidden.length, 'more finding')}.`;
  return [...all, { level: hidden.some(isProblem) ? 'warning' : 'unchecked', message }];
}

export function describeFinding({ message, fix, detail }: Finding): string {
  return [message, fix && `Fix: ${fix}`, detail].filter(Boolean).join('\n');
}

export function isProblem({ level }: Finding): boolean {
  return level === 'error' || level === 'warning';
}

export function couldNotCheck(what: string, reason = ''): Finding {
  return { level: 'unchecked', message: `Could not check ${what}. ${reason}`.trimEnd() };
}
