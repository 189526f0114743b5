import type { Context } from '../core/context.js';
import { SignstepError } from '../core/errors.js';
import { artifactStore, whyNoArtifacts } from '../github/artifacts.js';
import { originOf } from '../github/origin.js';
import { readWorkflowFile } from '../github/workflow-file.js';
import type { WorkflowRun } from '../github/workflow-run.js';
import type { Host } from '../execute/host.js';
import type { StepRecord } from './record.js';
import type { StepState } from './state.js';

export function workflowHost(
  run: WorkflowRun | undefined,
  githubToken: string,
  { record, state }: { record: StepRecord; state: StepState },
  context: Context,
): Required<Host> {
  return {
    origin: () => (record.origin = run && originOf(run)),
    buildSettings: () => readWorkflowFile(process.env, githubToken, context),
    workflow: {
      run() {
        if (run?.id && githubToken) return { runId: run.id, repository: run.repository };
        const lacking = run?.id
          ? 'github-token is empty'
          : 'GITHUB_REPOSITORY or GITHUB_RUN_ID is not set';
        throw new SignstepError('usage', `The connector cannot read this run: ${lacking}.`, {
          hint: 'Run the step in GitHub Actions and leave github-token out, or set via: api.',
        });
      },
      artifacts() {
        const reason = whyNoArtifacts(process.env);
        if (reason === undefined) return artifactStore(process.env, state);
        throw new SignstepError('artifact', `Workflow artifacts cannot be used here: ${reason}.`, {
          hint: 'Name the files in files and set via: api, which needs no artifact.',
        });
      },
    },
  };
}
