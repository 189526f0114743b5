import { type NamedFile } from '../files/content.js';
/** From `start` up to `end`. */
export type Range = readonly [start: number, end: number];
/** An open file under examination. Reading past its end means that it is broken, and allocates nothing. */
export interface Reader extends NamedFile, Content {
    signal: AbortSignal | undefined;
}
/** The bytes of a file, or of a part of one. */
export interface Content {
    size: number;
    read(start: number, length: number): Promise<Buffer>;
    /** The bytes of `ranges` in turn. A chunk is valid only until the next one is asked for. */
    stream(ranges: Iterable<Range>): AsyncGenerator<Buffer>;
}
export declare const CUT_SHORT = "the file is cut short";
export declare function withReader<T>({ path, name }: Pick<NamedFile, 'path' | 'name'>, signal: AbortSignal | undefined, use: (reader: Reader) => Promise<T>): Promise<T>;
export declare function readHead(reader: Content, most: number): Promise<Buffer>;
export declare function streamAll(reader: Content): AsyncGenerator<Buffer>;
export declare function isZero(bytes: Uint8Array): boolean;
