import { log, type Context } from '../../base/context.js';
import { toSignstepError } from '../../base/errors.js';
import type { Origin } from '../../service/index.js';
import type { Provenance } from '../checks/subject.js';
import { verifyFiles } from '../gate.js';
import { signFileHashes } from '../hash/sign-files.js';
import type { Host } from '../options/host.js';
import type { OnlinePlan, Plan } from '../options/plan.js';
import type { Route } from '../options/route.js';
import { sign } from '../pipeline.js';
import { check } from './check.js';
import { apiOf, gatewayOf, onRoute, requireApi } from './connect.js';
import type { Outcome } from './outcome.js';

/** Does what a plan says. A check or a verification that fails is an outcome, not an error. */
export async function execute(plan: Plan, host: Host, context: Context): Promise<Outcome> {
  try {
    for (const warning of plan.warnings) log(context, 'warning', warning);
    if (plan.mode === 'skip') {
      log(context, 'notice', plan.reason);
      return { kind: 'signing', result: { signed: false, requests: [], files: [], refreshed: [] } };
    }
    if (plan.mode === 'verify')
      return { kind: 'verification', result: await verifyFiles(plan, context) };
    return await onRoute(
      plan.route,
      plan.submission,
      context,
      (route) => executeOnline({ ...plan, route }, host, context),
      plan.mode === 'hash' ? undefined : plan.configurationFile,
    );
  } catch (error) {
    throw toSignstepError(error);
  }
}

async function executeOnline(plan: OnlinePlan, host: Host, context: Context): Promise<Outcome> {
  const { route } = plan;
  const api = apiOf(route, context);
  if (plan.mode === 'hash') {
    return { kind: 'signing', result: await signFileHashes(plan, requireApi(api), context) };
  }

  const { kind } = plan.source;
  const buildSystem = buildSystemOf(route);
  const isNewBuild = plan.mode === 'check' || (kind !== 'collect' && kind !== 'resubmit');
  const origin = isNewBuild && buildSystem !== 'none' ? host.origin() : undefined;
  const provenance = provenanceOf(buildSystem, origin, host);
  if (plan.mode === 'check')
    return { kind: 'check', result: await check(plan, { api, provenance }, context) };

  const submission = { ...plan.submission };
  if (buildSystem === 'token' && origin) {
    const buildSettings = origin.buildSettings ?? (await host.buildSettings?.());
    submission.origin = { ...origin, buildSettings };
    log(
      context,
      'info',
      `Origin: ${origin.repositoryUrl}, ${origin.branch}, commit ${origin.commit}`,
    );
  } else if (buildSystem === 'token' && isNewBuild && route.via === 'api') {
    log(
      context,
      'warning',
      'The request carries no origin: its repository, branch and commit are not known.',
    );
  }
  const gateway = gatewayOf(route, api, host, context);
  const service = { gateway, api, provenance, outlastsJob: route.via !== 'sandbox' };
  return { kind: 'signing', result: await sign({ ...plan, submission }, service, context) };
}

function buildSystemOf({ via, trustedBuildSystemToken }: Route): Provenance['buildSystem'] {
  if (via === 'connector') return 'connector';
  return trustedBuildSystemToken === undefined ? 'none' : 'token';
}

function provenanceOf(
  buildSystem: Provenance['buildSystem'],
  origin: Origin | undefined,
  { run }: Host,
): Provenance {
  if (!origin) return { buildSystem };
  const { repositoryUrl, branch } = origin;
  const isBranchCertain = buildSystem === 'token' || !/^(pull|gh-readonly-queue)\//.test(branch);
  const buildDefinition = origin.buildSettings?.fileName ?? run?.workflowFile;
  return { buildSystem, buildDefinition, origin: { repositoryUrl, branch, isBranchCertain } };
}
