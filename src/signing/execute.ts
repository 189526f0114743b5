// Carries out a plan, on the route that it names.
import { memoize } from '../base/collections.js';
import { withListener, log, type Context } from '../base/context.js';
import { toSignstepError } from '../base/errors.js';
import { withScratch, type Scratch } from '../base/files/scratch.js';
import { notify } from '../service/index.js';
import { readFactsInTime, toSandboxFacts } from './checks/facts.js';
import { check, type CheckInput } from './checks/index.js';
import {
  createApi,
  createGateway,
  withRoute,
  requireApi,
  requireArtifacts,
  type RunningSandbox,
} from './connect.js';
import { verifyFiles } from './gate.js';
import { signFileHashes } from './hash/signer.js';
import type { Host, OnlinePlan, Plan } from './options/plan.js';
import { findOrigin, prepareOrigin } from './origin.js';
import type { Outcome } from './outcome.js';
import { sign } from './pipeline.js';
import { RequestTracker, type SubmitCache } from './request/tracker.js';

/** What a caller keeps beyond one execution. */
export interface ExecuteOptions {
  /**
   * A scratch folder that outlives the call, for a caller that goes on to read the result's files.
   */
  scratch?: Scratch;
  memory?: SubmitCache;
}

/** Does what a plan says. A check or a verification that fails is an outcome, not an error. */
export async function execute(
  plan: Plan,
  host: Host,
  caller: Context,
  options: ExecuteOptions = {},
): Promise<Outcome> {
  const posts: Promise<void>[] = [];
  const url = 'route' in plan ? plan.route.notifyUrl : undefined;
  const context = withListener(caller, (event) => {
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
    return await withRoute(
      plan.route,
      plan.submission,
      context,
      (route, sandbox) => executeOnline({ ...plan, route }, host, { ...options, sandbox }, context),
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
  options: ExecuteOptions & { sandbox: RunningSandbox | undefined },
  context: Context,
): Promise<Outcome> {
  const { sandbox, scratch, memory } = options;
  const { route } = plan;
  const api = createApi(route, context);
  if (plan.mode === 'hash') {
    return { kind: 'signing', result: await signFileHashes(plan, requireApi(api), context) };
  }
  if (!scratch) {
    return withScratch(plan.tempFolder, context, (own) =>
      executeOnline(plan, host, { ...options, scratch: own }, context),
    );
  }

  const build = findOrigin(plan, host);
  const input: CheckInput = {
    plan,
    api,
    scratch,
    context,
    provenance: build.provenance,
    fetchArtifact: memoize(async (id) =>
      requireArtifacts(host).download(id, scratch.next(), context),
    ),
    async readFacts(reading) {
      const facts = await readFactsInTime(plan, api, reading);
      return sandbox ? toSandboxFacts(facts, plan) : facts;
    },
  };
  if (plan.mode === 'check') return { kind: 'check', result: await check(input) };

  const submission = {
    ...plan.submission,
    origin: await prepareOrigin(build, route, host, context),
  };
  // The sandbox's requests end with it, so none can be reused.
  const reusesRequest = plan.reusesRequest && !sandbox;
  const signed = await sign({
    ...input,
    plan: { ...plan, submission, reusesRequest },
    gateway: createGateway(route, host, sandbox, context),
    tracker: new RequestTracker(context, sandbox ? undefined : memory),
  });
  return { kind: 'signing', ...signed };
}
