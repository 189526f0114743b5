import {
  createContext,
  log,
  systemClock,
  type Context,
  type SignstepEvent,
} from '../base/context.js';
import { describeError, messageOf, toSignstepError } from '../base/errors.js';
import { withScratch } from '../base/files/scratch.js';
import { commentOnPullRequest } from '../ci/index.js';
import type { Origin } from '../service/index.js';
import {
  execute,
  failureOf,
  logFindings,
  makePlan,
  progressLines,
  type Options,
  type Plan,
} from '../signing/index.js';
import { workflowHost, type WorkflowHost } from './host.js';
import { outputWriter } from './outputs.js';
import { StepRecord } from './record.js';
import { createLog, readInputs } from './runner.js';
import { setUp } from './setup.js';
import { StepState } from './state.js';
import { describeForComment, writeSummary } from './summary.js';
import { checkUpload, possibleUpload, uploadResult } from './upload.js';

/** The step. Gives its exit code. */
export async function runMain(signal: AbortSignal): Promise<number> {
  const { given, secrets } = readInputs();
  const write = createLog(secrets);
  const record = new StepRecord();
  const state = new StepState();
  const setOutputs = outputWriter(record, secrets);
  const lineFor = progressLines(() => systemClock.now());
  const context = createContext(signal, (event: SignstepEvent) => {
    state.hear(event);
    record.hear(event);
    if (event.type === 'request') setOutputs();
    if (event.type === 'log') write(event.level, event.message);
    const line = event.type === 'progress' && lineFor(event);
    if (line) write('info', line);
  });
  const onOrigin = (origin: Origin | undefined): void => {
    record.origin = origin;
  };
  const host = workflowHost(given.options.githubToken, { onOrigin, loans: state }, context);

  try {
    setOutputs();
    record.plan = makePlan(given, host);
    if (given.options.mode === 'setup') {
      await setUp(record.plan, { inputs: given.raw, secrets }, host, context);
      // The post step writes the summary, when there is something to tell.
      return 0;
    }
    await perform(record.plan, host, record, setOutputs, context);
    state.succeeded();
    if (given.options.commentOnPullRequest) await comment(record, host, given.options, context);
  } catch (error) {
    record.error = toSignstepError(error);
    write('error', describeError(record.error));
    const { cause } = record.error;
    if (cause instanceof Error) write('debug', cause.stack ?? '');
  }
  setOutputs();
  await summarize(record, host.cwd, secrets);
  return record.error ? 1 : 0;
}

/** A summary that cannot be written fails nothing. */
export async function summarize(
  record: StepRecord,
  cwd: string,
  secrets: readonly string[],
): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return;
  await writeSummary(record, cwd, secrets).catch((error: unknown) => {
    createLog(secrets)('warning', `Could not write the job summary: ${messageOf(error)}`);
  });
}

async function perform(
  plan: Plan,
  host: WorkflowHost,
  record: StepRecord,
  setOutputs: () => void,
  context: Context,
): Promise<void> {
  const upload = possibleUpload(plan, context);
  if (upload) await checkUpload(upload, plan, context);
  await withScratch(host.tempFolder, context, async (scratch) => {
    const outcome = await execute(plan, host, context, { scratch });
    record.outcome = outcome;
    setOutputs();
    if (outcome.kind === 'check') logFindings(outcome.result.findings, context);
    const failure = failureOf(outcome);
    if (failure) throw failure;
    if (upload && outcome.kind === 'signing' && 'route' in plan) {
      const artifact = await uploadResult(outcome, upload, plan, host.artifacts(), context);
      const { repositoryUrl = '', id = '' } = host.run ?? {};
      record.artifact = {
        ...artifact,
        url: `${repositoryUrl}/actions/runs/${id}/artifacts/${artifact.id}`,
      };
      log(
        context,
        'info',
        `Uploaded the workflow artifact ${artifact.name}:\n  ${record.artifact.url}`,
      );
    }
  });
}

/** The files are signed, so a comment that cannot be written only warns. */
async function comment(
  record: StepRecord,
  { run, cwd }: WorkflowHost,
  { githubToken: token, signedArtifactName }: Options,
  context: Context,
): Promise<void> {
  if (!run?.pullRequest || record.outcome?.kind !== 'signing' || !record.outcome.result.signed)
    return;
  const names = record.files().map((file) => file.path);
  const part = {
    subject: JSON.stringify([run.workflowFile, run.step, signedArtifactName, names]),
    html: describeForComment(record, cwd, run.headCommit ?? run.commit ?? ''),
  };
  await commentOnPullRequest(part, run, { env: process.env, token }, context).catch(
    (error: unknown) => {
      const fix =
        'The job needs the permission pull-requests: write, which a run for a fork never has.';
      log(context, 'warning', `Could not comment on the pull request: ${messageOf(error)}\n${fix}`);
    },
  );
}
