import { log, type Context } from '../base/context.js';
import { sha256Of } from '../base/files/content.js';
import { displayPath } from '../base/files/paths.js';
import { withScratch } from '../base/files/scratch.js';
import { selectFiles, type FileList } from '../base/files/select.js';
import { listNames, listLines } from '../base/text.js';
import type { WarningKind } from '../base/warning-kinds.js';
import {
  findWarnings,
  inspectFiles,
  judgeFiles,
  logInspections,
  neighbourAdvice,
  readPublicKey,
  reportSignature,
  type VerificationResult,
} from '../inspect/index.js';
import { findWrongDigests } from '../manifests/index.js';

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
  const keys = readPublicKey(plan.publicKey);
  const { files } = await selectFiles(plan, signal);
  const named = files.map((file) => ({ ...file, name: displayPath(plan.cwd, file.path) }));
  const inspections = await withScratch(plan.tempFolder, context, (scratch) =>
    inspectFiles(named, undefined, { scratch, signal, keys }),
  );
  const hashes: string[] = [];
  for (const file of plan.skipsHashes ? [] : files) hashes.push(await sha256Of(file, signal));
  logInspections(inspections, context);
  const judged = judgeFiles(inspections, { ...plan, advise: neighbourAdvice(plan.cwd, files) });
  const { warnings, ...strict } = findWarnings(judged.rest, plan);
  const wrong = await findWrongDigests(files, { cwd: plan.cwd, root: undefined }, signal);
  const shown = (file: string): string => displayPath(plan.cwd, file);
  const stale = wrong.map(
    ({ path, about }) =>
      `${shown(path)} is stale: what it says about ${listNames(about.map(shown))} does not fit. Make it again, or name it in refresh when signing.`,
  );
  if (stale.length > 0 && plan.failOn.includes('stale')) strict.failures.push(...stale);
  else if (stale.length > 0) warnings.push(listLines(stale));
  for (const warning of warnings) log(context, 'warning', warning);
  const failures = [...judged.failures, ...strict.failures];
  return {
    valid: failures.length === 0,
    failures,
    warnings,
    files: files.map(({ path, size }, index) => ({
      path,
      sha256: hashes[index] ?? '',
      size,
      ...reportSignature(inspections[index]),
    })),
  };
}
