import type { Context } from '../core/context.js';
import { hashInBackground } from '../files/background-hash.js';
import { displayPath } from '../files/paths.js';
import { withScratch } from '../files/scratch.js';
import { selectFiles, type FileList } from '../files/select.js';
import { inspectFiles } from './inspect.js';
import { judgeFiles } from './judge.js';
import { logInspections } from './report.js';
import { reportSignature, type VerificationResult } from '../signing/result.js';

export interface VerificationJob extends FileList {
  tempFolder: string;
  expectedSigners: readonly string[];
  /** For a caller that shows no `sha256`, which costs as much as the verification. */
  skipsHashes?: boolean;
}

/** Checks the signatures of local files, without the network. */
export async function verifyFiles(
  job: VerificationJob,
  context: Context,
): Promise<VerificationResult> {
  const { signal } = context;
  const { files } = await selectFiles(job);
  const named = files.map((file) => ({ ...file, name: displayPath(job.cwd, file.path) }));
  const certificate = (): Promise<undefined> => Promise.resolve(undefined);
  const [inspections, hashes] = await Promise.all([
    withScratch(job.tempFolder, context, (scratch) =>
      inspectFiles(named, undefined, { scratch, signal, certificate }),
    ),
    hashInBackground(job.skipsHashes ? [] : files, signal),
  ]);
  logInspections(inspections, context);
  const failures = judgeFiles(inspections, job.expectedSigners);
  return {
    valid: failures.length === 0,
    failures,
    files: files.map(({ path, size }, index) => ({
      path,
      sha256: hashes[index] ?? '',
      size,
      ...reportSignature(inspections[index]),
    })),
  };
}
