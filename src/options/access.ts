import { DEFAULT_RETRY_MS } from '../http/retry.js';
import { urlSecretsIn, type Inputs, type RawInputs } from './inputs.js';
import { chooseRoute, type Route } from './route.js';
import type { InputName } from './table.js';

/** Where inputs come from, and what that place adds to them. */
export interface Setting {
  front: 'action' | 'cli' | 'library';
  cwd: string;
  tempFolder: string;
  /** For requests that are given none. */
  description?: string | undefined;
  /** Why this run would get no secrets, as a sentence. */
  whyNoSecrets?: string | undefined;
}

/** How the service is reached. For the sandbox, the tokens and the organization are empty. */
export interface Access extends Route {
  organizationId: string;
  apiToken: string;
  trustedBuildSystemToken: string | undefined;
  githubToken: string;
  secrets: string[];
  retryMs: number;
}

export function readAccess(inputs: Inputs, raw: RawInputs, setting: Setting): Access {
  const { values } = inputs;
  const route = chooseRoute(inputs, setting.front === 'action');
  const linked = [...(values['signing-request-id'] ?? []), values['resubmit-request-id']]
    .map((request) => request?.organizationId)
    .filter((id) => id !== undefined);
  const organizationId = values['organization-id'] ?? linked[0];

  if (route.via !== 'sandbox') {
    if (!inputs.has('api-token')) inputs.refuse(noToken(setting));
    if (linked.length === 0) requireInputs(inputs, ['organization-id'], setting);
  }
  const other = linked.find((id) => id !== organizationId);
  if (other)
    inputs.refuse(
      `A request's link names the organization ${other}, which is not organization-id.`,
    );
  return {
    ...route,
    organizationId: organizationId ?? '',
    apiToken: values['api-token'] ?? '',
    trustedBuildSystemToken: values['trusted-build-system-token'],
    githubToken: values['github-token'] ?? '',
    secrets: urlSecretsIn(raw),
    retryMs: values['service-unavailable-timeout-in-seconds'] ?? DEFAULT_RETRY_MS,
  };
}

export function variableFor(name: string): string {
  return `SIGNPATH_${name.toUpperCase().replaceAll('-', '_')}`;
}

export function requireInputs(
  inputs: Inputs,
  names: readonly InputName[],
  { front }: Setting,
): void {
  for (const name of names.filter((each) => !inputs.has(each))) {
    inputs.refuse(
      `${name} is missing.${front === 'cli' ? ` Give --${name}, or set ${variableFor(name)}.` : ''}`,
    );
  }
}

function noToken({ front, whyNoSecrets }: Setting): string {
  if (front === 'library')
    return "api-token is empty. Pass apiToken, or via: 'sandbox' to try without an account.";
  if (front === 'cli') {
    return `api-token is empty. Set ${variableFor('api-token')}, or give --via sandbox to try without an account.`;
  }
  const cause =
    whyNoSecrets ??
    'Check that the secret exists under that name, and that this job may read it: runs from forks and Dependabot get no secrets.';
  return `api-token is empty. ${cause} To go on unsigned in such runs, set if-no-token: skip.`;
}
