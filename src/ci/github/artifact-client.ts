import type { Context } from '../../base/context.js';
import { abortedError, messageOf, SignstepError, throwIfAborted } from '../../base/errors.js';
import { withoutChatter } from './artifact-chatter.js';

/** The toolkit takes no signal, so its work is left behind when ours is stopped. */
export function withToolkit<T>(what: string, context: Context, work: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    throwIfAborted(context.signal);
    context.signal.addEventListener('abort', () => reject(abortedError()), { once: true });
    withoutChatter(work).then(resolve, (cause: unknown) => {
      const message = `${what} failed: ${messageOf(cause).trim().replace(/\.$/, '')}.`;
      reject(new SignstepError('artifact', message, { cause }));
    });
  });
}
