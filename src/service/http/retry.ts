import { getMessage, SignstepError, getSystemCode } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';

export type FaultKind =
  /** The service cannot have acted: it never got the whole request. */
  | 'unsent'
  /** The host's name is not known, which is more often a typing mistake than an outage. */
  | 'unknown-host'
  /** The request went out, and its answer was lost, cut or late. */
  | 'broken'
  /** The answer is not what the route promises. */
  | 'malformed'
  /** The answer has an error status. */
  | 'status'
  /** It will be the same next time. */
  | 'lasting';

export interface FaultDetails {
  status?: number | undefined;
  retryAfterMs?: number | undefined;
  hint?: string | undefined;
  mayHaveActed?: boolean | undefined;
  /** Set on a lasting fault that kept the connection from being made. */
  unconnected?: boolean | undefined;
}

/** Why one attempt failed. It never leaves the retry loop, which turns it into a SignstepError. */
export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    reason: string,
    readonly details: FaultDetails = {},
  ) {
    super(reason);
  }

  get isUnreached(): boolean {
    return ['unsent', 'unknown-host'].includes(this.kind) || this.details.unconnected === true;
  }
}

/** The error of a call whose last attempt never got to the server. */
export class UnreachedError extends SignstepError {}

const BAD_CERTIFICATE = /CERT|SELF_SIGNED|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$|^HOSTNAME_MISMATCH$/;
const NOT_TLS = /wrong version number|packet length too long|unsupported protocol/i;

/** Sorts an error of the network. `sent` says whether the whole request had gone out. */
export function toNetworkFault(error: unknown, sent: boolean): Fault {
  const code = getSystemCode(error) ?? '';
  const message = getMessage(error).trim();
  if (BAD_CERTIFICATE.test(code)) {
    return new Fault('lasting', `the server's TLS certificate was not accepted (${message})`, {
      hint: "Check the address. For a private authority or an inspecting proxy, name its certificate's PEM file in NODE_EXTRA_CA_CERTS.",
      unconnected: true,
    });
  }
  if (NOT_TLS.test(message)) {
    return new Fault('lasting', 'the server does not speak TLS at that address', {
      hint: 'Check the address and its port.',
      unconnected: true,
    });
  }
  const proxyStatus = /^tunneling socket .*statusCode=(40[137])$/.exec(message)?.[1];
  if (proxyStatus) {
    return new Fault('lasting', `the proxy refused the connection (HTTP ${proxyStatus})`, {
      hint: 'Check the address and credentials in HTTPS_PROXY, or list the host in NO_PROXY.',
      unconnected: true,
    });
  }
  if (code === 'ENOTFOUND') {
    return new Fault('unknown-host', `the host was not found (${message})`, {
      hint: 'Check the address, and the proxy settings of this machine.',
    });
  }
  return sent
    ? new Fault('broken', `the connection broke before the whole answer came (${message})`)
    : new Fault('unsent', `the request could not be sent (${message})`);
}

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
  /** A random number from 0 up to 1. */
  jitter: number;
}

export type RetryDecision =
  | { action: 'retry'; delayMs: number }
  | { action: 'stop'; because: 'refused' | 'unclear' | 'hopeless' | 'out-of-time' };

const FIRST_DELAY_MS = 400;
const LONGEST_DELAY_MS = 15_000;

/** Statuses that say that the request was not acted on. */
const NOT_ACTED_ON = [408, 429, 503];

/** Whether the call has neither been refused, nor failed before it reached the server. */
export function mayHaveReachedService(fault: Fault): boolean {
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
  if (evidence !== 'cannot-look') return evidence === 'not-acted';
  return fault.isUnreached || claimsNoEffect(fault);
}

export function claimsNoEffect({ details: { status = 0, mayHaveActed } }: Fault): boolean {
  return NOT_ACTED_ON.includes(status) && !mayHaveActed;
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
  if (suspectsAddress && state.failures >= LIMITS.unprovenAttempts) {
    return { action: 'stop', because: 'hopeless' };
  }

  // The last attempt needs time of its own; more of it where cutting it short leaves doubt.
  const reserveMs = Math.min(state.totalMs / 20, state.repeatable ? 1000 : LIMITS.attemptMs);
  const spareMs = state.totalMs - state.elapsedMs - reserveMs;
  if (spareMs <= 0 || retryAfterMs > spareMs) return { action: 'stop', because: 'out-of-time' };

  const ceilingMs = Math.min(LONGEST_DELAY_MS, state.totalMs / 5);
  const backoffMs = Math.min(FIRST_DELAY_MS * 2 ** (state.failures - 1), ceilingMs);
  const jitteredMs = backoffMs * (0.5 + state.jitter / 2);
  return { action: 'retry', delayMs: Math.min(Math.max(jitteredMs, retryAfterMs), spareMs) };
}

/** How long one attempt of a short call may take: never the whole total. */
export function computeAttemptLimitMs(
  totalMs: number,
  elapsedMs: number,
  repeatable: boolean,
): number {
  if (totalMs === 0) return LIMITS.attemptMs;
  // Giving up on an unrepeatable call gains no retry, so it gets longer.
  const shareMs = repeatable ? Math.min(LIMITS.attemptMs, totalMs / 3) : totalMs / 2;
  return Math.max(Math.min(shareMs, totalMs - elapsedMs), totalMs / 100);
}

/** How long a transfer may go without progress, unless the user has said. */
export function computeStallMs(totalMs: number): number {
  return Math.min(LIMITS.stallMs, totalMs / 2 || Infinity);
}

/** `Retry-After` as seconds or as a date. `date` is the answer's own, as clocks can differ. */
export function parseRetryAfter(value: string | undefined, date?: string): number | undefined {
  if (value === undefined) return undefined;
  if (/^\s*\d+(\.\d+)?\s*$/.test(value)) return Number(value) * 1000;
  const ms = Date.parse(value) - (Date.parse(date ?? '') || Date.now());
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}
