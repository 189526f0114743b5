// How the checks of a setup report what they find. The table of problems gives each its severity.
import { pluralize } from '../base/text.js';
import { createProblem, type Problem, type SetupFacts } from '../inspect/index.js';

/** Only `mode: check` lists the checks that have passed. */
interface PassedCheck {
  cause: 'passed';
  facts: SetupFacts;
}

export type SetupProblem = Problem<
  'misconfigured' | 'maybe-misconfigured' | 'misconfigured-copy' | 'setup-unchecked'
>;

export type SetupReport = SetupProblem | PassedCheck;

/** Reports what makes a signing fail or, unless it `isCertain`, may do so. */
export function reportMistake(facts: SetupFacts, isCertain = true): SetupReport {
  return isCertain ? createProblem('misconfigured', '', facts) : reportDoubt(facts);
}

export function reportDoubt(facts: SetupFacts): SetupReport {
  return createProblem('maybe-misconfigured', '', facts);
}

/** Reports that a check could not be made, which never stops a step. */
export function reportGap(facts: SetupFacts): SetupReport {
  return createProblem('setup-unchecked', '', facts);
}

export function reportUnchecked(what: string, reason = '', fix?: string): SetupReport {
  return reportGap({ message: `Could not check ${what}. ${reason}`.trimEnd(), fix });
}

export function reportPassed(message: string): SetupReport {
  return { cause: 'passed', facts: { message } };
}

export function isMistake(report: SetupReport): report is Problem<'misconfigured'> {
  return report.cause === 'misconfigured';
}

export function needsAttention(report: SetupReport): report is SetupProblem {
  return report.cause !== 'passed' && report.cause !== 'setup-unchecked';
}

export function addFacts(report: SetupReport, facts: Partial<SetupFacts>): SetupReport {
  return { ...report, facts: { ...report.facts, ...facts } };
}

const MOST_REPORTS = 30;

/** Removes duplicates, and puts mistakes first. Beside a mistake, no check is said to have passed. */
export function shortenReports(reports: readonly SetupReport[]): SetupReport[] {
  const distinct = [...new Map(reports.map((each) => [each.facts.message, each])).values()];
  const mistakes = distinct.filter(isMistake);
  const others = distinct.filter(
    (each) => !isMistake(each) && (each.cause !== 'passed' || mistakes.length === 0),
  );
  const all = [...mistakes, ...others];
  const hidden = all.splice(MOST_REPORTS);
  if (hidden.length === 0) return all;
  const facts = { message: `Not shown: ${pluralize(hidden.length, 'more finding')}.` };
  return [...all, hidden.some(needsAttention) ? reportDoubt(facts) : reportGap(facts)];
}
