// The origin that a request carries, and what it can prove of it.
import { log, type Context } from '../base/context.js';
import type { Origin } from '../service/index.js';
import type { Provenance } from './checks/policy-rules.js';
import type { Host, OnlinePlan } from './options/plan.js';
import type { Route } from './options/route.js';
import type { SignPlan } from './plan.js';

export interface BuildOrigin {
  provenance: Provenance;
  origin: Origin | undefined;
  /** Whether the request should state its origin itself, with a build system's token. */
  isStated: boolean;
}

export function findOrigin(
  { mode, source, route }: OnlinePlan & SignPlan,
  host: Host,
): BuildOrigin {
  const buildSystem = getBuildSystem(route);
  // A collected or resubmitted request has its origin already.
  const isNewBuild = mode === 'check' || (source.kind !== 'collect' && source.kind !== 'resubmit');
  const origin = isNewBuild && buildSystem !== 'none' ? host.origin() : undefined;
  const isStated = isNewBuild && buildSystem === 'token';
  return { origin, isStated, provenance: buildProvenance(buildSystem, origin, host) };
}

/** Returns the origin to send with a request, if there is one. */
export async function prepareOrigin(
  { origin, provenance, isStated }: BuildOrigin,
  { via }: Route,
  host: Host,
  context: Context,
): Promise<Origin | undefined> {
  if (!isStated) return undefined;
  if (!origin) {
    const reason = host.whyNoOrigin?.() ?? 'its repository, branch and commit are not known';
    if (via === 'api') log(context, 'warning', `The request carries no origin: ${reason}.`);
    return undefined;
  }
  const buildSettings = origin.buildSettings ?? (await host.buildSettings?.());
  // The checks stop a step whose checkout is of another commit, unless that is allowed.
  const commit = provenance.otherCommit?.checkedOut ?? origin.commit;
  const commitWebUrl = origin.commitWebUrl?.replace(origin.commit, commit);
  log(context, 'info', `Origin: ${origin.repositoryUrl}, ${origin.branch}, commit ${commit}`);
  return { ...origin, commit, commitWebUrl, buildSettings };
}

function getBuildSystem({ via, trustedBuildSystemToken }: Route): Provenance['buildSystem'] {
  if (via === 'connector') return 'connector';
  return trustedBuildSystemToken === undefined ? 'none' : 'token';
}

function buildProvenance(
  buildSystem: Provenance['buildSystem'],
  origin: Origin | undefined,
  host: Host,
): Provenance {
  const { run } = host;
  if (!origin) return { buildSystem };
  const { repositoryUrl, branch } = origin;
  const isBranchCertain = buildSystem === 'token' || !/^(pull|gh-readonly-queue)\//.test(branch);
  const buildDefinition = origin.buildSettings?.fileName ?? run?.workflowFile;
  // A pull request's run may check out its head in place of the merge.
  const isStated = origin.commit === run?.commit && !run.isPullRequest;
  const checkedOut = (isStated ? host.checkedOutCommit?.() : undefined) ?? origin.commit;
  const otherCommit =
    checkedOut === origin.commit ? undefined : { checkedOut, ofRun: origin.commit };
  return {
    buildSystem,
    buildDefinition,
    otherCommit,
    origin: { repositoryUrl, branch, isBranchCertain },
  };
}
