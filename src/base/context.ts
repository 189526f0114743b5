import { setMaxListeners } from 'node:events';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import { createAbortError, throwIfAborted } from './errors.js';

export interface Clock {
  /** Milliseconds that only ever grow. */
  now(): number;
  sleep(ms: number, signal: AbortSignal): Promise<void>;
  /** A signal that aborts after `ms`, without keeping the process alive. */
  timeout(ms: number): AbortSignal;
  /** Returns a number from 0 up to 1, for jitter. */
  random(): number;
}

/** What the core needs from its caller: when to stop, the time, and where events go. */
export interface Context {
  signal: AbortSignal;
  clock: Clock;
  emit(event: SignstepEvent): void;
}

/** Node fires a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => performance.now(),
  async sleep(ms, signal) {
    await delay(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal }).catch(() => {
      throw createAbortError();
    });
  },
  timeout(ms) {
    // Not AbortSignal.timeout: inside AbortSignal.any, Node 20 collects it before it fires.
    const controller = new AbortController();
    setTimeout(() => controller.abort(), Math.min(ms, LONGEST_TIMER_MS)).unref();
    return controller.signal;
  },
  random: Math.random,
};

export function createContext(
  signal: AbortSignal = new AbortController().signal,
  emit: Context['emit'] = () => undefined,
): Context {
  return { signal: anySignal([signal]), clock: systemClock, emit };
}

export function log(context: Context, level: LogLevel, message: string): void {
  context.emit({ type: 'log', level, message });
}

export async function timeStage<T>(
  context: Context,
  stage: Stage,
  work: () => Promise<T>,
): Promise<T> {
  const startedAt = context.clock.now();
  try {
    return await work();
  } finally {
    endStage(context, stage, startedAt);
  }
}

export function endStage(context: Context, stage: Stage, startedAt: number): void {
  context.emit({ type: 'stage', stage, startedAt, endedAt: context.clock.now() });
}

/**
 * Call it in a long synchronous loop. It yields now and then, so that signals and timers can fire.
 */
export async function yieldPeriodically(
  count: number,
  signal: AbortSignal | undefined,
): Promise<void> {
  if (count % 128 === 127) await nextTurn();
  throwIfAborted(signal);
}

/** Returns a context that also stops when `signal` aborts. */
export function withAbortSignal(context: Context, signal: AbortSignal): Context {
  return { ...context, signal: anySignal([context.signal, signal]) };
}

/** Node prints a warning at the eleventh listener, which eight requests at a time can reach. */
function anySignal(signals: AbortSignal[]): AbortSignal {
  const signal = AbortSignal.any(signals);
  setMaxListeners(0, signal);
  return signal;
}

export type LogLevel = 'debug' | 'info' | 'notice' | 'warning' | 'error';

export type Stage = 'prepare' | 'submit' | 'wait' | 'download' | 'verify' | 'place' | 'upload';

/** What the core has to say. It prints nothing itself. */
export type SignstepEvent =
  | { type: 'log'; level: LogLevel; message: string }
  /** A stage has ended. With several requests, a stage is reported once for each. */
  | { type: 'stage'; stage: Stage; startedAt: number; endedAt: number }
  | {
      type: 'progress';
      direction: 'upload' | 'download';
      name: string;
      bytes: number;
      totalBytes: number | undefined;
    }
  /** An attempt of a call has failed, and the call is about to be repeated. */
  | { type: 'retry'; reason: string }
  /** A call that makes a request has begun, or has ended. `at` is the time of day it began. */
  | { type: 'submitting'; at: number; isUnderWay: boolean }
  /** A signing request is known. `index` is its place among the requests of this call. */
  | {
      type: 'request';
      index: number;
      id: string;
      webLink: string | undefined;
      downloadUrl: string;
      /** Whether it is to be cancelled if this process gives up on it. */
      cancelIfAbandoned: boolean;
      /** Whether an earlier attempt of the workflow run made it. */
      reused: boolean;
    }
  | {
      type: 'status';
      id: string;
      status: string;
      workflowStatus: string | undefined;
      final: boolean;
    }
  /** A request waits for approval, or is left running. `isNew` is false for an earlier attempt's. */
  | { type: 'approval'; id: string; webLink: string | undefined; text: string; isNew: boolean }
  /** The result of a reused request has failed verification, so another request takes its place. */
  | { type: 'rejected'; id: string }
  /** A scratch folder was made. It is removed at the end, unless the process is killed. */
  | { type: 'scratch'; path: string };

/** Returns a context that also stops after `ms`. */
export function withTimeout(context: Context, ms: number): Context {
  return withAbortSignal(context, context.clock.timeout(ms));
}

/** Returns a context whose events go to the listener first. */
export function withListener(context: Context, onEvent: Context['emit']): Context {
  const emit: Context['emit'] = (event) => {
    onEvent(event);
    context.emit(event);
  };
  return { ...context, emit };
}

/** For work that takes no signal. At a stop it is left behind. */
export function raceAbort<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(createAbortError()), { once: true });
    work.then(resolve, reject);
  });
}

export interface Watchdog {
  /** Aborts when the parent does, when the limit passes without `feed`, and on `stop`. */
  signal: AbortSignal;
  expired(): boolean;
  feed(): void;
  stop(): void;
}

export function startWatchdog(limitMs: number, clock: Clock, parent: AbortSignal): Watchdog {
  const controller = new AbortController();
  let fedAt = clock.now();
  let expired = false;

  function stop(): void {
    parent.removeEventListener('abort', stop);
    controller.abort();
  }
  function check(): void {
    if (controller.signal.aborted) return;
    const leftMs = fedAt + limitMs - clock.now();
    expired = leftMs <= 0;
    if (expired) stop();
    else clock.timeout(leftMs).addEventListener('abort', check);
  }

  parent.addEventListener('abort', stop);
  check();
  return {
    signal: controller.signal,
    expired: () => expired,
    feed() {
      fedAt = clock.now();
    },
    stop,
  };
}
