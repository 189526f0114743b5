import type { DeflatedStore } from './chunks.js';
import type { LogLevel, SignstepEvent, Stage } from './events.js';
export interface Clock {
    /** Milliseconds that only ever grow. */
    now(): number;
    sleep(ms: number, signal: AbortSignal): Promise<void>;
    /** A signal that aborts after `ms`, without keeping the process alive. */
    timeout(ms: number): AbortSignal;
    /** From 0 up to 1, for jitter. */
    random(): number;
}
/** What the core needs from its caller: when to stop, the time, and where events go. */
export interface Context {
    signal: AbortSignal;
    clock: Clock;
    emit(event: SignstepEvent): void;
    /** Hears why an attempt failed, where the call is about to be repeated. */
    onRetry?(reason: string): void;
    /** Set by a caller that will put the result into a zip again. */
    deflated?: DeflatedStore;
}
/** Node fires a longer timer at once. */
export declare const LONGEST_TIMER_MS: number;
export declare const systemClock: Clock;
export declare function createContext(signal?: AbortSignal, emit?: Context['emit']): Context;
export declare function log(context: Context, level: LogLevel, message: string): void;
export declare function timed<T>(context: Context, stage: Stage, work: () => Promise<T>): Promise<T>;
export declare function endStage(context: Context, stage: Stage, startedAt: number): void;
/** For long loops of synchronous work: now and then lets signals and timers be heard. */
export declare function checkpoint(count: number, signal: AbortSignal): Promise<void>;
/** The same context, which also stops when `signal` aborts. */
export declare function alsoStoppedBy(context: Context, signal: AbortSignal): Context;
