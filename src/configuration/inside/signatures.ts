import type { Finding } from '../../base/finding.js';
import { setting } from '../../base/spelling.js';
import type { Verdict } from '../../inspect/index.js';
import { quote } from '../explain.js';
import type { Match } from '../match.js';

/** Signing tools refuse many such files. What the service does with them is not documented. */
export function checkLeftover(path: string, { state, reason = '' }: Verdict): Finding[] {
  if (state !== 'broken') return [];
  return [
    {
      level: 'warning',
      message: `${path} is damaged or carries a damaged signature, so signing it may fail: ${reason}.`,
      fix: 'Build it from an unsigned file, or remove the old signature before the file is changed, for example with signtool remove /s.',
    },
  ];
}

/** A wildcard that was written for one's own files can come to match another publisher's. */
export function checkSigningAgain({ selector, file, path }: Match): Finding[] {
  const [signature] = file.verdict?.signatures ?? [];
  if (!signature || signature.selfSigned || !/[*?]/.test(selector.path)) return [];
  return [
    {
      level: 'warning',
      message: `${path} is already signed by ${signature.signer}, and ${quote(selector)} would sign it again.`,
      fix: `If it is not your file, narrow the path or set ${setting('already-signed', 'skip')}.`,
    },
  ];
}

/** Holds a file against `<authenticode-verify>`, apart from whether Windows trusts its signer. */
export function checkVerifiable({ selector, path }: Match, verdict: Verdict): Finding {
  const problem = (level: Finding['level'], what: string): Finding => ({
    level,
    message: `${path} ${what}, but ${quote(selector)} has <authenticode-verify>.`,
    fix: "Use its publisher's signed file, or narrow the path so that it does not match this one.",
  });
  const { state, reason = '', signatures } = verdict;
  if (state === 'unsigned') return problem('error', 'is unsigned');
  if (state === 'broken') return problem('error', `has a broken signature (${reason})`);
  if (state === 'intact' && signatures.every(({ expired, timestamp }) => expired && !timestamp)) {
    return problem('error', 'is signed with an expired certificate and has no timestamp');
  }
  if (state === 'intact' && signatures.every(({ selfSigned }) => selfSigned)) {
    return problem(
      'warning',
      'has a self-signed certificate, which Windows does not trust by default',
    );
  }
  const message = `Could not check whether Windows trusts the signatures that ${quote(selector)} verifies.`;
  return { level: 'unchecked', message };
}
