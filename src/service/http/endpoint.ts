import { log, startWatchdog, type Context } from '../../base/context.js';
import {
  createAbortError,
  addHint,
  SignstepError,
  throwIfAborted,
  toSignstepError,
} from '../../base/errors.js';
import { spellOption } from '../../base/spelling.js';
import { formatDuration, pluralize, redact } from '../../base/text.js';
import { followRedirects, refuseBadProxy, type Bearer, type Body } from './attempt.js';
import { readText, toReply, type Reply } from './reply.js';
import {
  computeAttemptLimitMs,
  claimsNoEffect,
  decideRetry,
  computeStallMs,
  Fault,
  mayHaveReachedService,
  parseRetryAfter,
  UnreachedError,
  type Evidence,
  type RetryDecision,
} from './retry.js';

/** What an answer with an error status says. */
export interface ErrorResponse {
  reason: string;
  hint?: string | undefined;
  /**
   * Whether the text shows that the failure is permanent, although its status is usually temporary.
   */
  lasting?: boolean;
  /** Whether the text shows that the service may have acted, although its status says otherwise. */
  mayHaveActed?: boolean;
}

export interface Transfer {
  direction: 'upload' | 'download';
  name: string;
  /** How long it may go without progress. */
  stallMs?: number | undefined;
}

export interface HttpCall<T> {
  /** Begins a sentence: "Reading the status". */
  what: string;
  method: string;
  url: URL;
  accept?: string | undefined;
  body?: Body | undefined;
  /** Overrides the endpoint's retry time. */
  token?: string | undefined;
  /** Overrides the endpoint's retry time. */
  retryMs?: number | undefined;
  /** Whether it does no harm if the server acts on it twice. */
  repeatable: boolean;
  /** How a user finds out what became of an unrepeatable call. */
  whereToLook?: string | undefined;
  /** A transfer takes as long as it makes progress. */
  transfer?: Transfer | undefined;
  /** Reads a successful answer. A Fault thrown here fails the attempt. */
  read(reply: Reply): Promise<T>;
  explain: (status: number, text: string) => ErrorResponse;
  /** Can end the call with a result, where a failed attempt turns out to have worked. */
  beforeRepeat?: (() => Promise<{ result: T } | undefined>) | undefined;
  /** Finds out what became of an unrepeatable attempt that the server may have acted on. */
  lookUp?: LookUp<T> | undefined;
  /**
   * A harmless address of the same service, to see whether it is down. A call that is not safe to
   * repeat sets it.
   */
  probeUrl?: URL | undefined;
}

export type LookUp<T> = () => Promise<{ result: T } | Evidence>;

interface AttemptOptions {
  credentials: Bearer;
  limitMs: number;
  onProgress(bytes: number): void;
}

/** How proxies word a 503 for a request that they had passed on already. */
const CUT_BEHIND_PROXY =
  /reset reason: (connection termination|remote reset|local reset)|first byte timeout|backend (read|fetch) (error|failed)/i;
const TOKEN_WITHHELD =
  'The service sent this call to another origin than the configured one, so it went without the token. If that is the right address, configure it.';

/** One attempt of a call, from the first byte out to the last byte in. */
async function runAttempt<T>(
  call: HttpCall<T>,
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
      throw await toStatusFault(
        call,
        toReply(response, () => undefined),
        hadToken,
      );
    }
    const length = Number(response.headers['content-length']) || undefined;
    return await call.read(toReply(response, (bytes) => report('download', bytes, length)));
  } catch (error) {
    if (context.signal.aborted) {
      if (repeatable || !state.sent) throw createAbortError();
      const doubt = `${call.what} was under way, and may have taken effect.`;
      throw addHint(createAbortError(), `${doubt} ${call.whereToLook ?? ''}`.trim());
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

async function toStatusFault(
  call: HttpCall<unknown>,
  reply: Reply,
  hadToken: boolean,
): Promise<Fault> {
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

export interface EndpointOptions {
  /** The address that the token was configured for. */
  url: URL;
  /** The input that sets `url`, for messages. */
  urlInput: string;
  token: string;
  /** Taken out of the server's text, should it echo them. */
  secrets: readonly string[];
  /** How long one call is retried, in total. */
  retryMs: number;
}

/** A server, and the one retry loop that every call to it goes through. */
export class Endpoint {
  private proven = false;

  constructor(readonly options: EndpointOptions) {
    refuseBadProxy(options.url);
  }

  redact(text: string): string {
    return redact(text, this.options.secrets);
  }

  async send<T>(call: HttpCall<T>, context: Context): Promise<T> {
    const { clock, signal } = context;
    const { repeatable, transfer } = call;
    const totalMs = call.retryMs ?? this.options.retryMs;
    const credentials = {
      origin: this.options.url.origin,
      token: call.token ?? this.options.token,
    };
    let startedAt = clock.now();
    let furthest = 0;
    const onProgress = (bytes: number): void => {
      // A transfer that gets further than ever before is slow, not unavailable.
      if (bytes <= furthest) return;
      furthest = bytes;
      startedAt = clock.now();
    };

    for (let failures = 1; ; failures++) {
      throwIfAborted(signal);
      const limitMs = transfer
        ? (transfer.stallMs ?? computeStallMs(totalMs))
        : computeAttemptLimitMs(totalMs, clock.now() - startedAt, repeatable);
      try {
        const result = await runAttempt(call, { credentials, limitMs, onProgress }, context);
        this.proven = true;
        return result;
      } catch (fault) {
        if (!(fault instanceof Fault)) throw fault;
        // A stall limit above the total would otherwise leave no restart at all.
        if (transfer && failures === 1 && clock.now() - startedAt >= limitMs) {
          startedAt = Math.max(startedAt, clock.now() - totalMs / 2);
        }
        const evidence = mayHaveReachedService(fault)
          ? await this.lookForEffect(call, fault, context)
          : undefined;
        if (typeof evidence === 'object') return evidence.result;

        const elapsedMs = clock.now() - startedAt;
        const state = { repeatable, evidence, failures, elapsedMs, totalMs, proven: this.proven };
        const decision = decideRetry(fault, { ...state, jitter: clock.random() });
        if (decision.action === 'stop') throw this.giveUp(call, fault, decision, failures, totalMs);

        const reason = this.describe(call, fault);
        log(context, 'info', `${reason} Trying again in ${formatDuration(decision.delayMs)}.`);
        context.emit({ type: 'retry', reason });
        await clock.sleep(decision.delayMs, signal);
        const outcome = await call.beforeRepeat?.();
        if (outcome) return outcome.result;
      }
    }
  }

  private async lookForEffect<T>(
    call: HttpCall<T>,
    fault: Fault,
    context: Context,
  ): ReturnType<LookUp<T>> {
    const evidence = (await call.lookUp?.()) ?? 'cannot-look';
    const { probeUrl: url } = call;
    if (evidence !== 'cannot-look' || call.repeatable || !url || !claimsNoEffect(fault)) {
      return evidence;
    }
    // A proxy can answer so for a call that it has passed on, and then the service itself is up.
    const probe = { what: 'Probing', method: 'GET', url, repeatable: true, retryMs: 0 };
    try {
      await this.send({ ...probe, read: readText, explain: call.explain }, context);
      return 'may-have-acted';
    } catch (cause) {
      const error = toSignstepError(cause);
      const isDown = error.code === 'unavailable' && error.httpStatus === 503;
      return isDown || error instanceof UnreachedError ? 'not-acted' : 'may-have-acted';
    }
  }

  private describe(call: HttpCall<unknown>, fault: Fault): string {
    return this.redact(`${call.what} failed: ${fault.message}`).replace(/(?<![.!?…])$/, '.');
  }

  private giveUp(
    call: HttpCall<unknown>,
    fault: Fault,
    { because }: Extract<RetryDecision, { action: 'stop' }>,
    failures: number,
    totalMs: number,
  ): SignstepError {
    const { status, retryAfterMs, hint } = fault.details;
    const message = this.describe(call, fault);
    const { urlInput, url } = this.options;
    const suspectsAddress = !this.proven && ['malformed', 'unsent'].includes(fault.kind);
    const checkAddress = suspectsAddress && `Check that ${urlInput} (${url.href}) is right.`;
    const createError = (
      code: SignstepError['code'],
      text: string,
      advice?: string,
    ): SignstepError => {
      const hints = [advice, hint, checkAddress].filter(Boolean).join('\n');
      return new (fault.isUnreached ? UnreachedError : SignstepError)(code, text, {
        hint: this.redact(hints) || undefined,
        httpStatus: status,
      });
    };

    if (because === 'refused') return createError('refused', message);
    if (because === 'hopeless') return createError('unavailable', message);
    if (because === 'unclear') {
      const doubt = 'It is unknown whether the service acted on it, so it was not repeated.';
      return createError('unclear', `${message} ${doubt}`, call.whereToLook);
    }
    const asked = retryAfterMs ? ` The service asks to wait ${formatDuration(retryAfterMs)}.` : '';
    return createError(
      'unavailable',
      `${message}${asked} Gave up after ${pluralize(failures, 'attempt')}.`,
      `Try again later, or raise ${spellOption('service-unavailable-timeout-in-seconds')} (now ${totalMs / 1000}).`,
    );
  }
}
