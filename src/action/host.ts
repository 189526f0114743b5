import { tmpdir } from 'node:os';
import type { Context } from '../base/context.js';
import { SignstepError } from '../base/errors.js';
import {
  artifactStore,
  checkedOutCommit,
  fetchWorkflowFile,
  originOf,
  readRun,
  readWorkflowFile,
  variable,
  wholeOrigin,
  whyNoArtifacts,
} from '../ci/index.js';
import type { GivenOptions, Host, Logbook } from '../signing/index.js';

export type WorkflowHost = Host & Required<Pick<Host, 'artifacts'>>;

export function workflowHost(
  { options }: GivenOptions,
  note: Logbook,
  context: Context,
): WorkflowHost {
  const github = { env: process.env, token: options.githubToken };
  const run = readRun(process.env);
  return {
    cwd: variable(process.env, 'GITHUB_WORKSPACE') ?? process.cwd(),
    tempFolder: variable(process.env, 'RUNNER_TEMP') ?? tmpdir(),
    run,
    origin() {
      const origin = wholeOrigin(originOf(run));
      note({ type: 'origin', origin });
      return origin;
    },
    checkedOutCommit: () => checkedOutCommit(run),
    buildSettings: () =>
      readWorkflowFile(run, context, (file) => fetchWorkflowFile(file, github, context)),
    artifacts() {
      const reason = whyNoArtifacts(process.env);
      if (reason === undefined) return artifactStore(process.env, note);
      throw new SignstepError('artifact', `Workflow artifacts cannot be used here: ${reason}.`, {
        hint: 'Set via: api, which needs no artifact to sign files on the disk.',
      });
    },
  };
}
