// What a caller and the helper say to each other: one JSON value a line, one call a connection.
// A packager starts a process for each file, so this file loads little, and is a door of its own.
import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { Context, SignstepEvent } from '../../base/context.js';
import {
  createAbortError,
  getSystemCode,
  SignstepError,
  throwIfAborted,
  tryOrUndefined,
  type ErrorCode,
  type ErrorDetails,
} from '../../base/errors.js';
import { redact } from '../../base/text.js';
import type { AllowRule } from '../../inspect/index.js';
import type { RawOptions } from '../options/read.js';
import type { FrontEnd } from '../options/table.js';
import type { SigningResult, SignPlan } from '../plan.js';

/** The variable that gives later steps the helper's address. */
export const HELPER_VARIABLE = 'SIGNSTEP_HELPER';

/** While a packager runs under `record`, `replay` or `package`, this variable names the pass. */
export const PASS_VARIABLE = 'SIGNSTEP_PASS';

/** The library in a project's node_modules can be of another release than the action. */
export const PROTOCOL_VERSION = 1;

export interface HelperCall {
  /** `describe` signs nothing, and asks for the setup step's settings. */
  command: 'sign' | 'defer' | 'flush' | 'describe';
  cwd: string;
  front: FrontEnd;
  /** The caller's options, without secrets. */
  options: RawOptions;
  /** How long the caller's process took to start, if it was started for this call. */
  startupMs?: number;
  packaging?: PackagingSettings;
}

/** What `signstep package` adds to the setup step's settings. Its paths are absolute. */
export type PackagingSettings = Pick<
  SignPlan,
  'refresh' | 'checksums' | 'tauriPrivateKey' | 'tauriPrivateKeyPassword'
> & {
  /** The globs of the files that it allows as `unsigned`. */
  unsigned: readonly string[];
};

export interface HelperResult extends SigningResult {
  /** The answer to `describe`. */
  step?: { allow: readonly AllowRule[]; skipSigned?: boolean; whySkipped?: string };
}

export type CallerMessage =
  | { type: 'call'; version: number; call: HelperCall }
  | { type: 'abort' }
  /** The post step sends this. The helper closes the connection when it has ended. */
  | { type: 'stop' };

export type HelperMessage =
  | { type: 'event'; event: SignstepEvent }
  | { type: 'result'; result: HelperResult }
  | { type: 'error'; code: ErrorCode; message: string; details: ErrorDetails };

/** The members that can repeat the words of a server. Paths and other values stay whole. */
const FREE_TEXT = ['message', 'hint', 'reason', 'text', 'status', 'workflowStatus', 'webLink'];

export function toLine(value: unknown, tokens: readonly string[] = []): string {
  const redactMember = (name: string, member: unknown): unknown =>
    typeof member === 'string' && FREE_TEXT.includes(name) ? redact(member, tokens) : member;
  return `${JSON.stringify(value, redactMember)}\n`;
}

/** A line that is not JSON, such as one that was cut short, is passed on as undefined. */
export function onMessages(socket: Socket, onMessage: (message: unknown) => void): void {
  createInterface({ input: socket })
    .on('line', (line) => onMessage(tryOrUndefined((): unknown => JSON.parse(line)) ?? undefined))
    // Each side learns of a broken connection from the socket's own events.
    .on('error', () => undefined);
}

/** Time for the helper to put back files that it was placing. */
const ABORT_MS = 6000;

/** Hands a call to the helper, passes its events on, and waits for the result. */
export async function callHelper(
  address: string | undefined,
  call: HelperCall,
  context: Context,
): Promise<HelperResult> {
  const { signal, clock } = context;
  throwIfAborted(signal);
  if (!address) {
    throw new SignstepError(
      'usage',
      `This call needs the helper, and ${HELPER_VARIABLE} is not set.`,
      {
        hint: 'Run the packager with "signstep package", or add a step with mode: setup earlier in this job.',
      },
    );
  }
  const socket = connect(address);
  const send = (message: CallerMessage): void => void socket.write(toLine(message));
  const abort = (): void => {
    send({ type: 'abort' });
    clock.timeout(ABORT_MS).addEventListener('abort', () => socket.destroy());
  };
  signal.addEventListener('abort', abort);
  send({ type: 'call', version: PROTOCOL_VERSION, call });

  const requests = new Set<string>();
  return new Promise<HelperResult>((resolve, reject) => {
    onMessages(socket, (value) => {
      const message = value as HelperMessage | undefined;
      if (message?.type === 'event') {
        if (message.event.type === 'request') requests.add(message.event.id);
        context.emit(message.event);
      }
      if (message?.type === 'result') resolve(message.result);
      if (message?.type === 'error') {
        reject(new SignstepError(message.code, message.message, message.details));
      }
    });
    socket.on('error', (error) => {
      if ((error as NodeJS.ErrnoException).syscall === 'connect')
        reject(createUnreachableError(error));
    });
    socket.on('close', () =>
      reject(signal.aborted ? createAbortError() : createEndedEarlyError([...requests])),
    );
  }).finally(() => {
    signal.removeEventListener('abort', abort);
    socket.destroy();
  });
}

/** Asks the helper to end, and waits for that. Returns false if it is still running after `ms`. */
export function stopHelper(address: string, ms: number): Promise<boolean> {
  const socket = connect(address);
  socket.write(toLine({ type: 'stop' } satisfies CallerMessage));
  return new Promise<boolean>((resolve) => {
    socket.setTimeout(ms, () => resolve(false));
    socket.on('error', () => undefined);
    socket.on('close', () => resolve(true));
    socket.resume();
  }).finally(() => socket.destroy());
}

function createUnreachableError(cause: unknown): SignstepError {
  return new SignstepError(
    'unavailable',
    `The helper of mode: setup cannot be reached (${getSystemCode(cause) ?? 'no answer'}). Nothing was signed.`,
    {
      hint: 'It serves only the job, the user and the machine or container that started it. If it was killed, run the job again.',
      cause,
    },
  );
}

function createEndedEarlyError(requests: readonly string[]): SignstepError {
  const made = requests.length > 0 ? `It had made the request ${requests.join(', ')}.\n` : '';
  return new SignstepError('unclear', 'The helper of mode: setup ended before it had answered.', {
    hint: `${made}Treat the files as unsigned, and run the job again. The post step names or cancels any open request.`,
    requestId: requests[0],
  });
}
