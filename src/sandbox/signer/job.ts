import type { SigningKey } from './key.js';

// Signatures are made in the thread pool; a few at a time keep it busy.
const BATCH_SIZE = 32;

export interface NamedFile {
  path: string;
  content: Buffer;
}

/** The signing of one artifact. */
export interface Job {
  key: SigningKey;
  warn: (message: string) => void;
  /** How many signatures count against the quota so far. */
  signatures: number;
}

/** Runs `sign` for each file, and returns the results in the order of the files. */
export async function signEach<File, Result>(
  files: File[],
  sign: (file: File) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < files.length; start += BATCH_SIZE) {
    results.push(...(await Promise.all(files.slice(start, start + BATCH_SIZE).map(sign))));
  }
  return results;
}

export function warnOfUnopened(job: Job, { path }: NamedFile): void {
  job.warn(
    `The sandbox cannot open ${path}, so it has neither signed nor checked the files inside. ` +
      'The service does both when the artifact configuration names them.',
  );
}
