import { isVendorConnector, VENDOR_API_URL, VENDOR_CONNECTOR_URL } from '../api/addresses.js';
import type { Inputs } from './inputs.js';
import type { InputName } from './table.js';

export interface Route {
  via: 'api' | 'connector' | 'sandbox';
  /** Why this route, as a clause. */
  reason: string;
  /** Undefined where the REST API may not be called. */
  apiUrl: URL | undefined;
  connectorUrl: URL;
}

const NOT_FOR_CONNECTOR: InputName[] = ['resubmit-request-id', 'artifact-url'];
const NEEDS_LASTING_SERVICE: InputName[] = ['signing-request-id', 'resubmit-request-id'];

export function chooseRoute(inputs: Inputs, isWorkflow: boolean): Route {
  const { values } = inputs;
  const connectorUrl = values['connector-url'] ?? new URL(VENDOR_CONNECTOR_URL);
  // A custom connector belongs to a server of one's own, whose tokens are not for the vendor.
  const mayCallVendor = isVendorConnector(connectorUrl);
  const apiUrl = values['api-url'] ?? (mayCallVendor ? new URL(VENDOR_API_URL) : undefined);
  const apiOnly =
    values.mode === 'hash' ? 'mode: hash' : NOT_FOR_CONNECTOR.find((name) => inputs.has(name));
  const [via, reason] = values.via
    ? [values.via, 'via says so']
    : isWorkflow
      ? defaultRoute(inputs, apiOnly, apiUrl !== undefined)
      : (['api', 'this is not a workflow step'] as const);

  if (via === 'connector' && !isWorkflow) {
    inputs.refuse('via: connector works only in the action. Use api or sandbox.');
  } else if (via === 'connector' && apiOnly) {
    inputs.refuse(`The connector cannot take ${apiOnly}. Set via: api, or leave via out.`);
  } else if (via === 'api' && !apiUrl && !inputs.has('api-url')) {
    inputs.refuse(
      `api-url is missing. The REST API is needed because ${reason}, and with a custom connector-url nothing goes to the vendor's.`,
    );
  } else if (via === 'sandbox') {
    const lasting = NEEDS_LASTING_SERVICE.find((name) => inputs.has(name));
    const what =
      lasting ?? (values['wait-for-completion'] === false && 'wait-for-completion: false');
    if (what) inputs.refuse(`via: sandbox cannot take ${what}: its requests end with this run.`);
  }
  return { via, reason, apiUrl, connectorUrl };
}

function defaultRoute(
  inputs: Inputs,
  apiOnly: string | undefined,
  hasApi: boolean,
): [Route['via'], string] {
  if (apiOnly) return ['api', `the connector cannot take ${apiOnly}`];
  if (inputs.has('signing-request-id')) {
    return hasApi
      ? ['api', 'it can collect the requests of either route']
      : ['connector', 'connector-url is set without api-url'];
  }
  if (inputs.has('trusted-build-system-token')) return ['api', 'trusted-build-system-token is set'];
  if (inputs.has('api-url') && !inputs.has('connector-url')) {
    return ['api', 'api-url is set without connector-url'];
  }
  return ['connector', 'no trusted-build-system-token is set'];
}
