// What people read of a step: its job summary, and its part of a pull request's comment.
import * as core from '@actions/core';
import { groupBy } from '../base/collections.js';
import { describeError, getMessage } from '../base/errors.js';
import { formatPath } from '../base/files/paths.js';
import { LIMITS } from '../base/limits.js';
import * as text from '../base/text.js';
import { describeSigning, describeVerdict, type SignatureReport } from '../inspect/index.js';
import type { Finding } from '../signing/index.js';
import type { StepRecord } from './record.js';
import { createLog } from './runner.js';

const RESULTS = { ok: 'OK', warning: 'Warning', error: 'Error', unchecked: 'Could not check' };

/** Writes the job summary. A failure to write it only warns. */
export async function writeSummary(
  record: StepRecord,
  cwd: string,
  secrets: readonly string[],
): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  try {
    await core.summary
      .addRaw(`${text.redact(renderSummary(record, cwd, secrets), secrets)}\n\n`)
      .write();
  } catch (error) {
    createLog(secrets)('warning', `Could not write the job summary: ${getMessage(error)}`);
  }
}

function renderSummary(record: StepRecord, cwd: string, secrets: readonly string[]): string {
  const { outcome, error, warnings } = record;
  const quote = (message: string): Html =>
    renderElement('pre', text.shorten(text.redact(message, secrets), LIMITS.summaryTextLength));
  const findings = outcome?.kind === 'check' ? outcome.result.findings : undefined;
  const quotedWarnings = findings ? [] : warnings.map((warning) => [quote(warning)]);
  const blocks = [
    renderElement('h3', `signstep: ${describeHeadline(record)}`),
    error && quote(describeError(error)),
    ...renderOverview(record, cwd),
    renderTable(['Needs attention'], quotedWarnings),
    renderTable(['Result', 'Finding', 'Fix'], findings?.map(toFindingRow) ?? []),
    renderDetails(record, cwd),
  ];
  return blocks.flatMap((block) => block?.markup ?? []).join('\n\n');
}

export function describeForComment(record: StepRecord, cwd: string, commit: string): string {
  const title = renderElement('b', `signstep: ${describeHeadline(record)}`);
  const heading = renderElement(
    'p',
    title,
    ' for commit ',
    renderElement('code', commit.slice(0, 7)),
  );
  return renderElement('div', heading, ...renderOverview(record, cwd)).markup;
}

function describeHeadline(record: StepRecord): string {
  const { plan, outcome, error, warnings } = record;
  if (plan?.mode === 'skip') return 'skipped, because there is no token';
  if (outcome?.kind === 'check')
    return outcome.result.ok ? 'the check found no mistake' : 'a signing would fail';
  if (outcome?.kind === 'verification') {
    if (!outcome.result.valid) return 'verification failed';
    return warnings.length > 0
      ? `verified, with ${text.pluralize(warnings.length, 'warning')}`
      : 'verified';
  }
  if (outcome?.result.signed)
    return describeCount(outcome.result.files) + (error ? ', but the step failed' : '');
  if (error)
    return record.findWorstStatus() === 'WaitingForApproval'
      ? 'still waiting for approval'
      : 'failed';
  if (record.findWorstStatus() === 'Completed') return 'signed, and not downloaded';
  return record.listRequests().length > 0 ? 'submitted' : 'nothing was signed';
}

/** A detached signature counts for the file that it was added to. */
function describeCount(files: readonly SignatureReport[]): string {
  const total = files.filter(({ change }) => change !== 'added').length || files.length;
  const signed = files.filter(isChanged).length;
  return `signed ${signed < total ? `${text.formatCount(signed)} of ` : ''}${text.pluralize(total, 'file')}`;
}

/** What was signed, by whom, and where it is. */
function renderOverview(record: StepRecord, cwd: string): Html[] {
  const { artifact } = record;
  const lines = groupBySigner(record, cwd).map(([signing, files]) => {
    const names = files.map(({ name }) => text.shorten(name, 200));
    // As code, a name is no mention or link in a comment.
    const signer = renderElement('b', renderElement('code', signing));
    return renderElement(
      'p',
      'Signed by ',
      signer,
      ': ',
      renderElement('code', text.listNames(names, 5)),
    );
  });
  if (artifact)
    lines.push(renderElement('p', 'Download: ', renderLink(artifact.url, artifact.name)));
  if (record.listFiles().length > 0) return lines;
  return record
    .listRequests()
    .slice(0, LIMITS.summaryRows)
    .map(({ id, webLink, status }) => {
      const isOpen = !['Failed', 'Denied', 'Canceled'].includes(status ?? '') && !record.error;
      const state = `${status ? `: ${status}` : ''}.${isOpen ? ' Collect it with signing-request-id.' : ''}`;
      return renderElement('p', 'Request ', renderLink(webLink, id), state);
    });
}

function renderDetails(record: StepRecord, cwd: string): Html | undefined {
  const all = record.listFiles();
  // Files that cannot hold a signature are not mentioned, and many that stay as they were are counted.
  const signable = all.filter(({ format, change }) => format !== 'other' || change === 'changed');
  const files = (
    signable.length > LIMITS.summaryRows ? signable.filter(isChanged) : signable
  ).slice(0, LIMITS.summaryRows);
  const fileRows = files.map(({ path, size, sha256, state, reason, change }) => [
    formatPath(cwd, path),
    text.formatBytes(size),
    renderElement('code', sha256),
    describeVerdict({ state, reason, signatures: [] }) +
      (change === 'unchanged' ? ', unchanged' : ''),
  ]);
  const signatures = groupBySigner(record, cwd).map(([, [first]]) => [
    first && describeVerdict(first),
  ]);
  const times = record.sumStageTimes().map(([stage, ms]) => [stage, text.formatDuration(ms)]);
  const unlisted = text.pluralize(all.length - files.length, 'file');
  const blocks = [
    renderTable([], listFacts(record)),
    renderTable(['Signature'], signatures),
    renderTable(['File', 'Size', 'SHA-256', 'State'], fileRows),
    all.length > files.length
      ? renderElement('p', `The output signed-files lists the other ${unlisted} too.`)
      : undefined,
    renderTable(['Stage', 'Time'], times),
  ];
  return blocks.some(Boolean)
    ? renderElement('details', renderElement('summary', 'Details'), ...blocks)
    : undefined;
}

function listFacts(record: StepRecord): Content[][] {
  const { plan, origin, outcome } = record;
  if (!plan || !('route' in plan)) return [];
  const refreshed = outcome?.kind === 'signing' ? outcome.result.refreshed : [];
  const rows: Content[][] = [
    ['Route', plan.route.via],
    ['Project', plan.submission.projectSlug],
    ['Signing policy', plan.submission.signingPolicySlug],
    ['Artifact configuration', plan.submission.artifactConfigurationSlug],
    ['Repository', origin && renderLink(origin.repositoryWebUrl, origin.repositoryUrl)],
    ['Branch', origin?.branch],
    ['Commit', origin && renderLink(origin.commitWebUrl, origin.commit)],
    ['Build', origin?.buildUrl && renderLink(origin.buildUrl, origin.buildUrl)],
    ['Refreshed', text.listNames(refreshed.map((file) => formatPath(plan.cwd, file)))],
    ...record
      .listRequests()
      .map(({ id, webLink, status }) => [
        'Request',
        renderElement('span', renderLink(webLink, id), status && `: ${status}`),
      ]),
  ];
  return rows.filter(([, value]) => value);
}

function isChanged({ change }: SignatureReport): boolean {
  return change !== 'unchanged';
}

type NamedReport = SignatureReport & { name: string };

/**
 * Returns each signer once, with the files that it has newly signed, those in containers included.
 */
function groupBySigner(record: StepRecord, cwd: string): [signing: string, files: NamedReport[]][] {
  const withInner = (report: SignatureReport, name: string): NamedReport[] => [
    { ...report, name },
    ...(report.entries ?? []).flatMap((entry) => withInner(entry, `${name}/${entry.name}`)),
  ];
  const signed = record
    .listFiles()
    .flatMap((file) => withInner(file, formatPath(cwd, file.path)))
    .filter((file) => file.state === 'intact' && isChanged(file));
  return [...groupBy(signed, describeSigning)].slice(0, LIMITS.summaryRows);
}

function toFindingRow({ level, message, fix, detail }: Finding): Content[] {
  return [
    RESULTS[level],
    renderElement('div', message, detail && renderElement('pre', detail)),
    fix,
  ];
}

/** Markup that is safe to write as it is. Plain strings are always escaped. */
interface Html {
  markup: string;
}
type Content = Html | string | undefined;

function render(content: Content = ''): string {
  if (typeof content !== 'string') return content.markup;
  // A blank line would end the HTML block, and what follows would be read as Markdown.
  return text.escapeControls(content).replace(/[&<>"'`|[\]\n]/g, (character) => {
    return { '&': '&amp;', '<': '&lt;', '>': '&gt;' }[character] ?? `&#${character.charCodeAt(0)};`;
  });
}

function renderElement(tag: string, ...children: Content[]): Html {
  return { markup: `<${tag}>${children.map((child) => render(child)).join('')}</${tag}>` };
}

function renderLink(address: string | undefined, label: string): Content {
  if (!address || !/^https?:\/\//i.test(address)) return label;
  return { markup: `<a href="${render(address)}">${render(label)}</a>` };
}

/** A summary may have 1 MiB, so a long table is cut short. */
function renderTable(headings: readonly string[], rows: readonly Content[][]): Html | undefined {
  if (rows.length === 0) return undefined;
  const renderRow = (tag: string, cells: readonly Content[]): Html =>
    renderElement('tr', ...cells.map((cell) => renderElement(tag, cell)));
  const body = rows.slice(0, LIMITS.summaryRows).map((cells) => renderRow('td', cells));
  if (rows.length > body.length)
    body.push(renderRow('td', [`and ${rows.length - body.length} more`]));
  return renderElement(
    'table',
    headings.length > 0 ? renderRow('th', headings) : undefined,
    ...body,
  );
}
