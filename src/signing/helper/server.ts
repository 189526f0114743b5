// The end of the socket that answers calls: the helper's, or that of a packager's pass.
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { createContext, type Context } from '../../base/context.js';
import { SignstepError, toSignstepError } from '../../base/errors.js';
import { withSpelling } from '../../base/spelling.js';
import { getSpelling } from '../options/read.js';
import {
  onMessages,
  PROTOCOL_VERSION,
  toLine,
  type CallerMessage,
  type HelperCall,
  type HelperMessage,
  type HelperResult,
} from './client.js';

export interface ServerOptions {
  address: string;
  /** They are taken out of every answer. */
  tokens: readonly string[];
  answer(call: HelperCall, context: Context): Promise<HelperResult>;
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
