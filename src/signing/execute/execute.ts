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
import { apiOf, onRoute, requireApi, serviceOf, type StandIn } from './connect.js';
import { withScratch, type Scratch } from '../../base/files/scratch.js';
import { withNextSteps } from '../give-up.js';
import type { SignPlan } from '../plan.js';
import { Ledger, type JobMemory } from '../request/ledger.js';
import type { Signed } from '../result.js';
import type { Service } from '../signing.js';
import type { Outcome } from './outcome.js';

/** What a caller keeps beyond one execution. */
export interface Keeping {
  /** For a caller that goes on to use the outcome's `deflated`. */
  scratch?: Scratch;
  memory?: JobMemory;
}

/** Does what a plan says. A check or a verification that fails is an outcome, not an error. */
export async function execute(
  plan: Plan,
  host: Host,
  context: Context,
  keeping: Keeping = {},
): Promise<Outcome> {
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
      (route, standIn) => executeOnline({ ...plan, route }, host, { ...keeping, standIn }, context),
      plan.mode === 'hash' ? undefined : plan.configurationFile,
    );
  } catch (error) {
    throw toSignstepError(error);
  }
}

async function executeOnline(
  plan: OnlinePlan,
  host: Host,
  setting: Keeping & { standIn: StandIn | undefined },
  context: Context,
): Promise<Outcome> {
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
    const reason = host.whyNoOrigin?.() ?? 'its repository, branch and commit are not known';
    log(context, 'warning', `The request carries no origin: ${reason}.`);
  }
  const signPlan = { ...plan, submission };
  const service = { ...serviceOf(route, host, context), provenance };
  const signIn = (scratch: Scratch): Promise<Signed> =>
    setting.standIn
      ? rehearse(signPlan, service, setting.standIn, scratch, context)
      : signForReal(signPlan, service, setting.memory, scratch, context);
  const signed = await (setting.scratch
    ? signIn(setting.scratch)
    : withScratch(plan.tempFolder, context, signIn));
  return { kind: 'signing', ...signed };
}

async function signForReal(
  plan: SignPlan,
  service: Service,
  memory: JobMemory | undefined,
  scratch: Scratch,
  context: Context,
): Promise<Signed> {
  const ledger = new Ledger(context, memory);
  try {
    return await sign(plan, service, { ledger, scratch }, context);
  } catch (error) {
    throw withNextSteps(toSignstepError(error), ledger.requests(), plan, service.api !== undefined);
  }
}

/** The sandbox's requests end with it, so none can be reused, or collected later. */
function rehearse(
  plan: SignPlan,
  service: Service,
  standIn: StandIn,
  scratch: Scratch,
  context: Context,
): Promise<Signed> {
  const gateway: Service['gateway'] = {
    ...service.gateway,
    async status(id, polling) {
      const status = await service.gateway.status(id, polling);
      return { ...status, reason: standIn.whyFailed(id) };
    },
  };
  return sign(
    { ...plan, reusesRequest: false },
    { ...service, gateway, isStandIn: true },
    { ledger: new Ledger(context), scratch },
    context,
  );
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
