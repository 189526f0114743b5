import { createInterface } from 'node:readline/promises';
import { isatty } from 'node:tty';
import { styleText } from 'node:util';
import type { LogLevel, SignstepEvent } from '../base/context.js';
import { LIMITS } from '../base/limits.js';
import { asLogText, asPlainText, escapeCharacter, redact } from '../base/text.js';
import { describeProgress, createProgressThrottle, type ProgressEvent } from '../base/progress.js';

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[2K';
const MARKS = {
  notice: ['note: ', 'cyan'],
  warning: ['warning: ', 'yellow'],
  error: ['error: ', 'red'],
} as const;

/** Results go to standard output, and all else to standard error. */
export class Terminal {
  readonly canAsk = isatty(0) && isatty(1);
  hasPrintedJson = false;
  private readonly isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private readonly lineFor = createProgressThrottle(() => performance.now());
  private barDrawnAt: number | undefined;

  constructor(private readonly secrets: readonly string[] = []) {}

  readonly onEvent = (event: SignstepEvent): void => {
    if (event.type === 'log') this.say(event.level, event.message);
    if (event.type !== 'progress') return;
    if (this.isLive && event.bytes !== event.totalBytes) {
      this.drawBar(event);
    } else {
      const line = this.lineFor(event);
      if (line) this.say('info', line);
    }
  };

  say(level: LogLevel, message: string): void {
    if (level === 'debug' && !process.env.SIGNSTEP_DEBUG) return;
    const [mark, colour] = level === 'debug' || level === 'info' ? [''] : MARKS[level];
    const painted = colour && this.isLive && !process.env.NO_COLOR ? colorize(colour, mark) : mark;
    this.clearBar();
    process.stderr.write(`${painted}${asLogText(message, this.secrets, LIMITS.logLineLength)}\n`);
  }

  print(text: string): void {
    this.clearBar();
    if (text) process.stdout.write(`${this.sanitize(text)}\n`);
  }

  /** Waits for a slow reader, so that a long listing does not pile up in memory. */
  async printJson(value: unknown, indent = 2): Promise<void> {
    this.hasPrintedJson = true;
    const redactMember = (name: string, member: unknown): unknown =>
      typeof member === 'string' && name !== 'path' ? redact(member, this.secrets) : member;
    const json = JSON.stringify(value, redactMember, indent);
    // Escaped, these mean the same to a parser and nothing to a terminal or a runner.
    await this.printBytes(`${json.replace(/#(?=#\w*\[)|[\u007f-\u009f]/g, escapeCharacter)}\n`);
  }

  printBytes(bytes: Uint8Array | string): Promise<unknown> {
    this.clearBar();
    return new Promise((resolve) => process.stdout.write(bytes, resolve));
  }

  /** Anything but a yes is a no, and so is the end of the input. */
  async confirm(question: string, signal: AbortSignal): Promise<boolean> {
    process.stderr.write(`${this.sanitize(question)} [y/N] `);
    const lines = createInterface({ input: process.stdin, signal });
    const answer = await lines[Symbol.asyncIterator]().next();
    lines.close();
    return /^\s*y(es)?\s*$/i.test(String(answer.value));
  }

  private sanitize(text: string): string {
    return asPlainText(redact(text, this.secrets));
  }

  private drawBar(progress: ProgressEvent): void {
    if (performance.now() - (this.barDrawnAt ?? -Infinity) < REDRAW_MS) return;
    this.barDrawnAt = performance.now();
    const filled = Math.round(
      Math.min(progress.bytes / (progress.totalBytes ?? Infinity), 1) * BAR_WIDTH,
    );
    const text = this.sanitize(describeProgress(progress)).replaceAll('\n', ' ');
    const line = `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${text}`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }

  private clearBar(): void {
    if (this.barDrawnAt !== undefined) process.stderr.write(CLEAR_LINE);
    this.barDrawnAt = undefined;
  }
}

function colorize(colour: 'cyan' | 'yellow' | 'red', text: string): string {
  // Newer versions of Node would go by standard output, which may be a pipe.
  const style: (format: typeof colour, text: string, options: object) => string = styleText;
  return style(colour, text, { validateStream: false });
}

/** Rows as aligned columns. */
export function formatColumns(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const formatRow = (row: readonly string[]): string =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();
  return rows.map(formatRow).join('\n');
}
