import type { ApiConnection } from '../api/connection.js';
import type { Context } from '../core/context.js';
import { throwIfAborted } from '../core/errors.js';
import { formatBytes, plural } from '../core/text.js';
import { withScratch } from '../files/scratch.js';
import type { LocalFile } from '../files/select.js';
import { runChecks } from '../preflight/checks.js';
import type { Finding } from '../preflight/finding.js';
import type { Load, Provenance } from '../preflight/subject.js';
import type { Payload } from './gateway.js';
import type { Job } from './job.js';
import { loadOf } from './load.js';
import { findWork } from './prepare.js';
import type { CheckResult } from './result.js';

/** A check that cannot be made is reported as such, which should not take ten minutes. */
const LONGEST_RETRY_MS = 20_000;

const NO_API: Finding = {
  level: 'unchecked',
  message:
    'Could not check anything at the service: with a custom connector-url, the REST API is called only if api-url names it.',
  fix: 'Set api-url.',
};

/** Selects the files, looks for mistakes, and signs nothing. */
export async function check(
  job: Job,
  { api, provenance }: { api: ApiConnection | undefined; provenance: Provenance },
  context: Context,
): Promise<CheckResult> {
  const { payloads } = await findWork(job, context);
  const measureZip = async (files: readonly LocalFile[]): Promise<number> => {
    const { writeZip } = await import('../files/zip/writer.js');
    return withScratch(job.tempFolder, context, async (scratch) => {
      return (await writeZip(files, scratch.next(), context.signal)).size;
    });
  };
  const load = loadOf(payloads, job.cwd, context.signal, measureZip);
  const isResubmit = job.source.kind === 'resubmit';
  const subject = { submission: job.submission, provenance, load, isResubmit };
  const found =
    api && (await runChecks(api.within(context, Math.min(job.retryMs, LONGEST_RETRY_MS)), subject));
  throwIfAborted(context.signal);

  const findings = [
    ...(load ? [describeLoad(load, payloads[0])] : []),
    ...(found ? [...found.submit, ...found.processing] : [NO_API]),
    ...(found?.blindness ? [nothingChecked(found.blindness, provenance)] : []),
  ];
  return { ok: findings.every(({ level }) => level !== 'error'), findings };
}

function describeLoad({ requests, bytes }: Load, first: Payload | undefined): Finding {
  const what =
    first?.kind === 'tree'
      ? `${plural(first.files.length, 'file')} (${formatBytes(bytes)}) would be sent in one zip`
      : `${plural(requests, 'file')} (${formatBytes(bytes)}) would be sent unpacked, in ${plural(requests, 'request')}`;
  return { level: 'ok', message: `${what}.` };
}

function nothingChecked(why: 'unreachable' | 'refused', { buildSystem }: Provenance): Finding {
  const isUnreachable = why === 'unreachable';
  return {
    // The connector may reach a service that this machine cannot.
    level: isUnreachable && buildSystem !== 'connector' ? 'error' : 'warning',
    message: `Nothing was checked at the service, which ${isUnreachable ? 'could not be reached' : 'gave none of what was asked for'}.`,
    fix: 'Check api-url and organization-id.',
  };
}
