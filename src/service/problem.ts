import { isObject, parseJson } from '../base/json.js';
import { STATUS_CODES } from 'node:http';
import { LIMITS } from '../base/limits.js';
import { option } from '../base/spelling.js';
import { shorten } from '../base/text.js';
import type { Refusal } from './http/endpoint.js';
import { isWebPage } from './http/reply.js';

/** Request fields, and the inputs that fill them. */
function inputsByField(): [field: RegExp, input: string][] {
  return [
    [/signing ?policy/i, 'signing-policy-slug'],
    [/artifact ?configuration/i, 'artifact-configuration-slug'],
    [/project/i, 'project-slug'],
    [/parameter/i, 'parameters'],
    [/description/i, 'description'],
    [/originalSigningRequest/i, 'resubmit-request-id'],
    [/retrievalLink/i, `${option('artifact-url')} and ${option('artifact-sha256')}`],
    [/organization/i, 'organization-id'],
    [/origin|branch/i, `the policy's origin rules and ${option('trusted-build-system-token')}`],
  ];
}

function statusHints(): Record<number, string> {
  return {
    401: `Check ${option('api-token')}: it may be mistyped, regenerated, or from another organization.`,
    403: `Check that ${option('api-token')}'s user is a submitter of the signing policy, that ${option('organization-id')} is right, that the trusted build system is linked to the project, and that the subscription has this feature.`,
    404: `Check ${option('organization-id')}, ${option('api-url')}, and the slug or id that was given.`,
    410: 'The service no longer keeps this artifact. Sign the files again.',
    413: 'The server, or a proxy before it, takes no upload of this size.',
  };
}

export function describeStatus(status: number): string {
  return `HTTP ${status} ${STATUS_CODES[status] ?? ''}`.trim();
}

/** An error answer in the service's own words, with the input that is likely at fault. */
export function explainProblem(status: number, text: string): Refusal {
  const json = parseJson(text);
  const { detail, title, errors, traceId } = isObject(json) ? json : {};
  const fields = Object.entries(isObject(errors) ? errors : {});
  const statements = [
    detail,
    ...fields.map(([field, messages]) => {
      const said = [messages].flat().filter((message) => typeof message === 'string');
      return `${field ? `${field}: ` : ''}${said.join(' ')}`;
    }),
  ].filter((statement) => typeof statement === 'string' && statement);
  const plain = isObject(json) ? title : (json ?? (isWebPage(text) ? '' : text));
  const words = statements.join(' ') || (typeof plain === 'string' ? plain.trim() : '');

  const trace = typeof traceId === 'string' ? ` (traceId ${shorten(traceId, 100)})` : '';
  return {
    reason: `${describeStatus(status)}${words ? `: ${shorten(words, LIMITS.problemTextLength)}` : ''}${trace}`,
    hint: hintFor(
      status,
      words,
      fields.map(([field]) => field),
    ),
    mayHaveActed: /"signingRequestId"\s*:\s*"[^"]*[^0"-]/.test(text),
  };
}

function hintFor(status: number, words: string, fields: readonly string[]): string | undefined {
  if (/quota/i.test(words) && /exceeded/i.test(words)) {
    return "The organization's yearly quota is used up. Ask SignPath to raise it, or wait for the next period.";
  }
  if (status !== 400) return statusHints()[status];
  const inputs = [...fields, words].map(
    (clue) => inputsByField().find(([field]) => field.test(clue))?.[1],
  );
  const named = new Set(
    (fields.length > 0 && inputs[0] ? inputs.slice(0, -1) : inputs).filter(Boolean),
  );
  return named.size > 0 ? `Check ${[...named].join(' and ')}.` : undefined;
}
