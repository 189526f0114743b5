import { styleText } from 'node:util';
import type { LogLevel, SignstepEvent } from '../base/context.js';
import { asPlainText, escapeCharacter, redact } from '../base/text.js';
import { describeProgress, progressLines, type Progress } from '../signing/index.js';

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
  readonly secrets: string[] = [];
  hasPrintedJson = false;
  private readonly isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
  private readonly lineFor = progressLines(() => performance.now());
  private barDrawnAt: number | undefined;

  readonly hear = (event: SignstepEvent): void => {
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
    const painted = colour && this.isLive && !process.env.NO_COLOR ? paint(colour, mark) : mark;
    this.clearBar();
    process.stderr.write(`${painted}${this.safe(message)}\n`);
  }

  print(text: string): void {
    this.clearBar();
    if (text) process.stdout.write(`${this.safe(text)}\n`);
  }

  /** Waits for a slow reader, so that a long listing does not pile up in memory. */
  async printJson(value: unknown, indent = 2): Promise<void> {
    this.hasPrintedJson = true;
    const json = redact(JSON.stringify(value, undefined, indent), this.secrets);
    // Escaped, these mean the same to a parser and nothing to a terminal or a runner.
    await this.printBytes(`${json.replace(/#(?=#\[)|[\u007f-\u009f]/g, escapeCharacter)}\n`);
  }

  printBytes(bytes: Uint8Array | string): Promise<unknown> {
    this.clearBar();
    return new Promise((resolve) => process.stdout.write(bytes, resolve));
  }

  private safe(text: string): string {
    return asPlainText(redact(text, this.secrets));
  }

  private drawBar(progress: Progress): void {
    if (performance.now() - (this.barDrawnAt ?? -Infinity) < REDRAW_MS) return;
    this.barDrawnAt = performance.now();
    const filled = Math.round(
      Math.min(progress.bytes / (progress.totalBytes ?? Infinity), 1) * BAR_WIDTH,
    );
    const text = this.safe(describeProgress(progress)).replaceAll('\n', ' ');
    const line = `${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${text}`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }

  private clearBar(): void {
    if (this.barDrawnAt !== undefined) process.stderr.write(CLEAR_LINE);
    this.barDrawnAt = undefined;
  }
}

function paint(colour: 'cyan' | 'yellow' | 'red', text: string): string {
  // Newer versions of Node would go by standard output, which may be a pipe.
  const style: (format: typeof colour, text: string, options: object) => string = styleText;
  return style(colour, text, { validateStream: false });
}

/** Rows as aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const line = (row: readonly string[]): string =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd();
  return rows.map(line).join('\n');
}
