// The helper writes down what it does as it goes, so that the post step can clean up and report
// even after the helper was killed.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseJson } from '../base/text-file.js';
import { toLine, type EventLog, type HelperEvent } from '../signing/index.js';

export function openEventLog(file: string, tokens: readonly string[]): EventLog {
  return (event) => {
    try {
      appendFileSync(file, toLine(event, tokens));
    } catch (error) {
      // A deferred file that the post step does not know of could stay unsigned without a word.
      if (event.type === 'deferred') throw error;
    }
  };
}

export function readEventLog(file: string): HelperEvent[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.flatMap((line) => (parseJson(line) as HelperEvent | undefined) ?? []);
}
