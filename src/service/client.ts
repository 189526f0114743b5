import { createContext, type SignstepEvent } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import { LIMITS } from '../base/limits.js';
import { parseJson } from '../base/text-file.js';
import { appendPath, isSecure, parseUrl, UUID, VENDOR_API_URL } from './addresses.js';
import { ApiConnection, LOOK_ON_SITE, type ApiAccess } from './connection.js';
import { readBytes } from './http/reply.js';
import { createCertificatesApi, type Certificates } from './resources/certificates.js';
import {
  createAuditLogApi,
  createGroupsApi,
  createBuildSystemsApi,
  createUsersApi,
  type AuditLog,
  type Groups,
  type Organization,
  type SystemInfo,
  type TrustedBuildSystems,
  type Users,
} from './resources/organization.js';
import {
  createConfigurationsApi,
  createPoliciesApi,
  createProjectsApi,
  type ArtifactConfigurations,
  type Policies,
  type Projects,
} from './resources/projects.js';
import { createRequestsApi, type Requests } from './resources/requests.js';

export interface ClientOptions {
  apiToken: string;
  organizationId: string;
  /** The vendor's by default. With or without a trailing `/v1`. */
  apiUrl?: string | undefined;
  /** Sent only with the calls that create a signing request. */
  trustedBuildSystemToken?: string | undefined;
  /** Stops every call of this client. */
  signal?: AbortSignal | undefined;
  /** Receives retries, and the progress of uploads and downloads. */
  onEvent?: ((event: SignstepEvent) => void) | undefined;
  /** How long one call is retried, in total: 600 by default, 0 for one attempt. */
  retrySeconds?: number | undefined;
}

/** The REST API of one organization. Every failure is a `SignstepError`. */
export interface SignPathClient {
  requests: Requests;
  projects: Projects;
  artifactConfigurations: ArtifactConfigurations;
  policies: Policies;
  certificates: Certificates;
  users: Users;
  groups: Groups;
  trustedBuildSystems: TrustedBuildSystems;
  organization: { get(): Promise<Organization> };
  auditLog: AuditLog;
  system: { info(): Promise<SystemInfo> };
  /**
   * Any other route. `path` starts below the organization (`PipelinePolicies`), or at the version
   * (`v1-pre/{organizationId}/AuditLog/Events`), or is a link that the service returned.
   */
  request(method: string, path: string, options?: { json?: unknown }): Promise<RawResponse>;
}

export function createClient(options: ClientOptions): SignPathClient {
  const context = createContext(options.signal, options.onEvent);
  return createClientOn(new ApiConnection(toApiAccess(options), context));
}

export function createClientOn(api: ApiConnection): SignPathClient {
  return {
    requests: createRequestsApi(api),
    projects: createProjectsApi(api),
    artifactConfigurations: createConfigurationsApi(api),
    policies: createPoliciesApi(api),
    certificates: createCertificatesApi(api),
    users: createUsersApi(api),
    groups: createGroupsApi(api),
    trustedBuildSystems: createBuildSystemsApi(api),
    organization: {
      get: () => api.fetchJson({ what: 'Reading the organization', path: 'Organization' }),
    },
    auditLog: createAuditLogApi(api),
    system: {
      info: () =>
        api.fetchJson({ what: 'Reading the version', base: 'global', path: 'Meta/SystemInfo' }),
    },
    request: (method, path, options) => callRoute(api, method, path, options?.json),
  };
}

/** Partial, because an environment variable that is not set arrives as undefined. */
function toApiAccess(options: Partial<ClientOptions>): ApiAccess {
  const apiToken = options.apiToken?.trim() ?? '';
  const buildToken = options.trustedBuildSystemToken?.trim() ?? '';
  const organizationId = options.organizationId?.trim() ?? '';
  const { apiUrl = VENDOR_API_URL, retrySeconds = LIMITS.retryMs / 1000 } = options;
  const url = parseUrl(apiUrl);
  const fitsHeader = (token: string): boolean => /^[!-~]*$/.test(token);

  const mistakes = [
    apiToken === '' && 'apiToken is empty.',
    !fitsHeader(apiToken) && 'apiToken holds a space or another character that no token has.',
    !fitsHeader(buildToken) &&
      'trustedBuildSystemToken holds a space or another character that no token has.',
    !UUID.test(organizationId) && 'organizationId is not a UUID.',
    !(url && isSecure(url)) && 'apiUrl must be an https address, or an http one on this computer.',
    !(Number.isFinite(retrySeconds) && retrySeconds >= 0) && 'retrySeconds must be 0 or more.',
  ].filter(Boolean);
  if (!url || mistakes.length > 0) throw new SignstepError('usage', mistakes.join('\n'));

  const trustedBuildSystemToken = buildToken || undefined;
  return { url, organizationId, apiToken, trustedBuildSystemToken, retryMs: retrySeconds * 1000 };
}

export interface RawResponse {
  status: number;
  /** The `Location` header, where there is one. */
  location: string | undefined;
  body: Uint8Array;
  /** The body, parsed, if it is JSON. */
  json: unknown;
}

async function callRoute(
  api: ApiConnection,
  verb: string,
  path: string,
  json: unknown,
): Promise<RawResponse> {
  const method = verb.toUpperCase();
  if (!/^(GET|HEAD|POST|PUT|PATCH|DELETE)$/.test(method)) {
    throw new SignstepError('usage', `${verb} is not an HTTP method that the API could take.`);
  }
  const url = resolveUrl(api, path);
  const what = `${method} ${url.pathname}`;
  return api.send({ what, method, path: url, json, whereToLook: LOOK_ON_SITE }, async (reply) => {
    const body = await readBytes(reply);
    const { status, headers } = reply;
    const json = parseJson(new TextDecoder().decode(body));
    return { status, location: headers.location, body, json };
  });
}

function resolveUrl(api: ApiConnection, path: string): URL {
  const link = parseUrl(path);
  if (link?.origin === api.root.origin) return link;
  if (link) throw new SignstepError('usage', `That address is not on ${api.root.origin}.`);
  if (!/^\/?v1(-pre)?\//i.test(path)) return api.buildUrl({ path: path.replace(/^\/+/, '') });
  return appendPath(api.root, path.replace('{organizationId}', api.access.organizationId));
}
