import * as core from '@actions/core';
import { describeError } from '../core/errors.js';
import { formatBytes, formatDuration, plural, redact, shorten } from '../core/text.js';
import { displayPath } from '../files/paths.js';
import type { Finding } from '../preflight/finding.js';
import type { FileReport, SignatureReport } from '../verify/file-report.js';
import { describeVerdict, TRUST_NOTE } from '../verify/report.js';
import { element, link, table, type Content, type Html } from './html.js';
import type { StepRecord } from './record.js';

const MOST_WARNINGS = 30;
const RESULTS = { ok: 'OK', warning: 'Warning', error: 'Error', unchecked: 'Could not check' };

export async function writeSummary(
  record: StepRecord,
  cwd: string,
  secrets: readonly string[],
): Promise<void> {
  const { outcome, error } = record;
  const hide = (text: string): string => redact(text, secrets);
  const files = record.files();
  const warnings = outcome?.kind === 'check' ? [] : record.warnings.slice(0, MOST_WARNINGS);
  const blocks = [
    element('h3', `signstep: ${headline(record)}`),
    error && element('pre', shorten(hide(describeError(error)), 20_000)),
    table([], facts(record)),
    table(
      ['File', 'Size', 'SHA-256', 'Signature'],
      files.flatMap((file) => fileRows(file, cwd)),
    ),
    files.length > 0 ? element('p', TRUST_NOTE) : undefined,
    outcome?.kind === 'check'
      ? table(['Result', 'Finding', 'Fix'], outcome.result.findings.map(findingRow))
      : undefined,
    table(
      ['Warnings'],
      warnings.map((warning) => [element('pre', shorten(hide(warning), 5000))]),
    ),
    table(
      ['Stage', 'Time'],
      record.stageTimes().map(([stage, ms]) => [stage, formatDuration(ms)]),
    ),
  ];
  const markup = blocks.flatMap((block) => block?.markup ?? []).join('\n\n');
  await core.summary.addRaw(`${hide(markup)}\n\n`).write();
}

function headline({ plan, outcome, error }: StepRecord): string {
  if (plan?.mode === 'skip') return 'skipped, for lack of a token';
  if (outcome?.kind === 'check')
    return outcome.result.ok ? 'the check found no mistake' : 'a signing would fail';
  if (outcome?.kind === 'verification')
    return outcome.result.valid ? 'every file is validly signed' : 'verification failed';
  if (!outcome?.result.signed) return error ? 'failed' : 'no signed files in place';
  return `${plural(outcome.result.files.length, 'file')} in place${error ? ', but the step failed' : ''}`;
}

function facts(record: StepRecord): Content[][] {
  const { plan, origin, artifact, outcome } = record;
  if (!plan || !('route' in plan)) return [];
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = plan.submission;
  const refreshed = outcome?.kind === 'signing' ? outcome.result.refreshed : [];
  const rows: [string, Content][] = [
    ['Route', plan.route.via],
    ['Project', projectSlug],
    ['Signing policy', signingPolicySlug],
    ['Artifact configuration', artifactConfigurationSlug],
    ['Repository', origin && link(origin.repositoryWebUrl, origin.repositoryUrl)],
    ['Branch', origin?.branch],
    ['Commit', origin && link(origin.commitWebUrl, origin.commit)],
    ['Build', origin?.buildUrl && link(origin.buildUrl, origin.buildUrl)],
    ['Refreshed', refreshed.map((file) => displayPath(plan.cwd, file)).join(', ')],
    ['Workflow artifact', artifact?.name],
    ...record.requests().map(({ id, webLink, status }): [string, Content] => {
      return ['Request', element('span', link(webLink, id), status && `: ${status}`)];
    }),
  ];
  return rows.filter(([, value]) => value);
}

function fileRows(file: FileReport, cwd: string): Content[][] {
  const name = displayPath(cwd, file.path);
  return [
    [name, formatBytes(file.size), element('code', file.sha256), signatureOf(file)],
    ...entryRows(file, name),
  ];
}

function entryRows({ entries = [] }: SignatureReport, zipName: string): Content[][] {
  return entries.flatMap((entry) => {
    const name = `${zipName}/${entry.name}`;
    return [[name, '', '', signatureOf(entry)], ...entryRows(entry, name)];
  });
}

function signatureOf({ state, reason, signatures }: SignatureReport): string {
  return describeVerdict({ state, reason: reason ?? undefined, signatures });
}

function findingRow({ level, message, fix, detail }: Finding): (Html | string | undefined)[] {
  return [RESULTS[level], element('div', message, detail && element('pre', detail)), fix];
}
