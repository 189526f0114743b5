import { tmpdir } from 'node:os';
import type { Origin } from '../api/submission.js';
import type { Context } from '../core/context.js';
import { SignstepError } from '../core/errors.js';
import { artifactStore, whyNoArtifacts, type LoanBook } from '../github/artifacts.js';
import { originOf } from '../github/origin.js';
import { readWorkflowFile } from '../github/workflow-file.js';
import { describeRun, readWorkflowRun, variable, whyNoSecrets } from '../github/workflow-run.js';
import type { Host } from '../options/host.js';

export type WorkflowHost = Host & Required<Pick<Host, 'artifacts'>>;

export function workflowHost(
  githubToken: string | undefined,
  { onOrigin, loans }: { onOrigin: (origin: Origin | undefined) => void; loans: LoanBook },
  context: Context,
): WorkflowHost {
  const run = readWorkflowRun(process.env);
  return {
    cwd: variable(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
    tempFolder: variable(process.env, 'RUNNER_TEMP') ?? tmpdir(),
    run,
    description: run && describeRun(run),
    whyNoSecrets: run && whyNoSecrets(run),
    origin() {
      const origin = run && originOf(run);
      onOrigin(origin);
      return origin;
    },
    buildSettings: () => readWorkflowFile(process.env, githubToken, context),
    artifacts() {
      const reason = whyNoArtifacts(process.env);
      if (reason === undefined) return artifactStore(process.env, loans);
      throw new SignstepError('artifact', `Workflow artifacts cannot be used here: ${reason}.`, {
        hint: 'Set via: api, which needs no artifact to sign files on the disk.',
      });
    },
  };
}
