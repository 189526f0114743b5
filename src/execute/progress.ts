import type { SignstepEvent } from '../core/events.js';
import { formatBytes } from '../core/text.js';

export type Progress = Extract<SignstepEvent, { type: 'progress' }>;

const LINE_GAP_MS = 5000;

export function describeProgress({ direction, name, bytes, totalBytes }: Progress): string {
  const verb = direction === 'upload' ? 'Upload' : 'Download';
  if (bytes === totalBytes) return `${verb}ed ${name} (${formatBytes(bytes)}).`;
  const total = totalBytes
    ? ` of ${formatBytes(totalBytes)} (${Math.floor((bytes / totalBytes) * 100)}%)`
    : '';
  return `${verb}ing ${name}: ${formatBytes(bytes)}${total}`;
}

/** Makes a function that gives a log line for a transfer now and then, and at its end. */
export function progressLines(now: () => number): (progress: Progress) => string | undefined {
  const saidAt = new Map<string, number>();
  return (progress) => {
    const key = `${progress.direction} ${progress.name}`;
    const isDone = progress.bytes === progress.totalBytes;
    if (!isDone && now() - (saidAt.get(key) ?? -Infinity) < LINE_GAP_MS) return undefined;
    saidAt.set(key, now());
    return describeProgress(progress);
  };
}
