import { abortedError, throwIfAborted } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';

/** A little over a second, so that calls which start a second apart still meet. */
const QUIET_MS = 1100;
/** On a busy machine, commands that start together arrive further apart the slower they start. */
const QUIET_SHARE_OF_STARTUP = 0.25;

/** Collects items until no call has arrived for a moment, and then hands them on together. */
export class Gathering<Item, Outcome> {
  private readonly waiting = new Map<Item, (outcome: Promise<Outcome>) => void>();
  private arriving = 0;
  private firstAt = 0;
  private quietAt = 0;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly handOn: (items: Item[]) => Outcome) {}

  /** Holds the others back while a new call reads its files, however long that takes. */
  async whileArriving<T>(startupMs: number, read: () => Promise<T>): Promise<T> {
    const quietMs = Math.max(QUIET_MS, startupMs * QUIET_SHARE_OF_STARTUP);
    this.quietAt = Math.max(this.quietAt, performance.now() + quietMs);
    this.arriving++;
    try {
      return await read();
    } finally {
      this.arriving--;
      this.schedule();
    }
  }

  add(item: Item, signal: AbortSignal): Promise<Outcome> {
    throwIfAborted(signal);
    if (this.waiting.size === 0) this.firstAt = performance.now();
    return new Promise((resolve, reject) => {
      this.waiting.set(item, resolve);
      signal.addEventListener('abort', () => {
        if (this.waiting.delete(item)) reject(abortedError());
      });
      this.schedule();
    });
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const dueAt = Math.min(this.quietAt, this.firstAt + LIMITS.gatheringMs);
    this.timer = setTimeout(() => this.close(), Math.max(dueAt - performance.now(), 0));
  }

  private close(): void {
    if (this.arriving > 0 || this.waiting.size === 0) return;
    const items = [...this.waiting.keys()];
    const outcome = new Promise<Outcome>((resolve) => resolve(this.handOn(items)));
    for (const resolve of this.waiting.values()) resolve(outcome);
    this.waiting.clear();
  }
}
