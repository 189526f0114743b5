import { type Context } from '../core/context.js';
import { SignstepError } from '../core/errors.js';
/** A private folder for work in progress. */
export interface Scratch {
    folder: string;
    /** A path in it that has not been given out before. */
    next(): string;
}
/** Where files may be unpacked, and when to stop. */
export interface Workspace {
    scratch: Scratch;
    signal: AbortSignal;
}
export declare function withScratch<T>(parent: string, context: Context, work: (scratch: Scratch) => Promise<T>): Promise<T>;
export declare function removeScratch(folder: string): void;
export declare function freeBytes(folder: string): number;
export declare function noRoom(what: string, bytes: number, folder: string, free: number): SignstepError;
