// What a caller and the helper say to each other: one JSON value a line, one call a connection.
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { createContext, type Context, type SignstepEvent } from '../../base/context.js';
import {
  createAbortError,
  SignstepError,
  getSystemCode,
  throwIfAborted,
  toSignstepError,
  type ErrorCode,
  type ErrorDetails,
} from '../../base/errors.js';
import { spellOption, withSpelling } from '../../base/spelling.js';
import { parseJson } from '../../base/text-file.js';
import { redact } from '../../base/text.js';
import { GivenOptions, getSpelling, type RawOptions } from '../options/read.js';
import { OPTION_NAMES, getSpec, type FrontEnd } from '../options/table.js';
import type { SigningResult } from '../plan.js';

/** The variable that gives later steps the helper's address. */
export const HELPER_VARIABLE = 'SIGNSTEP_HELPER';

/** The library in a project's node_modules can be of another release than the action. */
const PROTOCOL_VERSION = 1;

export interface HelperCall {
  command: 'sign' | 'defer' | 'flush';
  cwd: string;
  front: FrontEnd;
  /** The caller's options, without secrets. */
  options: RawOptions;
  /** How long the caller's process took to start, if it was started for this call. */
  startupMs?: number;
}

type CallerMessage =
  | { type: 'call'; version: number; call: HelperCall }
  | { type: 'abort' }
  /** The post step sends this. The helper closes the connection when it has ended. */
  | { type: 'stop' };

type HelperMessage =
  | { type: 'event'; event: SignstepEvent }
  | { type: 'result'; result: SigningResult }
  | { type: 'error'; code: ErrorCode; message: string; details: ErrorDetails };

/** The members that can repeat the words of a server. Paths and other values stay whole. */
const FREE_TEXT = ['message', 'hint', 'reason', 'text', 'status', 'workflowStatus', 'webLink'];

export function toLine(value: unknown, tokens: readonly string[] = []): string {
  const redactMember = (name: string, member: unknown): unknown =>
    typeof member === 'string' && FREE_TEXT.includes(name) ? redact(member, tokens) : member;
  return `${JSON.stringify(value, redactMember)}\n`;
}

/** A line that is not JSON, such as one that was cut short, is passed on as undefined. */
function onMessages(socket: Socket, onEvent: (message: unknown) => void): void {
  createInterface({ input: socket })
    .on('line', (line) => onEvent(parseJson(line) ?? undefined))
    // Each side learns of a broken connection from the socket's own events.
    .on('error', () => undefined);
}

/** Time for the helper to put back files that it was placing. */
const ABORT_MS = 6000;

const SECRETS: string[] = OPTION_NAMES.filter((name) => getSpec(name).isSecret);

/** Whether a call goes to the helper. Only the helper has a queue. */
export function isForHelper(address: string | undefined, call: Omit<HelperCall, 'cwd'>): boolean {
  if (call.command !== 'sign') return true;
  // A token in the job's variables must not turn a rehearsal into a real request, nor must a helper.
  const { via } = new GivenOptions(call.options, call.front).options;
  return Boolean(address) && via !== 'api' && via !== 'sandbox';
}

/** Hands a call to the helper, passes its events on, and waits for the result. */
export async function callHelper(
  address: string | undefined,
  call: HelperCall,
  context: Context,
): Promise<SigningResult> {
  const { signal, clock } = context;
  throwIfAborted(signal);
  if (!address) {
    throw new SignstepError(
      'usage',
      `This call needs the helper, and ${HELPER_VARIABLE} is not set.`,
      {
        hint: 'Add a step with mode: setup earlier in this job.',
      },
    );
  }
  if (call.command === 'defer' && !isForHelper(address, { ...call, command: 'sign' })) {
    throw new SignstepError('usage', 'A call that goes around the helper cannot defer files.', {
      hint: `Leave ${spellOption('via')} out, so that the helper signs with the setup step's settings.`,
    });
  }
  const socket = connect(address);
  const send = (message: CallerMessage): void => void socket.write(toLine(message));
  const abort = (): void => {
    send({ type: 'abort' });
    clock.timeout(ABORT_MS).addEventListener('abort', () => socket.destroy());
  };
  signal.addEventListener('abort', abort);
  const options = stripSecrets(call.options);
  send({ type: 'call', version: PROTOCOL_VERSION, call: { ...call, options } });

  const requests = new Set<string>();
  return new Promise<SigningResult>((resolve, reject) => {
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

function stripSecrets(options: RawOptions): RawOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !SECRETS.includes(name)));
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

export interface ServerOptions {
  address: string;
  /** They are taken out of every answer. */
  tokens: readonly string[];
  answer(call: HelperCall, context: Context): Promise<SigningResult>;
  /** Called when the post step asks the helper to end. */
  onStop(): void;
}

export interface Server {
  /** Aborts every call, and waits until each has been answered. */
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const calls = new Map<AbortController, Promise<void>>();

  function accept(socket: Socket): void {
    const caller = new AbortController();
    socket.on('error', () => caller.abort());
    socket.on('close', () => caller.abort());
    onMessages(socket, (value) => {
      const message = value as CallerMessage | undefined;
      if (message?.type === 'stop') {
        options.onStop();
      } else if (message?.type === 'abort') {
        caller.abort();
      } else if (message?.type === 'call' && !calls.has(caller) && server.listening) {
        const answered = respond(socket, message, caller.signal, options);
        calls.set(caller, answered);
        void answered.then(() => calls.delete(caller));
      } else {
        socket.destroy();
      }
    });
  }

  const server = createServer(accept).listen(options.address);
  await once(server, 'listening');
  return {
    async close() {
      server.close();
      for (const caller of calls.keys()) caller.abort();
      await Promise.all(calls.values());
    },
  };
}

async function respond(
  socket: Socket,
  { version, call }: Extract<CallerMessage, { type: 'call' }>,
  signal: AbortSignal,
  options: ServerOptions,
): Promise<void> {
  const send = (message: HelperMessage): void => {
    if (socket.writable) socket.write(toLine(message, options.tokens));
  };
  try {
    if (version !== PROTOCOL_VERSION) {
      throw new SignstepError('usage', 'The helper is of another release than this signstep.', {
        hint: 'Install the release of the package that the workflow names in "uses".',
      });
    }
    const context = createContext(signal, (event) => send({ type: 'event', event }));
    send({
      type: 'result',
      result: await withSpelling(getSpelling(call.front), () => options.answer(call, context)),
    });
  } catch (error) {
    const { code, message, hint, requestId, httpStatus } = toSignstepError(error);
    send({ type: 'error', code, message, details: { hint, requestId, httpStatus } });
  }
  socket.end();
}
