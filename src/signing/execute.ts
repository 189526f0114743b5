// Carries out a plan, on the route that it names.
import { memoized } from '../base/collections.js';
import { alsoHeardBy, limitedTo, log, type Context } from '../base/context.js';
import { SignstepError, toSignstepError } from '../base/errors.js';
import { withScratch, type Scratch } from '../base/files/scratch.js';
import { couldNotCheck, type CheckResult, type Finding } from '../base/finding.js';
import { LIMITS } from '../base/limits.js';
import { option, setting } from '../base/spelling.js';
import type { ArtifactStore } from '../ci/index.js';
import { readConfigurationFile } from '../configuration/index.js';
import type { Located, VerificationResult } from '../inspect/index.js';
import {
  ApiConnection,
  Connector,
  notify,
  type Origin,
  type RunArtifact,
  type Submission,
} from '../service/index.js';
import { readFacts, type ServiceFacts } from './checks/account.js';
import { check, type Checker } from './checks/index.js';
import type { Provenance } from './checks/policy-rules.js';
import { verifyFiles } from './gate.js';
import { apiGateway, connectorGateway, type Gateway } from './gateways.js';
import { signFileHashes } from './hash/signer.js';
import type { Host, OnlinePlan, Plan } from './options/plan.js';
import type { Route } from './options/route.js';
import { sign } from './pipeline.js';
import type { Signed, SignPlan } from './plan.js';
import { Ledger, type JobMemory } from './request/ledger.js';
import type { CheckInput, Start } from './signing.js';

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
  caller: Context,
  keeping: Keeping = {},
): Promise<Outcome> {
  const posts: Promise<void>[] = [];
  const url = 'route' in plan ? plan.route.notifyUrl : undefined;
  const context = alsoHeardBy(caller, (event) => {
    if (url && event.type === 'approval' && event.isNew)
      posts.push(notify(url, event.text, caller));
  });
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
  } finally {
    await Promise.all(posts);
  }
}

async function executeOnline(
  plan: OnlinePlan,
  host: Host,
  { standIn, ...keeping }: Keeping & { standIn: StandIn | undefined },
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
  const readReal: Checker['readFacts'] = (reading) => readFactsFor(plan, api, reading);
  const checker = { provenance, readFacts: standIn ? sandboxFacts(plan, readReal) : readReal };
  const artifacts = (): ArtifactStore => {
    if (host.artifacts) return host.artifacts();
    throw new SignstepError('usage', 'Workflow artifacts can be used only in the action.');
  };
  const inScratch = (work: (start: CheckInput) => Promise<Outcome>): Promise<Outcome> => {
    const begin = (scratch: Scratch): Promise<Outcome> => {
      const fetchArtifact = memoized(async (id) =>
        artifacts().download(id, scratch.next(), context),
      );
      return work({ ...checker, api, plan, scratch, context, fetchArtifact });
    };
    return keeping.scratch ? begin(keeping.scratch) : withScratch(plan.tempFolder, context, begin);
  };
  if (plan.mode === 'check')
    return inScratch(async (start) => ({ kind: 'check', result: await check(start) }));

  const submission = { ...plan.submission };
  if (buildSystem === 'token' && origin) {
    const buildSettings = origin.buildSettings ?? (await host.buildSettings?.());
    // The checks stop a step whose checkout is of another commit, unless that is allowed.
    const commit = provenance.otherCommit?.checkedOut ?? origin.commit;
    const commitWebUrl = origin.commitWebUrl?.replace(origin.commit, commit);
    submission.origin = { ...origin, commit, commitWebUrl, buildSettings };
    log(context, 'info', `Origin: ${origin.repositoryUrl}, ${origin.branch}, commit ${commit}`);
  } else if (buildSystem === 'token' && isNewBuild && route.via === 'api') {
    const reason = host.whyNoOrigin?.() ?? 'its repository, branch and commit are not known';
    log(context, 'warning', `The request carries no origin: ${reason}.`);
  }
  const gateway = createGateway(route, host, artifacts, context);
  return inScratch(async (begun) => {
    const ledger = new Ledger(context, standIn ? undefined : keeping.memory);
    const start = { ...begun, gateway, ledger, plan: { ...plan, submission } };
    const signed = await (standIn ? signInSandbox(start, standIn) : sign(start));
    return { kind: 'signing', ...signed };
  });
}

/** The sandbox's requests end with it, so none can be reused, or collected later. */
function signInSandbox(start: Start, standIn: StandIn): Promise<Signed> {
  const status: Gateway['status'] = async (id, polling) => ({
    ...(await start.gateway.status(id, polling)),
    reason: standIn.whyFailed(id),
  });
  const plan = { ...start.plan, reusesRequest: false };
  return sign({ ...start, plan, gateway: { ...start.gateway, status, keepsRequests: false } });
}

/** `mode: check` retries for a while. Beside a signing, the service gets a few seconds. */
async function readFactsFor(
  plan: OnlinePlan & SignPlan,
  api: ApiConnection | undefined,
  context: Context,
): Promise<ServiceFacts> {
  if (plan.mode === 'check') {
    const facts = await readFacts(
      api?.within(context, Math.min(plan.retryMs, LIMITS.checkRetryMs)),
      plan,
    );
    return api ? facts : { ...facts, gaps: [whyNothingIsRead(plan.route)] };
  }
  const limited = limitedTo(context, LIMITS.checkMs);
  return readFacts(api?.within(limited, 0), plan);
}

function whyNothingIsRead({ via }: Route): Finding {
  if (via === 'none') {
    const message =
      'Without a token, the project, the signing policy, the quota and the stored artifact configuration are not checked.';
    return { level: 'unchecked', message };
  }
  const reason = `With a custom connector-url, the REST API is called only if ${option('api-url')} names it.`;
  return { ...couldNotCheck('anything at the service', reason), fix: `Set ${option('api-url')}.` };
}

/** The formats that the sandbox signs as the service does. No MSIX names it as its publisher. */
export const SANDBOX_FORMATS = ['pe', 'msi', 'cab', 'powershell', 'nuget', 'jar'];

/** The sandbox's certificate and stored configuration say nothing of the user's own. */
function sandboxFacts(plan: SignPlan, read: Checker['readFacts']): Checker['readFacts'] {
  const canSign = ({ file, containers }: Located): boolean =>
    SANDBOX_FORMATS.includes(file.format ?? '') &&
    !/\.(ps1xml|psc1|cdxml|mof)$/i.test(file.name) &&
    !containers.some(({ format }) => format === 'msi' || format === 'cab');
  const lacksConfiguration: Finding = {
    level: 'unchecked',
    message:
      'The sandbox has no artifact configuration to check the files against, and signs each file by its kind.',
    fix: `Set ${option('artifact-configuration-file')} to rehearse with your own.`,
  };
  return async (context) => {
    const { account, submission } = await read(context);
    return {
      account,
      submission,
      isRelease: false,
      canSign,
      gaps: plan.configurationFile ? [] : [lacksConfiguration],
    };
  };
}

function buildSystemOf({ via, trustedBuildSystemToken }: Route): Provenance['buildSystem'] {
  if (via === 'connector') return 'connector';
  return trustedBuildSystemToken === undefined ? 'none' : 'token';
}

function provenanceOf(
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

export type Outcome =
  | ({ kind: 'signing' } & Signed)
  | { kind: 'check'; result: CheckResult }
  | { kind: 'verification'; result: VerificationResult };

export function apiOf(route: Route, context: Context): ApiConnection | undefined {
  const { apiUrl: url, via } = route;
  const trustedBuildSystemToken = via === 'connector' ? undefined : route.trustedBuildSystemToken;
  return url && new ApiConnection({ ...route, url, trustedBuildSystemToken }, context);
}

/** For work that the plan has routed to the REST API. */
export function requireApi(api: ApiConnection | undefined): ApiConnection {
  if (api) return api;
  throw new SignstepError('internal', 'The REST API is needed, but its address is not known.');
}

function createGateway(
  route: Route,
  host: Host,
  artifacts: () => ArtifactStore,
  context: Context,
): Gateway {
  if (route.via !== 'connector') return apiGateway(requireApi(apiOf(route, context)));
  const connector = new Connector({ ...route, url: route.connectorUrl });
  return connectorGateway(connector, () => runOf(host, route), artifacts, context);
}

function runOf({ run }: Host, { githubToken }: Route): Omit<RunArtifact, 'artifactId'> {
  if (run?.id && githubToken) return { runId: run.id, repository: run.repository };
  const lacking = run?.id
    ? 'github-token is empty'
    : 'GITHUB_REPOSITORY or GITHUB_RUN_ID is not set';
  throw new SignstepError('usage', `The connector cannot read this run: ${lacking}.`, {
    hint: `Run the step in GitHub Actions and leave github-token out, or set ${setting('via', 'api')}.`,
  });
}

/** A sandbox that runs for the time of one piece of work. */
export interface StandIn {
  /** Unlike the service, it says why a request has failed. */
  whyFailed(id: string): string | undefined;
}

/**
 * Says which route is taken, and starts the sandbox for the time of `work` if that is the one.
 * The sandbox signs by `configurationFile`, if there is one.
 */
export async function onRoute<T>(
  route: Route,
  submission: Submission,
  context: Context,
  work: (route: Route, standIn?: StandIn) => Promise<T>,
  configurationFile?: string,
): Promise<T> {
  const { via, reason, apiUrl, connectorUrl } = route;
  if (via === 'none') return work(route);
  if (via !== 'sandbox') {
    const address =
      via === 'api' ? `the REST API at ${String(apiUrl)}` : `the connector at ${connectorUrl.href}`;
    log(context, 'info', `Route: ${via} (${address}), because ${reason}.`);
    return work(route);
  }

  log(context, 'info', `Route: sandbox, because ${reason}.`);
  const { startSandbox } = await import('../sandbox/index.js');
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = submission;
  const reasons = new Map<string, string>();
  const sandbox = await startSandbox({
    projectSlug,
    signingPolicySlug,
    artifactConfigurationSlug,
    artifactConfiguration: configurationFile && (await readConfigurationFile(configurationFile)),
    onWarning: (message) => log(context, 'warning', message),
    onFailure: (failure) => reasons.set(failure.requestId, failure.reason),
  });
  try {
    const warning =
      'The sandbox signs with a throwaway certificate that nobody trusts. Do not release these files.';
    log(context, 'warning', warning);
    const { organizationId, apiToken, trustedBuildSystemToken } = sandbox;
    const account = { organizationId, apiToken, trustedBuildSystemToken };
    return await work(
      { ...route, ...account, apiUrl: new URL(sandbox.apiUrl) },
      { whyFailed: (id) => reasons.get(id) },
    );
  } finally {
    await sandbox.close();
  }
}
