// `setTimeout` fires at once beyond this, and a cancellation timeout can be a year.
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

/** Timers and outgoing calls that all end when the sandbox closes. */
export class Timers {
  private readonly pending = new Set<NodeJS.Timeout>();
  private readonly stopping = new AbortController();
  readonly signal: AbortSignal = this.stopping.signal;

  after(ms: number, action: () => void): void {
    if (this.signal.aborted) return;
    const step = Math.min(ms, LONGEST_TIMEOUT_MS);
    const timer = setTimeout(() => {
      this.pending.delete(timer);
      if (ms > step) this.after(ms - step, action);
      else action();
    }, step);
    this.pending.add(timer);
  }

  /** Never settles once the timers are stopped. */
  async wait(ms: number): Promise<void> {
    if (ms > 0) await new Promise<void>((resolve) => this.after(ms, resolve));
  }

  stop(): void {
    this.stopping.abort();
    for (const timer of this.pending) clearTimeout(timer);
  }
}
