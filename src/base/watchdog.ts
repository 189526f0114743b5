import type { Clock } from './context.js';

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
