// The helper writes down what it does as it goes, so that the post step can tidy up and report
// even after the helper was killed.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { SignstepEvent } from '../../base/context.js';
import { parseJson } from '../../base/text-file.js';
import type { Loan } from '../../ci/index.js';
import type { FileReport } from '../../inspect/index.js';
import type { Origin } from '../../service/index.js';
import { toLine } from './protocol.js';

export type Note =
  | SignstepEvent
  | { type: 'origin'; origin: Origin | undefined }
  | Loan
  | { type: 'deferred' | 'flushed'; paths: string[] }
  | { type: 'placed'; files: FileReport[]; unsignedHashes: string[] }
  | { type: 'failed'; files: FailedFile[]; message: string }
  | { type: 'ended'; reason: string | undefined };

export interface FailedFile {
  path: string;
  sha256: string | undefined;
}

export type Logbook = (note: Note) => void;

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
