import { randomBytes } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import * as v from 'valibot';
import type { Reply } from './reply.js';

type FieldErrors = Record<string, string[]>;

/** A refusal. With `errors`, it is a validation failure, which the service sends without `detail`. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly errors?: FieldErrors,
  ) {
    super(detail);
  }
}

export function invalidField(field: string, message: string): Problem {
  return new Problem(400, `${field}: ${message}`, { [field]: [message] });
}

/** Checks `input`, and refuses it with every mistake under its field's name. */
export function validate<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const errors = new Map<string, string[]>();
  for (const issue of result.issues) {
    const field = v.getDotPath(issue) ?? '$';
    errors.set(field, [...(errors.get(field) ?? []), describeIssue(issue)]);
  }
  const summary = [...errors].map(([field, messages]) => `${field}: ${messages.join(' ')}`);
  throw new Problem(400, summary.join(' '), Object.fromEntries(errors));
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === 'never') return 'The field is not known.';
  return issue.received === 'undefined' ? 'The field is required.' : issue.message;
}

export function reasonOf(error: unknown): string {
  const { message, cause } = Object(error) as Partial<Error>;
  const reason = message ?? String(error);
  return cause === undefined ? reason : `${reason}: ${reasonOf(cause)}`;
}

export function problemReply({ status, message, errors }: Problem): Reply {
  const details = errors
    ? { title: 'One or more validation errors occurred.', errors }
    : { title: STATUS_CODES[status], detail: message };
  return {
    status,
    headers: { 'Content-Type': 'application/problem+json; charset=utf-8' },
    body: JSON.stringify({
      type: `https://www.rfc-editor.org/rfc/rfc9110#status.${status}`,
      status,
      ...details,
      traceId: `00-${randomBytes(16).toString('hex')}-${randomBytes(8).toString('hex')}-00`,
    }),
  };
}
