import type { Fault } from './fault.js';

/** What looking for an attempt's effect has shown, where it was not found. */
export type Evidence = 'not-acted' | 'may-have-acted' | 'cannot-look';

export interface RetryState {
  repeatable: boolean;
  evidence?: Evidence | undefined;
  /** Attempts that have failed, this one included. */
  failures: number;
  elapsedMs: number;
  totalMs: number;
  /** Whether this address has ever answered as the service does. */
  proven: boolean;
  /** From 0 up to 1. */
  jitter: number;
}

export type RetryDecision =
  | { action: 'retry'; delayMs: number }
  | { action: 'stop'; because: 'refused' | 'unclear' | 'hopeless' | 'out-of-time' };

/** How long one call is retried, in total, unless the user has said. */
export const DEFAULT_RETRY_MS = 600_000;
const FIRST_DELAY_MS = 400;
const LONGEST_DELAY_MS = 15_000;
const LONGEST_ATTEMPT_MS = 30_000;
/** An address that has never worked is more likely wrong than down. */
const TRIES_WHEN_UNPROVEN = 5;

/** Statuses that say that the request was not acted on. */
const NOT_ACTED_ON = [408, 429, 503];

/** Whether the call has neither been refused, nor failed before it reached the server. */
export function leavesDoubt(fault: Fault): boolean {
  return (
    !isRefusal(fault) &&
    fault.kind !== 'lasting' &&
    !fault.isUnreached &&
    fault.details.status !== 429
  );
}

function isRefusal({ kind, details: { status = 0 } }: Fault): boolean {
  return kind === 'status' && !NOT_ACTED_ON.includes(status) && (status < 500 || status === 501);
}

/** A proxy can answer 503 for a call that it has passed on, so evidence counts for more. */
function wasNotActedOn(fault: Fault, evidence: Evidence = 'cannot-look'): boolean {
  const { status = 0, mayHaveActed } = fault.details;
  if (evidence !== 'cannot-look') return evidence === 'not-acted';
  return fault.isUnreached || (NOT_ACTED_ON.includes(status) && !mayHaveActed);
}

export function decideRetry(fault: Fault, state: RetryState): RetryDecision {
  const { kind, details } = fault;
  const { status = 0, retryAfterMs = 0 } = details;
  if (kind === 'lasting') return { action: 'stop', because: status ? 'refused' : 'hopeless' };
  if (isRefusal(fault)) return { action: 'stop', because: 'refused' };
  if (!state.repeatable && !wasNotActedOn(fault, state.evidence)) {
    return { action: 'stop', because: 'unclear' };
  }

  const suspectsAddress = !state.proven && (kind === 'malformed' || kind === 'unknown-host');
  if (suspectsAddress && state.failures >= TRIES_WHEN_UNPROVEN) {
    return { action: 'stop', because: 'hopeless' };
  }

  // The last attempt needs time of its own; more of it where cutting it short leaves doubt.
  const reserveMs = Math.min(state.totalMs / 20, state.repeatable ? 1000 : LONGEST_ATTEMPT_MS);
  const spareMs = state.totalMs - state.elapsedMs - reserveMs;
  if (spareMs <= 0 || retryAfterMs > spareMs) return { action: 'stop', because: 'out-of-time' };

  const ceilingMs = Math.min(LONGEST_DELAY_MS, state.totalMs / 5);
  const backoffMs = Math.min(FIRST_DELAY_MS * 2 ** (state.failures - 1), ceilingMs);
  const jitteredMs = backoffMs * (0.5 + state.jitter / 2);
  return { action: 'retry', delayMs: Math.min(Math.max(jitteredMs, retryAfterMs), spareMs) };
}

/** How long one attempt of a short call may take: never the whole total. */
export function attemptLimitMs(totalMs: number, elapsedMs: number, repeatable: boolean): number {
  if (totalMs === 0) return LONGEST_ATTEMPT_MS;
  // Giving up on an unrepeatable call gains no retry, so it gets longer.
  const shareMs = repeatable ? Math.min(LONGEST_ATTEMPT_MS, totalMs / 3) : totalMs / 2;
  return Math.max(Math.min(shareMs, totalMs - elapsedMs), totalMs / 100);
}

/** How long a transfer may go without progress, unless the user has said. */
export function defaultStallMs(totalMs: number): number {
  return Math.min(300_000, totalMs / 2 || Infinity);
}

/** `Retry-After` as seconds or as a date. `date` is the answer's own, as clocks can differ. */
export function parseRetryAfter(value: string | undefined, date?: string): number | undefined {
  if (value === undefined) return undefined;
  if (/^\s*\d+(\.\d+)?\s*$/.test(value)) return Number(value) * 1000;
  const ms = Date.parse(value) - (Date.parse(date ?? '') || Date.now());
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}
