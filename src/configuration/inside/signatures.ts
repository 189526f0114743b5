import type { Finding } from '../../base/finding.js';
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

/** Holds a file against `<authenticode-verify>`. */
export function checkVerifiable({ selector, path }: Match, verdict: Verdict): Finding {
  const problem = (level: Finding['level'], what: string): Finding => ({
    level,
    message: `${path} ${what}, but ${quote(selector)} has <authenticode-verify>.`,
    fix: "Use its publisher's signed file, or narrow the path so that it does not match this one.",
  });
  const { state, reason = '', signatures } = verdict;
  if (state === 'unsigned') return problem('error', 'is unsigned');
  if (state === 'broken') return problem('error', `has a broken signature (${reason})`);
  const [{ trust, selfSigned = false } = {}] = signatures;
  if (trust?.flaw) return problem('error', `has a signature that Windows refuses (${trust.flaw})`);
  if (trust?.isAnchored && !selfSigned)
    return { level: 'ok', message: `The signatures that ${quote(selector)} verifies are trusted.` };
  if (selfSigned)
    return problem(
      'warning',
      'has a self-signed certificate, which Windows does not trust by default',
    );
  const message = `Could not check whether Windows trusts the signatures that ${quote(selector)} verifies.`;
  return { level: 'unchecked', message };
}
