// What people read of a step: its job summary, and its part of a pull request's comment.
import * as core from '@actions/core';
import { groupBy } from '../base/collections.js';
import { describeError, messageOf } from '../base/errors.js';
import { displayPath } from '../base/files/paths.js';
import { LIMITS } from '../base/limits.js';
import * as text from '../base/text.js';
import { describeSigning, describeVerdict, type SignatureReport } from '../inspect/index.js';
import type { Finding } from '../signing/index.js';
import type { StepRecord } from './record.js';
import { createLog } from './runner.js';

const RESULTS = { ok: 'OK', warning: 'Warning', error: 'Error', unchecked: 'Could not check' };

/** A summary that cannot be written fails nothing. */
export async function writeSummary(
  record: StepRecord,
  cwd: string,
  secrets: readonly string[],
): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  try {
    await core.summary
      .addRaw(`${text.redact(markupOf(record, cwd, secrets), secrets)}\n\n`)
      .write();
  } catch (error) {
    createLog(secrets)('warning', `Could not write the job summary: ${messageOf(error)}`);
  }
}

function markupOf(record: StepRecord, cwd: string, secrets: readonly string[]): string {
  const { outcome, error, warnings } = record;
  const quote = (message: string): Html =>
    element('pre', text.shorten(text.redact(message, secrets), LIMITS.summaryTextLength));
  const findings = outcome?.kind === 'check' ? outcome.result.findings : undefined;
  const quotedWarnings = findings ? [] : warnings.map((warning) => [quote(warning)]);
  const blocks = [
    element('h3', `signstep: ${headline(record)}`),
    error && quote(describeError(error)),
    ...overview(record, cwd),
    table(['Needs attention'], quotedWarnings),
    table(['Result', 'Finding', 'Fix'], findings?.map(findingRow) ?? []),
    details(record, cwd),
  ];
  return blocks.flatMap((block) => block?.markup ?? []).join('\n\n');
}

export function describeForComment(record: StepRecord, cwd: string, commit: string): string {
  const title = element('b', `signstep: ${headline(record)}`);
  const heading = element('p', title, ' for commit ', element('code', commit.slice(0, 7)));
  return element('div', heading, ...overview(record, cwd)).markup;
}

function headline(record: StepRecord): string {
  const { plan, outcome, error, warnings } = record;
  if (plan?.mode === 'skip') return 'skipped, because there is no token';
  if (outcome?.kind === 'check')
    return outcome.result.ok ? 'the check found no mistake' : 'a signing would fail';
  if (outcome?.kind === 'verification') {
    if (!outcome.result.valid) return 'verification failed';
    return warnings.length > 0
      ? `verified, with ${text.plural(warnings.length, 'warning')}`
      : 'verified';
  }
  if (outcome?.result.signed)
    return describeCount(outcome.result.files) + (error ? ', but the step failed' : '');
  if (error)
    return record.worstStatus() === 'WaitingForApproval' ? 'still waiting for approval' : 'failed';
  if (record.worstStatus() === 'Completed') return 'signed, and not downloaded';
  return record.requests().length > 0 ? 'submitted' : 'nothing was signed';
}

/** A detached signature counts for the file that it was added to. */
function describeCount(files: readonly SignatureReport[]): string {
  const total = files.filter(({ change }) => change !== 'added').length || files.length;
  const signed = files.filter(isNews).length;
  return `signed ${signed < total ? `${text.formatCount(signed)} of ` : ''}${text.plural(total, 'file')}`;
}

/** What was signed, by whom, and where it is. */
function overview(record: StepRecord, cwd: string): Html[] {
  const { artifact } = record;
  const lines = bySigner(record, cwd).map(([signing, files]) => {
    const names = files.map(({ name }) => text.shorten(name, 200));
    // As code, a name is no mention or link in a comment.
    const signer = element('b', element('code', signing));
    return element('p', 'Signed by ', signer, ': ', element('code', text.listNames(names, 5)));
  });
  if (artifact) lines.push(element('p', 'Download: ', link(artifact.url, artifact.name)));
  if (record.files().length > 0) return lines;
  return record
    .requests()
    .slice(0, LIMITS.summaryRows)
    .map(({ id, webLink, status }) => {
      const isOpen = !['Failed', 'Denied', 'Canceled'].includes(status ?? '') && !record.error;
      const state = `${status ? `: ${status}` : ''}.${isOpen ? ' Collect it with signing-request-id.' : ''}`;
      return element('p', 'Request ', link(webLink, id), state);
    });
}

function details(record: StepRecord, cwd: string): Html | undefined {
  const all = record.files();
  // Files that cannot hold a signature are not mentioned, and many that stay as they were are counted.
  const signable = all.filter(({ format, change }) => format !== 'other' || change === 'changed');
  const files = (signable.length > LIMITS.summaryRows ? signable.filter(isNews) : signable).slice(
    0,
    LIMITS.summaryRows,
  );
  const fileRows = files.map(({ path, size, sha256, state, reason, change }) => [
    displayPath(cwd, path),
    text.formatBytes(size),
    element('code', sha256),
    describeVerdict({ state, reason, signatures: [] }) +
      (change === 'unchanged' ? ', unchanged' : ''),
  ]);
  const signatures = bySigner(record, cwd).map(([, [first]]) => [first && describeVerdict(first)]);
  const times = record.stageTimes().map(([stage, ms]) => [stage, text.formatDuration(ms)]);
  const unlisted = text.plural(all.length - files.length, 'file');
  const blocks = [
    table([], facts(record)),
    table(['Signature'], signatures),
    table(['File', 'Size', 'SHA-256', 'State'], fileRows),
    all.length > files.length
      ? element('p', `The output signed-files lists the other ${unlisted} too.`)
      : undefined,
    table(['Stage', 'Time'], times),
  ];
  return blocks.some(Boolean)
    ? element('details', element('summary', 'Details'), ...blocks)
    : undefined;
}

function facts(record: StepRecord): Content[][] {
  const { plan, origin, outcome } = record;
  if (!plan || !('route' in plan)) return [];
  const refreshed = outcome?.kind === 'signing' ? outcome.result.refreshed : [];
  const rows: Content[][] = [
    ['Route', plan.route.via],
    ['Project', plan.submission.projectSlug],
    ['Signing policy', plan.submission.signingPolicySlug],
    ['Artifact configuration', plan.submission.artifactConfigurationSlug],
    ['Repository', origin && link(origin.repositoryWebUrl, origin.repositoryUrl)],
    ['Branch', origin?.branch],
    ['Commit', origin && link(origin.commitWebUrl, origin.commit)],
    ['Build', origin?.buildUrl && link(origin.buildUrl, origin.buildUrl)],
    ['Refreshed', text.listNames(refreshed.map((file) => displayPath(plan.cwd, file)))],
    ...record
      .requests()
      .map(({ id, webLink, status }) => [
        'Request',
        element('span', link(webLink, id), status && `: ${status}`),
      ]),
  ];
  return rows.filter(([, value]) => value);
}

function isNews({ change }: SignatureReport): boolean {
  return change !== 'unchanged';
}

type NamedReport = SignatureReport & { name: string };

/** Each signer once, with the files that it has newly signed, those in containers included. */
function bySigner(record: StepRecord, cwd: string): [signing: string, files: NamedReport[]][] {
  const withInner = (report: SignatureReport, name: string): NamedReport[] => [
    { ...report, name },
    ...(report.entries ?? []).flatMap((entry) => withInner(entry, `${name}/${entry.name}`)),
  ];
  const signed = record
    .files()
    .flatMap((file) => withInner(file, displayPath(cwd, file.path)))
    .filter((file) => file.state === 'intact' && isNews(file));
  return [...groupBy(signed, describeSigning)].slice(0, LIMITS.summaryRows);
}

function findingRow({ level, message, fix, detail }: Finding): Content[] {
  return [RESULTS[level], element('div', message, detail && element('pre', detail)), fix];
}

/** Markup that is safe to write as it is. Plain strings are always escaped. */
interface Html {
  markup: string;
}
type Content = Html | string | undefined;

function render(content: Content = ''): string {
  if (typeof content !== 'string') return content.markup;
  // A blank line would end the HTML block, and what follows would be read as Markdown.
  return text.printable(content).replace(/[&<>"'`|[\]\n]/g, (character) => {
    return { '&': '&amp;', '<': '&lt;', '>': '&gt;' }[character] ?? `&#${character.charCodeAt(0)};`;
  });
}

function element(tag: string, ...children: Content[]): Html {
  return { markup: `<${tag}>${children.map((child) => render(child)).join('')}</${tag}>` };
}

function link(address: string | undefined, label: string): Content {
  if (!address || !/^https?:\/\//i.test(address)) return label;
  return { markup: `<a href="${render(address)}">${render(label)}</a>` };
}

/** A summary may have 1 MiB, so a long table is cut short. */
function table(headings: readonly string[], rows: readonly Content[][]): Html | undefined {
  if (rows.length === 0) return undefined;
  const line = (tag: string, cells: readonly Content[]): Html =>
    element('tr', ...cells.map((cell) => element(tag, cell)));
  const body = rows.slice(0, LIMITS.summaryRows).map((cells) => line('td', cells));
  if (rows.length > body.length) body.push(line('td', [`and ${rows.length - body.length} more`]));
  return element('table', headings.length > 0 ? line('th', headings) : undefined, ...body);
}
