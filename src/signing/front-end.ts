// What the action and the command line share: being a process, and telling of progress and outcomes.
import type { Writable } from 'node:stream';
import { log, type Context, type SignstepEvent } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import { describeFinding, type Finding } from '../base/finding.js';
import { formatBytes, listLines, plural } from '../base/text.js';
import type { Outcome } from './execute.js';

/** Runs a front end as the whole process: signals stop it, and its result is the exit code. */
export async function runAsProcess(
  program: (signal: AbortSignal) => Promise<number>,
  outputs: readonly Writable[],
): Promise<never> {
  // Should the work be dropped halfway, that must not look like success.
  process.exitCode = 1;
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  // A reader that has gone away is no reason to leave a request running.
  for (const output of outputs) output.on('error', () => controller.abort());

  const code = await program(controller.signal);
  await Promise.all(outputs.map((output) => new Promise((resolve) => output.write('', resolve))));
  // Work that cannot be stopped, such as the toolkit's, must not hold the process.
  process.exit(code);
}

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

/** Makes a function that gives a long transfer a log line now and then, and a short one none. */
export function progressLines(now: () => number): (progress: Progress) => string | undefined {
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

const LEVELS = { error: 'error', warning: 'warning', unchecked: 'info', ok: 'info' } as const;

export function logFindings(findings: readonly Finding[], context: Context): void {
  for (const finding of findings) {
    const { level } = finding;
    log(context, LEVELS[level], `${level === 'ok' ? 'OK: ' : ''}${describeFinding(finding)}`);
  }
}

/** The error with which a front end ends, if the outcome is a failure. */
export function failureOf({ kind, result }: Outcome): SignstepError | undefined {
  if (kind === 'verification' && !result.valid) {
    // The last of many is the lines to paste.
    const lines = [listLines(result.failures.slice(0, -1)), ...result.failures.slice(-1)];
    return new SignstepError(
      'verification',
      ['Verification failed.', ...lines].filter(Boolean).join('\n'),
    );
  }
  if (kind !== 'check' || result.ok) return undefined;
  const errors = result.findings.filter(({ level }) => level === 'error');
  return new SignstepError(
    'check',
    `A signing would fail: the check found ${plural(errors.length, 'mistake')}.`,
  );
}
