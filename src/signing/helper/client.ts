import { connect } from 'node:net';
import type { Context } from '../../base/context.js';
import { abortedError, SignstepError, systemCode, throwIfAborted } from '../../base/errors.js';
import { option } from '../../base/spelling.js';
import { GivenOptions, type RawOptions } from '../options/read.js';
import { OPTION_NAMES, specOf } from '../options/table.js';
import type { SigningResult } from '../result.js';
import {
  HELPER_VARIABLE,
  onMessages,
  PROTOCOL_VERSION,
  toLine,
  type Call,
  type CallerMessage,
  type HelperMessage,
} from './protocol.js';

/** Time for the helper to cancel the request, and to say so. */
const ABORT_MS = 6000;

const SECRETS: string[] = OPTION_NAMES.filter((name) => specOf(name).isSecret);

/** Whether a call goes to the helper. Only the helper has a queue. */
export function isForHelper(address: string | undefined, call: Omit<Call, 'cwd'>): boolean {
  if (call.command !== 'sign') return true;
  if (!address) return false;
  const given = new GivenOptions(call.options, call.front);
  // A rehearsal in the sandbox must not turn into a real request.
  return !given.has('apiToken') && given.options.via !== 'sandbox';
}

/** Hands a call to the helper, passes its events on, and waits for the result. */
export async function callHelper(
  address: string | undefined,
  call: Call,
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
  if (call.command === 'defer' && new GivenOptions(call.options, call.front).has('apiToken')) {
    throw new SignstepError('usage', 'A call with a token of its own cannot defer files.', {
      hint: `Leave ${option('api-token')} out, so that the helper signs with the setup step's token.`,
    });
  }
  const socket = connect(address);
  const send = (message: CallerMessage): void => void socket.write(toLine(message));
  const abort = (): void => {
    send({ type: 'abort' });
    clock.timeout(ABORT_MS).addEventListener('abort', () => socket.destroy());
  };
  signal.addEventListener('abort', abort);
  const options = withoutSecrets(call.options);
  send({ type: 'call', version: PROTOCOL_VERSION, call: { ...call, options } });

  return new Promise<SigningResult>((resolve, reject) => {
    onMessages(socket, (value) => {
      const message = value as HelperMessage | undefined;
      if (message?.type === 'event') context.emit(message.event);
      if (message?.type === 'result') resolve(message.result);
      if (message?.type === 'error') {
        reject(new SignstepError(message.code, message.message, message.details));
      }
    });
    socket.on('error', (error) => {
      if ((error as NodeJS.ErrnoException).syscall === 'connect') reject(unreachable(error));
    });
    socket.on('close', () => reject(signal.aborted ? abortedError() : endedEarly()));
  }).finally(() => {
    signal.removeEventListener('abort', abort);
    socket.destroy();
  });
}

/** Asks the helper to end, and waits for that. Gives false if it is still running after `ms`. */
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

function withoutSecrets(options: RawOptions): RawOptions {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !SECRETS.includes(name)));
}

function unreachable(cause: unknown): SignstepError {
  return new SignstepError(
    'unavailable',
    `The helper of mode: setup cannot be reached (${systemCode(cause) ?? 'no answer'}). Nothing was signed.`,
    {
      hint: 'It serves only the job, the user and the machine or container that started it. If it was killed, run the job again.',
      cause,
    },
  );
}

function endedEarly(): SignstepError {
  return new SignstepError('unclear', 'The helper of mode: setup ended before it had answered.', {
    hint: 'Treat the files as unsigned, and run the job again. The post step cancels any open request.',
  });
}
