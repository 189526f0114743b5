import * as v from 'valibot';
import type { LogLevel } from '../base/context.js';
import { shorten } from '../base/text.js';
import { webLinkFrom } from './addresses.js';
import { parseJson } from './http/reply.js';
import { REQUEST_ID } from './request-status.js';

export interface ConnectorReply {
  signingRequestId: string | undefined;
  webLink: string | undefined;
  /** Its error, and each violation with its fix. */
  objections: string[];
  logs: { level: LogLevel; message: string }[];
}

const MOST_LINES = 200;
const LONGEST_LINE = 5000;
const LEVELS = new Map<string, LogLevel>([
  ['debug', 'debug'],
  ['warning', 'warning'],
  ['error', 'error'],
]);

const text = v.fallback(
  v.pipe(
    v.string(),
    v.transform((value) => shorten(value.trim(), LONGEST_LINE)),
  ),
  '',
);
const listOf = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> =>
  v.fallback(v.array(item), []);

const REPLY = v.object({
  // A refusal can carry the empty GUID.
  signingRequestId: v.fallback(v.optional(v.pipe(REQUEST_ID, v.regex(/[^0-]/))), undefined),
  signingRequestUrl: text,
  error: text,
  validationResult: v.fallback(
    v.object({ errors: listOf(v.object({ error: text, howToFix: text })) }),
    { errors: [] },
  ),
  logs: listOf(v.object({ level: text, message: text })),
});

/** Reads what it can of an answer, which may be anything. */
export function readConnectorReply(body: string): ConnectorReply {
  const parsed = v.safeParse(REPLY, parseJson(body));
  const reply = parsed.success ? parsed.output : v.parse(REPLY, {});
  const violations = reply.validationResult.errors.map(({ error, howToFix }) =>
    howToFix ? `${error} How to fix: ${howToFix}` : error || 'A check of the build failed.',
  );
  return {
    signingRequestId: reply.signingRequestId,
    webLink: webLinkFrom(reply.signingRequestUrl),
    objections: [reply.error, ...violations].filter(Boolean).slice(0, MOST_LINES),
    logs: reply.logs
      .filter(({ message }) => message)
      .slice(0, MOST_LINES)
      .map(({ level, message }) => ({ level: LEVELS.get(level.toLowerCase()) ?? 'info', message })),
  };
}
