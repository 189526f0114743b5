export declare const CHUNK_BYTES: number;
/** Where a file's content lies in a zip, as one deflate stream that is known to be whole. */
export interface DeflatedData {
    path: string;
    start: number;
    packedSize: number;
    crc: number;
}
/** Remembers the entries of downloaded zips, so that an upload need not deflate them again. */
export interface DeflatedStore {
    keep(files: readonly {
        sha256: string;
        size: number;
        deflated?: DeflatedData | undefined;
    }[]): void;
    find(sha256: string): DeflatedData | undefined;
}
/**
 * Reads a file from `start` up to `end`, one chunk ahead of the consumer. Two buffers take turns,
 * so memory stays flat, and a chunk is valid only until the next one is asked for.
 */
export declare function readChunks(path: string, start?: number, end?: number): AsyncGenerator<Buffer>;
