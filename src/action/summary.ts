import * as core from '@actions/core';
import { groupBy } from '../base/collections.js';
import { describeError } from '../base/errors.js';
import { displayPath } from '../base/files/paths.js';
import type { Finding } from '../base/finding.js';
import { formatBytes, formatDuration, listNames, plural, redact, shorten } from '../base/text.js';
import {
  describeSigning,
  describeVerdict,
  type FileReport,
  type SignatureReport,
} from '../inspect/index.js';
import { element, link, table, type Content, type Html } from './html.js';
import type { StepRecord } from './record.js';

const MOST_WARNINGS = 30;
const MOST_FILES = 50;
const RESULTS = { ok: 'OK', warning: 'Warning', error: 'Error', unchecked: 'Could not check' };

export async function writeSummary(
  record: StepRecord,
  cwd: string,
  secrets: readonly string[],
): Promise<void> {
  const { outcome, error } = record;
  const hide = (text: string): string => redact(text, secrets);
  const files = record.files();
  const listed = (files.length > MOST_FILES ? files.filter(isNews) : files).slice(0, MOST_FILES);
  const unlisted = files.length - listed.length;
  const warnings = outcome?.kind === 'check' ? [] : record.warnings.slice(0, MOST_WARNINGS);
  const blocks = [
    element('h3', `signstep: ${headline(record)}`),
    error && element('pre', shorten(hide(describeError(error)), 20_000)),
    table(['Signed', 'Signature'], signerRows(files, cwd)),
    table(
      ['Needs attention'],
      warnings.map((warning) => [element('pre', shorten(hide(warning), 5000))]),
    ),
    outcome?.kind === 'check'
      ? table(['Result', 'Finding', 'Fix'], outcome.result.findings.map(findingRow))
      : undefined,
    table([], facts(record)),
    table(
      ['File', 'Size', 'SHA-256', 'State'],
      listed.map((file) => fileRow(file, cwd)),
    ),
    unlisted > 0
      ? element('p', `The output signed-files lists the other ${plural(unlisted, 'file')} too.`)
      : undefined,
    table(
      ['Stage', 'Time'],
      record.stageTimes().map(([stage, ms]) => [stage, formatDuration(ms)]),
    ),
  ];
  const markup = blocks.flatMap((block) => block?.markup ?? []).join('\n\n');
  await core.summary.addRaw(`${hide(markup)}\n\n`).write();
}

function headline({ plan, outcome, error, warnings }: StepRecord): string {
  if (plan?.mode === 'skip') return 'skipped, because there is no token';
  if (outcome?.kind === 'check')
    return outcome.result.ok ? 'the check found no mistake' : 'a signing would fail';
  if (outcome?.kind === 'verification') {
    if (!outcome.result.valid) return 'verification failed';
    if (warnings.length > 0) return `verified, with ${plural(warnings.length, 'warning')}`;
    const isAll = outcome.result.files.every(({ state, entries }) => state === 'intact' || entries);
    return isAll
      ? 'every file is validly signed'
      : 'every file that can hold a signature is validly signed';
  }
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
    ['Refreshed', listNames(refreshed.map((file) => displayPath(plan.cwd, file)))],
    ['Workflow artifact', artifact?.name],
    ...record
      .requests()
      .slice(0, MOST_FILES)
      .map(({ id, webLink, status }): [string, Content] => {
        return ['Request', element('span', link(webLink, id), status && `: ${status}`)];
      }),
  ];
  return rows.filter(([, value]) => value);
}

function isNews({ change }: SignatureReport): boolean {
  return change !== 'unchanged';
}

/** Each signer once, with the files that it has newly signed, those in containers included. */
function signerRows(files: readonly FileReport[], cwd: string): Content[][] {
  const withInner = (
    report: SignatureReport,
    name: string,
  ): (SignatureReport & { name: string })[] => [
    { ...report, name },
    ...(report.entries ?? []).flatMap((entry) => withInner(entry, `${name}/${entry.name}`)),
  ];
  const signed = files
    .flatMap((file) => withInner(file, displayPath(cwd, file.path)))
    .filter((file) => file.state === 'intact' && isNews(file));
  return [...groupBy(signed, describeSigning).values()].map((group) => [
    listNames(group.map(({ name }) => name)),
    describeVerdict({ state: 'intact', reason: null, signatures: group[0]?.signatures ?? [] }),
  ]);
}

function fileRow(
  { path, size, sha256, state, reason, change }: FileReport,
  cwd: string,
): Content[] {
  const verdict = describeVerdict({ state, reason, signatures: [] });
  return [
    displayPath(cwd, path),
    formatBytes(size),
    element('code', sha256),
    change === 'unchanged' ? `${verdict}, unchanged` : verdict,
  ];
}

function findingRow({ level, message, fix, detail }: Finding): (Html | string | undefined)[] {
  return [RESULTS[level], element('div', message, detail && element('pre', detail)), fix];
}
