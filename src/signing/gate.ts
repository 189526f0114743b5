// `mode: verify`: whether local files may be released. It needs no token and no network.
import { log, type Context } from '../base/context.js';
import { sha256Of } from '../base/files/content.js';
import { displayPath } from '../base/files/paths.js';
import { withScratch } from '../base/files/scratch.js';
import { selectFiles, type FileList } from '../base/files/select.js';
import {
  decide,
  describeProblems,
  describeSigned,
  describeWarnings,
  judgeRelease,
  linesToPaste,
  locate,
  openTree,
  pairSignatures,
  problem,
  readTrust,
  reportFile,
  type Expectations,
  type FileReport,
  type VerificationResult,
} from '../inspect/index.js';
import { findWrongDigests, publisherProblems } from '../manifests/index.js';
import { announce, askingOf, type Standards } from './checks/problems.js';

export interface VerifyPlan extends FileList, Standards {
  tempFolder: string;
  /** Undefined for the default, which passes over the files that no line asks for. */
  ignoreUnsignable: boolean | undefined;
  /** For a caller that shows no `sha256`, which costs as much as the verification. */
  skipsHashes?: boolean;
}

export async function verifyFiles(plan: VerifyPlan, context: Context): Promise<VerificationResult> {
  const { signal } = context;
  const { cwd } = plan;
  const { keys, anchors } = await readTrust(plan, 'gate');
  const { files } = await selectFiles(plan, signal);
  const asks = askingOf(plan.lines, cwd);
  const expectations: Expectations = {
    expectedSigners: plan.expectedSigners,
    isRelease: true,
    canSign: () => true,
  };

  return withScratch(plan.tempFolder, context, async (scratch) => {
    const options = { scratch, signal, keys, anchors };
    const shown = (file: string): string => displayPath(cwd, file);
    const named = files.map((file) => {
      const name = shown(file.path);
      return { ...file, name, selected: { path: file.path, name, isAskedFor: asks(file.path) } };
    });
    const tree = await pairSignatures(await openTree(named, options), options);
    const all = locate(tree);
    const problems = [
      ...(await judgeRelease(all, plan.ignoreUnsignable, expectations)),
      ...(await publisherProblems(all, ({ file }) => file.verdict?.signatures[0], expectations)),
      ...(await findWrongDigests(tree, { cwd, root: undefined }, signal)).map(
        ({ path, about, unchecked }) =>
          unchecked
            ? problem('unchecked', shown(path), { reason: unchecked })
            : problem('wrong-digest', shown(path), { about: about.map(shown) }),
      ),
    ];
    const judgement = decide(problems, { ...plan, isGate: true });
    for (const line of describeSigned(all)) log(context, 'info', line);
    announce(judgement, context);

    const reports: FileReport[] = [];
    for (const file of tree) {
      const sha256 = plan.skipsHashes ? '' : await sha256Of(file, signal);
      reports.push(reportFile({ ...file, sha256 }, file));
    }
    const fixes = linesToPaste(judgement.failures).join('\n');
    return {
      valid: judgement.failures.length === 0,
      failures: [...describeProblems(judgement.failures), fixes].filter(Boolean),
      warnings: describeWarnings(judgement.warnings),
      files: reports,
    };
  });
}
