// What `mode: check` gives its callers.
import { groupBy } from '../../base/collections.js';
import { log, type Context } from '../../base/context.js';
import { listLines } from '../../base/text.js';
import type { SetupReport } from '../../configuration/index.js';
import {
  describeAllowed,
  describeProblems,
  describeWarnings,
  suggestSettings,
  type Problem,
} from '../../inspect/index.js';
import { classifyForSigning, type VerificationSettings } from './problems.js';

/** The result of one check that is made before signing. */
export interface Finding {
  /** It is `error` only where a signing would certainly fail, and `unchecked` where nobody can tell. */
  level: 'error' | 'warning' | 'unchecked' | 'ok';
  message: string;
  fix?: string | undefined;
  /** A preformatted block, such as a tree of files or XML. */
  detail?: string | undefined;
}

export interface CheckResult {
  /** It is false where a signing would certainly fail. */
  ok: boolean;
  findings: Finding[];
}

/** Lists each check of the setup by itself, and then the other problems by their kinds. */
export function toFindings(
  reports: readonly SetupReport[],
  problems: readonly Problem[],
  settings: VerificationSettings,
): Finding[] {
  const findings = reports.map((report) => toFinding(report, settings));
  const { failures, warnings, allowed } = classifyForSigning(problems, settings);
  for (const message of describeAllowed(allowed)) findings.push({ level: 'ok', message });
  for (const message of describeWarnings(warnings)) findings.push({ level: 'warning', message });
  for (const group of groupBy(failures, ({ kind = '' }) => kind).values()) {
    const fix = suggestSettings(group).join('\n') || undefined;
    findings.push({ level: 'error', message: listLines(describeProblems(group)), fix });
  }
  return findings;
}

function toFinding(report: SetupReport, settings: VerificationSettings): Finding {
  if (report.cause === 'passed') return { level: 'ok', ...report.facts };
  const { fix, detail, ...headline } = report.facts;
  const [message = ''] = describeProblems([{ ...report, facts: headline }]);
  const { failures, warnings, allowed } = classifyForSigning([report], settings);
  if (allowed.length > 0) return { level: 'ok', message: `Allowed: ${message}`, fix, detail };
  if (failures.length > 0) return { level: 'error', message, fix, detail };
  return { level: warnings.length > 0 ? 'warning' : 'unchecked', message, fix, detail };
}

export function describeFinding({ message, fix, detail }: Finding): string {
  return [message, fix && `Fix: ${fix}`, detail].filter(Boolean).join('\n');
}

const LEVELS = { error: 'error', warning: 'warning', unchecked: 'info', ok: 'info' } as const;

export function logFindings(findings: readonly Finding[], context: Context): void {
  for (const finding of findings) {
    const { level } = finding;
    log(context, LEVELS[level], `${level === 'ok' ? 'OK: ' : ''}${describeFinding(finding)}`);
  }
}
