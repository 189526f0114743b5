import type { Origin } from '../api/submission.js';
import { log, type Context } from '../core/context.js';
import type { Access } from '../options/access.js';
import type { HashPlan, SignPlan } from '../options/plan.js';
import type { Provenance } from '../preflight/subject.js';
import { sign } from '../signing/pipeline.js';
import { apiOf, gatewayOf, onRoute, requireApi } from './connect.js';
import type { Outcome } from './execute.js';
import type { Host } from './host.js';

/** The plans that need the service. */
export function executeOnline(
  plan: SignPlan | HashPlan,
  host: Host,
  context: Context,
): Promise<Outcome> {
  return onRoute(plan.access, plan.job.submission, context, (access) =>
    plan.mode === 'hash'
      ? signHashes(plan, access, context)
      : signOrCheck(plan, access, host, context),
  );
}

async function signHashes({ job }: HashPlan, access: Access, context: Context): Promise<Outcome> {
  const { signFileHashes } = await import('../hash-signing/sign-files.js');
  const api = requireApi(apiOf(access, context));
  return { kind: 'signing', result: await signFileHashes(job, api, context) };
}

async function signOrCheck(
  plan: SignPlan,
  access: Access,
  host: Host,
  context: Context,
): Promise<Outcome> {
  const { source } = plan.job;
  const api = apiOf(access, context);
  const hasToken = access.trustedBuildSystemToken !== undefined;
  const buildSystem = access.via === 'connector' ? 'connector' : hasToken ? 'token' : 'none';
  const isNewBuild =
    plan.mode === 'check' || (source.kind !== 'collect' && source.kind !== 'resubmit');
  const origin = isNewBuild && buildSystem !== 'none' ? host.origin() : undefined;
  const provenance = provenanceOf(buildSystem, origin);
  if (plan.mode === 'check') {
    const { check } = await import('../signing/check.js');
    return { kind: 'check', result: await check(plan.job, { api, provenance }, context) };
  }

  const submission = { ...plan.job.submission };
  if (buildSystem === 'token' && origin) {
    submission.origin = {
      ...origin,
      buildSettings: origin.buildSettings ?? (await host.buildSettings?.()),
    };
    log(
      context,
      'info',
      `Origin: ${origin.repositoryUrl}, ${origin.branch}, commit ${origin.commit}`,
    );
  } else if (buildSystem === 'token' && isNewBuild && access.via === 'api') {
    log(
      context,
      'warning',
      'The request carries no origin: its repository, branch and commit are not known.',
    );
  }
  const service = {
    gateway: gatewayOf(access, api, host, context),
    api,
    provenance,
    outlastsJob: access.via !== 'sandbox',
  };
  return { kind: 'signing', result: await sign({ ...plan.job, submission }, service, context) };
}

function provenanceOf(
  buildSystem: Provenance['buildSystem'],
  origin: Origin | undefined,
): Provenance {
  if (!origin) return { buildSystem };
  const { repositoryUrl, branch } = origin;
  const isBranchCertain = buildSystem === 'token' || !/^(pull|gh-readonly-queue)\//.test(branch);
  return { buildSystem, origin: { repositoryUrl, branch, isBranchCertain } };
}
