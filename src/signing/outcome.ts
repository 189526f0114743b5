// What carrying out a plan gives, and when that is a failure.
import { SignstepError } from '../base/errors.js';
import { listLines, pluralize } from '../base/text.js';
import type { VerificationResult } from '../inspect/index.js';
import type { CheckResult } from './checks/findings.js';
import type { SigningOutput } from './plan.js';

export type Outcome =
  | ({ kind: 'signing' } & SigningOutput)
  | { kind: 'check'; result: CheckResult }
  | { kind: 'verification'; result: VerificationResult };

/** Returns the error with which a front end ends, if the outcome is a failure. */
export function toFailure({ kind, result }: Outcome): SignstepError | undefined {
  if (kind === 'verification' && !result.valid) {
    // The last of many is the lines to paste.
    const lines = [listLines(result.failures.slice(0, -1)), ...result.failures.slice(-1)];
    return new SignstepError(
      'verification',
      ['Verification failed.', ...lines].filter(Boolean).join('\n'),
    );
  }
  if (kind !== 'check' || result.ok) return undefined;
  const errors = result.findings.filter(({ level }) => level === 'error');
  return new SignstepError(
    'check',
    `A signing would fail: the check found ${pluralize(errors.length, 'mistake')}.`,
  );
}
