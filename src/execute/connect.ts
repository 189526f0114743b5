import { ApiConnection } from '../api/connection.js';
import { Connector } from '../api/connector.js';
import type { Submission } from '../api/submission.js';
import { log, type Context } from '../core/context.js';
import { SignstepError } from '../core/errors.js';
import type { Access } from '../options/access.js';
import { apiGateway } from '../signing/api-gateway.js';
import { connectorGateway } from '../signing/connector-gateway.js';
import type { Gateway } from '../signing/gateway.js';
import type { Host } from './host.js';

export function apiOf(access: Access, context: Context): ApiConnection | undefined {
  const { apiUrl: url, via } = access;
  const trustedBuildSystemToken = via === 'connector' ? undefined : access.trustedBuildSystemToken;
  return url && new ApiConnection({ ...access, url, trustedBuildSystemToken }, context);
}

/** For work that the plan has routed to the REST API. */
export function requireApi(api: ApiConnection | undefined): ApiConnection {
  if (api) return api;
  throw new SignstepError('internal', 'The REST API is needed, but its address is not known.');
}

export function gatewayOf(
  access: Access,
  api: ApiConnection | undefined,
  host: Host,
  context: Context,
): Gateway {
  const workflow = (): NonNullable<Host['workflow']> => {
    if (host.workflow) return host.workflow;
    throw new SignstepError('usage', 'Workflow artifacts can be used only in the action.');
  };
  if (access.via !== 'connector') return apiGateway(requireApi(api), () => workflow().artifacts());
  const connector = new Connector({ ...access, url: access.connectorUrl });
  return connectorGateway(
    connector,
    () => workflow().run(),
    () => workflow().artifacts(),
    context,
  );
}

/** Says which route is taken, and starts the sandbox for the time of `work` if that is the one. */
export async function onRoute<T>(
  access: Access,
  submission: Submission,
  context: Context,
  work: (access: Access) => Promise<T>,
): Promise<T> {
  const { via, reason, apiUrl, connectorUrl } = access;
  if (via !== 'sandbox') {
    const route =
      via === 'api' ? `the REST API at ${String(apiUrl)}` : `the connector at ${connectorUrl.href}`;
    log(context, 'info', `Route: ${via} (${route}), because ${reason}.`);
    return work(access);
  }

  log(context, 'info', `Route: sandbox, because ${reason}.`);
  const { startSandbox } = await import('../sandbox/sandbox.js');
  const { projectSlug, signingPolicySlug, artifactConfigurationSlug } = submission;
  const sandbox = await startSandbox({ projectSlug, signingPolicySlug, artifactConfigurationSlug });
  try {
    const warning =
      'The sandbox signs with a throwaway certificate that nobody trusts. Do not release these files.';
    log(context, 'warning', warning);
    const { organizationId, apiToken, trustedBuildSystemToken } = sandbox;
    return await work({
      ...access,
      organizationId,
      apiToken,
      trustedBuildSystemToken,
      apiUrl: new URL(sandbox.apiUrl),
    });
  } finally {
    await sandbox.close();
  }
}
