import type { Context } from '../../base/context.js';
import { abortedError, addHint } from '../../base/errors.js';
import { formatDuration } from '../../base/text.js';
import { startWatchdog } from '../../base/watchdog.js';
import type { Body } from './body.js';
import { Fault } from './fault.js';
import { followRedirects, type Credentials } from './redirects.js';
import { readText, toReply, type Reply } from './reply.js';
import { parseRetryAfter, type Evidence } from './retry.js';

/** What an answer with an error status says. */
export interface Refusal {
  reason: string;
  hint?: string | undefined;
  /** Set where the text shows that a status which usually passes will not. */
  lasting?: boolean;
  /** Set where it shows that the service may have acted, though its status says otherwise. */
  mayHaveActed?: boolean;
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
  /** Finds out what became of an unrepeatable attempt that the server may have acted on. */
  lookUp?: LookUp<T> | undefined;
}

export type LookUp<T> = () => Promise<{ result: T } | Evidence>;

interface AttemptOptions {
  credentials: Credentials;
  limitMs: number;
  onProgress(bytes: number): void;
}

/** How proxies word a 503 for a request that they had passed on already. */
const CUT_BEHIND_PROXY =
  /reset reason: (connection termination|remote reset|local reset)|first byte timeout|backend (read|fetch) (error|failed)/i;
const TOKEN_WITHHELD =
  'The service sent this call to another origin than the configured one, so it went without the token. If that is the right address, configure it.';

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
    const { response, hadToken } = await followRedirects(
      {
        url,
        method,
        body,
        headers: { Accept: call.accept ?? 'application/json, */*', 'User-Agent': 'signstep' },
        reuseConnection: repeatable,
        signal: watchdog.signal,
        onUpload: (bytes) => report('upload', bytes, body?.length),
        onSent() {
          state.sent = true;
        },
      },
      options.credentials,
    );
    if ((response.statusCode ?? 0) >= 300) {
      throw await statusFault(
        call,
        toReply(response, () => undefined),
        hadToken,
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

async function statusFault(call: Call<unknown>, reply: Reply, hadToken: boolean): Promise<Fault> {
  const { status, headers } = reply;
  // The status counts even where its text is lost.
  const text = await readText(reply).catch(() => '');
  const { reason, lasting, ...refusal } = call.explain(status, text);
  const mayHaveActed = refusal.mayHaveActed === true || CUT_BEHIND_PROXY.test(text);
  const hint = !hadToken && [401, 403].includes(status) ? TOKEN_WITHHELD : refusal.hint;
  const retryAfterMs = parseRetryAfter(headers['retry-after'], headers.date);
  const details = { status, hint, retryAfterMs, mayHaveActed };
  return new Fault(lasting ? 'lasting' : 'status', reason, details);
}
