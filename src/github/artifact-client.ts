import type { ArtifactClient } from '@actions/artifact';
import type { Context } from '../core/context.js';
import { abortedError, messageOf, SignstepError, throwIfAborted } from '../core/errors.js';
import { withoutChatter } from './artifact-chatter.js';

/** The toolkit takes no signal, so its work is left behind when ours is stopped. */
export async function withClient<T>(
  what: string,
  context: Context,
  work: (client: ArtifactClient) => Promise<T>,
): Promise<T> {
  const { default: client } = await import('@actions/artifact');
  throwIfAborted(context.signal);
  return new Promise((resolve, reject) => {
    context.signal.addEventListener('abort', () => reject(abortedError()), { once: true });
    withoutChatter(context, () => work(client)).then(resolve, (cause: unknown) => {
      const message = `${what} failed: ${messageOf(cause).trim().replace(/\.$/, '')}.`;
      reject(new SignstepError('artifact', message, { cause }));
    });
  });
}
