import * as core from '@actions/core';
import { apiRoot } from '../api/addresses.js';
import { redact } from '../core/text.js';
import type { OutputName } from '../options/outputs.js';
import type { StepRecord } from './record.js';

/** Makes a function that sets each output whose value has changed since its last call. */
export function outputWriter(record: StepRecord, secrets: readonly string[]): () => void {
  const written = new Map<string, string>();
  return () => {
    for (const [name, value] of Object.entries(outputsOf(record))) {
      if (!value || written.get(name) === value) continue;
      written.set(name, value);
      core.setOutput(name, redact(value, secrets));
    }
  };
}

function outputsOf(record: StepRecord): Record<OutputName, string | undefined> {
  const { outcome, artifact } = record;
  const requests = record.requests();
  const isSigned =
    outcome?.kind === 'signing'
      ? outcome.result.signed
      : outcome?.kind === 'verification' && outcome.result.valid;
  return {
    'signing-request-id': requests.map(({ id }) => id).join('\n'),
    'signing-request-web-url': requests
      .map(({ webLink }) => webLink)
      .join('\n')
      .trim(),
    'signpath-api-url': apiUrlOf(record),
    'signed-artifact-download-url': requests.map(({ downloadUrl }) => downloadUrl).join('\n'),
    status: record.worstStatus(),
    signed: String(isSigned),
    reused: String(outcome?.kind === 'signing' && outcome.result.reused === true),
    'signed-files': JSON.stringify(record.files()),
    'signed-artifact-id': artifact?.id,
    'signed-artifact-name': artifact?.name,
  };
}

/** Behind a custom connector, only the request's page tells where the API is. */
function apiUrlOf(record: StepRecord): string | undefined {
  const { plan } = record;
  const [first] = record.requests();
  if (!plan || !('route' in plan)) return undefined;
  if (plan.route.via === 'sandbox') return first?.downloadUrl.replace(/\/v1\/.*/, '');
  if (plan.route.apiUrl) return apiRoot(plan.route.apiUrl).href.replace(/\/$/, '');
  const site =
    first?.webLink && (/^(.*?)\/Web\//i.exec(first.webLink)?.[1] ?? new URL(first.webLink).origin);
  return site && `${site}/Api`;
}
