import * as core from '@actions/core';
import type { LogLevel } from '../core/events.js';
import { printable, redact } from '../core/text.js';

export type Write = (level: LogLevel, message: string) => void;

/** The runner obeys `::` at the start of a line, and `##[` anywhere in one. */
export function asPlainText(text: string): string {
  return printable(text)
    .replace(/^(?=[^\S\n]*::)/gm, '| ')
    .replaceAll('##[', '## [');
}

export function createLog(secrets: readonly string[]): Write {
  return (level, message) => core[level](asPlainText(redact(message, secrets)));
}
