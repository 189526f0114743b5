// Node gives each piece of a download or of an unpacked entry a new buffer, and V8 lets some 80 MB
// of them pile up. Collecting sooner takes the benchmark's whole job from 265 MiB to under 200.

const FIRST_AFTER_BYTES = 16 * 1024 ** 2;
const EVERY_BYTES = 4 * 1024 ** 2;

export type Collector = (type: 'minor' | 'major') => void;

let collect: Collector | undefined;
let bytesUntilNext = FIRST_AFTER_BYTES;
let hasCollected = false;

/** For a front end that has the process to itself. The library leaves its host's collector alone. */
export function collectGarbageWith(collector: Collector): void {
  collect = collector;
}

export function noteGarbage(bytes: number): void {
  bytesUntilNext -= bytes;
  if (bytesUntilNext > 0) return;
  bytesUntilNext = EVERY_BYTES;
  hasCollected = true;
  collect?.('minor');
}

/** For buffers that have lived long, such as the 40 MiB of an artifact upload. Small jobs skip it. */
export function collectOldGarbage(): void {
  if (hasCollected) collect?.('major');
}
