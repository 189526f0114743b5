import { tmpdir } from 'node:os';
import type { Context } from '../core/context.js';
import { SignstepError } from '../core/errors.js';
import { artifactStore, whyNoArtifacts } from '../github/artifacts.js';
import { originOf } from '../github/origin.js';
import { readWorkflowFile } from '../github/workflow-file.js';
import { describeRun, readWorkflowRun, variable, whyNoSecrets } from '../github/workflow-run.js';
import type { Host } from '../options/host.js';
import { StepRecord } from './record.js';
import { StepState } from './state.js';

export type WorkflowHost = Host & Required<Pick<Host, 'artifacts'>>;

export function workflowHost(
  githubToken: string | undefined,
  { record, state }: { record: StepRecord; state: StepState },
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
      record.origin = run && originOf(run);
      return record.origin;
    },
    buildSettings: () => readWorkflowFile(process.env, githubToken, context),
    artifacts() {
      const reason = whyNoArtifacts(process.env);
      if (reason === undefined) return artifactStore(process.env, state);
      throw new SignstepError('artifact', `Workflow artifacts cannot be used here: ${reason}.`, {
        hint: 'Name the files in files and set via: api, which needs no artifact.',
      });
    },
  };
}
