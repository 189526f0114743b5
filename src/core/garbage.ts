// Node gives each piece of a download or of an unpacked entry a new buffer, and V8 lets some 80 MB
// of them pile up. Collecting sooner halves the peak, and reusing the memory is faster too.

const FIRST_AFTER_BYTES = 16 * 1024 ** 2;
const EVERY_BYTES = 4 * 1024 ** 2;

let collect: (() => void) | undefined;
let bytesUntilNext = FIRST_AFTER_BYTES;

/** For a front end that has the process to itself. The library leaves its host's collector alone. */
export function collectGarbageWith(collector: () => void): void {
  collect = collector;
}

export function noteGarbage(bytes: number): void {
  bytesUntilNext -= bytes;
  if (bytesUntilNext > 0) return;
  bytesUntilNext = EVERY_BYTES;
  collect?.();
}
