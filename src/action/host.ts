import { tmpdir } from 'node:os';
import type { Context } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import {
  artifactStore,
  checkedOutCommit,
  fetchWorkflowFile,
  originOf,
  readWorkflowFile,
  readRun,
  variable,
  whyNoArtifacts,
  wholeOrigin,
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
  const run = readRun(process.env);
  return {
    cwd: variable(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
    tempFolder: variable(process.env, 'RUNNER_TEMP') ?? tmpdir(),
    run,
    origin() {
      const origin = wholeOrigin(originOf(run));
      onOrigin(origin);
      return origin;
    },
    checkedOutCommit: () => checkedOutCommit(run),
    buildSettings: () =>
      readWorkflowFile(run, context, (file) =>
        fetchWorkflowFile(file, { env: process.env, token: githubToken }, context),
      ),
    artifacts() {
      const reason = whyNoArtifacts(process.env);
      if (reason === undefined) return artifactStore(process.env, loans);
      throw new SignstepError('artifact', `Workflow artifacts cannot be used here: ${reason}.`, {
        hint: 'Set via: api, which needs no artifact to sign files on the disk.',
      });
    },
  };
}
