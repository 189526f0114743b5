import type { ApiConnection } from '../api/connection.js';
import type { Context } from '../core/context.js';
import { throwIfAborted } from '../core/errors.js';
import { formatBytes, plural } from '../core/text.js';
import { withScratch } from '../files/scratch.js';
import type { LocalFile } from '../files/select.js';
import { writeZip } from '../files/zip/writer.js';
import { runChecks } from '../preflight/checks.js';
import type { CheckResult, Finding } from '../preflight/finding.js';
import type { Load, Provenance } from '../preflight/subject.js';
import type { UnsignedArtifact } from '../signing/artifact.js';
import type { SignPlan } from '../signing/plan.js';
import { prepare } from '../signing/prepare/index.js';
import { loadOf } from '../signing/prepare/load.js';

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
  plan: SignPlan,
  { api, provenance }: { api: ApiConnection | undefined; provenance: Provenance },
  context: Context,
): Promise<CheckResult> {
  const { artifacts } = await prepare(plan, context);
  const measureZip = async (files: readonly LocalFile[]): Promise<number> => {
    return withScratch(plan.tempFolder, context, async (scratch) => {
      return (await writeZip(files, scratch.next(), context.signal)).size;
    });
  };
  const load = loadOf(artifacts, plan.cwd, context.signal, measureZip);
  const isResubmit = plan.source.kind === 'resubmit';
  const subject = { submission: plan.submission, provenance, load, isResubmit };
  const found =
    api &&
    (await runChecks(api.within(context, Math.min(plan.retryMs, LONGEST_RETRY_MS)), subject));
  throwIfAborted(context.signal);

  const findings = [
    ...(load ? [describeLoad(load, artifacts[0])] : []),
    ...(found ? [...found.submit, ...found.processing] : [NO_API]),
    ...(found?.blindness ? [nothingChecked(found.blindness, provenance)] : []),
  ];
  return { ok: findings.every(({ level }) => level !== 'error'), findings };
}

function describeLoad({ requests, bytes }: Load, first: UnsignedArtifact | undefined): Finding {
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
