import type { Context } from '../../base/context.js';
import { throwIfAborted } from '../../base/errors.js';
import { withScratch } from '../../base/files/scratch.js';
import type { LocalFile } from '../../base/files/select.js';
import type { CheckResult, Finding } from '../../base/finding.js';
import { LIMITS } from '../../base/limits.js';
import { option } from '../../base/spelling.js';
import { formatBytes, plural } from '../../base/text.js';
import { writeZip } from '../../base/zip/writer.js';
import { Inspector, readConfigurationFile } from '../../configuration/index.js';
import type { ApiConnection } from '../../service/index.js';
import type { UnsignedArtifact } from '../artifact.js';
import { runChecks } from '../checks/checks.js';
import type { Load, Provenance } from '../checks/subject.js';
import type { Route } from '../options/route.js';
import type { SignPlan } from '../plan.js';
import { prepare } from '../prepare/index.js';
import { loadOf } from '../prepare/load.js';

/** A check that cannot be made is reported as such, which should not take ten minutes. */
const LONGEST_RETRY_MS = 20_000;

function noApi(): Finding {
  return {
    level: 'unchecked',
    message: `Could not check anything at the service: with a custom connector-url, the REST API is called only if ${option('api-url')} names it.`,
    fix: `Set ${option('api-url')}.`,
  };
}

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
    if (!api) findings.push(route.via === 'none' ? NO_TOKEN : noApi());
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
    fix: `Check ${option('api-url')} and ${option('organization-id')}.`,
  };
}
