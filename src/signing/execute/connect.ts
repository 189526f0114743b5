import { log, type Context } from '../../base/context.js';
import { SignstepError } from '../../base/errors.js';
import { setting } from '../../base/spelling.js';
import type { ArtifactStore } from '../../ci/index.js';
import { readConfigurationFile } from '../../configuration/index.js';
import type { SandboxFailure } from '../../sandbox/index.js';
import {
  ApiConnection,
  Connector,
  type RunArtifact,
  type Submission,
} from '../../service/index.js';
import { apiGateway } from '../gateways/api.js';
import { connectorGateway } from '../gateways/connector.js';
import type { Gateway } from '../gateways/gateway.js';
import type { Host } from '../options/host.js';
import type { Route } from '../options/route.js';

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

export function gatewayOf(
  route: Route,
  api: ApiConnection | undefined,
  host: Host,
  context: Context,
): Gateway {
  const artifacts = (): ArtifactStore => {
    if (host.artifacts) return host.artifacts();
    throw new SignstepError('usage', 'Workflow artifacts can be used only in the action.');
  };
  if (route.via !== 'connector') return apiGateway(requireApi(api), artifacts);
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

/**
 * Says which route is taken, and starts the sandbox for the time of `work` if that is the one.
 * The sandbox signs by `configurationFile`, if there is one.
 */
export async function onRoute<T>(
  route: Route,
  submission: Submission,
  context: Context,
  work: (route: Route) => Promise<T>,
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
  const { startSandbox } = await import('../../sandbox/index.js');
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = submission;
  const failures = new Map<string | undefined, SandboxFailure>();
  const sandbox = await startSandbox({
    projectSlug,
    signingPolicySlug,
    artifactConfigurationSlug,
    artifactConfiguration: configurationFile && (await readConfigurationFile(configurationFile)),
    onWarning: (message) => log(context, 'warning', message),
    onFailure: (failure) => failures.set(failure.requestId, failure),
  });
  try {
    const warning =
      'The sandbox signs with a throwaway certificate that nobody trusts. Do not release these files.';
    log(context, 'warning', warning);
    const { organizationId, apiToken, trustedBuildSystemToken } = sandbox;
    return await work({
      ...route,
      organizationId,
      apiToken,
      trustedBuildSystemToken,
      apiUrl: new URL(sandbox.apiUrl),
    });
  } catch (error) {
    const isEnding = error instanceof SignstepError && error.code === 'not-completed';
    const failure = isEnding ? failures.get(error.requestId) : undefined;
    throw isEnding && failure ? withReason(error, failure, new URL(sandbox.apiUrl).origin) : error;
  } finally {
    await sandbox.close();
  }
}

/** The service gives no reason for a failure, so `error` guesses one. The sandbox knows it. */
function withReason(
  error: SignstepError,
  { requestId, reason, isUnsupported }: SandboxFailure,
  address: string,
): SignstepError {
  if (isUnsupported) return new SignstepError(error.code, reason, { requestId });
  // The request's page goes away with the sandbox.
  const hints = error.hint?.split('\n').filter((line) => !line.includes(address)) ?? [];
  const message = `The signing request ended as ProcessingFailed. ${reason}`;
  const hint = hints.length > 0 ? hints.join('\n') : undefined;
  return new SignstepError(error.code, message, { requestId, hint });
}
