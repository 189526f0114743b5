import type { ApiConnection } from '../api/connection.js';
import type { Context } from '../core/context.js';
import { throwIfAborted } from '../core/errors.js';
import { LIMITS } from '../core/limits.js';
import { formatBytes, plural } from '../core/text.js';
import { withScratch } from '../files/scratch.js';
import type { LocalFile } from '../files/select.js';
import { writeZip } from '../files/zip/writer.js';
import type { Route } from '../options/route.js';
import { runChecks } from '../preflight/checks.js';
import { readConfigurationFile } from '../preflight/configuration-file.js';
import type { CheckResult, Finding } from '../preflight/finding.js';
import { Inspector } from '../preflight/inside/inspector.js';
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

const NO_TOKEN: Finding = {
  level: 'unchecked',
  message:
    'Without a token, the project, the signing policy, the quota and the stored artifact configuration are not checked.',
};

/** Selects the files, looks for mistakes, and signs nothing. */
export async function check(
  plan: SignPlan & { route: Route },
  { api, provenance }: { api: ApiConnection | undefined; provenance: Provenance },
  context: Context,
): Promise<CheckResult> {
  const { signal } = context;
  const { configurationFile, route } = plan;
  const isResubmit = plan.source.kind === 'resubmit';
  const configurationXml =
    configurationFile === undefined || isResubmit
      ? undefined
      : await readConfigurationFile(configurationFile);
  const prepared = await prepare(plan, context);

  return withScratch(plan.tempFolder, context, async (scratch) => {
    const measureZip = async (files: readonly LocalFile[]): Promise<number> =>
      (await writeZip(files, scratch.next(), signal)).size;
    const load = loadOf(prepared, plan.cwd, signal, measureZip);
    const found = await runChecks(api?.within(context, Math.min(plan.retryMs, LONGEST_RETRY_MS)), {
      submission: plan.submission,
      provenance,
      load,
      isResubmit,
      isSandbox: route.via === 'sandbox',
      configurationXml,
      inspector: new Inspector({ scratch, signal }, LIMITS.artifactBytes),
      isThorough: true,
    });
    throwIfAborted(signal);

    const findings = [...found.submit, ...found.processing];
    if (load) findings.unshift(describeLoad(load, prepared.artifacts[0]));
    if (!api) findings.push(route.via === 'none' ? NO_TOKEN : NO_API);
    if (found.blindness) findings.push(nothingChecked(found.blindness, provenance));
    return { ok: findings.every(({ level }) => level !== 'error'), findings };
  });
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
    message: `Nothing was checked at the service, which ${isUnreachable ? 'could not be reached' : 'refused or failed every request'}.`,
    fix: 'Check api-url and organization-id.',
  };
}
