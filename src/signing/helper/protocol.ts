// What a caller and the helper say to each other: one JSON value a line, one call a connection.
import { parseJson } from '../../base/json.js';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { SignstepEvent } from '../../base/context.js';
import type { ErrorCode, ErrorDetails } from '../../base/errors.js';
import { redact } from '../../base/text.js';
import type { RawOptions } from '../options/read.js';
import type { Front } from '../options/table.js';
import type { SigningResult } from '../result.js';

/** The variable that gives later steps the helper's address. */
export const HELPER_VARIABLE = 'SIGNSTEP_HELPER';

/** The library in a project's node_modules can be of another release than the action. */
export const PROTOCOL_VERSION = 1;

export interface Call {
  command: 'sign' | 'defer' | 'flush';
  cwd: string;
  front: Front;
  /** Without secrets. */
  options: RawOptions;
  /** How long the caller's process took to start, if it was started for this call. */
  startupMs?: number;
}

export type CallerMessage =
  | { type: 'call'; version: number; call: Call }
  | { type: 'abort' }
  /** From the post step. The helper closes the connection when it has ended. */
  | { type: 'stop' };

export type HelperMessage =
  | { type: 'event'; event: SignstepEvent }
  | { type: 'result'; result: SigningResult }
  | { type: 'error'; code: ErrorCode; message: string; details: ErrorDetails };

export function toLine(value: unknown, secrets: readonly string[] = []): string {
  const hide = (_: string, member: unknown): unknown =>
    typeof member === 'string' ? redact(member, secrets) : member;
  return `${JSON.stringify(value, hide)}\n`;
}

/** A line that is no JSON, such as one that was cut short, is heard as undefined. */
export function onMessages(socket: Socket, hear: (message: unknown) => void): void {
  createInterface({ input: socket })
    .on('line', (line) => hear(parseJson(line) ?? undefined))
    // Each side learns of a broken connection from the socket's own events.
    .on('error', () => undefined);
}
