// `mode: verify`: whether local files may be released. It needs no token and no network.
import { log, type Context } from '../base/context.js';
import { hasCode } from '../base/errors.js';
import { computeSha256 } from '../base/files/content.js';
import { formatPath } from '../base/files/paths.js';
import { withScratch } from '../base/files/scratch.js';
import { selectFiles, type FileList } from '../base/files/select.js';
import {
  classifyProblems,
  describeProblems,
  describeSigned,
  describeWarnings,
  judgeRelease,
  omitCarriedAtGate,
  suggestSettings,
  flattenTree,
  openTree,
  pairSignatures,
  createProblem,
  readTrust,
  reportFile,
  type VerificationPolicy,
  type FileReport,
  type VerificationResult,
} from '../inspect/index.js';
import {
  findWrongDigests,
  checkPublishers,
  isTauriSignature,
  readTauriPublicKeys,
} from '../manifests/index.js';
import { logProblems, explicitFileMatcher, type VerificationSettings } from './checks/problems.js';

export interface VerifyPlan extends FileList, VerificationSettings {
  tempFolder: string;
  /** By default it is undefined, and only the files that no line asks for are skipped. */
  ignoreUnsignable: boolean | undefined;
  /**
   * Skips `sha256` for a caller that does not show it, since it costs as much as the verification.
   */
  skipsHashes?: boolean;
}

export async function verifyFiles(plan: VerifyPlan, context: Context): Promise<VerificationResult> {
  const { signal } = context;
  const { cwd } = plan;
  const tauriKeys = readTauriPublicKeys(plan.publicKey);
  const { keys, anchors } = await readTrust(plan, 'gate').catch((error: unknown) => {
    // Tauri's key is for its updater's files, and may be the only one in the file.
    if (tauriKeys.length === 0 || !hasCode(error, 'usage')) throw error;
    return readTrust({ ...plan, publicKey: undefined }, 'gate');
  });
  const { files } = await selectFiles(plan, signal);
  const asks = explicitFileMatcher(plan.lines, cwd);
  const policy: VerificationPolicy = {
    expectedSigners: plan.expectedSigners,
    isRelease: true,
    canSign: () => true,
  };

  return withScratch(plan.tempFolder, context, async (scratch) => {
    const options = { scratch, signal, keys, anchors };
    const formatName = (file: string): string => formatPath(cwd, file);
    const named = files.map((file) => {
      const name = formatName(file.path);
      return { ...file, name, selected: { path: file.path, name, isAskedFor: asks(file.path) } };
    });
    const tree = await pairSignatures(await openTree(named, options), options);
    const all = flattenTree(tree);
    // These are judged with the manifests.
    const ofTauri = new Set(named.filter(isTauriSignature).map(({ name }) => name));
    const ofFiles = await judgeRelease(all, plan.ignoreUnsignable, policy);
    const problems = [
      ...ofFiles.filter(({ cause, file }) => cause !== 'unsignable' || !ofTauri.has(file)),
      ...(await checkPublishers(all, ({ file }) => file.verdict?.signatures[0], policy)),
      ...(await findWrongDigests(tree, { cwd, root: undefined }, signal, tauriKeys)).map(
        ({ path, about, unchecked }) =>
          unchecked
            ? createProblem('unchecked', formatName(path), { reason: unchecked })
            : createProblem('wrong-digest', formatName(path), { about: about.map(formatName) }),
      ),
    ];
    const reported = omitCarriedAtGate(problems, all, policy);
    const classified = classifyProblems(reported, { ...plan, isGate: true });
    for (const line of describeSigned(all)) log(context, 'info', line);
    logProblems(classified, context);

    const reports: FileReport[] = [];
    for (const file of tree) {
      const sha256 = plan.skipsHashes ? '' : await computeSha256(file, signal);
      reports.push(reportFile({ ...file, sha256 }, file));
    }
    const fixes = suggestSettings(classified.failures).join('\n');
    return {
      valid: classified.failures.length === 0,
      failures: [...describeProblems(classified.failures), fixes].filter(Boolean),
      warnings: describeWarnings(classified.warnings),
      files: reports,
    };
  });
}
