import { createContext, type Context, type SignstepEvent } from '../../base/context.js';
import { abortedError, SignstepError } from '../../base/errors.js';

/** Work that several calls wait for. Each hears all its events. It stops when the last one leaves. */
export class Batch<T> {
  readonly result: Promise<T>;
  private state: 'running' | 'done' | 'failed' = 'running';
  private readonly controller = new AbortController();
  private readonly callers = new Set<Context>();
  private readonly history: SignstepEvent[] = [];

  constructor(work: (context: Context) => Promise<T>, record: Context['emit']) {
    const context = createContext(this.controller.signal, (event) => {
      record(event);
      if (event.type !== 'progress') this.history.push(event);
      for (const caller of this.callers) caller.emit(event);
    });
    this.result = work(context);
    this.result.then(
      () => {
        this.state = 'done';
      },
      (error: unknown) => {
        // A result that failed verification was signed too, and must not be signed again.
        const wasSigned = error instanceof SignstepError && error.code === 'verification';
        this.state = wasSigned ? 'done' : 'failed';
      },
    );
  }

  /** Whether it has a result, or may still get one. */
  get isUsable(): boolean {
    return this.state === 'done' || (this.state === 'running' && !this.controller.signal.aborted);
  }

  join(caller: Context): Promise<T> {
    if (this.state === 'done') return this.result;
    // A caller that comes late needs the approval link too.
    for (const event of this.history) caller.emit(event);
    this.callers.add(caller);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        // The last caller stays to hear what became of the request.
        if (this.callers.size === 1) {
          this.controller.abort();
        } else {
          this.callers.delete(caller);
          reject(abortedError());
        }
      };
      if (caller.signal.aborted) leave();
      else caller.signal.addEventListener('abort', leave, { once: true });
      this.result.then(resolve, reject);
    });
  }
}
