import { existsSync } from 'node:fs';
import { SignstepError } from '../base/errors.js';
import { displayPath } from '../base/files/paths.js';
import { listNames, plural } from '../base/text.js';
import { allowing, type Allowance, type FileReport } from '../inspect/index.js';
import { NOTHING_SIGNED, type Note } from '../signing/index.js';
import { StepRecord } from './record.js';
import { StepState, type Leftovers } from './state.js';

/** What the helper did in a job, as if one step had done it all. */
export interface HelperReport {
  record: StepRecord;
  leftovers: Leftovers;
  /** What no caller has been told, or what a packager may have ignored. */
  warnings: string[];
  /** False only where it is certain that no call came. */
  wasCalled: boolean;
}

export function reportOf(notes: readonly Note[], cwd: string, allow: Allowance[]): HelperReport {
  const isAllowed = allowing(allow);
  const record = new StepRecord();
  const state = new StepState(() => undefined);
  for (const note of notes) {
    record.hear(note);
    state.hear(note);
  }

  const files = placedFiles(notes);
  const requests = record.requests();
  const result = { ...NOTHING_SIGNED, signed: files.length > 0, requests, files };
  record.outcome = { kind: 'signing', result };
  const queued = stillQueued(notes).map((path) => displayPath(cwd, path));
  if (queued.length > 0) {
    record.error = new SignstepError(
      'usage',
      `The job deferred ${plural(queued.length, 'file')} and never signed ${queued.length > 1 ? 'them' : 'it'}: ${listNames(queued, 100)}.`,
      { hint: 'Run "signstep flush" after the last "signstep sign --defer".' },
    );
  }
  // A packager may have ignored the failure. A file that is gone had a temporary name.
  const failed = unmendedFailures(notes);
  const unsigned = [...new Set(failed.flatMap(({ paths }) => paths))]
    .filter((path) => existsSync(path))
    .map((path) => displayPath(cwd, path))
    .filter((name) => !isAllowed('unsigned', [name]));
  if (unsigned.length > 0) {
    record.error ??= new SignstepError(
      'verification',
      `The job ends with ${listNames(unsigned)} unsigned, after a call of signstep that failed.`,
      { hint: 'If that is intended, add "allow: unsigned" to the step with mode: setup.' },
    );
  }
  const failures = failed.map(({ paths, message }) => {
    const subject = paths.length > 0 ? ` for ${listNames(paths)}` : '';
    return `A call of signstep${subject} failed. ${message}`;
  });
  return {
    record,
    leftovers: state.leftovers,
    warnings: [...new Set(failures), ...ending(notes)],
    wasCalled: notes[0]?.type !== 'ended',
  };
}

/** A packager may sign several contents under one path, and each of them is listed. */
function placedFiles(notes: readonly Note[]): FileReport[] {
  const files = notes.flatMap((note) => (note.type === 'placed' ? note.files : []));
  return [...new Map(files.map((file) => [file.sha256 + file.path, file])).values()];
}

function stillQueued(notes: readonly Note[]): string[] {
  const queued = new Set<string>();
  for (const note of notes) {
    if (note.type === 'deferred') for (const path of note.paths) queued.add(path);
    if (note.type === 'flushed') for (const path of note.paths) queued.delete(path);
  }
  return [...queued];
}

/** Failed calls, with those of their files that no later call has signed. */
function unmendedFailures(notes: readonly Note[]): { paths: string[]; message: string }[] {
  const signedLater = new Set<string>();
  const failures: { paths: string[]; message: string }[] = [];
  for (const note of notes.toReversed()) {
    if (note.type === 'placed') for (const { path } of note.files) signedLater.add(path);
    if (note.type !== 'failed') continue;
    const paths = note.paths.filter((path) => !signedLater.has(path));
    if (paths.length > 0 || note.paths.length === 0) failures.unshift({ ...note, paths });
  }
  return failures;
}

function ending(notes: readonly Note[]): string[] {
  const ended = notes.findLast((note) => note.type === 'ended');
  if (!ended) return ['The helper was killed, or its folder was removed, before the job ended.'];
  return ended.reason ? [`The helper ended before the job did, because ${ended.reason}.`] : [];
}
