export interface SizedFile {
    path: string;
    size: number;
}
export interface NamedFile extends SizedFile {
    /** What users know it by, with forward slashes. Its path may be a scratch file's. */
    name: string;
}
/** Small files are read in one call, which is several times faster when there are thousands. */
export declare function chunksOf({ path, size }: SizedFile): AsyncIterable<Buffer> | Iterable<Buffer>;
export declare function hashFile(file: SizedFile, algorithm: string, signal: AbortSignal): Promise<Buffer>;
export declare function sha256Of(file: SizedFile, signal: AbortSignal): Promise<string>;
/** Up to `length` bytes from `position` of an open file. */
export declare function readAt(file: number, position: number, length: number): Buffer;
export declare function withFile<T>(path: string, flags: string, use: (file: number) => T | Promise<T>): Promise<T>;
export declare function haveSameBytes(a: SizedFile, b: SizedFile): Promise<boolean>;
