// Turns the progress of transfers into log lines.
import type { SignstepEvent } from './context.js';
import { formatBytes } from './text.js';

export type ProgressEvent = Extract<SignstepEvent, { type: 'progress' }>;

const LINE_GAP_MS = 5000;

export function describeProgress({ direction, name, bytes, totalBytes }: ProgressEvent): string {
  const verb = direction === 'upload' ? 'Upload' : 'Download';
  if (bytes === totalBytes) return `${verb}ed ${name} (${formatBytes(bytes)}).`;
  const total = totalBytes
    ? ` of ${formatBytes(totalBytes)} (${Math.floor((bytes / totalBytes) * 100)}%)`
    : '';
  return `${verb}ing ${name}: ${formatBytes(bytes)}${total}`;
}

/** Returns a function that gives a long transfer a log line now and then, and a short one none. */
export function createProgressThrottle(
  now: () => number,
): (progress: ProgressEvent) => string | undefined {
  const transfers = new Map<string, { lineAt: number; isLong: boolean }>();
  return (progress) => {
    const key = `${progress.direction} ${progress.name}`;
    const transfer = transfers.get(key) ?? { lineAt: now(), isLong: false };
    if (progress.bytes === progress.totalBytes) {
      transfers.delete(key);
      return transfer.isLong ? describeProgress(progress) : undefined;
    }
    const isDue = now() - transfer.lineAt >= LINE_GAP_MS;
    transfers.set(key, isDue ? { lineAt: now(), isLong: true } : transfer);
    return isDue ? describeProgress(progress) : undefined;
  };
}
