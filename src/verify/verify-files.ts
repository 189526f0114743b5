import type { Context } from '../core/context.js';
import type { WarningKind } from '../core/warning-kinds.js';
import { sha256Of } from '../files/content.js';
import { displayPath } from '../files/paths.js';
import { withScratch } from '../files/scratch.js';
import { selectFiles, type FileList } from '../files/select.js';
import { reportSignature, type VerificationResult } from './file-report.js';
import { inspectFiles } from './inspect.js';
import { judgeFiles } from './judge.js';
import { logInspections } from './report.js';

export interface VerifyPlan extends FileList {
  tempFolder: string;
  publicKey: string | undefined;
  failOn: readonly WarningKind[];
  ignoreUnsignable: boolean;
  expectedSigners: readonly string[];
  /** For a caller that shows no `sha256`, which costs as much as the verification. */
  skipsHashes?: boolean;
}

/** Checks the signatures of local files, without the network. */
export async function verifyFiles(plan: VerifyPlan, context: Context): Promise<VerificationResult> {
  const { signal } = context;
  const { files } = await selectFiles(plan);
  const named = files.map((file) => ({ ...file, name: displayPath(plan.cwd, file.path) }));
  const certificate = (): Promise<undefined> => Promise.resolve(undefined);
  const inspections = await withScratch(plan.tempFolder, context, (scratch) =>
    inspectFiles(named, undefined, { scratch, signal, certificate }),
  );
  const hashes: string[] = [];
  for (const file of plan.skipsHashes ? [] : files) hashes.push(await sha256Of(file, signal));
  logInspections(inspections, context);
  const failures = judgeFiles(inspections, plan.expectedSigners);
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
