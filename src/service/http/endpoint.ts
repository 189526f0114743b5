import { log, type Context } from '../../base/context.js';
import { SignstepError, throwIfAborted } from '../../base/errors.js';
import { option } from '../../base/spelling.js';
import { formatDuration, plural, redact } from '../../base/text.js';
import { runAttempt, type Call } from './call.js';
import { Fault, UnreachedError } from './fault.js';
import { refuseBadProxy } from './proxy.js';
import {
  attemptLimitMs,
  decideRetry,
  defaultStallMs,
  leavesDoubt,
  type RetryDecision,
} from './retry.js';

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

  async send<T>(call: Call<T>, context: Context): Promise<T> {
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
        ? (transfer.stallMs ?? defaultStallMs(totalMs))
        : attemptLimitMs(totalMs, clock.now() - startedAt, repeatable);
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
        const evidence = leavesDoubt(fault) ? await call.lookUp?.() : undefined;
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

  private describe(call: Call<unknown>, fault: Fault): string {
    return this.redact(`${call.what} failed: ${fault.message}`).replace(/(?<![.!?…])$/, '.');
  }

  private giveUp(
    call: Call<unknown>,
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
    const error = (code: SignstepError['code'], text: string, advice?: string): SignstepError => {
      const hints = [advice, hint, checkAddress].filter(Boolean).join('\n');
      return new (fault.isUnreached ? UnreachedError : SignstepError)(code, text, {
        hint: this.redact(hints) || undefined,
        httpStatus: status,
      });
    };

    if (because === 'refused') return error('refused', message);
    if (because === 'hopeless') return error('unavailable', message);
    if (because === 'unclear') {
      const doubt = 'It is unknown whether the service acted on it, so it was not repeated.';
      return error('unclear', `${message} ${doubt}`, call.whereToLook);
    }
    const asked = retryAfterMs ? ` The service asks to wait ${formatDuration(retryAfterMs)}.` : '';
    return error(
      'unavailable',
      `${message}${asked} Gave up after ${plural(failures, 'attempt')}.`,
      `Try again later, or raise ${option('service-unavailable-timeout-in-seconds')} (now ${totalMs / 1000}).`,
    );
  }
}
