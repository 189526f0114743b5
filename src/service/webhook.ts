import { timingSafeEqual } from 'node:crypto';
import { SignstepError } from '../base/errors.js';
import { computeSha256InMemory } from '../base/files/content.js';
import { isObject, parseJson } from '../base/text-file.js';
import { UUID } from './addresses.js';

/** A call that a webhook receiver got. */
export interface WebhookCall {
  /** A plain record, as Node gives it, or anything with `get`, such as `Headers`. */
  headers:
    | Readonly<Record<string, string | readonly string[] | undefined>>
    | { get(name: string): string | null | undefined };
  /** The body as it arrived, not yet parsed. */
  body: string | Uint8Array;
}

export interface WebhookNotification {
  organizationId: string;
  signingRequestId: string;
  /** `Completed`, `Failed`, `Denied` or `Canceled`. */
  status: string;
}

// The vendor's documents name the header both ways.
const HEADER_NAMES = ['authorization', 'authentication'];

/**
 * Checks a webhook call against the header value that the project's webhook is configured with,
 * scheme word included, and reads it. The body is not signed: read the request's status before
 * acting on it. Where the call is at fault, the error's `httpStatus` is the one to answer with.
 */
export function parseWebhook(
  { headers, body }: WebhookCall,
  expectedAuthorization: string | undefined,
): WebhookNotification {
  const expected = expectedAuthorization?.trim();
  if (!expected) {
    throw new SignstepError('usage', 'The expected Authorization value is empty.', {
      hint: "Set one on the project's webhook, and pass the same text here.",
    });
  }
  // Hashes have one length, so the time taken tells nothing of the secret's.
  const hashOf = (text: string): Buffer => Buffer.from(computeSha256InMemory(text));
  const isExpected = (value: string): boolean =>
    timingSafeEqual(hashOf(value.trim()), hashOf(expected));
  if (!listAuthorizations(headers).some(isExpected)) {
    const message = 'The webhook call does not carry the expected Authorization value.';
    throw new SignstepError('verification', message, { httpStatus: 401 });
  }

  const json = parseJson(decodeBody(body));
  const members = Object.entries(isObject(json) ? json : {});
  function readMember(name: string, form: RegExp): string {
    const value: unknown = members.find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
    if (typeof value === 'string' && form.test(value)) return value;
    const problem = json === undefined ? 'is not JSON' : `has no valid ${name}`;
    throw new SignstepError('bad-result', `The webhook call's body ${problem}.`, {
      httpStatus: 400,
    });
  }
  return {
    organizationId: readMember('OrganizationId', UUID),
    signingRequestId: readMember('SigningRequestId', UUID),
    status: readMember('Status', /^\w{1,100}$/),
  };
}

function listAuthorizations(headers: WebhookCall['headers']): string[] {
  const values: unknown[] = hasGet(headers)
    ? HEADER_NAMES.map((name) => headers.get(name))
    : Object.entries(headers).flatMap(([name, value]) =>
        HEADER_NAMES.includes(name.toLowerCase()) ? value : [],
      );
  return values.filter((value) => typeof value === 'string');
}

function hasGet(headers: object): headers is { get(name: string): string | null | undefined } {
  return 'get' in headers && typeof headers.get === 'function';
}

function decodeBody(body: unknown): string {
  if (typeof body === 'string') return body.replace(/^\uFEFF/, '');
  if (ArrayBuffer.isView(body)) return new TextDecoder().decode(body as Uint8Array);
  throw new SignstepError('usage', 'The body must be text or bytes, as it arrived.', {
    hint: 'Pass it on before a JSON middleware parses it.',
  });
}
