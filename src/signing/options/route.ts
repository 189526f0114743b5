import { LIMITS } from '../../base/limits.js';
import { spellOption, spellSetting } from '../../base/spelling.js';
import type { Run } from '../../ci/index.js';
import {
  isVendorConnector,
  parseUrl,
  VENDOR_API_URL,
  VENDOR_CONNECTOR_URL,
} from '../../service/index.js';
import { GivenOptions, listUrlSecrets } from './read.js';

/** How the service is reached. For the sandbox, the tokens and the organization are empty. */
export interface Route {
  /** `none` is for a check that has no token, and calls nothing. */
  via: 'api' | 'connector' | 'sandbox' | 'none';
  /** Why this route, as a clause. */
  reason: string;
  /** It is undefined where the REST API may not be called. */
  apiUrl: URL | undefined;
  connectorUrl: URL;
  organizationId: string;
  apiToken: string;
  trustedBuildSystemToken: string | undefined;
  githubToken: string;
  /** Where to tell that a request waits for approval. */
  notifyUrl: URL | undefined;
  secrets: string[];
  retryMs: number;
}

export function chooseRoute(given: GivenOptions, run?: Run): Route {
  const { options } = given;
  const connectorUrl = options.connectorUrl ?? new URL(VENDOR_CONNECTOR_URL);
  // A custom connector belongs to a server of one's own, whose tokens are not for the vendor.
  const mayCallVendor = isVendorConnector(connectorUrl);
  const apiUrl = options.apiUrl ?? (mayCallVendor ? new URL(VENDOR_API_URL) : undefined);
  // The hosted connector serves github.com only, and must not get another server's token.
  const server = parseUrl(run?.repositoryUrl ?? '')?.hostname ?? 'github.com';
  const isUnserved = server !== 'github.com' && !given.has('connectorUrl');
  const [via, reason] = chooseVia(given, apiUrl !== undefined, isUnserved);
  refuseImpossible(given, { via, reason, apiUrl });
  if (via === 'connector' && isUnserved && given.front === 'action') {
    given.refuse(`The hosted connector does not serve ${server}. Set via: api, or connector-url.`);
  }
  const needsAccount = via === 'api' || via === 'connector';
  if (needsAccount && !given.has('apiToken')) given.refuse(explainMissingToken(given, run));
  return {
    via,
    reason,
    apiUrl: via === 'none' ? undefined : apiUrl,
    connectorUrl,
    organizationId: resolveOrganization(given, needsAccount),
    apiToken: options.apiToken ?? '',
    trustedBuildSystemToken: via === 'none' ? undefined : options.trustedBuildSystemToken,
    githubToken: options.githubToken ?? '',
    notifyUrl: options.notifyUrl,
    secrets: listUrlSecrets(given.raw),
    retryMs: options.serviceUnavailableTimeoutInSeconds ?? LIMITS.retryMs,
  };
}

/** Whether this is a check against `artifact-configuration-file` alone, for want of a token. */
export function isOfflineCheck(given: GivenOptions): boolean {
  const { mode, via } = given.options;
  const hasOnlyFile = given.has('artifactConfigurationFile') && !given.has('apiToken');
  return mode === 'check' && via !== 'sandbox' && hasOnlyFile;
}

/** What is asked for that the connector cannot do. */
function findApiOnlyOption(given: GivenOptions): string | undefined {
  if (given.options.mode === 'hash') return spellSetting('mode', 'hash');
  return given.listGiven(['resubmitRequestId', 'artifactUrl'])[0];
}

function chooseVia(
  given: GivenOptions,
  hasApi: boolean,
  isUnserved: boolean,
): [Route['via'], reason: string] {
  if (isOfflineCheck(given)) return ['none', `${spellOption('api-token')} is empty`];
  if (given.options.via) return [given.options.via, 'via says so'];
  if (given.front !== 'action') return ['api', 'this is not a workflow step'];
  const apiOnly = findApiOnlyOption(given);
  if (apiOnly) return ['api', `the connector cannot take ${apiOnly}`];
  if (given.has('signingRequestId')) {
    return hasApi
      ? ['api', 'it can collect the requests of either route']
      : ['connector', `connector-url is set without ${spellOption('api-url')}`];
  }
  if (given.has('trustedBuildSystemToken'))
    return ['api', `${spellOption('trusted-build-system-token')} is set`];
  if (given.has('apiUrl') && !given.has('connectorUrl')) {
    return ['api', `${spellOption('api-url')} is set without connector-url`];
  }
  if (isUnserved) return ['api', 'the hosted connector serves only github.com'];
  return ['connector', `no ${spellOption('trusted-build-system-token')} is set`];
}

function refuseImpossible(
  given: GivenOptions,
  { via, reason, apiUrl }: Pick<Route, 'via' | 'reason' | 'apiUrl'>,
): void {
  const apiOnly = findApiOnlyOption(given);
  if (via === 'connector' && given.front !== 'action') {
    given.refuse('via: connector works only in the action. Use api or sandbox.');
  } else if (via === 'connector' && apiOnly) {
    given.refuse(`The connector cannot take ${apiOnly}. Set via: api, or leave via out.`);
  } else if (via === 'api' && !apiUrl && !given.has('apiUrl')) {
    given.refuse(
      `${spellOption('api-url')} is missing. The REST API is needed because ${reason}, and with a custom connector-url nothing goes to the vendor's.`,
    );
  } else if (via === 'sandbox') {
    const lasting = given.listGiven(['signingRequestId', 'resubmitRequestId']);
    if (given.options.waitForCompletion === false)
      lasting.push(spellSetting('wait-for-completion', 'false'));
    if (lasting[0])
      given.refuse(
        `${spellSetting('via', 'sandbox')} cannot take ${lasting[0]}: its requests end with this run.`,
      );
  }
}

/** A request's web link names the organization too. */
function resolveOrganization(given: GivenOptions, isRequired: boolean): string {
  const { signingRequestId = [], resubmitRequestId } = given.options;
  const linked = [...signingRequestId, resubmitRequestId].flatMap(
    (request) => request?.organizationId ?? [],
  );
  if (isRequired && linked.length === 0) given.require(['organizationId']);
  const organizationId = given.options.organizationId ?? linked[0];
  const other = linked.find((id) => id !== organizationId);
  if (other)
    given.refuse(
      `A request's link names the organization ${other}, which is not ${spellOption('organization-id')}.`,
    );
  return organizationId ?? '';
}

function explainMissingToken({ front, options }: GivenOptions, run: Run | undefined): string {
  const whyNoSecrets = run?.whyNoSecrets;
  if (options.mode === 'check') {
    const cause = whyNoSecrets ? ` ${whyNoSecrets}` : '';
    return `${spellOption('api-token')} is empty.${cause} Set it, or set ${spellOption('artifact-configuration-file')} to check the files without a token.`;
  }
  if (front !== 'action')
    return `${spellOption('api-token')} is empty. Set it, or use ${spellSetting('via', 'sandbox')} to try without an account.`;
  const cause =
    whyNoSecrets ??
    'Check that the secret exists under that name, and that this job may read it: runs from forks and Dependabot get no secrets.';
  const wayOut = run?.isRelease ? '' : `\nTo go on unsigned in such runs, set if-no-token: skip.`;
  return `api-token is empty. ${cause}${wayOut}`;
}
