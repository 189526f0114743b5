// Opens the way to the service that a route names: the REST API, the connector or the sandbox.
import { log, type Context } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import { spellSetting } from '../base/spelling.js';
import type { ArtifactStore } from '../ci/index.js';
import { readConfigurationFile } from '../configuration/index.js';
import { ApiConnection, Connector, type RunArtifact, type Submission } from '../service/index.js';
import { createApiGateway, createConnectorGateway, type Gateway } from './gateways.js';
import type { Host } from './options/plan.js';
import type { Route } from './options/route.js';

export function createApi(route: Route, context: Context): ApiConnection | undefined {
  const { apiUrl: url, via } = route;
  const trustedBuildSystemToken = via === 'connector' ? undefined : route.trustedBuildSystemToken;
  return url && new ApiConnection({ ...route, url, trustedBuildSystemToken }, context);
}

/** For work that the plan has routed to the REST API. */
export function requireApi(api: ApiConnection | undefined): ApiConnection {
  if (api) return api;
  throw new SignstepError('internal', 'The REST API is needed, but its address is not known.');
}

export function requireArtifacts(host: Host): ArtifactStore {
  if (host.artifacts) return host.artifacts();
  throw new SignstepError('usage', 'Workflow artifacts can be used only in the action.');
}

export function createGateway(
  route: Route,
  host: Host,
  sandbox: RunningSandbox | undefined,
  context: Context,
): Gateway {
  if (route.via === 'connector') {
    const connector = new Connector({ ...route, url: route.connectorUrl });
    return createConnectorGateway(
      connector,
      () => requireRun(host, route),
      () => requireArtifacts(host),
      context,
    );
  }
  const gateway = createApiGateway(requireApi(createApi(route, context)));
  if (!sandbox) return gateway;
  const status: Gateway['status'] = async (id, polling) => ({
    ...(await gateway.status(id, polling)),
    reason: sandbox.whyFailed(id),
  });
  return { ...gateway, status, keepsRequests: false };
}

function requireRun({ run }: Host, { githubToken }: Route): Omit<RunArtifact, 'artifactId'> {
  if (run?.id && githubToken) return { runId: run.id, repository: run.repository };
  const lacking = run?.id
    ? 'github-token is empty'
    : 'GITHUB_REPOSITORY or GITHUB_RUN_ID is not set';
  throw new SignstepError('usage', `The connector cannot read this run: ${lacking}.`, {
    hint: `Run the step in GitHub Actions and leave github-token out, or set ${spellSetting('via', 'api')}.`,
  });
}

/** A sandbox that runs for the time of one piece of work. */
export interface RunningSandbox {
  /** Unlike the service, it says why a request has failed. */
  whyFailed(id: string): string | undefined;
}

/**
 * Says which route is taken, and starts the sandbox for the time of `work` if that is the one.
 * The sandbox signs by `configurationFile`, if there is one.
 */
export async function withRoute<T>(
  route: Route,
  submission: Submission,
  context: Context,
  work: (route: Route, sandboxRun?: RunningSandbox) => Promise<T>,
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
