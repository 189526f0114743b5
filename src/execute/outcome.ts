import { log, type Context } from '../core/context.js';
import { SignstepError } from '../core/errors.js';
import { listLines, plural } from '../core/text.js';
import { respell } from '../options/spelling.js';
import type { Front } from '../options/table.js';
import { describeFinding, type CheckResult, type Finding } from '../preflight/finding.js';
import type { SigningResult } from '../signing/result.js';
import type { VerificationResult } from '../verify/file-report.js';

export type Outcome =
  | { kind: 'signing'; result: SigningResult }
  | { kind: 'check'; result: CheckResult }
  | { kind: 'verification'; result: VerificationResult };

const LEVELS = { error: 'error', warning: 'warning', unchecked: 'info', ok: 'info' } as const;

export function logFindings(findings: readonly Finding[], context: Context): void {
  for (const finding of findings) {
    const { level } = finding;
    log(context, LEVELS[level], `${level === 'ok' ? 'OK: ' : ''}${describeFinding(finding)}`);
  }
}

/** The error with which a front end ends, if the outcome is a failure. */
export function failureOf({ kind, result }: Outcome): SignstepError | undefined {
  if (kind === 'verification' && !result.valid) {
    return new SignstepError('verification', `Verification failed. ${listLines(result.failures)}`);
  }
  if (kind !== 'check' || result.ok) return undefined;
  const errors = result.findings.filter(({ level }) => level === 'error');
  return new SignstepError(
    'check',
    `A signing would fail: the check found ${plural(errors.length, 'mistake')}.`,
  );
}

/** The same outcome, with its messages in a front end's spelling. */
export function respellOutcome(outcome: Outcome, front: Front): Outcome {
  const { kind, result } = outcome;
  if (kind === 'verification') {
    return {
      kind,
      result: { ...result, failures: result.failures.map((each) => respell(each, front)) },
    };
  }
  if (kind !== 'check') return outcome;
  const findings = result.findings.map((finding) => ({
    ...finding,
    message: respell(finding.message, front),
    ...(finding.fix && { fix: respell(finding.fix, front) }),
  }));
  return { kind, result: { ...result, findings } };
}
