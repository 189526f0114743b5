import type { Context } from '../core/context.js';
import { abortedError, addHint } from '../core/errors.js';
import { formatDuration } from '../core/text.js';
import type { Body } from './body.js';
import { Fault } from './fault.js';
import { followRedirects, type Credentials } from './redirects.js';
import { readText, toReply, type Reply } from './reply.js';
import { parseRetryAfter } from './retry.js';
import { startWatchdog } from './watchdog.js';

/** What an answer with an error status says. */
export interface Refusal {
  reason: string;
  hint?: string | undefined;
  /** Set where the text shows that a status which usually passes will not. */
  lasting?: boolean;
}

export interface Transfer {
  direction: 'upload' | 'download';
  name: string;
  /** How long it may go without progress. */
  stallMs?: number | undefined;
}

export interface Call<T> {
  /** Begins a sentence: "Reading the status". */
  what: string;
  method: string;
  url: URL;
  accept?: string | undefined;
  body?: Body | undefined;
  /** In place of the endpoint's. */
  token?: string | undefined;
  /** In place of the endpoint's. */
  retryMs?: number | undefined;
  /** Whether it does no harm if the server acts on it twice. */
  repeatable: boolean;
  /** How a user finds out what became of an unrepeatable call. */
  whereToLook?: string | undefined;
  /** A transfer takes as long as it makes progress. */
  transfer?: Transfer | undefined;
  /** Reads a successful answer. A Fault thrown here fails the attempt. */
  read(reply: Reply): Promise<T>;
  explain(status: number, text: string): Refusal;
  /** Can end the call with a result, where a failed attempt turns out to have worked. */
  beforeRepeat?: (() => Promise<{ result: T } | undefined>) | undefined;
}

interface AttemptOptions {
  credentials: Credentials;
  limitMs: number;
  onProgress(bytes: number): void;
}

/** One attempt of a call, from the first byte out to the last byte in. */
export async function runAttempt<T>(
  call: Call<T>,
  options: AttemptOptions,
  context: Context,
): Promise<T> {
  const { transfer, repeatable, method, url, body } = call;
  const watchdog = startWatchdog(options.limitMs, context.clock, context.signal);
  const state = { sent: false };
  const report = (direction: string, bytes: number, totalBytes: number | undefined): void => {
    if (transfer?.direction !== direction) return;
    watchdog.feed();
    options.onProgress(bytes);
    const { name } = transfer;
    context.emit({ type: 'progress', direction: transfer.direction, name, bytes, totalBytes });
  };

  try {
    const response = await followRedirects(
      {
        url,
        method,
        body,
        headers: { Accept: call.accept ?? 'application/json, */*', 'User-Agent': 'signstep' },
        reuseConnection: repeatable,
        signal: watchdog.signal,
        onUpload: (bytes) => report('upload', bytes, body?.length),
        onSent: () => (state.sent = true),
      },
      options.credentials,
    );
    if ((response.statusCode ?? 0) >= 300) {
      throw await statusFault(
        call,
        toReply(response, () => undefined),
      );
    }
    const length = Number(response.headers['content-length']) || undefined;
    return await call.read(toReply(response, (bytes) => report('download', bytes, length)));
  } catch (error) {
    if (context.signal.aborted) {
      if (repeatable || !state.sent) throw abortedError();
      const doubt = `${call.what} was under way, and may have taken effect.`;
      throw addHint(abortedError(), `${doubt} ${call.whereToLook ?? ''}`.trim());
    }
    if (!(error instanceof Fault) || error.details.status) throw error;
    if (error.kind === 'lasting' && state.sent && !repeatable) {
      throw new Fault('malformed', error.message, error.details);
    }
    if (!watchdog.expired()) throw error;
    const reason = `no ${transfer ? 'progress' : 'answer'} for ${formatDuration(options.limitMs)}`;
    throw new Fault(state.sent ? 'broken' : 'unsent', reason);
  } finally {
    watchdog.stop();
  }
}

async function statusFault(call: Call<unknown>, reply: Reply): Promise<Fault> {
  const { status, headers } = reply;
  // The status counts even where its text is lost.
  const { reason, hint, lasting } = call.explain(status, await readText(reply).catch(() => ''));
  const retryAfterMs = parseRetryAfter(headers['retry-after'], headers.date);
  return new Fault(lasting ? 'lasting' : 'status', reason, { status, hint, retryAfterMs });
}
