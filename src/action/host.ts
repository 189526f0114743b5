import { tmpdir } from 'node:os';
import type { Context } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import {
  artifactStore,
  describeRun,
  originOf,
  readWorkflowFile,
  readWorkflowRun,
  variable,
  whyNoArtifacts,
  whyNoSecrets,
  type LoanBook,
} from '../ci/index.js';
import type { Origin } from '../service/index.js';
import type { Host } from '../signing/index.js';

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
