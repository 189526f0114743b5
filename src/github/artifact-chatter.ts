// The toolkit prints a dozen lines for each artifact, and one for every block that it uploads.
import { AsyncLocalStorage } from 'node:async_hooks';
import { log, type Context } from '../core/context.js';

const COMMAND = /^::/;
const RETRY = /^Attempt \d+ of \d+ failed/;

const toolkitCalls = new AsyncLocalStorage<Context>();
let isListening = false;

/** Runs `work` with the toolkit's lines as debug messages. Its commands, such as masks, pass. */
export function withoutChatter<T>(context: Context, work: () => T): T {
  if (!isListening) listen();
  isListening = true;
  return toolkitCalls.run(context, work);
}

function listen(): void {
  // eslint-disable-next-line no-restricted-properties -- The toolkit writes there directly.
  const { stdout } = process;
  const write = stdout.write.bind(stdout) as (...args: unknown[]) => boolean;
  stdout.write = (...args: unknown[]): boolean => {
    const context = toolkitCalls.getStore();
    const [text] = args;
    if (!context || args.length > 1 || typeof text !== 'string' || COMMAND.test(text)) {
      return write(...args);
    }
    toolkitCalls.exit(() => log(context, RETRY.test(text) ? 'info' : 'debug', text.trimEnd()));
    return true;
  };
}
