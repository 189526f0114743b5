// The helper writes down what it does as it goes, so that the post step can tidy up and report
// even after the helper was killed.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseJson } from '../base/text-file.js';
import { toLine, type Logbook, type Note } from '../signing/index.js';

export function openLogbook(file: string, tokens: readonly string[]): Logbook {
  return (note) => {
    try {
      appendFileSync(file, toLine(note, tokens));
    } catch (error) {
      // A deferred file that the post step does not know of could stay unsigned without a word.
      if (note.type === 'deferred') throw error;
    }
  };
}

export function readLogbook(file: string): Note[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.flatMap((line) => (parseJson(line) as Note | undefined) ?? []);
}
